"""At a step that names the rule, each side may lay a few sections of obstacle in its own zone."""

from typing import ClassVar

from battlemap.geometry.bases import Base
from battlemap.geometry.plane import Point, polar
from battlemap.geometry.ranges import overlaps
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Removed
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent
from battlemap.model.scenarios.clauses import Count
from battlemap.model.scenarios.words.wording import inches
from battlemap.model.terrain import Piece
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.placement.bringing_on import zone_for
from battlemap.rules.placement.map_tokens import change_scene
from battlemap.rules.placement.placing import Placing
from battlemap.rules.rulesets.squads.deploying import forward
from battlemap.rules.setup.choice_steps import rotated, sides_in
from battlemap.rules.table.map_features import zones_named

SECTION = "obstacle"
"""The id of the stand-in that a player aims with, which becomes terrain as soon as it is down."""
WIDTH, HEIGHT = 1.5, 1.0


class Obstacles(Rule):
    count: Count = 3
    length: Extent = 6

    needs_a_step: ClassVar = True

    def set_up(self, game: Game, step: int) -> None:
        sides = [side for side in sides_in(game, game.terms.setup[step]) if self.side in (None, side)]
        game.later(self.fetch, sides, dict.fromkeys(sides, self.count))

    @rule_task("fetch")
    def fetch(self, game: Game, sides: list[Side], left: dict[Side, int]) -> None:
        if sides:
            section = Model(
                id=SECTION,
                name="Obstacle",
                side=sides[0],
                number=0,
                at=(0, 0),
                base=Base("rect", self.length, WIDTH),
                height=HEIGHT,
                facing=((forward(game.state, sides[0]) or 90) + 90) % 180,
                state="reserve",
                from_scenario=True,
            )
            game.record(Placed(thing=section))
            game.later(self.lay, sides, left)

    @rule_task("lay")
    def lay(self, game: Game, sides: list[Side], left: dict[Side, int]) -> None:
        side = sides[0]
        zones, where = zone_for(game.state, side, None)
        placing = Placing(
            side,
            f"{side.capitalize()} may lay an obstacle",
            f"{where} It is {inches(self.length)} of difficult ground, with soft cover. {left[side]} to go.",
            zones=zones,
            stop="No more obstacles",
            suggest=lambda _: self._front(game.state, side, zones, left[side]),
        )
        section = placing.ask(game, [t for t in [game.token(SECTION)] if isinstance(t, Model)])
        game.record(Removed(id=SECTION))
        if section:
            self._build(game, section)
        is_done = section is None or left[side] == 1
        game.later(self.fetch, sides[1:] if is_done else rotated(sides), {**left, side: left[side] - 1})

    def _front(self, state: State, side: Side, zones: list[str], number: int) -> list[Point]:
        """Spread along the front of the zone, where a unit can stand behind each."""
        ahead, places = forward(state, side) or 90, []
        for zone in zones_named(state, zones):
            west, south, east, north = zone.region.bounds
            long, deep = (east - west, north - south)[:: -1 if ahead % 180 == 0 else 1]
            for back in (WIDTH, 2.5 * WIDTH):
                front = polar(((west + east) / 2, (south + north) / 2), ahead, deep / 2 - back)
                along = long * (number / (self.count + 1) - 0.5)
                places += [polar(front, ahead + 90, along + shift) for shift in (0, 3, -3, 6, -6)]
        return [(round(x, 3), round(y, 3)) for x, y in places]

    def _build(self, game: Game, section: Model) -> None:
        x, y, layout = self.length / 2, WIDTH / 2, game.state.scene.layout
        piece = Piece(
            kind="rubble",
            name="Obstacle",
            look="traps",
            height=HEIGHT,
            outline=((-x, -y), (x, -y), (x, y), (-x, y)),
            at=section.at,
            angle=section.facing,
        )
        grown = layout.but(terrain=(*layout.terrain, piece))
        change_scene(game, layout=grown.model_dump(mode="json", exclude_defaults=True))

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        parts = state.scene.field.levels.touching(token.figure.outline) if token.id == SECTION else ()
        part = next((part for part in parts if part.top and overlaps(token.figure, part.outline)), None)
        return f"{part.name} is in the way" if part else ""
