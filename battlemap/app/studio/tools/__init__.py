"""The terrain editor's tools, and the selection that they work on."""
