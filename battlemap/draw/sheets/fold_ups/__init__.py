"""Terrain to cut from card and fold: a piece becomes bodies, then faces, then nets that fit a page."""
