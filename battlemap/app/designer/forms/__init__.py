"""All of a scenario but its map, as forms."""
