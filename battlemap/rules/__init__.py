"""The referee: it checks commands and turns them into events."""
