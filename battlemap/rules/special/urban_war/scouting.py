"""Objectives are discovered by a good look from near by, or by walking in."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import distance, in_contact, is_within, overlaps
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_HEIGHT, Extent, spell_length
from battlemap.rules.engine.attempts import Attempt, Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.turn import sight_limit
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.play.harm import command_check
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.scoring.objectives import ground_of, scenery_of
from battlemap.rules.table.conditions import hindrance
from battlemap.rules.table.path_samples import path_samples

SCOUTED_IN = Fact[int | None]("scouted", None)
"""By model: the turn."""
DISCOVERED, UNDISCOVERED = "discovered", "undiscovered"
_SPECK = Base("round", 0.1, 0.1)


def _is_inside(state: State, figure: Figure, objective: Marker) -> bool:
    """To lean on its wall or stand on its roof is not to enter it. A bare marker need only be touched."""
    piece = scenery_of(state, objective)
    if piece is None:
        return in_contact(figure, objective.figure)
    is_on_roof = piece.kind == "room" and figure.level >= piece.nature.height - EPSILON
    return overlaps(figure, piece.region) and not is_on_roof


def _sees(state: State, model: Model, objective: Marker) -> bool:
    """Any part of it will do, so it is looked for as a row of posts round its walls."""
    piece = scenery_of(state, objective)
    rim = (piece.region if piece else objective.figure.outline).buffer(0.06, quad_segs=2)
    height = max(piece.nature.height, 0.1) if piece else TROOPER_HEIGHT
    posts = [
        Figure(_SPECK, (x, y), height=height, level=0.0 if piece else objective.level)
        for x, y in shapely.get_coordinates(rim.segmentize(0.2)).tolist()
    ]
    return bool(
        state.scene.field.sightlines.in_sight([model.figure], posts, max_range=sight_limit(state)).any()
    )


class Scouting(MarkerRule):
    marker: MarkerKind = "objective"
    range: Extent = 12

    states: ClassVar[tuple[str, ...]] = (DISCOVERED, UNDISCOVERED)
    is_for_one_side: ClassVar[bool] = True
    asks_for = ("command",)

    def _unknown(self, state: State, model: Model) -> list[Marker]:
        """The objectives that the model could yet discover."""
        is_scout = model.side in self.sides(state) and not model.from_scenario
        return [m for m in state.markers(self.marker) if is_scout and DISCOVERED not in m.marks]

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        for objective in self._unknown(state, model):
            # One that is a little too far is offered too, so that the player learns by how much.
            if is_within(model.figure, ground_of(state, objective), 1.5 * self.range):
                objection = self._objection_to_scouting(state, model, objective)
                yield Offer(
                    f"Scout {objective.title}", self.scout, objective.id, objection, takes_action=True
                )

    def _objection_to_scouting(self, state: State, model: Model, objective: Marker) -> str:
        done, away = state.clock.activation(model.id), distance(model.figure, ground_of(state, objective))
        if reason := hindrance(state, model, "panicked", "engaged"):
            return reason
        if state.clock.order_of(model.id) == "overwatch":
            return "Scouting is done under Snap-fire or Lock-fire orders"
        if done.moved:
            return f"Scouting takes a whole action, and {model.title} has moved in this one"
        if away > self.range + EPSILON:
            return f"{objective.title} is {spell_length(away, places=2)} away: the limit is {self.range:g}″"
        return "" if _sees(state, model, objective) else f"{model.title} cannot see {objective.title}"

    @rule_task("scout")
    def scout(self, game: Game, model: str, objective: str) -> None:
        scout, target = game.model(model), game.token(objective)
        game.remember(SCOUTED_IN.of(model), game.turn)
        if command_check(game, scout, "scout", f"to scout {target.title}"):
            game.mark(target, DISCOVERED, text=f"{target.title} is discovered")

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Moving(model) if state.clock.activation(model.id).has_acted:
                if state.fact(SCOUTED_IN.of(model.id)) == state.clock.turn:
                    return f"{model.title} has spent this action scouting"
        return ""

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        line = shapely.LineString([start.at, *path])
        if any(
            is_within(line, ground_of(game.state, m), start.base.reach)
            for m in self._unknown(game.state, start)
        ):
            self._enter(game, start, [step.figure for step in path_samples(game.state, start, path)])

    def changed(self, game: Game) -> None:
        for model in game.state.troops():
            self._enter(game, model, [model.figure])

    def _enter(self, game: Game, model: Model, places: Sequence[Figure]) -> None:
        for objective in self._unknown(game.state, model):
            if any(_is_inside(game.state, place, objective) for place in places):
                game.mark(
                    objective, DISCOVERED, text=f"{objective.title} is discovered: {model.title} is inside"
                )

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        return [UNDISCOVERED] if self.is_marker(token) and DISCOVERED not in token.marks else []

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for objective in state.markers(self.marker) if side in self.sides(state) else ():
            yield Goal(
                f"scout {objective.title}",
                ground_of(state, objective),
                gain(state, side, supposing(state, objective, marks=(DISCOVERED,))),
                within=self.range,
                needs_sight=True,
                takers=2,
                action="scout",
                target=objective.id,
                then_turns=1,
            )

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {DISCOVERED: {"marks": [DISCOVERED]}, UNDISCOVERED: {}} if self.is_marker(token) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        return DISCOVERED if self.is_marker(token) and DISCOVERED in token.marks else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and (objectives := state.markers(self.marker)):
            yield f"{sum(DISCOVERED in m.marks for m in objectives)} of {len(objectives)} discovered"
