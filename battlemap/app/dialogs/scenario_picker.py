"""Picks a scenario whose map is to go over the table."""

from collections.abc import Callable, Mapping
from functools import partial
from textwrap import shorten

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.scenario_search import matching
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.files.formats.scenarios import library
from battlemap.model.scenarios.scenario import Scenario


class ScenarioPicker(Dialog):
    width = 520

    def __init__(
        self, window: Window, chosen: Callable[[Scenario | None], object], title: str = "Choose a scenario"
    ) -> None:
        super().__init__(window, title)
        self.chosen, self.scenarios, self.list = chosen, library().scenarios, Scroller()
        self.search = self.first_field = TextField("Search", hint="A name, a game or a rule")

    def body(self, column: Column) -> None:
        column.fields(self.search)
        well = column.take(min(400, column.canvas.rect.height - 280))
        column.canvas.box(well, theme.WELL)
        with self.list.column(column.canvas, well) as rows:
            found = matching(self.scenarios, self.search.text)
            for scenario in found:
                rows.row(scenario.name, partial(self._pick, scenario), note=scenario.game)
            if not found:
                rows.note("No scenario matches.")

    def buttons(self) -> Mapping[str, Run]:
        if not self.search.text.strip():
            return {"No map": partial(self._pick, None)}
        found = matching(self.scenarios, self.search.text)[:1]
        return {f"Use {shorten(each.name, 36, placeholder='…')}": partial(self._pick, each) for each in found}

    def actions(self) -> list[Action]:
        """With nothing found, Enter must not fall to Cancel."""
        return [action for action in super().actions() if self.buttons() or action.keys != "return"]

    def _pick(self, scenario: Scenario | None) -> None:
        self.close()
        self.chosen(scenario)
