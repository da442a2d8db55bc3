"""The referee's machinery: commands, tasks, questions, dice and the rule interfaces. It knows no game."""
