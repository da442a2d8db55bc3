"""The TROL tool: shows the ground that it will sweep and who it will hit, and then drives it."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from battlemap.app.shell.background_worker import Later
from battlemap.app.tools.option_widgets import flipper, length_choice, setter
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Pointer, Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, area_of, base_shape
from battlemap.draw.core.text_layout import pill
from battlemap.draw.table.things import FIRE
from battlemap.geometry.plane import Point, bearing, polar, shifted
from battlemap.geometry.trol.drive import ALLOWANCE, LEAST_MOVE, MOST_PIVOT, Blocked, Drive
from battlemap.geometry.trol.hits import Hit
from battlemap.model.english import capital
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.table import EDGES, Edge
from battlemap.rules.sandbox.trol import AddTrol, DriveTrol, trols_in, victims_of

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

    def __init__(self, view: TableView, edit_terrain: Run) -> None:
        super().__init__(view)
        self._edit_terrain = edit_terrain
        self.chosen_exit: Edge | None = None
        self.allowance, self.is_steered, self.before = ALLOWANCE, False, 0.0
        self._steered: Memo[DrivePreview] = Memo()
        self._planned: Later[DrivePreview] = Later(view.window.worker)

    @property
    def modifiers(self) -> str:
        if self.is_wedged:
            return "V: move it by hand"
        return "Point: steer · Click: drive" if self.is_steered else "Enter: drive one turn"

    @property
    def trol(self) -> Model | None:
        trols = trols_in(self.state)
        return next(
            (trol for trol in trols if trol in self.view.selection.things), trols[0] if trols else None
        )

    @property
    def is_wedged(self) -> bool:
        preview = self._preview()
        return preview is not None and isinstance(preview.drive, Drive) and preview.drive.wedged

    @property
    def exit_edge(self) -> Edge:
        deployment = self.state.scene.deployment
        edges = deployment.edges if deployment and deployment.vehicles else ()
        return self.chosen_exit or next((edge.edge for edge in edges if edge.kind == "exit"), "south")

    def _command(self, trol: Model) -> DriveTrol:
        at, steering = self.view.pointing_at, None
        if self.is_steered:
            before = min(self.before, self.allowance)
            pivot_at = polar(trol.at, trol.facing, before)
            at = at or polar(pivot_at, trol.facing, self.allowance)
            pivot = max(-MOST_PIVOT, min(MOST_PIVOT, (bearing(pivot_at, at) - trol.facing + 180) % 360 - 180))
            after = max(LEAST_MOVE - before, min(self.allowance - before, round(math.dist(pivot_at, at), 1)))
            steering = before, float(round(pivot / 5) * 5), after
        return DriveTrol(trol.id, self.exit_edge, self.allowance, steering)

    def _preview(self) -> DrivePreview | None:
        """None if there is no TROL, or while its route is being planned."""
        if (trol := self.trol) is None:
            return None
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
        preview = self._preview()
        if preview is None:
            return "Drive the TROL", "It is planning its route…"
        drive = preview.drive
        if isinstance(drive, Blocked):
            return "It cannot drive there", f"{capital(drive.reason)}."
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
            f"{_COURSES[drive.course]}: {self.view.spell(drive.length)}{pivot}{ending}.",
        )

    def actions(self) -> list[Action]:
        return [Action("Drive the TROL", "return", self.drive if self.trol else self.add)]

    def panel(self, column: Column) -> None:
        trol = self.trol
        label, run = ("Drive one turn", self.drive) if trol else ("Add a TROL", self.add)
        if self.is_wedged:
            column.buttons({"Edit the terrain": self._edit_terrain})
        else:
            column.buttons({label: run}, primary=label)
        column.choice(
            "It leaves by",
            {edge: edge.capitalize() for edge in EDGES},
            self.exit_edge,
            setter(self, "chosen_exit"),
        )
        if trol is None:
            return
        tracks = {ALLOWANCE: "Both whole", ALLOWANCE / 2: "One lost: half speed"}
        column.choice("Tracks", tracks, self.allowance, setter(self, "allowance"))
        column.switch("Steer it myself", self.is_steered, flipper(self, "is_steered"))
        if self.is_steered:
            pick = setter(self, "before")
            length_choice(
                column,
                self.view,
                "Ahead before the pivot",
                (1, 2, 3),
                self.before,
                pick,
                most=ALLOWANCE,
                zero="None",
            )
        if (preview := self._preview()) and preview.hits:
            column.heading("It will run over")
            for order, (model, hit) in enumerate(preview.hits, 1):
                column.pair(
                    f"{order}. {model.title}",
                    "at once" if hit.at_start else f"after {self.view.spell(hit.travelled)}",
                )

    def add(self) -> None:
        self.view.do(AddTrol(self.exit_edge))

    def drive(self) -> None:
        if self.trol:
            self.view.window.worker.finish()  # The worker and the referee share the TROL's road map.
            self.view.do(self._command(self.trol))

    def press(self, at: Point, pointer: Pointer) -> None:
        if self.is_steered:
            self.drive()

    def paint_under(self) -> None:
        preview = self._preview()
        drive = preview.drive if preview else None
        shown, colour = (drive.so_far, theme.BAD) if isinstance(drive, Blocked) else (drive, FIRE)
        if shown:
            self.view.board.paint([area_of(shown.swept, faded(colour, 0.25), Pen(colour, self.size * 0.1))])

    def shapes(self) -> Iterator[Shape]:
        size = self.size
        preview = self._preview()
        if preview is None:
            return
        drive, hits, to_come = preview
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
