"""What the commands print and write, and how that outlasts an interruption."""
