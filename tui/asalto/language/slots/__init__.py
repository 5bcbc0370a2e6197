"""The kinds of argument that any command may take."""
