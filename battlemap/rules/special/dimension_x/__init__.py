"""The special rules of Dimension X, all for hexes."""
