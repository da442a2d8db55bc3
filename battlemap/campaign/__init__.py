"""The campaigns. Each is a list of entries, and all else about it is worked out from them afresh."""
