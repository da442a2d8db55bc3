"""The widgets, and the canvas that they draw on. They know nothing of wargames."""
