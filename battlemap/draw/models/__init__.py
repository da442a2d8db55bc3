"""How the models of each game look, and the registry that says which ruleset has which look."""
