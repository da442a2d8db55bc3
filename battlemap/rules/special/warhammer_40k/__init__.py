"""The special rules of Front Line, for Warhammer 40,000."""
