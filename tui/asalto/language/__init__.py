"""Reading a line, completion and the general slots. It knows no game."""
