"""Painting hex maps."""
