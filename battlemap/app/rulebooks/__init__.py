"""Reading, copying and trying out rulebooks."""
