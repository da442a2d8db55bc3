"""The special rules of Dystopian Wars, and what they share."""
