"""The computer’s play by whole units."""
