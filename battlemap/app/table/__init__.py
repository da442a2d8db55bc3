"""The screen of a free table, with its panels and overlays. The screen of a game extends it."""
