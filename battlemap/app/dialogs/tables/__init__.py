"""Dialogs that choose or generate a table, and the pieces that they draw on."""
