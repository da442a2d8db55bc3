"""A rulebook, its expressions and its attacks, in plain English."""
