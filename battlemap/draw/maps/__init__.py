"""Deployment maps: the overlay, its names and dimensions, and its pages."""
