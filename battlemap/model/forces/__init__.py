"""Army lists, and what a profile says of a model."""
