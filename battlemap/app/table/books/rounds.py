"""The round and each side's numbers: their keys, their panel and their menu."""

from functools import partial

from pygame import FRect

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.table.books.counting import HEIGHT, ask_for_count, stepper
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.top_bar import Banner
from battlemap.app.ui.widgets import Column
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.books import Track
from battlemap.model.game.things import ACTIVATED
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.bookkeeping import AddTrack, DropTrack, NextRound, ReadyAll, SetCount, sides_at

CELL = 80


class Rounds:
    def __init__(self, view: TableView) -> None:
        self.view = view

    def _steps(self) -> list[Action]:
        return [
            Action("The next round", "ctrl+n", self._next_round),
            Action("Make every model ready", "shift+s", partial(self.view.do, ReadyAll())),
        ]

    def keys(self) -> list[Action | tuple[str, str]]:
        counts = (
            Action("", f"{ctrl}{shift}{place + 1}", partial(self._step_by_key, track, place, by))
            for track, ctrl in enumerate(("", "ctrl+"))
            for by, shift in ((1, ""), (-1, "shift+"))
            for place in range(len(SIDES))
        )
        return [
            *self._steps(),
            ("A side scores one", "1–4"),
            ("It gains a command point", "Ctrl+1–4"),
            ("One less of either", "With Shift"),
            *counts,
        ]

    def _next_round(self) -> None:
        self.view.do(NextRound())

    def _step_by_key(self, track: int, place: int, by: int) -> None:
        state = self.view.state
        if track >= len(state.books.tracks) or place >= len(sides := sides_at(state)):
            raise Refusal("There is no such side, or no such count, at this table")
        self._step(state.books.tracks[track], sides[place], by)

    def _step(self, track: Track, side: Side, by: int) -> None:
        self._set(track, side, track.of(side) + by)

    def _set(self, track: Track, side: Side, count: int) -> None:
        self.view.do(SetCount(track.name, side, count))

    def _ask_for_track(self) -> None:
        view, label = self.view, "Its name, such as Fate dice"
        view.window.show(
            Prompt(view.window, "Another count for each side", label, lambda name: view.do(AddTrack(name)))
        )

    def menu(self) -> None:
        view = self.view
        drops = (
            Action(f"Stop counting {track.name}", "", partial(view.do, DropTrack(track.name)))
            for track in view.state.books.tracks
        )
        view.menu(
            [
                *self._steps(),
                "Each side’s numbers",
                Action("Count something else…", "", self._ask_for_track),
                *drops,
            ]
        )

    def banner(self) -> Banner | None:
        books = self.view.state.books
        return (f"Round {books.round}", theme.SLATE) if books.round else None

    def panel(self, column: Column, invites: bool) -> None:
        """Until the players begin it is one button, and that only if it `invites`."""
        state = self.view.state
        books, troops = state.books, state.troops()
        if not (books.round or any(track.counts for track in books.tracks)):
            if troops and invites:
                column.buttons({"Start round 1, and keep score": self._next_round})
            return
        waiting = {
            side: sum(m.side == side and ACTIVATED not in m.marks for m in troops) for side in sides_at(state)
        }
        note = "to act: " + ", ".join(f"{side} {count}" for side, count in waiting.items())
        column.heading(
            f"Round {books.round}" if books.round else "Before round 1", note if len(waiting) < 4 else ""
        )
        self._tracks(column, list(waiting))
        column.buttons({"Next round": self._next_round, "More…": self.menu})

    def _tracks(self, column: Column, sides: list[Side]) -> None:
        canvas, tracks = column.canvas, self.view.state.books.tracks
        is_beside = len(sides) == 2
        width = CELL if is_beside else (column.width + 4) / len(sides) - 4

        def cells(line: FRect) -> dict[Side, FRect]:
            first = line.right + 4 - len(sides) * (width + 4)
            return {
                side: FRect(first + n * (width + 4), line.y, width, line.height)
                for n, side in enumerate(sides)
            }

        for side, cell in cells(column.take(18)).items() if tracks else ():
            canvas.text(side.capitalize(), cell.center, 12, theme.SIDE_TEXT[side], bold=True, anchor="middle")
        for track in tracks:
            if not is_beside:
                column.note(track.name)
            line = column.take(HEIGHT, 4)
            if is_beside:
                canvas.text(track.name, line.midleft, 13, theme.QUIET, room=line.width - 2 * CELL - 8)
            for side, cell in cells(line).items():
                name, count = f"{track.name} for {side}", track.of(side)
                ask = partial(ask_for_count, self.view.window, name, count, partial(self._set, track, side))
                stepper(canvas, cell, name, str(count), partial(self._step, track, side), ask)
        column.space(2)
