"""How fair and how open a table is. `figures` is the way in."""
