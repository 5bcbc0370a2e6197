"""What both rulesets share."""
