"""Terrain layouts: judging them, editing them and generating them. Nothing here knows the rules."""
