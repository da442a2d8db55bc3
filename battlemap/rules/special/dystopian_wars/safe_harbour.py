"""A side's models are safe once they touch the ground of its base, which covers them with its guns."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.geometry.plane import CONTACT
from battlemap.geometry.ranges import is_within
from battlemap.model.forces.force import Gun, Ship
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.scoring.objectives import ground_of
from battlemap.rules.special.dystopian_wars.extra_models import AUXILIARY, fortification, man

SAFE = "safe"
BUNKER_DICE = (8, 7, 5, 3)
"""The mission leaves a Bunker's figures to the rulebook, so these are house rules."""


class SafeHarbour(Rule):
    marker: MarkerKind = "home-base"
    to_hit: Annotated[int, Field(ge=-2, le=0)] = -1

    states: ClassVar = (SAFE,)

    @runs_at(Moment.PREPARATION)
    def man_bunkers(self, game: Game) -> None:
        # A die averages 0.8 hits, and 0.2 fewer for each -1, so the quick rules take dice away instead.
        dice = tuple(round(count * (1 + self.to_hit / 4)) for count in BUNKER_DICE)
        ship = Ship(dr=6, cr=10, ap=6, aa=5, guns=(Gun(name="Turret", dice=dice),))
        for marker in game.state.markers(self.marker):
            man(game, marker, fortification(marker.title, marker.diameter, 7, ship, "large"))

    def _harbours(self, state: State, side: Side) -> list[Marker]:
        return [each for each in state.markers(self.marker, anywhere=True) if each.side in (None, side)]

    def _running(self, state: State, side: Side) -> list[Model]:
        return [model for model in state.troops(side) if AUXILIARY not in model.traits]

    def changed(self, game: Game) -> None:
        for side in self.sides(game.state):
            for harbour in self._harbours(game.state, side):
                shore = ground_of(game.state, harbour)
                for model in self._running(game.state, side):
                    if is_within(model.figure, shore, CONTACT):
                        game.change(model, f"{model.title} reaches {harbour.title}", "It is safe", state=SAFE)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for harbour in self._harbours(state, side):
            for model in self._running(state, side):
                shore, who = ground_of(state, harbour), frozenset([model.id])
                yield Goal(f"reach {harbour.title}", shore, 2 * model.cost, who=who)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {SAFE: {"state": SAFE}} if isinstance(token, Model) else {}

    def objection_to_typed(self, state: State, token: Model | Marker) -> str:
        is_stranger = token.state == SAFE and token.side and not self._harbours(state, token.side)
        return f"{token.side} has no base to be safe in" if is_stranger else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if self._harbours(state, side) and state.clock.turn:
            home = sum(model.state == SAFE for model in state.force(side))
            yield f"{home} safe · {len(self._running(state, side))} still to reach home"
