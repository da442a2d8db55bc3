"""Terrain layouts in print: placement sheets, event packs, true-scale tiles and cut-outs."""
