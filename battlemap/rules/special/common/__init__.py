"""Special rules that suit any game."""
