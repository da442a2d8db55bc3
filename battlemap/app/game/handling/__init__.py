"""How models are dragged, placed and described in a game, unless the ruleset has a way of its own."""
