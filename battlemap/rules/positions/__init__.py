"""Games typed in by hand, turned into states that the referee can score."""
