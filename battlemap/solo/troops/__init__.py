"""The computer’s play by a rulebook, with single models and units alike."""
