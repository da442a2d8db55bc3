"""A game as the people at one screen play it. Nothing here needs a window or imports pygame."""
