"""Universal VTT maps. `to_layout` is the way in."""
