"""The fleet ruleset: ships and land engines that turn, fire broadsides and board."""
