"""Computer players for the fleet rules."""
