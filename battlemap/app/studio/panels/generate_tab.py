"""The editor's Generate tab, and the dialog that makes an event's tables."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import get_args

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.drop_down import drop_row, worded
from battlemap.app.dialogs.tables.generator_progress import locked_on, new_seed, roll
from battlemap.app.shell.background_worker import Report
from battlemap.app.studio.background_checks import Checks
from battlemap.app.studio.draft import Draft
from battlemap.app.studio.editing import Editing
from battlemap.app.studio.panels.table_tab import TableTab
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField, whole_number
from battlemap.app.ui.widgets import Column, beside_label
from battlemap.model.english import counted
from battlemap.model.lengths import in_units
from battlemap.model.scenarios.preparation import Theme
from battlemap.model.table import Table
from battlemap.model.terrain_kinds import Density
from battlemap.model.tournament import MOST_TABLES
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.editing.symmetry import fold_of
from battlemap.terrain.generation.generator import Generated, Symmetry, generate
from battlemap.terrain.generation.tournament_tables import Wishes, generate_many, supply_of

LARGEST_SEED = 10**15
SYMMETRIES: dict[Symmetry, str] = {"none": "None", "rotate": "Half a turn", "mirror": "Mirror"}


class GenerateTab:
    def __init__(self, editing: Editing, checks: Checks, table_tab: TableTab, come_forward: Run) -> None:
        self.editing, self.window, self.checks = editing, editing.event.window, checks
        self.table_tab, self.come_forward = table_tab, come_forward
        self.seed = TextField("Seed", hint="A new one each time")
        self.symmetry: Symmetry = "none"
        self.density: Density | None = None
        self.theme: Theme | None = None

    def chosen_seed(self) -> int:
        return whole_number(self.seed, -LARGEST_SEED, LARGEST_SEED) if self.seed.text.strip() else new_seed()

    def _wishes(self, table: Table) -> Wishes:
        return Wishes(
            options=self.editing.scene.options,
            table=table,
            symmetry=self.symmetry,
            density=self.density,
            theme=self.theme,
        )

    def generate(self) -> None:
        self.generate_on(self.editing.layout.table)

    def generate_on(self, table: Table) -> None:
        """In place of this table's unlocked pieces, from what the event's other tables leave."""
        editing, event = self.editing, self.editing.event
        self.come_forward()
        try:
            seed = self.chosen_seed()
        except ValueError as error:
            raise Refusal(str(error)) from None
        make = partial(
            generate,
            editing.scene.scenario,
            pieces=editing.event.catalogue.pieces,
            seed=seed,
            collection=event.left_by([draft for draft in event.drafts if draft is not editing.event.shown]),
            keep=locked_on(table, editing.layout),
            **self._wishes(table),
        )

        def done(made: Generated) -> None:
            name = editing.layout.name if len(event.drafts) > 1 else made.layout.name
            editing.start_over(
                made.layout.but(name=name, event=editing.layout.event), f"Generated from seed {seed}"
            )
            self._take(editing.event.shown, made)

        roll(self.window, "Generating a table", lambda report: make(progress=report), done)

    def _take(self, draft: Draft, made: Generated) -> None:
        draft.remark(made.unmet, (*made.rolls, *made.notes))
        if self.symmetry != "none":
            self.editing.fold = fold_of(made.layout)

    def generate_event(self, count: int, seed: int, kept: Sequence[Draft], name: str = "") -> None:
        """New tables like this one, to follow those that are `kept`."""
        editing, scene, event = self.editing, self.editing.scene, self.editing.event
        wishes, pieces, collection = (
            self._wishes(scene.table),
            editing.event.catalogue.pieces,
            event.left_by(kept),
        )

        def work(report: Report) -> tuple[Generated, ...]:
            tables = generate_many(
                scene.scenario,
                pieces=pieces,
                seed=seed,
                count=count,
                collection=collection,
                keep=locked_on(scene.table, scene.layout),
                progress=report,
                **wishes,
            )
            return tuple(tables)

        def done(tables: tuple[Generated, ...]) -> None:
            drafts = []
            for number, made in enumerate(tables, len(kept) + 1):
                layout = made.layout.but(name=f"Table {number}", event=name)
                drafts.append(Draft(self.window, scene.but(layout=layout), is_new=True))
                self._take(drafts[-1], made)
            event.hold([*kept, *drafts], drafts[0])
            self.come_forward()
            shared, marked = self.checks.shortfalls()
            if missed := len(marked & {*drafts}):
                self.window.notify(
                    f"{counted(missed, 'table')} fell {'further ' if shared else ''}short of what was asked. "
                    "Point at a marked picture in the strip to see how"
                )
            elif shared:
                self.window.notify("Every table fell short in the same way. The Generate tab says how")

        stages = [f"Table {number} of {count}" for number in range(1, count + 1)]
        roll(self.window, f"Generating {counted(count, 'table')}", work, done, stages)

    def ask_for_event(self) -> None:
        self.window.show(EventDialog(self))

    def settings(self, column: Column, on_enter: Run) -> None:
        window, self.seed.submit = self.window, lambda _: on_enter()
        usual = "As the scenario asks" if self.editing.scene.scenario else "The usual"
        drop_row(window, column, "Symmetry", SYMMETRIES, self.symmetry, partial(setattr, self, "symmetry"))
        for name, annotated in (("density", Density), ("theme", Theme)):
            choices = {None: usual} | worded(*get_args(get_args(annotated)[0]))
            drop_row(
                window, column, name.capitalize(), choices, getattr(self, name), partial(setattr, self, name)
            )
        self.seed.draw(column.canvas, beside_label(column, "Seed"))
        column.space(6)

    def draw(self, column: Column) -> None:
        editing, layout = self.editing, self.editing.layout
        self.settings(column, self.generate)
        column.buttons(
            {"Generate this table": self.generate, "Several…": self.ask_for_event}, "Generate this table"
        )
        locked = sum(piece.locked for piece in editing.editable.values())
        words = [
            f"{counted(locked, 'locked piece')} will stay." if locked else "Lock a piece (L) to keep it."
        ]
        words += ["Only your collection is used."] if editing.event.catalogue.limit else []
        words += [f"This table grew from seed {layout.seed}."] if layout.seed is not None else []
        column.note(" ".join(words))
        unmet, (_, notes) = self.checks.unmet_on(editing.event.shown), editing.event.shown.remarks
        for title, lines, colour in (("Wishes not met", unmet, theme.WARNING), ("Notes", notes, theme.TEXT)):
            if lines:
                column.space(8)
                column.heading(title)
            for line in lines:
                column.bullet(in_units(line, self.window.settings.units), colour)


class EventDialog(Dialog):
    width = 500

    def __init__(self, tab: GenerateTab) -> None:
        super().__init__(tab.window, "Generate an event’s tables")
        self.tab, self.editing, self.is_adding = tab, tab.editing, False
        self.count = self.first_field = TextField("How many tables", "8")
        self.name = TextField("The event’s name", self.editing.event.name, "For the printed pack")

    def body(self, column: Column) -> None:
        editing, scene = self.editing, self.editing.scene
        limit, purpose = (
            editing.event.catalogue.limit,
            scene.scenario.name if scene.scenario else "no scenario",
        )
        column.text(f"Each is {scene.table.spell(self.window.settings.units)}, made for {purpose}.")
        if limit:
            column.text(f"They share your collection of {counted(sum(limit.counts().values()), 'piece')}.")
        else:
            column.text("No collection is kept to, so they may use any piece.")
        if locked := sum(piece.locked for piece in editing.editable.values()):
            column.text(f"Each has this table’s {counted(locked, 'locked piece')}.")
        column.space(8)
        column.buttons(
            {
                "Scenario…": self.tab.table_tab.choose_scenario,
                "Size…": partial(self.tab.table_tab.ask_size, is_named=False),
                "Collection…": self.tab.table_tab.open_collection,
            }
        )
        column.space(8)
        column.fields(self.count, self.name)
        if warning := self._thinness():
            column.text(warning, colour=theme.WARNING)
        column.space(4)
        self.tab.settings(column, partial(self.attempt, self._finish))
        if not all(draft.is_blank for draft in editing.event.drafts):
            choices = {False: "Replace", True: "Keep, and add these"}
            column.choice("What is open now", choices, self.is_adding, partial(setattr, self, "is_adding"))

    def _thinness(self) -> str:
        editing, tab, typed = self.editing, self.tab, self.count.text.strip()
        left = editing.event.left_by(editing.event.drafts if self.is_adding else ())
        if left is None or not typed.isdecimal() or not 1 <= int(typed) <= MOST_TABLES:
            return ""
        scene, count = editing.scene, int(typed)
        supply = supply_of(left, scene.scenario, scene.options, scene.table, tab.density)
        if supply is None or count <= supply.tables:
            return ""
        each = int(100 * supply.covers / count)
        enough = f"enough for {counted(supply.tables, 'table')}" if supply.tables else "not enough for one"
        return (
            f"Your collection is thin for {counted(count, 'table')}: it covers {each}% "
            f"of each, and {supply.density} terrain needs {supply.needed}% or more. It is {enough}. "
            "With more, expect open ground and long fire lanes."
        )

    def buttons(self) -> Mapping[str, Run]:
        return {"Generate": self._finish}

    def _finish(self) -> None:
        event = self.editing.event
        kept = list(event.drafts) if self.is_adding else []
        count, seed = whole_number(self.count, 1, MOST_TABLES - len(kept)), self.tab.chosen_seed()
        name = self.editing.layout.but(event=self.name.text.strip()).event  # Refused now, if it is too long.
        self.close()
        dropped = [draft for draft in event.drafts if draft not in kept]
        event.ask_before_dropping(dropped, partial(self.tab.generate_event, count, seed, kept, name))
