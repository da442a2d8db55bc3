"""What can be done on any table, with or without a game."""
