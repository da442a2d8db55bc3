"""Where each side's tiny flyers go to refuel. Players who use them keep them by hand.

A place is `own-edge`, `other-edges`, `any-edge`, `own-zone` or `home-base`.
"""

from collections.abc import Iterable
from typing import Literal

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.engine.rule import Rule

Depot = Literal["own-edge", "other-edges", "any-edge", "own-zone", "home-base"]
_WHERE: dict[Depot, str] = {
    "own-edge": "off the edge they came by",
    "other-edges": "off any edge but the enemy’s",
    "any-edge": "off any edge",
    "own-zone": "off the edge of their zone",
    "home-base": "at Home Base",
}


class Refuelling(Rule):
    all: Depot = "any-edge"
    """For any side that has no setting of its own."""
    blue: Depot | None = None
    orange: Depot | None = None
    green: Depot | None = None
    purple: Depot | None = None

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and not state.clock.quick_rules:
            yield f"Flyers refuel {_WHERE[getattr(self, side) or self.all]}"
