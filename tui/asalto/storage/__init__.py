"""Campaigns on disk: a small head database, and older history sealed into segments."""
