"""Setting a game up. `steps` leads through the rest."""
