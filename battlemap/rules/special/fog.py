"""Nobody sees beyond a range."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.lengths import Extent, spell_length
from battlemap.model.state import State
from battlemap.rules.rule import Rule


class Fog(Rule):
    range: Annotated[Extent, Field(gt=0)] = 18

    def sight_range(self) -> float:
        return self.range

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        yield f"Sees {spell_length(self.range)} at most"
