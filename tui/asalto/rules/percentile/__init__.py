"""Hit points, D100 checks and wounds."""
