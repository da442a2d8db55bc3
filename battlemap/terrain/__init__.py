"""Generating terrain layouts, and judging them."""
