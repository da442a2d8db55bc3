"""What the editor does to pieces, apart from its window."""
