"""The artwork of terrain: a painter for each kind and look, and the sketch that they draw on."""
