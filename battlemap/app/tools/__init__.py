"""The tools of the table. Each turns gestures into commands."""
