"""Bases, range, contact, sight, paths, hexes and physics, in inches. Knows no game."""
