"""Combat rules as data: the format, its expressions, and the exact odds of an attack."""
