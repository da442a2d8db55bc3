"""A unit as one thing to count, and how much is left of a model or a unit."""

from collections.abc import Iterable
from dataclasses import dataclass

from battlemap.model.game.things import Model
from battlemap.model.scenarios.scoring import Strength
from battlemap.rules.engine.hooks.scoring import Item

_OF_ALL = frozenset(("off-table", "undamaged", "exited", "reserve", "withdrawn"))
"""A unit is in these states only if all that is left of it is. For any other, one model is enough."""


@dataclass(frozen=True)
class UnitItem(Item):
    members: tuple[Item, ...] = ()

    @property
    def remaining(self) -> list[Item]:
        return _living(self.members)


def _living(members: Iterable[Item]) -> list[Item]:
    return [member for member in members if "killed" not in member.states]


def units_of(models: Iterable[Item]) -> list[Item]:
    """A model that is in no unit is one by itself."""
    parties: dict[object, list[Item]] = {}
    for number, item in enumerate(models):
        name = item.token.unit if isinstance(item.token, Model) else ""
        parties.setdefault((item.side, name) if name else number, []).append(item)
    return [_unit(members) for members in parties.values()]


def _unit(members: list[Item]) -> UnitItem:
    first, left = members[0], _living(members) or members
    states = frozenset[str]().union(*(member.states for member in left))
    states -= {word for word in _OF_ALL if not all(word in member.states for member in left)}
    states |= set() if _living(members) else {"wiped-out"}
    name = first.token.unit if isinstance(first.token, Model) else ""
    return UnitItem(
        f"{name} ({first.side})" if name else first.title,
        states,
        first.side,
        sum(member.cost for member in members),
        frozenset[str]().union(*(member.traits for member in members)),
        members[0].token if len(members) == 1 else None,
        tuple(members),
    )


def strength_of(item: Item) -> float:
    """Per cent: of a unit's models, or of the wounds or hull points of anything that stands alone."""
    if "destroyed" in item.states:
        return 0.0
    if isinstance(item, UnitItem) and len(item.members) > 1:
        return 100 * len(item.remaining) / len(item.members)
    token = item.token
    return 100 * max(0, token.wounds - token.damage) / token.wounds if token and token.wounds else 100.0


def has_strength(item: Item, bounds: Strength) -> bool:
    share = strength_of(item)
    return (
        (bounds.least is None or share >= bounds.least)
        and (bounds.over is None or share > bounds.over)
        and (bounds.under is None or share < bounds.under)
        and (bounds.most is None or share <= bounds.most)
    )
