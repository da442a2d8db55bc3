"""What a rule can show on the table and in the panels."""

from collections.abc import Iterable

from shapely.geometry.base import BaseGeometry

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.base_rule import BaseRule


class DisplayHooks(BaseRule):
    def badge(self, state: State, token: Model | Marker) -> str:
        """A word or two beside its name: carries loot."""
        return ""

    def outcomes(self, before: State, after: State, token: Model | Marker) -> Iterable[str]:
        """What the rule did to it in one step, in a word or two to float over it: Boarded."""
        return ()

    def particulars(self, state: State, model: Model) -> Iterable[str]:
        """What it adds to a model's profile: Silhouette 2."""
        return ()

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        """Short lines under a side's name: 14% lost, 2 in reserve."""
        return ()

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        """Named regions to outline on the table."""
        return ()
