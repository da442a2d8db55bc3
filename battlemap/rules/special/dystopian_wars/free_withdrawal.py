"""Models may leave the table by any edge.

They have then `exited` too.
"""

from collections.abc import Iterable
from typing import ClassVar

import shapely

from battlemap.geometry.plane import polar
from battlemap.geometry.ranges import in_contact
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import exit_reached, leave
from battlemap.rules.scoring.goal_values import gain, supposing

FLED = "fled"
RAID = 3
"""The turns that the computer stays in a game which only its leaving will end."""


class FreeWithdrawal(Rule):
    states: ClassVar = (FLED,)

    def _rim(self, state: State) -> shapely.LineString:
        return shapely.LineString(state.scene.table.region.exterior.coords)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        """A model must be heading off, so that one which has only just come on is not asked."""
        is_free = model.side in self.sides(state) and model.move and not model.from_scenario
        if is_free and in_contact(model.figure, self._rim(state)):
            ahead = model.figure.moved_to(polar(model.at, model.facing, 0.5))
            if not (
                state.scene.field.open_ground.is_on_table(ahead) or exit_reached(state, model, model.side)
            ):
                yield Offer("Leave the table", leave)

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        return [FLED] if token.state == "exited" and token.side in self.sides(state) else []

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {FLED: {"state": "exited"}} if isinstance(token, Model) else {}

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        """For the badly damaged, unless leaving costs as much as it saves."""
        is_endless = bool(state.scene.terms and not state.scene.terms.turns)
        overstay = max(0, state.clock.turn - RAID) * is_endless
        for model in state.troops(side) if side in self.sides(state) else ():
            if overstay or 2 * model.damage >= model.wounds:
                saved = gain(state, side, supposing(state, model, state="exited"))
                if (worth := saved + model.cost * overstay) > 0:
                    yield Goal(
                        "break off", self._rim(state), worth, who=frozenset([model.id]), action="leave"
                    )

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and state.clock.stage == "play":
            yield "May sail off by any edge"
