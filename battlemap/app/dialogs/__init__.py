"""Dialogs and menus."""
