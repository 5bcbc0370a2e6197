"""The screen. It holds no rule: every key becomes a line for the session."""
