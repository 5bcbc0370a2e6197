"""The panes. Each turns part of the table into lines."""
