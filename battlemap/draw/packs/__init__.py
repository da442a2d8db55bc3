"""An event on paper: the players' pack, and the crews' packing list, changes and sheets."""
