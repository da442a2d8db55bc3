"""Describing a model: its stats by a rulebook, its traits, its notes and its weapons."""
