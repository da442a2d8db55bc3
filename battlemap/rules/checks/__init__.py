"""Whether the referee can run a scenario, and what its author should be told."""
