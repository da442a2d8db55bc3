"""The special rules of The Brawl, for Infinity."""
