"""The event's tables, as a strip of small pictures beside the board."""

from functools import partial

from pygame import FRect

from battlemap.app.studio.background_checks import Checks
from battlemap.app.studio.draft import Draft
from battlemap.app.studio.editing import Bench
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.model.game.scene import Scene

WIDTH = 108
NOTICE = 22
SETTLE = 0.8
"""Seconds for which an edited table keeps its old picture, so that painting the new one delays no drop."""


class TableStrip:
    def __init__(self, bench: Bench, checks: Checks) -> None:
        self.bench, self.checks, self.event, self.scroller = bench, checks, checks.event, Scroller()
        self._pictures: dict[Draft, tuple[Scene, Thumbnails]] = {}
        self._followed: Draft | None = None

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room that it leaves."""
        drafts = self.event.drafts
        self._pictures = {draft: self._pictures[draft] for draft in drafts if draft in self._pictures}
        if len(drafts) == 1:
            return room
        rect = FRect(room.topleft, (WIDTH, room.height))
        canvas.fill(rect, theme.WELL)
        shared, marked = self.checks.shortfalls()
        unchecked = {*self.checks.unchecked, *self.checks.unreviewed}
        rect.height -= self._foot(canvas, rect, len(unchecked), shared)
        has_painted = False
        with self.scroller.column(canvas, rect, 10) as column:
            for draft in drafts:
                width, depth = draft.scene.table.size
                card = column.take(min(1, depth / width) * (column.width - 12) + 28, 2)
                if draft is self.event.shown is not self._followed:
                    self._followed = draft
                    self.scroller.offset += min(0, card.y - rect.y) + max(0, card.bottom - rect.bottom)
                    canvas.is_stale = True
                if not canvas.visible(card).height:
                    continue
                if draft not in self._pictures and not has_painted:  # One a frame keeps the window alive.
                    self._pictures[draft], has_painted = (draft.scene, Thumbnails()), True
                    canvas.is_stale = True
                self._card(canvas, card, draft, draft in marked, draft in unchecked)
        return FRect(rect.topright, (room.width - WIDTH, room.height))

    def _foot(self, canvas: Canvas, strip: FRect, unchecked: int, shared: list[str]) -> float:
        """It stays in view while the pictures scroll. Returns its height."""
        height = NOTICE + theme.BUTTON + 8
        line = FRect(strip.x, strip.bottom - height, WIDTH, NOTICE)
        if unchecked:
            canvas.text(f"Checking {unchecked}…", line.center, 12, theme.QUIET, anchor="middle")
        elif shared:
            canvas.text("All fall short", line.center, 12, theme.WARNING, anchor="middle")
            canvas.listen(Hotspot(line, "All fall short", "\n".join(["On every table:", *shared])))
        Column(canvas, FRect(line.x + 10, line.bottom, WIDTH - 20, 0)).buttons({"+ Table": self.event.add})
        return height

    def _refresh(self, draft: Draft) -> None:
        if not self.bench.tool.is_busy:
            self._pictures.pop(draft, None)

    def _card(self, canvas: Canvas, card: FRect, draft: Draft, is_short: bool, is_unchecked: bool) -> None:
        is_shown = draft is self.event.shown
        if is_shown or canvas.is_hovered(card):
            canvas.box(
                card, theme.CHOSEN if is_shown else theme.CONTROL, 6, theme.ACCENT if is_shown else None
            )
        if draft in self._pictures:
            scene, thumbnails = self._pictures[draft]
            thumbnails.begin()
            thumbnails.draw(
                canvas, FRect(card.x + 6, card.y + 6, card.w - 12, card.h - 28), None, lambda: scene
            )
            if scene is not draft.scene and not self.bench.window.is_waiting((self, draft)):
                self.bench.window.after(SETTLE, (self, draft), partial(self._refresh, draft))
        name = draft.title.rpartition(", ")[2].capitalize() if ", table " in draft.title else draft.title
        canvas.text(name, (card.centerx, card.bottom - 11), 12, anchor="middle", room=card.width - 6)
        faults, unmet = self.checks.faults_on(draft), self.checks.unmet_on(draft)
        badge = FRect(card.right - 19, card.y + 2, 17, 17)
        if faults or is_short:
            canvas.box(badge, theme.BAD_TEXT if faults else theme.WARNING, 9)
            canvas.text("!", badge.center, 12, theme.PANEL, bold=True, anchor="middle")
        elif is_unchecked:
            canvas.box(badge, theme.QUIET, 9)
            canvas.text("?", badge.center, 12, theme.PANEL, bold=True, anchor="middle")
        heading = f"{draft.title} · {draft.status}".strip(" ·")
        tip = "\n".join([heading, *faults, *unmet, *(["Still being checked"] if is_unchecked else [])])
        canvas.listen(Hotspot(card, draft.title, tip, partial(self.event.turn_to, draft)))
