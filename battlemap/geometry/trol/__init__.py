"""A huge tracked vehicle: its drive, its route, and who it runs over."""
