"""The screen of a refereed game, and the dialogs round it."""
