"""What the side panels of a game show."""
