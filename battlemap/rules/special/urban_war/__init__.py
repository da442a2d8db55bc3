"""The special rules of Urban War."""
