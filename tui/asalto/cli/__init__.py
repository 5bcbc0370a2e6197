"""The command line. Like the screen, it holds no rule."""
