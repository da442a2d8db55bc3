"""Who is a trooper, and which of them can do a mission's skilled work."""

from collections.abc import Iterable

from battlemap.model.english import words
from battlemap.model.frozen import Id, Several, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.rule import Rule
from battlemap.rules.special.infinity.victory_points import NO_TROOPERS

SPECIALIST = "specialist"
"""A force may give this trait in place of a particular one."""


class Specialists(Rule):
    traits: Several[Id] = (
        "hacker",
        "doctor",
        "engineer",
        "forward-observer",
        "paramedic",
        "specialist-operative",
        "chain-of-command",
    )
    never: Several[Id] = ("peripheral", "repeater")

    def skills(self, model: Model) -> list[str]:
        """Those of its traits that make it a specialist."""
        is_barred = any(trait in (*self.never, *NO_TROOPERS) for trait in model.traits)
        return [] if is_barred else [trait for trait in model.traits if trait in (SPECIALIST, *self.traits)]

    def traits_of(self, state: State, model: Model, side: Side) -> Iterable[str]:
        return [SPECIALIST] if self.skills(model) else []

    def badge(self, state: State, token: Model | Marker) -> str:
        is_one = isinstance(token, Model) and token.state in ("table", "reserve") and self.skills(token)
        return SPECIALIST if is_one else ""

    def particulars(self, state: State, model: Model) -> Iterable[str]:
        return [words(skill).capitalize() for skill in self.skills(model) if skill != SPECIALIST]


def is_trooper(model: Model) -> bool:
    return not model.from_scenario and NO_TROOPERS.isdisjoint(model.traits)


def is_specialist(state: State, model: Model) -> bool:
    """A scenario that does not say who they are has the usual ones."""
    return bool((rules_in(state).first(Specialists) or Specialists()).skills(model))
