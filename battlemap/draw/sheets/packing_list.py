"""The front of an event pack: everything to bring, and then what goes to each table."""

import operator
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from textwrap import shorten
from typing import NamedTuple

from battlemap.draw.core.text_layout import wrap
from battlemap.draw.pages.flow import Flow
from battlemap.draw.pages.page import POINT, Paper
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.pages.striped_list import ListColumn, Listing
from battlemap.draw.sheets.table_set_up import TableSetUp, footprint_card, size_of, spell_height, tokens_of
from battlemap.model.english import counted

_SIZE = 7.5 * POINT
LONGEST_ENTRY = 600
"""In sizes of the lettering. An entry is never split between pages, so it must be short enough for one."""
_LONGEST_NAME = 60


class Sort(NamedTuple):
    """What two things share when nobody fetching one from a box could tell them apart."""

    name: str
    size: str = ""
    """None for a marker."""
    height: str = ""
    kind: str = ""


def sorts_on(setting: TableSetUp) -> list[Sort]:
    """Of each piece. Objectives that are terrain lose their numbers: in the box, any one will do."""
    markers, units = setting.deployment.markers, setting.units
    names = {m.piece.title: m.piece.title.removesuffix(f" {m.label}") for m in markers if m.piece}
    return [
        Sort(card.title, size_of(card, units), kind=card.kind)
        if (card := footprint_card(p))
        else Sort(names.get(p.title, p.title), size_of(p, units), spell_height(p, units), p.kind)
        for p in setting.pieces
    ]


def stock_of(setting: TableSetUp) -> Counter[Sort]:
    return Counter([*sorts_on(setting), *(Sort(token.name) for token in tokens_of(setting))])


def standing(tables: Sequence[TableSetUp]) -> Counter[Sort]:
    """All that these tables hold at once. One that is listed many times is looked at once."""
    copies, stock = Counter(map(id, tables)), Counter[Sort]()
    for key, table in {id(table): table for table in tables}.items():
        stock.update({sort: count * copies[key] for sort, count in stock_of(table).items()})
    return stock


def _in_order(sorts: Iterable[Sort]) -> list[Sort]:
    return sorted(sorts, key=lambda sort: (not sort.size, sort.name.casefold() if sort.size else ""))


def counted_sorts(stock: Counter[Sort], among: Iterable[Sort]) -> str:
    """A size is given where one `among` the others has the same name."""
    namesakes = Counter(sort.name for sort in among)
    things = (
        f"{stock[sort]} × {sort.name}" + (f" ({sort.size})" if sort.size and namesakes[sort.name] > 1 else "")
        for sort in _in_order(stock)
    )
    return ", ".join(thing.replace(" ", "\xa0") for thing in things)  # Each count stays with its name.


def packing_list(
    settings: Sequence[TableSetUp],
    first_pages: Sequence[int],
    paper: Paper,
    rounds: Sequence[Sequence[TableSetUp]] = (),
) -> list[UnnumberedPage]:
    """`first_pages` has the number of the page on which each one's sheet begins.

    An event gives every table of each of its `rounds`. It needs as many of a thing as its fullest round does.
    """
    stocks = [standing(tables) for tables in rounds or [settings]]
    most = reduce(operator.or_, stocks)
    pieces = counted(sum(count for sort, count in most.items() if sort.size), "piece")
    subtitle = f"{counted(len(rounds[0] if rounds else settings), 'table')} · {pieces} of terrain"
    subtitle += f" · the most of each that stands at one time, in {len(rounds)} rounds" if rounds[1:] else ""
    events = {setting.layout.event.strip() for setting in settings} - {""}
    name = shorten(events.pop(), _LONGEST_NAME, placeholder="…") if len(events) == 1 else ""
    title = f"{name}: packing list" if name else "Packing list"
    flow = Flow(paper, title, subtitle)
    width, heading = flow.page.free_width, "By table, to begin with" if rounds[1:] else "By table"
    flow.add_list(_totals(most, stocks, width), "In all")
    flow.add_list(_by_table(settings, first_pages, most, width), heading)
    return flow.leaves("Packing list")


def _totals(most: Counter[Sort], stocks: Sequence[Counter[Sort]], width: float) -> Listing:
    """With each round's own count, if they differ."""
    shown = stocks if any(stock != most for stock in stocks) else []
    has_heights = any(sort.height for sort in most)
    entries = [
        [
            str(most[sort]),
            sort.name,
            sort.size,
            *([sort.height or ("Footprint" if sort.size else "")] if has_heights else []),
            *(str(stock[sort] or "–") for stock in shown),
        ]
        for sort in _in_order(most)
    ]
    columns = [
        ListColumn("BRING", "end", bold=True),
        ListColumn("PIECE", wraps=True, close=True),
        ListColumn("SIZE"),
        *([ListColumn("HEIGHT")] if has_heights else []),
        *(ListColumn(f"R{n}" if shown[4:] else f"ROUND {n}", "end") for n in range(1, len(shown) + 1)),
    ]
    return Listing(columns, entries, _SIZE, width, abreast=1 if shown else 2, leading=1.45)


def _by_table(
    settings: Sequence[TableSetUp], first_pages: Sequence[int], among: Iterable[Sort], width: float
) -> Listing:
    entries = []
    for setting, page in zip(settings, first_pages, strict=True):
        facts = [
            str(page),
            setting.title,
            setting.layout.table.spell(setting.units),
            str(len(setting.pieces)),
        ]
        for index, stretch in enumerate(wrap(counted_sorts(stock_of(setting), among), 1, LONGEST_ENTRY)):
            entries.append([*([""] * len(facts) if index else facts), stretch])
    columns = [
        ListColumn("PAGE", "end"),
        ListColumn("TABLE", bold=True, wraps=True, widest=14),
        ListColumn("SIZE"),
        ListColumn("PIECES", "end"),
        ListColumn("TERRAIN AND MARKERS", wraps=True),
    ]
    return Listing(columns, entries, _SIZE, width, leading=1.9)
