"""The computer as the Marines. The aliens need no player: their cards run them."""
