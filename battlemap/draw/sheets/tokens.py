"""The markers and counters that a scenario needs on the table, whether or not its map gives their places."""

from collections.abc import Iterator
from typing import NamedTuple

from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.table.markers import MARKER_DIAMETER
from battlemap.model.english import capital, words
from battlemap.model.frozen import Side
from battlemap.model.scenarios.scenario import SpecialRule

_WHEN_ROLLED = 10
"""How many to make of a marker whose number is left to the dice."""
_HIDDEN_MODELS = 15
"""How many models a side is given counters for, when they deploy hidden."""


class PrintedToken(NamedTuple):
    name: str
    """That of all its kind."""
    kind: str
    label: str
    diameter: float
    side: Side | None


def tokens_of(setting: TableSetUp) -> Iterator[PrintedToken]:
    """Without markers that are pieces of terrain, which are listed and cut out as such."""
    if not setting.scenario:
        return
    scenario, deployment = setting.scenario.settled(setting.options), setting.deployment
    for marker in deployment.markers:
        if not marker.piece:
            yield PrintedToken(_name(marker.kind), marker.kind, marker.label, marker.diameter, marker.side)
    for plan in scenario.markers:
        for number in range(1, 1 if plan.at else (plan.count or _WHEN_ROLLED) + 1):
            # Those of unknown number go face down, and a label would tell one from another.
            label = plan.label or (str(number) if plan.count else "")
            yield PrintedToken(_name(plan.kind), plan.kind, label, plan.diameter, plan.side)
    for rule in scenario.rules:
        if dummies := int(amount_of(rule, "dummies")):
            for side in [rule.side] if rule.side else [party.side for party in deployment.sides]:
                for number in range(1, _HIDDEN_MODELS + dummies + 1):
                    yield PrintedToken(
                        f"{capital(side)} counter", "counter", str(number), MARKER_DIAMETER, side
                    )


def amount_of(rule: SpecialRule, key: str) -> float:
    """That setting of the rule, if it is a number from 0 to 100, and else 0."""
    amount = rule.settings.get(key)
    return amount if isinstance(amount, int | float) and 0 <= amount <= 100 else 0


def _name(kind: str) -> str:
    return capital(words(kind)) + (" marker" if kind not in ("counter", "marker") else "")
