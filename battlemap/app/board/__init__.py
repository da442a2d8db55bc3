"""The table in the window, and the frame that play and the editor both put round it."""
