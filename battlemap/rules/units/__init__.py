"""Units on the table: who is in one, and how it moves together."""
