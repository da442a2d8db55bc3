"""What is on a table, as shapes: terrain, models, markers and the marks of a game."""
