"""Countryside with a reason: a river and a road, a village where they cross, and the land round it."""
