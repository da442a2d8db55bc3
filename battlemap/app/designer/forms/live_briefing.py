"""The briefing beside the forms, which keeps to the part that is being worked on."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.app.board.briefing_panel import show_briefing
from battlemap.app.designer.forms.pages import Page
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.widgets import Scroller
from battlemap.model.scenarios.words.briefing import TextSection


class LiveBriefing:
    def __init__(self) -> None:
        self._scroller = Scroller()
        self._page: Page | None = None
        self._sections: Sequence[TextSection] = ()

    def draw(self, canvas: Canvas, rect: FRect, sections: Sequence[TextSection], page: Page) -> None:
        """It turns to a new page's first section, and brings into view any of that page's which changes."""
        is_new = page is not self._page
        own = (each for title in page.topics for each in sections if each.title == title)
        wanted = next((each for each in own if is_new or each not in self._sections), None)
        self._page, self._sections = page, sections
        with self._scroller.column(canvas, rect, 20) as column:
            for section in sections:
                top = column.y
                show_briefing(column, [section])
                if section is wanted:
                    column.to_reveal = FRect(
                        rect.x, top, rect.width, rect.height if is_new else column.y - top
                    )
            column.space(60)
