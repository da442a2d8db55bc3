"""Shortest routes and reach for a base. `ground` is the way in."""
