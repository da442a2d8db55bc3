"""Reading and writing our file formats."""
