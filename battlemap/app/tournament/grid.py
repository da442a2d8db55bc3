"""The grid of an event: a row for each table, and a column for each round."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.drop_down import menu_box
from battlemap.app.studio.background_checks import Checks
from battlemap.app.tournament.document import SetUp
from battlemap.app.tournament.selection import SelectedTables
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Pointer, Run
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.widgets import Scroller
from battlemap.model.english import counted
from battlemap.model.tournament import NONE, Cell

MARGIN, GAP, LABELS, HEAD = 12, 4, 72, 68
LOWEST_ROW, USUAL_ROW, WIDEST_COLUMN = 42, 96, 420
ROOM_FOR_WORDS = 60


class RoundsGrid:
    def __init__(self, selected: SelectedTables, checks: Checks) -> None:
        self.selected, self.checks, self.work = selected, checks, selected.work
        self.scroller, self.thumbnails = Scroller(), Thumbnails()
        self.to_reveal: Cell | None = None

    def draw(self, canvas: Canvas, room: FRect) -> None:
        now, chosen = self.work.now, {*self.selected.cells}
        width = min(WIDEST_COLUMN, (room.width - 2 * MARGIN - LABELS) / len(now.rounds))
        lefts = [room.x + MARGIN + LABELS + index * width for index in range(len(now.rounds))]
        corner = FRect(room.x + MARGIN, room.y + 8, LABELS - GAP, HEAD - 8)
        self._header(canvas, corner, "All", now.cells, chosen)
        for index, left in enumerate(lefts):
            self._round(canvas, FRect(left, corner.y, width - GAP, corner.height), index, chosen)
        body = FRect(room.x, room.y + HEAD, room.width, room.height - HEAD)
        tallest = max(USUAL_ROW, width * 0.4 // 1)  # Any taller, and the picture would crowd out the words.
        height = min(tallest, max(LOWEST_ROW, (body.height - 21) // now.tables - GAP))
        marked = self.checks.shortfalls()[1]
        self.thumbnails.begin()
        with self.scroller.column(canvas, body, MARGIN) as column:
            for table in range(now.tables):
                line, cells = column.take(height, GAP), [Cell(index, table) for index in range(len(lefts))]
                if self.to_reveal in cells:
                    column.to_reveal, self.to_reveal = line, None
                if not canvas.visible(line).height:
                    continue
                self._header(
                    canvas, FRect(line.topleft, (corner.w, height)), f"Table {table + 1}", cells, chosen
                )
                for cell, left in zip(cells, lefts, strict=True):
                    rect = FRect(left, line.y, width - GAP, height)
                    self._plate(canvas, rect, cell in chosen)
                    self._cell(canvas, rect, cell, self.work.set_ups[cell] in marked)

    def _plate(self, canvas: Canvas, rect: FRect, is_chosen: bool) -> None:
        fill = theme.CHOSEN if is_chosen else theme.CARD if canvas.is_hovered(rect) else theme.PANEL
        canvas.box(rect, fill, 6, theme.ACCENT if is_chosen else None)

    def _header(
        self, canvas: Canvas, rect: FRect, label: str, cells: Sequence[Cell], chosen: set[Cell]
    ) -> None:
        self._plate(canvas, rect, chosen >= {*cells})
        canvas.text(label, rect.center, 13, bold=True, anchor="middle", room=rect.width - 4)
        canvas.listen(Hotspot(rect, label, press=partial(self._press, cells)))

    def _round(self, canvas: Canvas, rect: FRect, index: int, chosen: set[Cell]) -> None:
        now, cells = self.work.now, [Cell(index, table) for table in range(self.work.now.tables)]
        title, y = now.round_title(index), rect.y + 15
        self._plate(canvas, rect, chosen >= {*cells})
        used = canvas.text(title, (rect.x + 10, y), bold=True, room=rect.width - 14)
        if rect.width - used > ROOM_FOR_WORDS:
            time, room = now.rounds[index].time, rect.width - used - 28
            canvas.text(time, (rect.right - 10, y), theme.SMALL, theme.QUIET, anchor="end", room=room)
        canvas.listen(Hotspot(rect, title, press=partial(self._press, cells)))
        scenes = [self.work.set_ups[cell].scene for cell in cells]
        missions = {s.scenario.name if s.scenario else "Mission…" for s in scenes}
        layouts = {now.layouts[slot.layout].name for slot in now.grid[index] if slot.layout != NONE}
        boxes: dict[str, tuple[set[str], Run]] = {
            "mission": (missions, self.selected.choose_mission),
            "layout": (layouts or {"Layouts…"}, self.selected.layout_menu),
        }
        half = (rect.width - 3 * GAP) / 2
        for place, (noun, (names, run)) in enumerate(boxes.items() if half > ROOM_FOR_WORDS else ()):
            box = FRect(rect.x + GAP + place * (half + GAP), rect.bottom - 30, half, 26)
            shown = counted(len(names), noun) if len(names) > 1 else names.pop()
            menu_box(canvas, box, f"{title}: {noun}", shown, partial(self._on, cells, run))

    def _on(self, cells: Sequence[Cell], run: Callable[[], object]) -> None:
        self.selected.set(cells)
        run()

    def _press(self, cells: Sequence[Cell], pointer: Pointer) -> None:
        if pointer.button == 1 or not {*self.selected.cells} >= {*cells}:
            self.selected.pick(cells, pointer)
        if pointer.button == 3:
            self.selected.layout_menu()
        elif pointer.clicks == 2 and not (pointer.shift or pointer.ctrl):
            self.selected.edit()

    def _cell(self, canvas: Canvas, rect: FRect, cell: Cell, is_short: bool) -> None:
        now, set_up = self.work.now, self.work.set_ups[cell]
        scene, layout = set_up.scene, now.slot(cell).layout
        picture = FRect(rect.x + 3, rect.y + 3, min(rect.width - 6, (rect.height - 6) * 1.4), rect.height - 6)
        self.thumbnails.draw(canvas, picture, set_up, lambda: scene)
        left, room = picture.right + 8, rect.right - picture.right - 30
        if room > ROOM_FOR_WORDS / 2:
            stays = cell.round and layout != NONE and now.grid[cell.round - 1][cell.table].layout == layout
            name = scene.layout.name + (" stays" if stays else "")
            colour = theme.QUIET if stays or layout == NONE else theme.TEXT
            canvas.text(name, (left, rect.centery - 9), 13, colour, room=room)
            mission = scene.scenario.name if scene.scenario else "No mission"
            canvas.text(mission, (left, rect.centery + 9), theme.SMALL, theme.QUIET, room=room)
        remarks = self._mark(canvas, FRect(rect.right - 21, rect.y + 4, 17, 17), set_up, is_short)
        tip = "\n".join([set_up.title, *remarks])
        canvas.listen(Hotspot(rect, now.title_of(cell), tip, press=partial(self._press, [cell])))

    def _mark(self, canvas: Canvas, badge: FRect, set_up: SetUp, is_short: bool) -> list[str]:
        """Red for a fault, and yellow for a wish that it misses and others meet. Returns them in words."""
        faults = self.checks.faults_on(set_up)
        if faults or is_short:
            canvas.box(badge, theme.BAD_TEXT if faults else theme.WARNING, 9)
            canvas.text("!", badge.center, 12, theme.PANEL, bold=True, anchor="middle")
        return [*faults, *(self.checks.unmet_on(set_up) if is_short else ())]
