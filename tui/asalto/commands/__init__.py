"""The command language: one table of verbs, which the parser, completion and help all read."""
