"""The dialogs that come before a game, or a batch of simulated games."""
