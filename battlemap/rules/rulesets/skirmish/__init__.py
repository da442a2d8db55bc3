"""The skirmish ruleset: troopers who walk, shoot and fight."""
