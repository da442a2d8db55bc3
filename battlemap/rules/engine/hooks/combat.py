"""What a rule can do about attacks and the harm that they do."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from battlemap.geometry.terrain_parts import Cover
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.base_rule import BaseRule
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.tasks import rule_task


class Spotting(NamedTuple):
    """A roll that a firer must make to see its target. If it fails, the shot is lost."""

    chance: float
    roll: Callable[[Game], bool]


class Shelter(NamedTuple):
    cover: Cover = "none"
    fortified_save: int = 6
    """What a d10 needs to save in a fortification."""


class CombatHooks(BaseRule):
    def further_strikes(self, state: State, model: Model) -> Iterable[Strike]:
        """Attacks on things that the ruleset does not know to be targets."""
        return ()

    def attacks(self, game: Game, model: Model, strike: Strike) -> None:
        """As an attack is declared. It may not ask."""

    def spotting(self, state: State, firer: Model, target: Model | Marker) -> Iterable[Spotting]:
        return ()

    def shield_from(self, game: Game, firer: Model, target: Model | Marker) -> Model | None:
        """Whoever steps in to take a shot that has hit."""
        return None

    def shelter(self, state: State, usual: Shelter, token: Model | Marker) -> Shelter:
        """Its cover from a shot, given what that would be without this rule."""
        return usual

    def absorbs(self, game: Game, token: Model | Marker, attacker: str, how: str) -> bool:
        """True if the rule has dealt with a wound in some way of its own."""
        return False

    def spares(self, state: State, model: Model, fate: str) -> bool:
        """Whether the model is kept from being `shocked`, `panicked`, or `withdrawn` with its side."""
        return False

    @rule_task("harmed")
    def harmed(self, game: Game, token: str, attacker: str) -> None:
        """After an attack has wounded or killed it."""


def chance_to_spot(state: State, firer: Model, target: Model | Marker) -> float:
    return math.prod(each.chance for each in all_answers(CombatHooks.spotting, state, firer, target))


def spots(game: Game, firer: Model, target: Model | Marker) -> bool:
    return all(each.roll(game) for each in all_answers(CombatHooks.spotting, game.state, firer, target))
