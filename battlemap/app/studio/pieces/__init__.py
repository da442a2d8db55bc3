"""Pieces off the table: their pictures, finding them, describing one, and counting those owned."""
