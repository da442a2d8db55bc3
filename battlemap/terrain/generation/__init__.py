"""Making tables from a seed. `generator` is the way in."""
