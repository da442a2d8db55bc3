"""Puts terrain down: streets, and clusters in the blocks between them."""
