"""Hex games on screen."""
