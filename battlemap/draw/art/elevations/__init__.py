"""Terrain seen from the side: the upright faces of a fold-up."""
