"""Rosters from BattleScribe and New Recruit. `to_force` is the way in."""
