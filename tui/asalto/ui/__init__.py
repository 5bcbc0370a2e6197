"""The screen. It holds no rule: every key becomes a line for the session."""

from asalto import manifests as manifests  # before any module reads what they offer
