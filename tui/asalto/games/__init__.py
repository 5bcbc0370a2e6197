"""A package for each kind of sheet. Nothing outside this package imports one."""
