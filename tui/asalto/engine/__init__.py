"""The world, its clock and its dice. Nothing here knows a game."""
