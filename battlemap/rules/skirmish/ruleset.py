"""Ties the skirmish rules into a game."""

from typing import ClassVar

from battlemap.rules.ruleset import Ruleset


class Skirmish(Ruleset):
    title: ClassVar = "Skirmish quick rules"
    summary: ClassVar = ()
