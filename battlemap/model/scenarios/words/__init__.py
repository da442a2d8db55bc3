"""A scenario in sentences: its briefing, its map, its scoring and its triggers."""
