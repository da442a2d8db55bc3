"""A game under way: turns, activation, moves, attacks and harm."""
