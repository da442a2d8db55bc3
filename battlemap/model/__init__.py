"""Frozen types for everything on a table, and for the events that change it."""
