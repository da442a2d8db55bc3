"""How fair and how open a table is. `analyse` is the way in."""
