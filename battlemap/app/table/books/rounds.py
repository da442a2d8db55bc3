"""The round and each side's numbers: their keys, their panel and their menu."""

import re
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.table.books.counting import HEIGHT, ONWARDS, ask_for_count, stepper
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot
from battlemap.app.ui.top_bar import Banner
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.draw.core.text_layout import shortened
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.books import Track
from battlemap.model.game.things import ACTIVATED
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.bookkeeping import (
    AddTrack,
    BeginPhase,
    DropTrack,
    GiveTheGo,
    NamePhases,
    NextRound,
    ReadyAll,
    SetCount,
    sides_at,
)

CELL = 80


class Rounds:
    def __init__(self, view: TableView) -> None:
        self.view = view

    def _steps(self) -> list[Action]:
        return [
            Action("The next round", "ctrl+n", self._next_round),
            Action("The next side’s go", "shift+g", self._next_side),
            Action("The next phase", "shift+p", self._next_phase),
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
        self.view.is_deploying = False

    def _next_side(self) -> None:
        sides, active = sides_at(self.view.state), self.view.state.books.active
        self.view.do(GiveTheGo(sides[(sides.index(active) + 1) % len(sides) if active in sides else 0]))

    def _next_phase(self, by: int = 1) -> None:
        books = self.view.state.books
        if books.phases:
            self.view.do(BeginPhase((books.phase + by) % len(books.phases)))
        else:
            self._ask_for_phases()

    def _ask_for_phases(self) -> None:
        view, label = self.view, "With commas between, such as Move, Shoot, Fight"

        def accept(typed: str) -> None:
            view.do(NamePhases([name for name in re.split("[,;、\uff0c]", typed) if name.strip()]))

        view.window.show(
            Prompt(view.window, "The phases of a round", label, accept, ", ".join(view.state.books.phases))
        )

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
                Action("Name the phases…", "", self._ask_for_phases),
                "Each side’s numbers",
                Action("Count something else…", "", self._ask_for_track),
                *drops,
            ]
        )

    def banner(self) -> Banner | None:
        books = self.view.state.books
        colour = SIDE_COLOURS[books.active] if books.active else theme.SLATE
        return (shortened(books.progress, 1, 16, bold=True), colour) if books.progress else None

    def panel(self, column: Column, is_moving: bool) -> None:
        """Until the players begin it is one button, and that only beside the Move tool."""
        state = self.view.state
        books, troops = state.books, state.troops()
        if not (books.progress or books.tracks[2:] or any(track.counts for track in books.tracks)):
            if troops and is_moving:
                column.buttons({"Start round 1, and keep score": self._next_round})
            return
        waiting = {
            side: sum(m.side == side and ACTIVATED not in m.marks for m in troops) for side in sides_at(state)
        }
        note = "to act: " + ", ".join(f"{side} {count}" for side, count in waiting.items())
        column.heading(
            f"Round {books.round}" if books.round else "Before round 1", note if len(waiting) < 4 else ""
        )
        if books.phases:
            line = column.take(HEIGHT, 6)
            column.canvas.text("Phase", line.midleft, 13, theme.QUIET)
            rect = line.move_to(width=2 * CELL + 4, right=line.right)
            stepper(
                column.canvas,
                rect,
                "Phase",
                books.phases[books.phase],
                self._next_phase,
                self._ask_for_phases,
                ONWARDS,
            )
        self._tracks(column, list(waiting))
        column.buttons({"Next round": self._next_round, "Next side": self._next_side, "More…": self.menu})
        decks = {each.name: each.cards for each in books.lists}
        for side in waiting if is_moving else ():
            if hand := [
                decks[each.deck][each.card].partition(":")[0] for each in books.drawn if each.pile == side
            ]:
                column.pair(f"{side.capitalize()} holds", ", ".join(hand))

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

        for side, cell in cells(column.take(18, 3)).items():
            is_active = side == self.view.state.books.active
            if is_active or canvas.is_hovered(cell):
                canvas.box(cell, theme.CHOSEN if is_active else theme.CONTROL, 5)
            give = partial(self.view.do, GiveTheGo(None if is_active else side))
            canvas.listen(Hotspot(cell, f"{side.capitalize()}’s go", "Click to say whose go it is", give))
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
