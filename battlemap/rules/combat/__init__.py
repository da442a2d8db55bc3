"""Plays a rulebook on the table: its actions, attacks, effects and behaviours."""
