"""Everything on disk: our own formats, those of other programs, and the user's folder and autosaves."""
