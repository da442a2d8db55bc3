"""A tournament, as an `event` file holds it: tables, rounds, and the layout and mission of each."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field

from battlemap.model.english import spell_runs
from battlemap.model.frozen import Frozen, Id, Name, Prose, Several
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.mat import jpeg_fault
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table

MOST_TABLES, MOST_ROUNDS = 100, 12
WIDEST_LOGO, LARGEST_LOGO = 900, 150_000
"""In pixels either way, and in bytes."""
NONE = "none"
"""In place of a layout, a bare table. In place of a mission, no zones or objectives."""

Reference = Annotated[Name, Field(min_length=1)]


def _sound_logo(jpeg: str) -> str:
    if jpeg and (fault := jpeg_fault(jpeg, WIDEST_LOGO)):
        raise ValueError(fault)
    return jpeg


Logo = Annotated[str, Field(max_length=LARGEST_LOGO * 4 // 3, repr=False), AfterValidator(_sound_logo)]


class Slot(NamedTuple):
    """What a cell has, by the keys of the tournament's `layouts` and `missions`."""

    layout: str = NONE
    mission: str = NONE


class Cell(NamedTuple):
    """One table in one round, both counted from 0."""

    round: int
    table: int


Grid = Sequence[Sequence[Slot]]
"""By round, and then by table."""


class Round(Frozen):
    name: Name = ""
    """In place of "Round 2"."""
    time: Name = ""
    """For the schedule, in any words."""
    mission: Several[Reference] = ()
    """A scenario, a file, a key of `missions`, or `none`. A list is dealt to the tables in turn. By default,
    each layout's own."""
    options: dict[str, str] = Field(default_factory=dict)
    """Settles the options of its missions."""
    layout: Several[Reference] = ()
    """A ready or published layout, a file, a key of `layouts`, or `none`. A list is dealt likewise. By
    default the terrain stays."""
    notes: Prose = ""
    """For the players, on the round's page."""


class Tournament(Frozen):
    """Once it is loaded, it holds every layout and mission that its rounds name."""

    name: Name = ""
    date: Name = ""
    venue: Name = ""
    text: Prose = ""
    """The organiser's own words, for the cover."""
    tables: Annotated[int, Field(ge=1, le=MOST_TABLES)]
    rounds: Annotated[tuple[Round, ...], Field(min_length=1, max_length=MOST_ROUNDS)]
    layouts: Annotated[dict[Id, Layout], Field(max_length=MOST_TABLES * MOST_ROUNDS)] = Field(
        default_factory=dict
    )
    """Each as in a layout's file, under the name by which the rounds call it."""
    missions: Annotated[dict[Id, Scenario], Field(max_length=MOST_TABLES)] = Field(default_factory=dict)
    """Those that do not come with battlemap, each as in a scenario's file, under its id."""
    logo: Logo = ""
    """A JPEG in base64, or the name of a picture in the event's folder."""

    @property
    def title(self) -> str:
        return self.name or "Untitled event"

    @property
    def when_and_where(self) -> str:
        return " · ".join(filter(None, [self.date, self.venue]))

    def round_title(self, round_index: int) -> str:
        return self.rounds[round_index].name or f"Round {round_index + 1}"

    @cached_property
    def grid(self) -> Grid:
        rows: list[tuple[Slot, ...]] = []
        standing: Sequence[str] = (NONE,)
        for each in self.rounds:
            standing = each.layout or standing
            layouts = self._dealt(standing)
            missions = self._dealt(each.mission or [self._own_mission(key) for key in layouts])
            rows.append(tuple(map(Slot, layouts, missions)))
        return tuple(rows)

    @cached_property
    def cells(self) -> list[Cell]:
        return [Cell(index, table) for index in range(len(self.rounds)) for table in range(self.tables)]

    def slot(self, cell: Cell) -> Slot:
        return self.grid[cell.round][cell.table]

    def is_bare(self, cell: Cell) -> bool:
        """Whether it has yet to be given a layout. A hex mission brings its own map."""
        return self.slot(cell).layout == NONE and self.scene(*cell).board.takes_terrain

    def title_of(self, cell: Cell) -> str:
        return f"{self.round_title(cell.round)}, table {cell.table + 1}"

    def _dealt(self, keys: Sequence[str]) -> list[str]:
        return [keys[table % len(keys)] for table in range(self.tables)]

    def _own_mission(self, layout: str) -> str:
        return (self.layouts[layout].scenario if layout in self.layouts else None) or NONE

    @cached_property
    def _scenes(self) -> dict[tuple[int, Slot], Scene]:
        return {}

    def scene(self, round_index: int, table_index: int) -> Scene:
        """Tables that are alike in a round share one."""
        slot = self.grid[round_index][table_index]
        if (round_index, slot) not in self._scenes:
            mission = self.missions.get(slot.mission)
            options = mission.choices_among(self.rounds[round_index].options) if mission else {}
            layout = self.layouts.get(slot.layout) or _bare_table(mission, options)
            self._scenes[round_index, slot] = Scene(layout=layout, scenario=mission, options=options)
        return self._scenes[round_index, slot]

    def set_ups(self, round_index: int) -> Iterator[tuple[list[int], Scene]]:
        """Each different table of the round, after the numbers of the tables that have it."""
        row = self.grid[round_index]
        for slot in dict.fromkeys(row):
            numbers = [number for number, each in enumerate(row, 1) if each == slot]
            yield numbers, self.scene(round_index, numbers[0] - 1)

    def with_grid(self, grid: Grid, rounds: Sequence[Round] | None = None) -> Self:
        """Written as briefly as it can be, and without the layouts and missions that have left the grid."""
        written, before = [], [NONE] * len(grid[0])
        for each, row in zip(rounds or self.rounds, grid, strict=True):
            layouts = [slot.layout for slot in row]
            missions = [slot.mission for slot in row]
            offered = [self.missions[key] for key in missions if key in self.missions]
            written.append(
                each.but(
                    layout=() if layouts == before else _shortest_deal(layouts),
                    mission=_shortest_deal(missions),
                    options={k: v for k, v in each.options.items() if offers(offered, k, v)},
                )
            )
            before = layouts
        layouts_gone = {s.layout for s in chain(*self.grid)} - {s.layout for s in chain(*grid)}
        missions_gone = {s.mission for s in chain(*self.grid)} - {s.mission for s in chain(*grid)}
        return self.but(
            tables=len(grid[0]),
            rounds=written,
            layouts={key: layout for key, layout in self.layouts.items() if key not in layouts_gone},
            missions={key: mission for key, mission in self.missions.items() if key not in missions_gone},
        )


def offers(missions: Sequence[Scenario], option: str, choice: str) -> bool:
    return any(mission.choices_among({option: choice}).get(option) == choice for mission in missions)


def _bare_table(mission: Scenario | None, options: dict[str, str]) -> Layout:
    table = mission.table_for(options) if mission else Table(width=48, depth=48)
    return Layout(name="The mission’s own map" if mission and mission.hexes else "No terrain", table=table)


def _shortest_deal(keys: list[str]) -> list[str]:
    length = next(n for n in range(1, len(keys) + 1) if keys[n:] == keys[: len(keys) - n])
    return keys[:length]


def spell_tables(numbers: Sequence[int]) -> str:
    return f"{'Tables' if numbers[1:] else 'Table'} {spell_runs([*numbers])}"
