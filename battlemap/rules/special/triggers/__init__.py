"""Runs the rules that a scenario writes as data."""
