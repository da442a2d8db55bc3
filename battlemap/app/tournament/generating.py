"""The dialogs that begin an event, and that generate layouts for some of its tables."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.drop_down import menu_box
from battlemap.app.dialogs.scenario_picker import ScenarioPicker
from battlemap.app.dialogs.tables.generator_progress import GeneratorSettings, roll
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.shell.background_worker import Report
from battlemap.app.studio.panels.table_tab import TableDialog
from battlemap.app.studio.pieces.collection_dialog import CollectionDialog
from battlemap.app.tournament.document import TournamentDocument
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField, whole_number
from battlemap.app.ui.widgets import Column, beside_label
from battlemap.files.tournament_edits import tournament_of, with_tables
from battlemap.model.english import counted
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.model.tournament import MOST_ROUNDS, MOST_TABLES, Cell, Tournament
from battlemap.terrain.generation.drafting.scenario_requirements import PLAIN_TABLE
from battlemap.terrain.generation.event_layouts import Sharing, generate_for_cells, grouped
from battlemap.terrain.generation.generator import Generated
from battlemap.terrain.generation.tournament_tables import supply_of

SHARINGS: dict[Sharing, str] = {
    "table": "One for each table",
    "round": "One for each round",
    "cell": "All different",
    "all": "All alike",
}


class _Generating(Dialog):
    width = 540

    def __init__(self, catalogue: PieceCatalogue, title: str) -> None:
        super().__init__(catalogue.window, title)
        self.catalogue, self.settings = catalogue, GeneratorSettings(catalogue.window)
        if not catalogue.limit:  # It is the quick way to be fair under several missions, but it takes pairs.
            self.settings.symmetry = "rotate"
        self.sharing: Sharing = "table"
        self.resizes = False
        self.groups: Sequence[Sequence[Cell]] = ()
        """Which cells share a layout, if that is not for the user to say."""

    def wishes(self, column: Column, scene: Scene, rounds: int, tables: int) -> None:
        """For so many rounds of so many tables, which are like this one."""
        limit = self.catalogue.limit
        owned = limit and f"They share your collection of {counted(sum(limit.counts().values()), 'piece')}"
        rect = beside_label(column, "Pieces")
        menu_box(column.canvas, rect, "Pieces", owned or "Any, with no limit", self._open_collection)
        self.settings.draw(column, scene.scenario, partial(self.attempt, self.buttons()["Generate"]))
        offered: list[Sharing] = ["table", "all"] if tables > 1 else ["round", "all"]
        if (rounds > 1 or tables > 1) and not self.groups:
            choices = SHARINGS if rounds > 1 and tables > 1 else {key: SHARINGS[key] for key in offered}
            chosen = self.sharing if self.sharing in choices else self._alike(rounds)
            column.choice("Layouts", choices, chosen, partial(setattr, self, "sharing"))
        column.text(self._thinness(scene, tables), colour=theme.WARNING)

    def _open_collection(self) -> None:
        self.window.show(CollectionDialog(self.catalogue))

    def _alike(self, rounds: int) -> Sharing:
        """The choice on offer that comes to the same thing, for one round or for one table."""
        if rounds == 1:
            return "table" if self.sharing == "cell" else "all"
        return "round" if self.sharing == "cell" else "all"

    def _thinness(self, scene: Scene, tables: int) -> str:
        limit, density = self.catalogue.limit, self.settings.density
        supply = supply_of(limit, scene.scenario, scene.options, scene.table, density) if limit else None
        if supply is None or tables <= supply.tables:
            return ""
        each = int(100 * supply.covers / tables)
        enough = f"enough for {counted(supply.tables, 'table')}" if supply.tables else "not enough for one"
        return (
            f"Your collection is thin for {counted(tables, 'table')}: it covers {each}% "
            f"of each, and {supply.density} terrain needs {supply.needed}% or more. It is {enough}. "
            "With more, expect open ground and long fire lanes."
        )

    def generate(
        self, before: Tournament, cells: Sequence[Cell], done: Callable[[Tournament], object]
    ) -> None:
        groups = self.groups or grouped(before, cells, self.sharing)
        seed, wishes = self.settings.chosen_seed(), self.settings.wishes
        pieces, collection = self.catalogue.pieces, self.catalogue.limit
        self.close()

        def work(report: Report) -> list[Generated]:
            return generate_for_cells(
                before, groups, pieces, seed, collection, resizes=self.resizes, progress=report, **wishes
            )

        def take(made: list[Generated]) -> None:
            layouts = {cell: each.layout for group, each in zip(groups, made, strict=True) for cell in group}
            done(with_tables(before, layouts))
            if short := sum(bool(each.unmet) for each in made):
                self.window.notify(
                    f"{counted(short, 'layout')} fell short of what was asked. Select one to see how"
                )

        stages = [f"Layout {number} of {len(groups)}" for number in range(1, len(groups) + 1)]
        roll(self.window, f"Generating {counted(len(groups), 'layout')}", work, take, stages)


class GenerateDialog(_Generating):
    def __init__(
        self,
        work: TournamentDocument,
        catalogue: PieceCatalogue,
        cells: Sequence[Cell],
        groups: Sequence[Sequence[Cell]] = (),
    ) -> None:
        super().__init__(catalogue, "Generate layouts")
        self.work, self.cells, self.groups = work, cells, groups
        self.scenes = [each.scene for each in dict.fromkeys(work.set_ups[cell] for cell in cells)]

    def body(self, column: Column) -> None:
        rounds, tables = (len({*each}) for each in zip(*self.cells, strict=True))
        self.wishes(column, self.scenes[0], rounds, tables)
        if any(s.scenario and s.scenario.table_for(s.options).size != s.table.size for s in self.scenes):
            flip = partial(setattr, self, "resizes", not self.resizes)
            column.switch("Change the tables to their missions’ own size", self.resizes, flip)
        made = counted(len(self.groups or grouped(self.work.now, self.cells, self.sharing)), "layout")
        column.note(f"This makes {made}, to suit every mission played there. Locked pieces stay.")

    def buttons(self) -> Mapping[str, Run]:
        return {"Generate": lambda: self.generate(self.work.now, self.cells, self.work.change)}


class NewEvent(_Generating):
    """Every table starts as the scene is, which has the first round's mission."""

    def __init__(
        self, catalogue: PieceCatalogue, scene: Scene, begin: Callable[[Tournament], object]
    ) -> None:
        super().__init__(catalogue, "A new event")
        self.scene, self.begin = scene, begin
        self.name = self.first_field = TextField("The event’s name", hint="For the cover")
        self.tables, self.rounds = TextField("Tables", "8"), TextField("Rounds", "3")
        self.later: dict[int, Scenario | None] = {}
        """The missions chosen for later rounds. Each is played until the next."""
        self.keeps_size = False

    @property
    def _is_plain(self) -> bool:
        """Whether the table is no more than its mission asks for, so that it may follow any other."""
        scene = self.scene
        usual = scene.scenario.table_for(scene.options) if scene.scenario else PLAIN_TABLE
        return not (scene.layout.terrain or scene.layout.picture) and scene.layout.table == usual

    @property
    def _follows_missions(self) -> bool:
        return self._is_plain and not self.keeps_size

    def _mission_in(self, index: int) -> Scenario | None:
        chosen = {0: self.scene.scenario} | self.later
        return chosen[max(each for each in chosen if each <= index)]

    def _choose_mission(self, index: int) -> None:
        chosen = partial(self.later.__setitem__, index) if index else self._set_mission
        self.window.show(ScenarioPicker(self.window, chosen, f"Round {index + 1}: the mission"))

    def _choose_size(self) -> None:
        self.window.show(TableDialog(self.window, self.scene.layout, self._set_size, is_named=False))

    def _set_mission(self, mission: Scenario | None) -> None:
        layout = Layout(table=mission.table_for()) if mission and self._is_plain else self.scene.layout
        self.scene = Scene(layout=layout, scenario=mission, options=mission.choices() if mission else {})

    def _set_size(self, _: str, table: Table) -> None:
        if table != self.scene.layout.table:
            self.scene = self.scene.but(layout=Layout(table=table))

    def body(self, column: Column) -> None:
        column.fields(self.name)
        column.fields(self.tables, self.rounds)
        column.space(4)
        rounds, tables = (
            max(int(f.text), 1) if f.text.strip().isdecimal() else 1 for f in (self.rounds, self.tables)
        )
        column.note("The mission in each round")
        column.space(3)
        for index, rect in enumerate(column.grid(min(rounds, MOST_ROUNDS), 150, 28, 6)):
            name = mission.name if (mission := self._mission_in(index)) else "Choose…"
            label, choose = f"Round {index + 1}: mission", partial(self._choose_mission, index)
            menu_box(column.canvas, rect, label, f"{index + 1}. {name}", choose)
        self._size(column, min(rounds, MOST_ROUNDS))
        column.heading("To generate the terrain now")
        self.wishes(column, self.scene, rounds, tables)

    def _size(self, column: Column, rounds: int) -> None:
        table, units = self.scene.table, self.window.settings.units
        size = "As each mission asks" if self._follows_missions else table.spell(units)
        menu_box(column.canvas, beside_label(column, "Size"), "Size", size, self._choose_size)
        asked = (mission.table_for() for mission in map(self._mission_in, range(rounds)) if mission)
        other = next((each for each in asked if each.size != table.size), None)
        if other and self._is_plain and self.scene.scenario:
            flip = partial(setattr, self, "keeps_size", not self.keeps_size)
            column.switch(f"Play every round on {table.spell(units)}", self.keeps_size, flip)
            then = "It is fitted to these tables." if self.keeps_size else "It gets layouts of its own."
            column.text(f"A later mission is for {other.spell(units)}. {then}", colour=theme.WARNING)

    def buttons(self) -> Mapping[str, Run]:
        other = "Use this table everywhere" if self.scene.layout.terrain else "Choose the layouts myself"
        return {"Generate": self._generate, other: self._begin}

    def _tournament(self) -> Tournament:
        tables, rounds = whole_number(self.tables, 1, MOST_TABLES), whole_number(self.rounds, 1, MOST_ROUNDS)
        made = tournament_of(self.name.text, [self.scene] * tables, rounds)
        missions = {cell: self._mission_in(cell.round) for cell in made.cells}
        return with_tables(made, dict.fromkeys(made.cells) if self._follows_missions else None, missions)

    def _begin(self) -> None:
        made = self._tournament()
        self.close()
        self.begin(made)

    def _generate(self) -> None:
        made = self._tournament()
        self.generate(made, made.cells, self.begin)
