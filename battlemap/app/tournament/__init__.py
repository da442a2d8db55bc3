"""The screen of an event: its tables by its rounds, its cover, and its packs."""
