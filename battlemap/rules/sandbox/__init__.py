"""The commands that change a table with or without a game."""
