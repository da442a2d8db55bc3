"""Dialogs that bring in another program's file: a force, a collection or a map."""
