"""The tabs beside Map."""

from battlemap.app.board.briefing_panel import show_briefing
from battlemap.app.shell.window import Window
from battlemap.app.ui.widgets import Column
from battlemap.files.scenario_draft import ScenarioDraft
from battlemap.model.scenarios.briefing import briefing


class Page:
    title = "Story"

    def __init__(self, window: Window, draft: ScenarioDraft) -> None:
        self.window, self.draft = window, draft

    def draw(self, column: Column) -> None:
        show_briefing(column, briefing(self.draft.now.scenario)[:1])

    def finish(self) -> None:
        """Takes up whatever is still being typed. For before the file is saved, played or closed."""


PAGES: tuple[type[Page], ...] = (Page,)
