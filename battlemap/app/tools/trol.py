"""The TROL tool: shows the ground that it will sweep and who it will hit, and then drives it."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from battlemap.app.shell.background_worker import Later
from battlemap.app.tools.option_widgets import length_choice
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, area_of
from battlemap.draw.core.text_layout import pill
from battlemap.draw.table.things import FIRE, base_shape
from battlemap.geometry.plane import Point, bearing, polar, shifted
from battlemap.geometry.trol.drive import ALLOWANCE, LEAST_MOVE, MOST_PIVOT, Blocked, Drive
from battlemap.geometry.trol.hits import Hit
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.table import EDGES, Edge
from battlemap.rules.sandbox.trol import AddTrol, DriveTrol, trols_in, victims_of

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen

_COURSES = {
    "straight": "It heads straight for its exit",
    "detour": "It is blocked, and takes the shortest detour",
    "no route": "It has no way out, but must keep moving",
    "steered": "As you steer it",
}


class DrivePreview(NamedTuple):
    drive: Drive | Blocked
    hits: list[tuple[Model | Marker, Hit]]
    later: tuple[Drive, ...]
    """The drives of the turns after this one."""


class TrolTool(TableTool):
    name, key = "TROL", "j"

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.chosen_exit: Edge | None = None
        self.allowance, self.is_steered, self.before = ALLOWANCE, False, 0.0
        self._steered: Memo[DrivePreview] = Memo()
        self._planned: Later[DrivePreview] = Later(screen.window.worker)

    @property
    def modifiers(self) -> str:
        if self.is_wedged:
            return "V: move it by hand"
        return "Point: steer · Click: drive" if self.is_steered else "Enter: drive one turn"

    @property
    def trol(self) -> Model | None:
        trols = trols_in(self.state)
        return next((trol for trol in trols if trol in self.screen.selected), trols[0] if trols else None)

    @property
    def is_wedged(self) -> bool:
        outlook = self._outlook(self.trol) if self.trol else None
        return outlook is not None and isinstance(outlook.drive, Drive) and outlook.drive.wedged

    @property
    def exit_edge(self) -> Edge:
        deployment = self.state.scene.deployment
        stated = (
            [edge.edge for edge in deployment.edges if edge.kind == "exit"]
            if deployment and deployment.vehicles
            else []
        )
        return self.chosen_exit or (stated[0] if stated else "south")

    def _command(self, trol: Model) -> DriveTrol:
        at, steering = self.screen.pointing_at, None
        if self.is_steered:
            before = min(self.before, self.allowance)
            pivot_at = polar(trol.at, trol.facing, before)
            at = at or polar(pivot_at, trol.facing, self.allowance)
            pivot = max(-MOST_PIVOT, min(MOST_PIVOT, (bearing(pivot_at, at) - trol.facing + 180) % 360 - 180))
            after = max(LEAST_MOVE - before, min(self.allowance - before, round(math.dist(pivot_at, at), 1)))
            steering = before, float(round(pivot / 5) * 5), after
        return DriveTrol(trol.id, self.exit_edge, self.allowance, steering)

    def _outlook(self, trol: Model) -> DrivePreview | None:
        """None while its route is being planned."""
        state, command = self.state, self._command(trol)

        def work_out(state: State) -> DrivePreview:
            drive = command.drive(state, trol)
            hits = victims_of(state, trol, drive) if isinstance(drive, Drive) else []
            return DrivePreview(
                drive, hits, () if command.steering else command.drives_to_come(state, trol)[1:]
            )

        if command.steering:
            return self._steered.get((state, command), partial(work_out, state))
        return self._planned.get((state, command), state, work_out)

    def advice(self) -> tuple[str, str]:
        if self.trol is None:
            return (
                "Bring on a TROL",
                "A robot siege tank, which makes for its exit and runs over whoever is in its way.",
            )
        outlook = self._outlook(self.trol)
        if outlook is None:
            return "Drive the TROL", "It is planning its route…"
        drive = outlook.drive
        if isinstance(drive, Blocked):
            return "It cannot drive there", f"{drive.reason[0].upper()}{drive.reason[1:]}."
        if drive.wedged:
            return (
                "It is wedged",
                "It cannot move 1″. Drag it clear with Move (V), edit the terrain, or try another exit.",
            )
        pivot = (
            f", pivoting {abs(drive.pivot):.0f}° {'left' if drive.pivot > 0 else 'right'}"
            if drive.pivot
            else ""
        )
        ending = ", and leaves the table" if drive.left else ""
        return (
            "Drive the TROL",
            f"{_COURSES[drive.course]}: {self.screen.spell(drive.length)}{pivot}{ending}.",
        )

    def actions(self) -> list[Action]:
        return [Action("Drive the TROL", "return", self.drive if self.trol else self.add)]

    def panel(self, column: Column) -> None:
        trol = self.trol
        label, run = ("Drive one turn", self.drive) if trol else ("Add a TROL", self.add)
        if self.is_wedged:
            column.buttons({"Edit the terrain": self.screen.setting.edit_terrain})
        else:
            column.buttons({label: run}, primary=label)
        column.choice(
            "It leaves by",
            {edge: edge.capitalize() for edge in EDGES},
            self.exit_edge,
            partial(setattr, self, "chosen_exit"),
        )
        if trol is None:
            return
        tracks = {ALLOWANCE: "Both whole", ALLOWANCE / 2: "One lost: half speed"}
        column.choice("Tracks", tracks, self.allowance, partial(setattr, self, "allowance"))
        column.switch(
            "Steer it myself", self.is_steered, lambda: setattr(self, "is_steered", not self.is_steered)
        )
        if self.is_steered:
            pick = partial(setattr, self, "before")
            length_choice(
                column,
                self.screen,
                "Ahead before the pivot",
                (1, 2, 3),
                self.before,
                pick,
                most=ALLOWANCE,
                zero="None",
            )
        if (outlook := self._outlook(trol)) and outlook.hits:
            column.heading("It will run over")
            for order, (model, hit) in enumerate(outlook.hits, 1):
                column.pair(
                    f"{order}. {model.title}",
                    "at once" if hit.at_start else f"after {self.screen.spell(hit.travelled)}",
                )

    def add(self) -> None:
        self.screen.do(AddTrol(self.exit_edge))

    def drive(self) -> None:
        if self.trol:
            self.screen.window.worker.finish()  # The worker and the referee share the TROL's road map.
            self.screen.do(self._command(self.trol))

    def press(self, at: Point, pointer: Pointer) -> None:
        if self.is_steered:
            self.drive()

    def paint_under(self) -> None:
        outlook = self._outlook(self.trol) if self.trol else None
        drive = outlook.drive if outlook else None
        shown, colour = (drive.so_far, theme.BAD) if isinstance(drive, Blocked) else (drive, FIRE)
        if shown:
            self.screen.board.paint([area_of(shown.swept, faded(colour, 0.25), Pen(colour, self.size * 0.1))])

    def shapes(self) -> Iterator[Shape]:
        trol, size = self.trol, self.size
        outlook = self._outlook(trol) if trol else None
        if outlook is None:
            return
        drive, hits, to_come = outlook
        dashed = Pen(INK, size * 0.1, (size * 0.5, size * 0.35))
        if isinstance(drive, Drive):
            yield base_shape(drive.end, None, dashed)
        for later in to_come:
            yield Line(later.path, dashed)
            yield Disc(later.end.at, size * 0.25, INK)
        for order, (model, hit) in enumerate(hits, 1):
            if hit.put:
                yield Line((model.at, hit.put.at), Pen(FIRE, size * 0.12))
                yield base_shape(hit.put, faded(WHITE, 0.6), Pen(FIRE, size * 0.12))
            yield from pill(
                shifted(model.at, (0, model.figure.base.reach + size * 0.7)),
                str(order),
                size * 0.9,
                FIRE,
                WHITE,
            )
