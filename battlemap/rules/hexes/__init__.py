"""The hex ruleset: counters on a map, against aliens that run themselves."""
