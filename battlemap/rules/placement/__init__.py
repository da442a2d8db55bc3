"""Asking a side where something goes, or finding it a place, in set-up and in play."""
