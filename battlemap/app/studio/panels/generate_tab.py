"""The editor's Generate tab."""

from functools import partial

from battlemap.app.dialogs.drop_down import menu_box
from battlemap.app.dialogs.tables.generator_progress import GeneratorSettings, locked_on, roll
from battlemap.app.studio.background_checks import Checks
from battlemap.app.studio.editing import Editing
from battlemap.app.studio.panels.table_tab import TableTab
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column, beside_label
from battlemap.model.english import counted
from battlemap.model.lengths import in_units
from battlemap.model.table import Table
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.generation.generator import Generated, generate


class GenerateTab:
    def __init__(self, editing: Editing, checks: Checks, table_tab: TableTab, come_forward: Run) -> None:
        self.editing, self.window, self.checks = editing, editing.opened.window, checks
        self.table_tab, self.come_forward = table_tab, come_forward
        self.settings = GeneratorSettings(self.window)

    def generate(self) -> None:
        self.generate_on(self.editing.layout.table)

    def generate_on(self, table: Table) -> None:
        """In place of this table's unlocked pieces, from what the event's other tables leave."""
        editing, opened = self.editing, self.editing.opened
        self.come_forward()
        try:
            seed = self.settings.chosen_seed()
        except ValueError as error:
            raise Refusal(str(error)) from None
        make = partial(
            generate,
            editing.scene.scenario,
            pieces=editing.opened.catalogue.pieces,
            seed=seed,
            collection=opened.share,
            keep=locked_on(table, editing.layout),
            options=editing.scene.options,
            table=table,
            **self.settings.wishes,
        )

        def done(made: Generated) -> None:
            name = editing.layout.name if opened.others or opened.copies > 1 else made.layout.name
            layout = made.layout.but(name=name, event=editing.layout.event)
            if table.size == editing.layout.table.size:
                layout = layout.but(picture=editing.layout.picture, tracing=editing.layout.tracing)
            editing.start_over(layout, f"Generated from seed {seed}")
            opened.shown.remark(made.unmet, (*made.rolls, *made.notes))

        roll(self.window, "Generating a table", lambda report: make(progress=report), done)

    def draw(self, column: Column) -> None:
        editing, layout = self.editing, self.editing.layout
        size = layout.table.spell(self.window.settings.units)
        menu_box(
            column.canvas, beside_label(column, "Size"), "Size", size, partial(self.table_tab.ask_size, False)
        )
        self.settings.draw(column, editing.scene.scenario, self.generate)
        column.buttons({"Generate this table": self.generate}, "Generate this table")
        locked = sum(piece.locked for piece in editing.editable.values())
        words = [
            f"{counted(locked, 'locked piece')} will stay." if locked else "Lock a piece (L) to keep it."
        ]
        words += ["Only your collection is used."] if editing.opened.catalogue.limit else []
        words += [f"This table grew from seed {layout.seed}."] if layout.seed is not None else []
        column.note(" ".join(words))
        unmet, (_, notes) = self.checks.unmet_on(editing.opened.shown), editing.opened.shown.remarks
        for title, lines, colour in (("Wishes not met", unmet, theme.WARNING), ("Notes", notes, theme.TEXT)):
            if lines:
                column.space(8)
                column.heading(title)
            for line in lines:
                column.bullet(in_units(line, self.window.settings.units), colour)
