"""Nobody sees beyond a range.

That limits the sight tool, revealing and scouting. By your own rules, you apply it to shooting.
"""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.lengths import Extent, spell_length
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.hooks.turn import Allowances
from battlemap.rules.engine.rule import Rule


class Fog(Rule):
    range: Annotated[Extent, Field(gt=0)] = 18

    relies_on = (mechanics.SIGHT_LIMIT,)

    def allowances(self, state: State, usual: Allowances) -> Allowances:
        return usual._replace(sight_range=min(self.range, usual.sight_range or self.range))

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        yield f"Sees {spell_length(self.range)} at most"
