"""Finds the troopers that were in a zone at any point of the order that killed them."""

from collections.abc import Iterable, Sequence

import shapely

from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_number
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import ZoneId
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.scoring.tally import was_in
from battlemap.rules.special.infinity.orders import whose_turn
from battlemap.rules.special.infinity.victory_points import ground_named, is_inside, victory_points
from battlemap.rules.table.path_samples import path_samples

DEATH_JUDGED = Fact[bool]("death-judged", False)
"""By model."""
TROOPER = "trooper"
PASSERS = Fact[Sequence[str]]("inside-during-this-order", ())


class Carnage(Rule):
    """It lists each `trooper` at its victory points. One that counts has the mark `was_in` the zone."""

    zone: ZoneId = "room"

    def _forget(self, game: Game) -> None:
        if game.state.fact(PASSERS):
            game.remember(PASSERS, [])

    @runs_at(Moment.TURN_BEGINS)
    def forget_the_last_turn(self, game: Game) -> None:
        self._forget(game)

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        if not is_first or whose_turn(game.state, model) == model.side:
            self._forget(game)

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        state, line = game.state, shapely.LineString([start.at, *path])
        if any(line.intersects(region) for _, region in ground_named(state, self.zone)) and any(
            is_inside(state, step.figure, self.zone) for step in path_samples(state, start, path)
        ):
            game.remember(PASSERS, [*state.fact(PASSERS), start.id])

    def changed(self, game: Game) -> None:
        for dead in list(game.state.aside.values()):
            judged = DEATH_JUDGED.of(dead.id)
            if isinstance(dead, Model) and dead.state == "killed" and not game.state.fact(judged):
                game.remember(judged, True)
                if dead.id in game.state.fact(PASSERS) or is_inside(game.state, dead.figure, self.zone):
                    points = spell_number(victory_points(game.state, dead))
                    text = f"{dead.title} counts as {points} points killed inside"
                    game.mark(dead, was_in(self.zone), text=text)

    def harmed(self, game: Game, token: str, attacker: str) -> None:
        victim = game.token(token)
        if victim.side == game.token(attacker).side:
            game.mark(
                victim,
                was_in(self.zone),
                False,
                f"{victim.title} fell to its own side, and so does not count",
            )

    def _counted(self, state: State) -> list[Model]:
        return [m for m in state.aside.values() if isinstance(m, Model) and was_in(self.zone) in m.marks]

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != TROOPER:
            return None
        states = frozenset(("killed", was_in(self.zone)))
        return [Item(m.title, states, m.side, victory_points(state, m)) for m in self._counted(state)]

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        if not (isinstance(token, Model) and is_inside(state, token.figure, self.zone)):
            return 0.0
        return victory_points(state, token) * (-0.5 if token.side == side else 1)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        fields = {"state": "killed", "marks": [*token.marks, was_in(self.zone)]}
        return {"killed-inside": fields} if isinstance(token, Model) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        return "counts as inside" if was_in(self.zone) in token.marks else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if points := sum(victory_points(state, m) for m in self._counted(state) if m.side != side):
            yield f"Has killed {spell_number(points)} points inside"
