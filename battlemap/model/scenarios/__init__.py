"""A scenario: as its file writes it, as a map on a table, and in words."""
