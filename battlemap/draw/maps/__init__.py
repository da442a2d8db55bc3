"""Whole tables and deployment maps: the overlay, its names and dimensions, the legend, and their pages."""
