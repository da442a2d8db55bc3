"""The event's tables, as a strip of small pictures beside the board."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app import theme
from battlemap.app.canvas import Canvas
from battlemap.app.controls import Hotspot
from battlemap.app.studio.draft import Draft
from battlemap.app.thumbnails import Thumbnails
from battlemap.app.widgets import Scroller
from battlemap.model.scene import Scene

if TYPE_CHECKING:
    from battlemap.app.studio.editor import Editor

WIDTH = 108
SETTLE = 0.8
"""Seconds for which an edited table keeps its old picture, so that painting the new one delays no drop."""


class Strip:
    def __init__(self, editor: "Editor") -> None:
        self.editor, self.scroller = editor, Scroller()
        self._pictures: dict[Draft, tuple[Scene, Thumbnails]] = {}
        self._followed: Draft | None = None

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room that it leaves."""
        editor, drafts = self.editor, self.editor.event.drafts
        self._pictures = {draft: self._pictures[draft] for draft in drafts if draft in self._pictures}
        if len(drafts) == 1:
            return room
        rect = FRect(room.topleft, (WIDTH, room.height))
        canvas.fill(rect, theme.WELL)
        has_painted = False
        with self.scroller.column(canvas, rect, 10) as column:
            for draft in drafts:
                width, depth = draft.scene.table.size
                card = column.take(min(1, depth / width) * (column.width - 12) + 28, 2)
                if draft is editor.work is not self._followed:
                    self._followed = draft
                    self.scroller.offset += min(0, card.y - rect.y) + max(0, card.bottom - rect.bottom)
                    canvas.is_stale = True
                if not canvas.visible(card).height:
                    continue
                if draft not in self._pictures and not has_painted:  # One a frame keeps the window alive.
                    self._pictures[draft], has_painted = (draft.scene, Thumbnails()), True
                    canvas.is_stale = True
                self._card(canvas, card, draft)
            column.space(4)
            column.buttons({"+ Table": editor.event.add})
        return FRect(rect.topright, (room.width - WIDTH, room.height))

    def _refresh(self, draft: Draft) -> None:
        if not self.editor.tool.is_busy:
            self._pictures.pop(draft, None)

    def _card(self, canvas: Canvas, card: FRect, draft: Draft) -> None:
        editor, is_shown = self.editor, draft is self.editor.work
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
            if scene is not draft.scene and not editor.window.is_waiting((self, draft)):
                editor.window.after(SETTLE, (self, draft), partial(self._refresh, draft))
        name = draft.title.rpartition(", ")[2].capitalize() if ", table " in draft.title else draft.title
        canvas.text(name, (card.centerx, card.bottom - 11), 12, anchor="middle", room=card.width - 6)
        faults, unmet = editor.faults.of(draft), editor.shortfalls.of(draft)
        if faults or unmet:
            badge = FRect(card.right - 19, card.y + 2, 17, 17)
            canvas.box(badge, theme.BAD_TEXT if faults else theme.WARNING, 9)
            canvas.text("!", badge.center, 12, theme.PANEL, bold=True, anchor="middle")
        tip = "\n".join([f"{draft.title} · {draft.status}".strip(" ·"), *faults, *unmet])
        canvas.listen(Hotspot(card, draft.title, tip, partial(editor.turn_to, draft)))
