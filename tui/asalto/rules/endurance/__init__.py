"""Endurance, Will and 2D6 tests."""
