"""Meets a scenario's needs, evens the sides out, and says what a table still misses."""
