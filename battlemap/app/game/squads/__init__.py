"""Squads on screen."""
