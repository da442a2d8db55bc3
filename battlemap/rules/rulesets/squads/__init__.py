"""The skirmish house rules for armies, whose units are deployed, moved and fired as one."""
