"""What is on a table, as shapes in its own inches: terrain, zones, markers and the marks of a game."""
