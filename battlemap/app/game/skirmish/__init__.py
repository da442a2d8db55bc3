"""Skirmishes on screen."""
