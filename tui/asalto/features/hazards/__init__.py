"""A package for each hazard."""
