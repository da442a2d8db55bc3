"""The cells of an event's grid that are selected, and what can be done to them."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import cycle

from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.scenario_picker import ScenarioPicker
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.dialogs.tables.terrain_chooser import choose_terrain
from battlemap.app.studio.draft import Draft
from battlemap.app.studio.editor import Editor
from battlemap.app.tournament.document import SetUp, TournamentDocument
from battlemap.app.tournament.generating import GenerateDialog
from battlemap.app.ui.controls import Action, Pointer
from battlemap.files.default_set_up import scene_for
from battlemap.files.tournament_edits import with_round, with_tables
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.model.tournament import NONE, Cell, Tournament, spell_tables
from battlemap.rules.engine.referee import Refusal


class SelectedTables:
    def __init__(self, work: TournamentDocument, catalogue: PieceCatalogue) -> None:
        self.work, self.window, self.catalogue = work, work.window, catalogue
        self._cells = {*self.now.cells}
        self._anchor = self._reached = Cell(0, 0)
        self._copied: list[Layout | None] = []

    @property
    def now(self) -> Tournament:
        return self.work.now

    @property
    def cells(self) -> list[Cell]:
        """In order of rounds. There is always one at least."""
        return sorted(self._cells & self.work.set_ups.keys()) or [self._nearest(*self._reached)]

    @property
    def rounds(self) -> list[int]:
        return sorted({cell.round for cell in self.cells})

    @property
    def tables(self) -> list[int]:
        return sorted({cell.table for cell in self.cells})

    @property
    def set_ups(self) -> list[SetUp]:
        return [*dict.fromkeys(self.work.set_ups[cell] for cell in self.cells)]

    @property
    def title(self) -> str:
        now, rounds, tables = self.now, self.rounds, self.tables
        if len(rounds) * len(tables) != len(self.cells):
            return f"{len(self.cells)} cells"
        where = "Every table" if len(tables) == now.tables > 1 else spell_tables([n + 1 for n in tables])
        if not rounds[1:]:
            return f"{now.round_title(rounds[0])}, {where.lower()}"
        return f"{where}, in {'every round' if len(rounds) == len(now.rounds) else f'{len(rounds)} rounds'}"

    # Selecting

    def _nearest(self, round_index: int, table: int) -> Cell:
        return Cell(
            min(max(round_index, 0), len(self.now.rounds) - 1), min(max(table, 0), self.now.tables - 1)
        )

    def set(self, cells: Iterable[Cell]) -> None:
        self._cells = {*cells}
        self._anchor = self._reached = min(self._cells)

    def pick(self, cells: Sequence[Cell], pointer: Pointer) -> None:
        """Shift stretches the selection to them, and Ctrl adds them or takes them away."""
        if pointer.shift:
            rounds, tables = (
                range(min(each), max(each) + 1) for each in zip(self._anchor, *cells, strict=True)
            )
            self._cells = {Cell(index, table) for index in rounds for table in tables}
        elif pointer.ctrl:
            self._cells = self._cells - {*cells} if self._cells >= {*cells} else self._cells | {*cells}
        else:
            self.set(cells)
        self._reached = cells[0]

    def step(self, rounds: int, tables: int, pointer: Pointer) -> Cell:
        self.pick([self._nearest(self._reached.round + rounds, self._reached.table + tables)], pointer)
        return self._reached

    def take(self, dropped: Layout | Scenario) -> None:
        if isinstance(dropped, Layout):
            self.set_layout(dropped)
        else:
            self.set_mission(dropped)
        self.window.notify(f"{self.title}: now {dropped.name}. Ctrl+Z takes that back")

    # Missions

    def choose_mission(self) -> None:
        self.window.show(ScenarioPicker(self.window, self.set_mission, f"{self.title}: the mission"))

    def set_mission(self, mission: Scenario | None) -> None:
        self.work.change(with_tables(self.now, missions=dict.fromkeys(self.cells, mission)))

    def set_option(self, option: str, choice: str) -> None:
        self.work.change(_with_options(self.now, self.rounds, {option: choice}))

    # Layouts

    def layout_menu(self) -> None:
        idle = [] if self.rounds[-1] else [self.keep_from_before]
        idle += [] if self._copied else [self.paste]
        actions = [action for action in self.layout_actions() if action.run not in idle]
        own = [Action(each.name, "", partial(self.deal, [each])) for each in self.now.layouts.values()]
        self.window.show(Menu(self.window, [*actions, *(["In this event"] if own else []), *own]))

    def layout_actions(self) -> list[Action]:
        return [
            Action("Generate…", "g", self.generate),
            Action("Choose a layout…", "l", self.choose_layout),
            Action("As in the round before", "k", self.keep_from_before),
            Action("No terrain", "delete backspace", partial(self.deal, [None])),
            Action("Copy the layouts", "ctrl+c", self.copy),
            Action("Paste, dealing them in turn", "ctrl+v", self.paste),
        ]

    def generate(self) -> None:
        self.window.show(GenerateDialog(self.work, self.catalogue, self.cells))

    def generate_again(self, cells: Sequence[Cell]) -> None:
        """The layouts of those cells, wherever they stand, so that each suits all of its missions."""
        keys = {self.now.slot(cell).layout for cell in cells}
        users = [cell for cell in self.now.cells if self.now.slot(cell).layout in keys]
        groups = [[cell for cell in users if self.now.slot(cell).layout == key] for key in sorted(keys)]
        self.window.show(GenerateDialog(self.work, self.catalogue, users, sorted(groups)))

    def choose_layout(self) -> None:
        choose_terrain(
            self.window, self.set_ups[0].scene, self.set_layout, self._generate_on, with_map=self.set_both
        )

    def _generate_on(self, table: Table) -> None:
        if any(each.scene.layout.table != table for each in self.set_ups):
            self.deal([Layout(table=table)])
        self.generate()

    def set_layout(self, layout: Layout) -> None:
        """A table with no mission takes the one that the layout was made for."""
        own = scene_for(layout).scenario
        missions = {cell: own for cell in self.cells if self.now.slot(cell).mission == NONE}
        self.work.change(with_tables(self.now, dict.fromkeys(self.cells, layout), missions))

    def set_both(self, layout: Layout, mission: Scenario) -> None:
        cells = self.cells
        self.work.change(with_tables(self.now, dict.fromkeys(cells, layout), dict.fromkeys(cells, mission)))

    def deal(self, layouts: Sequence[Layout | None]) -> None:
        """To the selected tables in turn, starting again in each round."""
        turns = dict(zip(self.tables, cycle(layouts)))
        self.work.change(with_tables(self.now, {cell: turns[cell.table] for cell in self.cells}))

    def _layout_in(self, cell: Cell) -> Layout | None:
        return self.now.layouts.get(self.now.slot(cell).layout)

    def keep_from_before(self) -> None:
        layouts: dict[Cell, Layout | None] = {}
        for cell in (cell for cell in self.cells if cell.round):
            before = cell._replace(round=cell.round - 1)
            layouts[cell] = layouts.get(before, self._layout_in(before))
        if not layouts:
            raise Refusal("There is no round before the first")
        self.work.change(with_tables(self.now, layouts))

    def copy(self) -> None:
        self._copied = [self._layout_in(cell) for cell in self.cells if cell.round == self.rounds[0]]
        self.window.notify("Copied. Select other tables, and Ctrl+V deals these layouts to them in turn")

    def paste(self) -> None:
        if not self._copied:
            raise Refusal("Select some tables, and copy their layouts first with Ctrl+C")
        self.deal(self._copied)

    # The terrain editor

    @property
    def users(self) -> list[Cell]:
        """All the cells that have the selection's layout. None, if it has several."""
        first, *others = {self.now.slot(cell).layout for cell in self.cells}
        every = self.cells if first == NONE else self.now.cells
        return [] if others else [cell for cell in every if self.now.slot(cell).layout == first]

    def edit(self, everywhere: bool = True) -> None:
        if not self.users:
            raise Refusal("These tables have different layouts: select one to edit")
        cells, selected = self.users if everywhere else self.cells, self.cells
        scene = self.set_ups[0].scene
        if not self._layout_in(selected[0]):
            scene = scene.but(layout=scene.layout.but(name=""))
        if not scene.board.takes_terrain:
            self.window.edit_terrain(scene, lambda layout: self._take(cells, layout))
            return

        def hand_back(layout: Layout) -> None:
            """With any mission or options that were chosen there."""
            now = editor.scene
            missions = dict.fromkeys(selected if now.scenario != scene.scenario else (), now.scenario)
            changed = with_tables(self.now, dict.fromkeys(cells, layout), missions)
            if now.options != scene.options:
                changed = _with_options(changed, self.rounds, now.options)
            self.work.change(changed)
            editor.work.drop_autosave()

        editor = Editor(self.window, Draft(self.window, scene), self.catalogue, hand_back)
        beside = [cell for cell in self.now.cells if cell.round == selected[0].round]
        editor.opened.others = [self.now.scene(*cell) for cell in beside if cell not in cells]
        editor.opened.copies = len(beside) - len(editor.opened.others)
        self.window.show(editor)

    def _take(self, cells: Sequence[Cell], layout: Layout) -> None:
        self.work.change(with_tables(self.now, dict.fromkeys(cells, layout)))


def _with_options(tournament: Tournament, rounds: Sequence[int], options: dict[str, str]) -> Tournament:
    for index in rounds:
        tournament = with_round(tournament, index, options=tournament.rounds[index].options | options)
    return tournament
