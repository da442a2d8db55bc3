"""The table while it is being built: what is asked of it, the pieces to hand, and the room that is left."""
