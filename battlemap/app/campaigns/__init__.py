"""The campaigns in the window."""
