"""The free table’s books in the window: records of models and sides, notes, tables and decks."""
