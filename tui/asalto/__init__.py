"""Asalto: a terminal combat and survival tracker for tabletop game masters."""

__version__ = "0.3.0"
