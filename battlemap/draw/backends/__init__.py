"""The back ends, which paint one list of shapes on screen or as PNG, SVG or PDF."""
