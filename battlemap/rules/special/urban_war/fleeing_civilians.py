"""Civilians run before anyone acts, from the attackers and towards the defender's zone, where they escape."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

import shapely
from pydantic import Field

from battlemap.geometry.plane import length_of
from battlemap.model.english import capital
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent, spell_length
from battlemap.model.scenarios.deployment import Zone
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.turn import sight_limit
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind, ZoneId
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.special.urban_war.civilian_paths import Flight
from battlemap.rules.table.map_features import zones_named
from battlemap.rules.table.marker_walk import person
from battlemap.rules.table.units import enemy_troops

ESCAPED = "escaped"
HELD = ("shocked", "engaged")
"""The conditions that keep a civilian from running."""


class FleeingCivilians(MarkerRule):
    marker: MarkerKind = "civilian"
    rush: Annotated[Extent, Field(le=48)] = 8
    refuge: ZoneId = "orange"
    """The zone that they make for. Its side defends them, and every other attacks."""

    states: ClassVar = (ESCAPED,)

    def _zone(self, state: State) -> Zone | None:
        return next(iter(zones_named(state, [self.refuge])), None)

    def _is_safe(self, state: State, civilian: Marker) -> bool:
        zone = self._zone(state)
        return zone is not None and bool(shapely.intersects_xy(zone.region, *civilian.at))

    @runs_at(Moment.TURN_BEGINS)
    def send_them_running(self, game: Game) -> None:
        for civilian in game.state.markers(self.marker):
            game.later(self.flee, civilian.id)

    @rule_task("flee")
    def flee(self, game: Game, marker: str) -> None:
        civilian, zone = game.marker(marker), self._zone(game.state)
        if zone is None:
            return
        if self._is_safe(game.state, civilian):
            game.change(civilian, f"{civilian.title} escapes", "from the defender’s zone", state=ESCAPED)
        elif held := "carried" if civilian.carriers else next((m for m in civilian.marks if m in HELD), ""):
            game.note(f"{civilian.title} cannot run", f"It is {held}", actor=civilian.id)
        else:
            self._run(game, civilian, zone)

    def _run(self, game: Game, civilian: Marker, zone: Zone) -> None:
        state = game.state
        crowd: list[Model | Marker] = [*state.models, *state.markers(self.marker)]
        flight = Flight(
            state.scene.field,
            person(civilian),
            self.rush,
            zone.region,
            attackers=[model.figure for model in enemy_troops(state, zone.side)],
            defenders=[model.figure for model in state.troops() if model.side == zone.side],
            bases=[other.figure for other in crowd if other.id != civilian.id],
            sight_range=sight_limit(state),
        )
        if flight.sees_anyone:
            flight.run()
        else:
            flight.run(
                game.throw(
                    "direction",
                    Purpose("flight-direction", f"{civilian.title} sees nobody, and runs", actor=civilian.id),
                )
            )
        why = ", then ".join(flight.reasons)
        if len(flight.path) < 2:
            game.note(f"{civilian.title} stays put", capital(why), actor=civilian.id)
            return
        text = f"{civilian.title} runs {spell_length(length_of(flight.path))}"
        path = (*flight.path[:-1], flight.figure.at)
        game.shift(civilian, path, flight.figure.level, text, why)
        if self._is_safe(game.state, civilian.but(at=flight.figure.at)):
            game.note(
                f"{civilian.title} reaches safety",
                "and will escape as the next turn begins",
                zone.side,
                actor=civilian.id,
            )

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        zone = self._zone(state)
        for civilian in state.markers(self.marker) if zone and zone.side == side else ():
            worth = gain(state, side, supposing(state, civilian, state=ESCAPED))
            yield Goal(f"rally {civilian.title}", civilian.figure, worth, within=10, needs_sight=True)

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        """One that is dead will not escape."""
        return -gain(state, side, supposing(state, token, state=ESCAPED)) if self.is_marker(token) else 0.0

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {ESCAPED: {"state": ESCAPED}} if self.is_marker(token) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        safe = (civilian for civilian in state.markers(self.marker) if self._is_safe(state, civilian))
        return "escapes next turn" if isinstance(token, Marker) and token in safe else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        zone, fates = self._zone(state), [each.state for each in state.markers(self.marker, anywhere=True)]
        if zone and fates:
            fate = ESCAPED if side == zone.side else "killed"
            yield f"{fates.count(fate)} of {len(fates)} {fate} · {fates.count('table')} still running"
