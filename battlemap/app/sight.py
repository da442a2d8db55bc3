"""Sight on the table: shading for what is hidden, marks on who is seen, and the verdict on one target."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from battlemap.app import theme
from battlemap.app.memo import Memo
from battlemap.app.tools.lengths import length_choice
from battlemap.app.widgets import Column
from battlemap.draw.picture import Line, Pen, Shape, area_of
from battlemap.draw.tabletop import SHADE
from battlemap.draw.things import base_shape
from battlemap.geometry.plane import shifted
from battlemap.geometry.ranges import distance, nearest_points, overlaps
from battlemap.geometry.sight import Verdict
from battlemap.geometry.viewshed import Viewshed
from battlemap.model.deployment import Zone
from battlemap.model.frozen import SIDES
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.room import zones_of
from battlemap.rules.sight import wording_of

if TYPE_CHECKING:
    from battlemap.app.table import TableScreen


@dataclass(frozen=True)
class Looking:
    """How sight is being judged."""

    source: str = "selection"
    """Or a side, or a side and `zone`."""
    target_height: float = TROOPER_HEIGHT
    max_range: float = 0.0
    front_arc: float = 0.0
    models_block: bool = False


class Sight:
    def __init__(self, screen: "TableScreen") -> None:
        self.screen = screen
        self.is_on, self.looking = False, Looking()
        self._views: dict[str, Memo[Viewshed]] = {}
        self._whole: Memo[Viewshed] = Memo()
        self._seen: Memo[list[Model]] = Memo()
        self._verdict: Memo[Verdict] = Memo()

    def flip(self) -> None:
        self.is_on = not self.is_on

    def _set(self, **changes: Any) -> None:
        self.looking = replace(self.looking, **changes)

    def _terms(self, state: State) -> dict[str, Any]:
        looking = self.looking
        blockers = tuple(model.figure for model in state.models) if looking.models_block else ()
        return {
            "max_range": looking.max_range or None,
            "front_arc": looking.front_arc or None,
            "models": blockers,
        }

    def _viewers(self, state: State) -> list[Model]:
        source = self.looking.source
        return [
            m
            for m in state.models
            if (m.id in self.screen.selection if source == "selection" else m.side == source)
        ]

    def _zones(self, state: State) -> list[Zone]:
        side, _, zone = self.looking.source.partition(" ")
        return zones_of(state.scene, side) if zone else []

    def viewshed(self, state: State) -> Viewshed | None:
        viewers, zones = self._viewers(state), self._zones(state)
        if not (self.is_on and (viewers or zones)):
            return None
        sightlines, looking, terms = state.scene.field.sightlines, self.looking, self._terms(state)

        def views() -> Iterator[Viewshed]:
            for zone in zones:
                yield sightlines.viewshed_from_region(
                    zone.region, TROOPER_HEIGHT, looking.target_height, zone.level, terms["max_range"]
                )
            for viewer in viewers:  # Each is kept, so that dragging one of a side works out only its own.
                look = partial(sightlines.viewshed, viewer.figure, looking.target_height, **terms)
                yield self._views.setdefault(viewer.id, Memo()).get(
                    (sightlines, viewer, looking, terms), look
                )

        return self._whole.get(
            (state.scene, viewers, looking, terms),
            lambda: Viewshed([polygon for view in views() for polygon in view.polygons]),
        )

    def seen(self, state: State) -> list[Model]:
        """The enemies in sight."""

        def work_out() -> list[Model]:
            if self._zones(state) and (viewshed := self.viewshed(state)):
                others = (model for model in state.models if not self.looking.source.startswith(model.side))
                return [enemy for enemy in others if overlaps(enemy.figure, viewshed.region)]
            viewers = self._viewers(state)
            enemies = [
                model for model in state.models if model.side not in {viewer.side for viewer in viewers}
            ]
            if not (viewers and enemies):
                return []
            figures = [viewer.figure for viewer in viewers], [enemy.figure for enemy in enemies]
            sees = state.scene.field.sightlines.in_sight(*figures, **self._terms(state))
            return [enemy for enemy, is_seen in zip(enemies, sees.T, strict=True) if is_seen.any()]

        return self._seen.get((state, self.looking, list(self.screen.selection)), work_out)

    def verdict(self, state: State, viewer: Model, target: Model) -> Verdict:
        judge = partial(
            state.scene.field.sightlines.verdict, viewer.figure, target.figure, **self._terms(state)
        )
        return self._verdict.get((state, self.looking, viewer, target), judge)

    def explain(self, state: State, viewer: Model, target: Model) -> str:
        words = wording_of(self.verdict(state, viewer, target))
        return f"{words[0].upper()}{words[1:]}."

    def paint_under(self, state: State) -> None:
        if viewshed := self.viewshed(state):
            self.screen.board.shade_all_but(viewshed.polygons, SHADE, self.screen.tool.is_busy)

    def shading(self, state: State) -> list[Shape]:
        """The same shading as shapes, for an export."""
        viewshed = self.viewshed(state)
        return [area_of(state.scene.table.region.difference(viewshed.region), SHADE)] if viewshed else []

    def shapes(self, state: State, size: float) -> Iterator[Shape]:
        if not self.is_on:
            return
        for enemy in self.seen(state):
            yield base_shape(enemy.figure, None, Pen(theme.GOOD, size * 0.24), grow=size * 0.26)
        viewers, target = self._viewers(state), self.screen.hovered
        if len(viewers) == 1 and target and target.id != viewers[0].id:
            yield from self._line(state, viewers[0], target, size)

    def _line(self, state: State, viewer: Model, target: Model, size: float) -> Iterator[Shape]:
        verdict = self.verdict(state, viewer, target)
        colour = theme.GOOD if verdict.clear else theme.BAD
        line = (
            verdict.line if verdict.clear and verdict.line else nearest_points(viewer.figure, target.figure)
        )
        yield Line(line, Pen(colour, size * 0.16, () if verdict.clear else (size * 0.5, size * 0.35)))
        words = f"{self.screen.spell(distance(viewer.figure, target.figure))} · {wording_of(verdict)}"
        yield from self.screen.board.label(
            shifted(target.at, (0, -target.base.reach - size * 1.4)), words, colour
        )

    def panel(self, column: Column, state: State) -> None:
        if not self.is_on:
            return
        looking, screen = self.looking, self.screen
        column.space(8)
        column.heading("Sight")
        if self._viewers(state) or self._zones(state):
            count = len(self.seen(state))
            seen = f"{count} {'enemy is' if count == 1 else 'enemies are'} in sight, ringed in green."
            column.text(seen if count else "No enemy is in sight.")
            column.note("Point at any model for the verdict on it." * (len(self._viewers(state)) == 1))
        else:
            column.text("Select a model to see what it sees.")
        column.space(6)
        sources = {"selection": "Selection"}
        sources |= {
            side: side.capitalize() for side in SIDES if any(model.side == side for model in state.models)
        }
        sources |= {
            f"{side} zone": f"{side.capitalize()} zone" for side in SIDES if zones_of(state.scene, side)
        }
        column.choice("Seen from", sources, looking.source, lambda source: self._set(source=source))
        length_choice(
            column,
            screen,
            "A target this tall",
            (0.5, 1.25, 2.5),
            looking.target_height,
            lambda h: self._set(target_height=h),
        )
        length_choice(
            column,
            screen,
            "As far as",
            (18, 24),
            looking.max_range,
            lambda r: self._set(max_range=r),
            zero="Any",
        )
        column.choice(
            "Arc",
            {0.0: "All round", 180.0: "Front 180°", 90.0: "Front 90°"},
            looking.front_arc,
            lambda arc: self._set(front_arc=arc),
        )
        column.switch(
            "Models block sight",
            looking.models_block,
            lambda: self._set(models_block=not looking.models_block),
        )
