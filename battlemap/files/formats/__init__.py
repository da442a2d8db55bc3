"""A reader and a writer for each of our formats."""
