"""The command line. Like the screen, it holds no rule."""

from asalto import manifests as manifests  # before any module reads what they offer
