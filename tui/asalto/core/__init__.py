"""What every feature stands on: sheets, stats, damage, counters, conditions, and what a game decides."""
