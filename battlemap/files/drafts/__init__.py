"""A scenario's text while it is being written, and the patterns to begin from."""
