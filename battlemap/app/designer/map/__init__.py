"""The Map tab: a scenario's zones, markers and edges, to draw and to drag."""
