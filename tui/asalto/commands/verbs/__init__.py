"""The table of verbs, a group to a file."""
