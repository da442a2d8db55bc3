"""A side adds as much terrain as it likes along the edge that it will come on by.

It does so at a step that names the rule.
"""

import math
from typing import ClassVar

import shapely

from battlemap.model.frozen import Several, Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.layout import MOST_PIECES
from battlemap.model.lengths import Extent
from battlemap.model.scenarios.map_plan import Fixture
from battlemap.model.scenarios.words.wording import inches, the
from battlemap.model.terrain import Piece
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.placement.placing import Placing
from battlemap.rules.placement.terrain_laying import hand_over, lay
from battlemap.rules.play.entering import WayIn, ways_in

AT_SEA = {"island": "Island", "smoke": "Fog bank"}
ON_LAND = {"hill": "Hill", "woods": "Woods"}
STAND_IN, ENOUGH = "edge-piece", "enough"
NO_ROOM = Fact[float]("no-room", math.inf)
"""By side: the width of the piece that would not fit. Only narrower ones are offered after that."""


def _width(piece: Piece) -> float:
    west, _, east, _ = piece.region.bounds
    return float(east - west)


class LyingInWait(Rule):
    sizes: Several[Extent] = (4, 8, 12)
    """How far across the pieces on offer are."""

    needs_a_step: ClassVar[bool] = True
    is_for_one_side: ClassVar[bool] = True

    def _stock(self, state: State) -> dict[str, tuple[str, Piece]]:
        kinds = AT_SEA if state.scene.table.surface == "sea" else ON_LAND
        return {
            f"{kind}-{number}": (
                f"{name}, {inches(size)} across",
                Fixture.model_validate({"kind": kind, "name": name, "diameter": size}).as_piece(),
            )
            for kind, name in kinds.items()
            for number, size in enumerate(self.sizes, 1)
        }

    def _edge(self, game: Game, side: Side) -> WayIn | None:
        steps = (step for step in game.terms.setup if step.step == "enter" and step.by in (None, side))
        return next((w for step in steps for w in ways_in(game.state, step, side).values() if w.edge), None)

    def set_up(self, game: Game, step: int) -> None:
        for side in self.sides(game.state):
            game.later(self.pick_piece, side)

    @rule_task("pick_piece")
    def pick_piece(self, game: Game, side: Side) -> None:
        way, too_wide = self._edge(game, side), game.state.fact(NO_ROOM.of(side))
        stock = {key: each for key, each in self._stock(game.state).items() if _width(each[1]) < too_wide}
        if way is None or not stock or len(game.state.scene.layout.terrain) >= MOST_PIECES:
            return
        choices = {key: label for key, (label, _) in stock.items()} | {ENOUGH: "Add no more"}
        what, detail = f"{side.capitalize()} may add terrain", f"As much as it likes, bordering {way.name}."
        if (key := game.choose(side, what, choices, detail, default=ENOUGH)) != ENOUGH:
            hand_over(game, side, STAND_IN, stock[key][1].title, stock[key][1].region)
            game.later(self.place_piece, side, key)

    @rule_task("place_piece")
    def place_piece(self, game: Game, side: Side, key: str) -> None:
        if way := self._edge(game, side):
            piece = self._stock(game.state)[key][1]
            width, count = _width(piece), len(game.state.scene.layout.terrain)
            placing = Placing(
                side,
                f"{side.capitalize()} places {the(piece.title)}",
                f"Anywhere in the lit area. It is drawn up to {way.name}.",
                area=[(x, y) for x, y in shapely.get_coordinates(way.area(width)).tolist()],
                suggest=lambda _: way.places(way.line.centroid),
                settle=lambda token: way.lined_up(token) if isinstance(token, Model) else token,
            )
            lay(game, placing, {STAND_IN: piece})
            if len(game.state.scene.layout.terrain) == count:
                game.remember(NO_ROOM.of(side), width)
            game.later(self.pick_piece, side)
