"""The crews' pack: the packing list, and for each round what changes and its placement sheets."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from battlemap.draw.core.text_layout import wrap
from battlemap.draw.packs.round_changes import changes
from battlemap.draw.packs.rounds import PrintedRound, mission_name
from battlemap.draw.pages.columns import paragraph_rows
from battlemap.draw.pages.flow import Flow
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.pages.striped_list import ListColumn, Listing
from battlemap.draw.sheets.hex_sheets import map_page
from battlemap.draw.sheets.packing_list import LONGEST_ENTRY, Sort, counted_sorts, packing_list, standing
from battlemap.draw.sheets.placement import placement_sheet
from battlemap.draw.sheets.score_card import back_pages
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.model.english import spell_runs
from battlemap.model.tournament import Tournament

_SIZE = 8.5 * POINT
_LONGEST_CELL = 1500
"""In letters. An entry is never split between pages, so more is shared among several."""

Leaves = list[UnnumberedPage]


def crew_pack(
    event: Tournament,
    rounds: Sequence[PrintedRound],
    paper: Paper,
    drew: Callable[[], None],
    *,
    back_page: bool,
) -> Leaves:
    """Tables that are alike share a sheet, and a table that does not change gets no new one."""

    def padded(leaves: Leaves) -> Leaves:
        """For two-sided printing, so that each part has a leaf of its own."""
        return leaves + [UnnumberedPage(Page.of(paper))] * (len(leaves) % 2 if back_page else 0)

    sheets: list[list[Leaves]] = [[] for _ in rounds]
    for own, each in zip(sheets, rounds, strict=True):
        for _, setting in each.changed:
            own.append(padded(_sheet(setting, paper) + (back_pages(setting, paper) if back_page else [])))
            drew()
    leaves: Leaves = []
    page_of: dict[int, int] = {}
    for index, each in enumerate(rounds):
        front: Leaves = []
        for _ in range(2):  # It gives page numbers, which depend on its own length.
            page = len(leaves) + len(front) + 1
            for group, sheet in zip(each.changed, sheets[index], strict=True):
                page_of |= dict.fromkeys(group.numbers, page)
                page += len(sheet)
            if index:
                front = padded(_changes_pages(event, rounds[index - 1], each, page_of, paper))
            else:
                front = padded(_packing_pages(rounds, page_of, paper))
        leaves += [*front, *(leaf for sheet in sheets[index] for leaf in sheet)]
    return leaves


def _sheet(setting: TableSetUp, paper: Paper) -> Leaves:
    if hexes := setting.scene.hexes:
        return [map_page(setting, hexes, paper)[0]]
    return placement_sheet(setting, paper)


def _packing_pages(rounds: Sequence[PrintedRound], page_of: Mapping[int, int], paper: Paper) -> Leaves:
    groups = rounds[0].groups
    pages = [page_of[group.numbers[0]] for group in groups]
    return packing_list([group.setting for group in groups], pages, paper, [each.tables for each in rounds])


def _changes_pages(
    event: Tournament, before: PrintedRound, after: PrintedRound, page_of: Mapping[int, int], paper: Paper
) -> Leaves:
    title = f"{after.title}: what changes"
    time = f"{after.title}: {after.written.time}" if after.written.time else ""
    subtitle = " · ".join(filter(None, [event.name, f"After {before.title}", time]))
    flow, words = Flow(paper, title, subtitle), _in_all(standing(before.tables), standing(after.tables))
    width = flow.page.free_width
    flow.pour([row for line in words for row in paragraph_rows(line, 9.5 * POINT, width)])
    flow.add_list(_by_table(before, after, page_of, width))
    return flow.leaves(title)


def _in_all(had: Counter[Sort], needs: Counter[Sort]) -> list[str]:
    """For the whole hall. What one table gives up and another takes is in neither list."""
    lines = [
        f"{lead}: {counted_sorts(sorts, had | needs)}."
        for lead, sorts in (("Out of the store", needs - had), ("Back to the store", had - needs))
        if sorts
    ]
    return lines or ["Nothing comes out of the store, and nothing goes back."]


def _by_table(before: PrintedRound, after: PrintedRound, page_of: Mapping[int, int], width: float) -> Listing:
    """Tables that need the same work share an entry."""
    known: dict[tuple[int, int], tuple[str, ...]] = {}
    alike: dict[tuple[str, int, tuple[str, ...]], list[int]] = {}
    for number, (was, now) in enumerate(zip(before.tables, after.tables, strict=True), 1):
        if (pair := (id(was), id(now))) not in known:
            known[pair] = tuple(changes(was, now))
        becomes = f"{now.layout.name}\n{mission_name(now)}"
        alike.setdefault((becomes, page_of[number], known[pair]), []).append(number)
    entries = []
    for (becomes, page, work), numbers in alike.items():
        facts = [spell_runs(numbers), becomes, str(page)]
        steps = [part for step in work for part in wrap(step, 1, LONGEST_ENTRY)]
        is_short = sum(map(len, steps)) < _LONGEST_CELL
        for index, text in enumerate(["\n".join(steps)] if is_short else steps):
            entries.append([*([""] * len(facts) if index else facts), text])
    columns = [
        ListColumn("TABLES", bold=True, wraps=True, widest=8),
        ListColumn("BECOME", wraps=True, widest=16),
        ListColumn("PAGE", "end"),
        ListColumn("ON EACH", wraps=True),
    ]
    return Listing(columns, entries, _SIZE, width, leading=1.9)
