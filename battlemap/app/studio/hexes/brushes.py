"""The painter's tools. A stroke gathers the hexes that it crosses, and changes the map when it ends."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Protocol

from battlemap.app.board.tool import Tool
from battlemap.app.studio.editing import Bench
from battlemap.app.ui.controls import Pointer
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Group, Pen, Shape
from battlemap.draw.table.hex_map import ground_sign, hex_outline, road_shapes, special_sign
from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.geometry.plane import Point, between
from battlemap.model.english import capital, words
from battlemap.model.game.scene import Scene
from battlemap.model.hex_plan import HexPlan, PlacePlan
from battlemap.model.hexmap import Ground, HexKind, HexMap, hex_name
from battlemap.model.layout import Layout
from battlemap.terrain.editing.hex_painting import painted, place_like, rubbed_out, with_place, with_road


class MapInHand(Bench, Protocol):
    @property
    def scene(self) -> Scene: ...

    @property
    def plan(self) -> HexPlan: ...

    @property
    def hexmap(self) -> HexMap: ...

    def lay(self, layout: Layout, wording: str) -> object: ...


class Brush(Tool):
    def __init__(self, painter: MapInHand) -> None:
        self.painter = painter
        self.stroke: list[Hex] = []
        self._last: Point | None = None

    @abstractmethod
    def change(self, plan: HexPlan) -> tuple[HexPlan, str]:
        """The map after the stroke, and what was laid."""

    @abstractmethod
    def marks(self, hexes: Sequence[Hex]) -> list[Shape]:
        """What it would leave in those hexes."""

    @property
    def modifiers(self) -> str:
        return "Esc: drop the stroke" if self.is_busy else "Ctrl+Z takes back a stroke"

    @property
    def is_busy(self) -> bool:
        return self._last is not None

    def cancel(self) -> None:
        self.stroke, self._last = [], None

    def press(self, at: Point, pointer: Pointer) -> None:
        self._last = at
        self.move(at, pointer)

    def move(self, at: Point, pointer: Pointer) -> None:
        """A quick hand skips hexes, so the whole line from its last place is followed."""
        if self._last is None:
            return
        hexmap = self.painter.hexmap
        steps = 1 + int(8 * math.dist(self._last, at) / hexmap.grid.across)
        for step in range(steps + 1):
            of = hexmap.hex_at(between(self._last, at, step / steps))
            if of is not None and [of] != self.stroke[-1:]:
                self.reach(of)
        self._last = at

    def reach(self, of: Hex) -> None:
        self.stroke.append(of)

    def release(self, at: Point, pointer: Pointer) -> None:
        try:
            if self.stroke:
                plan, what = self.change(self.painter.plan)
                names = list(dict.fromkeys(map(hex_name, self.stroke)))
                where = f"{len(names)} hexes" if names[1:] else names[0]
                self.painter.lay(self.painter.scene.layout.but(hexes=plan), f"{what} in {where}")
        finally:
            self.cancel()

    def shapes(self) -> Iterator[Shape]:
        hexmap, at = self.painter.hexmap, self.painter.pointing_at
        yield from self.marks(self.stroke)
        if at and (of := hexmap.hex_at(at)) is not None:
            yield hex_outline(hexmap, of, None, Pen(INK, self.painter.board.size * 0.22))

    def _in_each(self, hexes: Sequence[Hex], sign: Sequence[Shape]) -> list[Shape]:
        hexmap = self.painter.hexmap
        return [Group(tuple(sign), hexmap.centre(of), hexmap.grid.across) for of in dict.fromkeys(hexes)]


class GroundBrush(Brush):
    name, key = "Paint ground", "b"
    ground: Ground = "woods"

    def advice(self) -> tuple[str, str]:
        return f"Paint {self.ground}", "Click a hex, or drag over several. Choose other ground on the left."

    def change(self, plan: HexPlan) -> tuple[HexPlan, str]:
        return painted(plan, self.stroke, self.ground), capital(self.ground)

    def marks(self, hexes: Sequence[Hex]) -> list[Shape]:
        return self._in_each(hexes, ground_sign(self.ground, bare=True))


class RoadBrush(Brush):
    name, key = "Lay a road", "r"

    def advice(self) -> tuple[str, str]:
        return "Lay a road", "Drag from hex to hex. Start on a road to branch from it."

    def reach(self, of: Hex) -> None:
        """Going back takes the road up again, a clipped corner is left out, and a gap is bridged."""
        stroke = self.stroke
        while len(stroke) > 1 and hex_distance(stroke[-2], of) <= 1:
            stroke.pop()
        while stroke[-1:] != [of]:
            onward = self.painter.hexmap.neighbours(stroke[-1]) if stroke else [of]
            stroke.append(min(onward, key=lambda near: hex_distance(near, of)))

    def change(self, plan: HexPlan) -> tuple[HexPlan, str]:
        return with_road(plan, self.stroke), "Road"

    def marks(self, hexes: Sequence[Hex]) -> list[Shape]:
        hexmap = self.painter.hexmap
        return road_shapes([tuple(map(hexmap.centre, hexes))] if hexes[1:] else [], hexmap.grid.across)


class PlaceBrush(Brush):
    name, key = "Name a hex", "p"
    kind: HexKind = "start"

    def advice(self) -> tuple[str, str]:
        how = {
            "entry": "Units come on here, so choose a hex on an edge.",
            "exit": "Units may leave here, so choose a hex on an edge.",
            "landing-zone": "They are numbered in the order that you place them.",
            "outpost": "Click each of its hexes.",
            "wormhole": "There is only one: another click moves it.",
            "start": "One unit begins the game in each.",
        }
        return f"Mark {'an' if self.kind[0] in 'eo' else 'a'} {words(self.kind)} hex", how[self.kind]

    def _like(self, of: Hex) -> PlacePlan:
        scenario = self.painter.scene.scenario
        return place_like(self.kind, scenario.hexes if scenario else None, of)

    def change(self, plan: HexPlan) -> tuple[HexPlan, str]:
        return with_place(plan, self.stroke, self._like(self.stroke[0])), capital(words(self.kind))

    def marks(self, hexes: Sequence[Hex]) -> list[Shape]:
        return self._in_each(hexes, special_sign(self.kind, self._like(hexes[0]).side)) if hexes else []


class Rubber(Brush):
    name, key = "Rub out", "e"

    def advice(self) -> tuple[str, str]:
        return "Rub out roads and names", "The ground stays. To be rid of that, paint it clear."

    def change(self, plan: HexPlan) -> tuple[HexPlan, str]:
        return rubbed_out(plan, self.stroke), "Rubbing out"

    def marks(self, hexes: Sequence[Hex]) -> list[Shape]:
        return [hex_outline(self.painter.hexmap, of, faded(WHITE, 0.6)) for of in dict.fromkeys(hexes)]
