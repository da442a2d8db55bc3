"""Changes to a tournament. Each returns a new one, which holds just what its tables need."""

from collections.abc import Mapping, Sequence
from itertools import count

from battlemap.files.errors import BadInput
from battlemap.files.formats.tournaments import add_layout, add_mission, misfits
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.tournament import MOST_ROUNDS, MOST_TABLES, NONE, Cell, Round, Slot, Tournament


def tournament_of(name: str, scenes: Sequence[Scene], rounds: int = 1) -> Tournament:
    """With these tables in every round, under the options of the first."""
    blank = Tournament(name=name, tables=len(scenes), rounds=(Round(),) * rounds)
    tables = {cell: scenes[cell.table] for cell in blank.cells}
    filled = with_tables(
        blank,
        layouts={cell: scene.layout for cell, scene in tables.items()},
        missions={cell: scene.scenario for cell, scene in tables.items()},
    )
    options = {key: choice for scene in reversed(scenes) for key, choice in scene.options.items()}
    return filled.with_grid(filled.grid, [Round(options=options)] * rounds)


def with_tables(
    tournament: Tournament,
    layouts: Mapping[Cell, Layout | None] | None = None,
    missions: Mapping[Cell, Scenario | None] | None = None,
) -> Tournament:
    """With those layouts and missions in those cells. None is a bare table, or no mission."""
    grid = [list(row) for row in tournament.grid]
    layouts, missions = layouts or {}, missions or {}
    staying = {tournament.slot(cell).layout for cell in tournament.cells if cell not in layouts}
    leaving = {tournament.slot(cell).layout for cell in layouts} - staying
    held = {key: layout for key, layout in tournament.layouts.items() if key not in leaving}
    different = {id(layout): layout for layout in layouts.values() if layout}
    keys = {identity: add_layout(held, _named_apart(layout, held)) for identity, layout in different.items()}
    for cell, layout in layouts.items():
        grid[cell.round][cell.table] = tournament.slot(cell)._replace(layout=keys.get(id(layout), NONE))
    played = dict(tournament.missions)
    for cell, mission in missions.items():
        key = add_mission(played, mission) if mission else NONE
        grid[cell.round][cell.table] = grid[cell.round][cell.table]._replace(mission=key)
    changed = tournament.but(layouts=held, missions=played).with_grid(grid)
    for cell, fault in misfits(changed):
        raise BadInput(f"{changed.title_of(cell)}: {fault}")
    return changed


def _named_apart(layout: Layout, held: Mapping[str, Layout]) -> Layout:
    """Players and crews know a layout by its name, so no two that differ may share one."""
    by_name = {other.name: other for other in held.values()}
    names = (f"{layout.name[:110]} ({n})" if layout.name else f"Layout {n - 1}" for n in count(2))
    named = layout.but(event="") if layout.event else layout
    while not named.name or by_name.get(named.name, named) != named:
        named = named.but(name=next(names))
    return named


def with_round(tournament: Tournament, index: int, **changes: object) -> Tournament:
    rounds = [each.but(**changes) if n == index else each for n, each in enumerate(tournament.rounds)]
    return tournament.with_grid(tournament.grid, rounds)


def with_another_round(tournament: Tournament) -> Tournament:
    """The tables stay as they were in the last."""
    if len(tournament.rounds) == MOST_ROUNDS:
        raise BadInput(f"An event has {MOST_ROUNDS} rounds at most")
    rounds = [*tournament.rounds, Round(options=tournament.rounds[-1].options)]
    return tournament.with_grid([*tournament.grid, tournament.grid[-1]], rounds)


def with_another_table(tournament: Tournament) -> Tournament:
    """It has the last one's missions, and its layout in any round where all the tables are alike."""
    if tournament.tables == MOST_TABLES:
        raise BadInput(f"An event has {MOST_TABLES} tables at most")

    def new(row: Sequence[Slot]) -> Slot:
        return row[-1] if len({slot.layout for slot in row}) == 1 else Slot(mission=row[-1].mission)

    return tournament.with_grid([[*row, new(row)] for row in tournament.grid])


def without_round(tournament: Tournament, index: int) -> Tournament:
    grid, rounds = list(tournament.grid), list(tournament.rounds)
    del grid[index], rounds[index]
    return tournament.with_grid(grid, rounds)


def without_table(tournament: Tournament, index: int) -> Tournament:
    return tournament.with_grid([[*row[:index], *row[index + 1 :]] for row in tournament.grid])
