"""The special rules, a module for each, by the game that they come from."""
