"""An event's rounds as they are printed: each with its groups of tables that are alike."""

from collections.abc import Sequence
from typing import NamedTuple

from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.model.lengths import Units
from battlemap.model.tournament import Round, Tournament, spell_tables


class TableGroup(NamedTuple):
    numbers: list[int]
    setting: TableSetUp


class PrintedRound(NamedTuple):
    title: str
    written: Round
    groups: list[TableGroup]
    tables: list[TableSetUp]
    """One for each table, in order."""
    changed: list[TableGroup]
    """The groups with a table that is not as it was in the round before."""


def printed_rounds(event: Tournament, units: Units, zones: bool) -> list[PrintedRound]:
    rounds: list[PrintedRound] = []
    for index, written in enumerate(event.rounds):
        title, groups = event.round_title(index), []
        for numbers, scene in event.set_ups(index):
            place = f"{title} · {spell_tables(numbers)}" if event.rounds[1:] else spell_tables(numbers)
            layout = scene.layout.but(event=event.name)
            groups.append(
                TableGroup(numbers, TableSetUp(layout, scene.scenario, scene.options, units, zones, place))
            )
        by_number = {number: group.setting for group in groups for number in group.numbers}
        changed = [
            group
            for group in groups
            if not index
            or any(event.scene(index - 1, n - 1) != event.scene(index, n - 1) for n in group.numbers)
        ]
        rounds.append(
            PrintedRound(title, written, groups, [by_number[n] for n in sorted(by_number)], changed)
        )
    return rounds


def mission_name(setting: TableSetUp) -> str:
    return setting.scenario.name if setting.scenario else "No mission"


def tables_in_words(numbers: Sequence[int], tables: int) -> str:
    return "Every table" if len(numbers) == tables > 1 else spell_tables(sorted(numbers))
