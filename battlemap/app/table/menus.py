"""The keys of the play screen, and the menu under the pointer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.open_file_actions import paste_action
from battlemap.app.table.books.keeper import BookKeeper
from battlemap.app.table.books.off_table import arrivals
from battlemap.app.table.hiding import can_hide
from battlemap.app.table.reach import ReachOverlay
from battlemap.app.table.selection_commands import SelectionCommands
from battlemap.app.table.sight import SightOverlay
from battlemap.app.tools.add_models import ModelAdder
from battlemap.app.tools.move import floor_keys, turn_keys
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.tools.pen import change_note, write_note
from battlemap.app.tools.picking import thing_at
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Action
from battlemap.geometry.plane import Point
from battlemap.model.game.things import Model, Note

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


def arrow_keys(nudge: Callable[[Point, float], object], plain: float, shifted: float) -> list[Action]:
    """They nudge by the first length, or with Shift by the second."""
    return [
        Action("", modifier + arrow, partial(nudge, way, inches))
        for arrow, way in ARROWS.items()
        for modifier, inches in (("", plain), ("shift+", shifted))
    ]


@dataclass(frozen=True)
class TableMenus:
    view: TableView
    commands: SelectionCommands
    adder: ModelAdder
    sight: SightOverlay
    reach: ReachOverlay
    books: BookKeeper | None
    """None in a game, where the referee keeps them."""

    def _pivots(self) -> list[Action]:
        ways = ("left", "q", 15), ("right", "e", -15)
        keys = [
            Action(f"Pivot {way}", f"shift+{key}", partial(self.commands.pivot, by)) for way, key, by in ways
        ]
        return keys if self.books else []

    def _on_models(self) -> list[Action]:
        copy = Action("Copy", "ctrl+d", self.adder.duplicate)
        return [*turn_keys(self.commands.turn, 15), *floor_keys(self.commands.climb), copy, self._remove()]

    def _remove(self) -> Action:
        return Action("Remove", "delete backspace", self.commands.remove)

    def _clear(self) -> Action:
        return Action("Clear tapes, rings and templates", "c", self.commands.clear_aids)

    def _hiding(self) -> list[Action]:
        return [Action("Put out of sight", "shift+l", self.sight.hide_models)] if can_hide(self.view) else []

    def keys(self, on_table: list[Action], shared: Help) -> Help:
        """Under their headings, with those that every workbench has."""
        view, nudges = self.view, arrow_keys(self.commands.nudge, 0.1, 1.0)
        select_next = Action("Select the next", "tab", self.commands.select_next)
        books = self.books.keys() if self.books else {}
        if not view.state.scene.board.is_measured:
            return {
                "Models": [select_next, ("Move a hex", "Arrows"), *nudges, self._remove(), self._clear()],
                **books,
                "Table": [*on_table],
                **shared,
            }
        return {
            "Tools": shared["Tools"],
            "Models": [
                Action("Add a model", "a", self.adder.ask_for_model),
                *([paste_action(self.view.window)] if self.books else []),
                ("Select several", "Drag a box"),
                ("Add to the selection", "Shift+click"),
                Action("Select all", "ctrl+a", lambda: view.selection.set(*view.state.models)),
                select_next,
                (f"Nudge {view.spell(0.1, 2)}", "Arrows"),
                (f"Nudge {view.spell(1, 2)}", "Shift+arrows"),
                *nudges,
                *self._on_models(),
                *self._pivots(),
                *self._hiding(),
                ("Edit", "Double-click"),
            ],
            **books,
            "While dragging": [
                ("Add a waypoint", "Space"),
                ("Do not snap to contact", "Shift"),
                ("Lift over everything", "Ctrl"),
                ("Aim for another floor", "PgUp, PgDn"),
            ],
            "Show": [
                *self._overlays(),
                Action("Bases out of their zones", "z", flipper(view, "is_deploying")),
                self._clear(),
            ],
            "Table": [*on_table],
            **shared,
        }

    def _overlays(self) -> list[Action]:
        return [
            Action("Sight", "l", flipper(self.sight, "is_on")),
            Action("Reach", "g", flipper(self.reach, "is_on")),
            Action("Threat", "h", flipper(self.reach, "shows_threat")),
        ]

    def overlay_switches(self) -> list[tuple[Action, bool]]:
        are_on = self.sight.is_on, self.reach.is_on, self.reach.shows_threat
        return (
            [*zip(self._overlays(), are_on, strict=True)] if self.view.state.scene.board.is_measured else []
        )

    def open_at(self, at: Point) -> None:
        """For a right click."""
        view, thing = self.view, thing_at(self.view, at)
        if thing is None:
            at = view.state.scene.table.nearest(at)
            add = partial(self.adder.ask_for_model, at)
            note = [Action("Write a note here…", "", partial(write_note, view, at))] if self.books else []
            reserves = arrivals(view, at) if self.books else ()
            hiding = self._hiding() if self.sight.is_on else []
            view.menu([Action("Add a model here…", "", add), *note, *hiding, self._clear(), *reserves])
            return
        if thing not in view.selection.things:
            view.selection.set(thing)
        if isinstance(thing, Model):
            edit = Action("Edit…", "", partial(self.adder.edit, thing))
            records: list[Action | str] = ["The books", *self.books.records.actions()] if self.books else []
            view.menu([edit, *self._hiding(), *self._on_models(), *records])
        elif isinstance(thing, Note):
            view.menu([Action("Edit…", "", partial(change_note, view, thing)), self._remove()])
        else:
            view.menu([self._remove()])
