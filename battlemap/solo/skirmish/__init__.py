"""Computer players for the skirmish rules. They plan on a coarse map, and the referee checks exactly."""
