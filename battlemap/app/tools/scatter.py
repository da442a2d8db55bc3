"""The scatter tool: shows where things may land, and then rolls."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.shell.background_worker import Later
from battlemap.app.tools.option_widgets import flipper, length_choice, setter
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, WHITE
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape
from battlemap.draw.table.heat_map import band_colours, heat_shapes
from battlemap.geometry.plane import Point
from battlemap.model.game.events import Moved, Placed
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker
from battlemap.rules.sandbox.add_and_remove import name_all
from battlemap.rules.sandbox.scatter import INSERTION, Scatter, distances_of, likeliest

SHARES = (0.95, 0.75, 0.5, 0.25)
"""Each band of the spread, with the darker ones inside it, holds this much of the landings."""
OPACITY = 0.3


class ScatterTool(TableTool):
    name, key = "Scatter", "x"
    modifiers = "Click: choose the point · Enter: roll"

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.dice, self.radius = "2d10", 0.0
        self.avoid_zones, self.shows_spread = False, True
        self.origin: Point | None = None
        self._spread: Later[list[Shape]] = Later(view.window.worker)
        self._flights: tuple[tuple[State, Point], list[Point]] | None = None

    @property
    def command(self) -> Scatter:
        table, models = self.state.scene.table, self.view.selection.models
        origin = table.nearest(self.origin or table.centre)
        radius = self.radius if models and self.radius else None
        return Scatter(origin, self.dice, tuple(m.id for m in models), radius, self.avoid_zones)

    def advice(self) -> tuple[str, str]:
        chances = distances_of(self.dice)
        mean = sum(inches * chance for inches, chance in chances.items())
        models = self.view.selection.models
        what = name_all(models) if models else "a new marker (select models to scatter those)"
        least, most, usual = map(self.view.spell, (min(chances), max(chances), mean))
        return "Click a point, then roll", f"Scatters {what}: {least} to {most}, {usual} on average."

    def actions(self) -> list[Action]:
        return [Action("Roll the scatter", "return", self.roll)]

    def panel(self, column: Column) -> None:
        column.buttons({"Roll the scatter": self.roll}, primary="Roll the scatter")
        names = {dice: dice for dice in ("d6", "2d6", "d10", "2d10", "3d10", self.dice)}
        column.choice(
            "Distance", names | {INSERTION: "Aerial insertion", "": "Other…"}, self.dice, self._pick_dice
        )
        if self.view.selection.models:
            pick = setter(self, "radius")
            length_choice(
                column,
                self.view,
                "Land together, within",
                (2, 4, 6),
                self.radius,
                pick,
                most=24,
                zero="Each alone",
            )
        column.switch("Show the spread", self.shows_spread, flipper(self, "shows_spread"))
        if self.shows_spread:
            _legend(column)
        if self.state.scene.deployment:
            column.switch(
                "Re-roll in deployment zones",
                self.avoid_zones,
                flipper(self, "avoid_zones"),
            )

    def _pick_dice(self, dice: str) -> None:
        if dice:
            distances_of(dice)
            self.dice = dice
        else:
            self.view.window.show(
                Prompt(self.view.window, "Distance", "Dice, such as 2d6+3", self._pick_dice)
            )

    def press(self, at: Point, pointer: Pointer) -> None:
        deployment = self.state.scene.deployment
        spots = (
            spot.at
            for spot in (deployment.points if deployment else ())
            if math.dist(spot.at, at) < self.size
        )
        self.origin = next(spots, at)

    def roll(self) -> None:
        events = self.view.do(self.command)
        landings = [event.path[-1] for event in events if isinstance(event, Moved)]
        landings += [
            event.thing.at
            for event in events
            if isinstance(event, Placed) and isinstance(event.thing, Marker)
        ]
        self._flights = (self.state, self.command.origin), landings

    def paint_under(self) -> None:
        if not self.shows_spread:
            return
        command, scene = self.command, self.state.scene
        figure = self.view.selection.models[0].figure if self.view.selection.models else None
        cell = max(1.0, max(scene.table.size) / 72)
        key = scene, command.origin, command.dice, command.radius, command.avoid_zones, figure and figure.base

        def work_out(state: State) -> list[Shape]:
            chances = _softened(command.chances(state.scene, figure, cell))
            levels = [likeliest(chances, share) for share in SHARES]
            return heat_shapes(chances, cell, levels=levels, opacity=OPACITY)

        if bands := self._spread.get(key, self.state, work_out):
            self.view.board.paint_layer("spread", key, lambda: bands)

    def shapes(self) -> Iterator[Shape]:
        origin, size = self.command.origin, self.size
        if self._flights and self._flights[0] == (self.state, origin):
            yield from (
                Line((origin, at), Pen(INK, size * 0.1, (size * 0.5, size * 0.3))) for at in self._flights[1]
            )
        yield Disc(origin, size * 0.55, WHITE, Pen(INK, size * 0.14))
        yield Disc(origin, size * 0.2, INK)


def _softened(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """Dice roll whole inches, which would show as speckles from one square to the next."""
    for _ in range(2):
        padded = np.pad(chances, ((1, 1), (0, 0)), mode="edge")
        chances = ((padded[:-2] + 2 * chances + padded[2:]) / 4).T
    return chances


def _legend(column: Column) -> None:
    bar = column.take(20, 2)
    colours = band_colours(len(SHARES), opacity=0.55)
    for index, (share, colour) in enumerate(reversed(list(zip(SHARES, colours, strict=True)))):
        swatch = FRect(
            bar.x + index * bar.width / len(SHARES), bar.y, bar.width / len(SHARES) - 2, bar.height
        )
        column.canvas.box(swatch, WHITE, 4)
        column.canvas.box(swatch, colour, 4)
        column.canvas.text(
            f"{share:.0%}",
            swatch.center,
            theme.SMALL,
            INK,
            bold=True,
            anchor="middle",
        )
    column.note("Of landings fall on that colour or a darker one.")
