"""How models move and fight: a package for each ruleset."""
