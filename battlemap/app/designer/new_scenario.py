"""Asks for a new scenario's name, table and pattern, and opens it in the editor."""

from collections.abc import Mapping
from functools import partial

from battlemap.app.designer.map import written
from battlemap.app.designer.screen import Designer
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.tables.terrain_chooser import TableFields
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.drafts.scenario_patterns import PATTERNS, text_for
from battlemap.files.own_scenarios import LONGEST_NAME, add_to_library, own_folder
from battlemap.terrain.generation.drafting.scenario_requirements import PLAIN_TABLE


class NewScenario(Dialog):
    width = 680

    def __init__(self, window: Window) -> None:
        super().__init__(window, "A new scenario")
        self.name = self.first_field = TextField("Name", "My scenario", longest=LONGEST_NAME)
        self.size, self.pattern = TableFields(window, PLAIN_TABLE), next(iter(PATTERNS))

    def body(self, column: Column) -> None:
        column.fields(self.name)
        column.heading("Table")
        self.size.draw(column)
        column.heading("Start from")
        titles = {key: pattern.title for key, pattern in PATTERNS.items()}
        column.chips(titles, self.pattern.__eq__, partial(setattr, self, "pattern"))
        column.note(PATTERNS[self.pattern].summary)

    def buttons(self) -> Mapping[str, Run]:
        return {"Create": self._create}

    def _create(self) -> None:
        if not (name := self.name.text.strip()):
            raise ValueError("Give it a name")
        table = self.size.table
        draft = ScenarioDraft(own_folder() / "new.yaml", text_for(self.pattern, name, table))
        with draft.changing() as data:  # A table in centimetres is written so.
            data["table"] = written.table_entry(table, data["table"])
        text = draft.now.text
        screen = Designer(self.window, add_to_library(text, name), is_new=True)
        self.close()
        self.window.show(screen)
