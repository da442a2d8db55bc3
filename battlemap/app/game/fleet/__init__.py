"""Fleets on screen: the drag that follows the turning rule, and arcs and range bands."""
