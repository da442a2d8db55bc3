"""What stands round the terrain editor's board: the palette, the tabs and the strip of tables."""
