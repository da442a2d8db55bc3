"""The front of an event pack: everything to bring, and then what goes to each table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from battlemap.draw.core.text_layout import wrap
from battlemap.draw.pages.columns import heading_rows, height_of
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage, headed_page
from battlemap.draw.pages.striped_list import ListColumn, Listing
from battlemap.draw.sheets.table_set_up import TableSetUp, copies_among, size_of, spell_height, tokens_of
from battlemap.model.english import counted
from battlemap.model.terrain import Piece

_SIZE, _HEADING_SIZE = 7.5 * POINT, 10 * POINT
_LONGEST_ENTRY = 600
"""In sizes of the lettering. An entry is never split between pages, so it must be short enough for one."""
_LEAST_ROOM = 1.2
"""A list starts on the next page if there is less than this."""


def packing_list(
    settings: Sequence[TableSetUp], first_pages: Sequence[int], paper: Paper
) -> list[UnnumberedPage]:
    """`first_pages` has the number of the page on which each table's sheet begins."""
    pieces = sum(len(setting.pieces) for setting in settings)
    subtitle = f"{counted(len(settings), 'table')} · {counted(pieces, 'piece')} of terrain"
    events = {setting.layout.event.strip() for setting in settings} - {""}
    title = f"{events.pop()}: packing list" if len(events) == 1 else "Packing list"
    pages = [headed_page(paper, title, subtitle)]
    width = pages[0].free_width
    lists = {"In all": _totals(settings, width), "By table": _by_table(settings, first_pages, width)}
    for heading, listing in lists.items():
        rows = listing.rows if listing.entries else []
        while rows:
            if pages[-1].free_height < _LEAST_ROOM or rows is not listing.rows:
                pages.append(headed_page(paper, title, f"{subtitle} · continued"))
            _head(pages[-1], heading)
            rows = listing.put_on(pages[-1], rows)
        pages[-1].north -= 0.25
    return [UnnumberedPage(page, "Packing list" if page is pages[0] else "") for page in pages]


def _head(page: Page, heading: str) -> None:
    rows = heading_rows(heading, _HEADING_SIZE, page.free_width)
    page.fill(rows, takes=height_of(rows) + 0.04)


def _packed(setting: TableSetUp) -> list[Piece]:
    """Objectives that are terrain lose their numbers: in the box, one is as good as another."""
    markers = setting.deployment.markers
    names = {m.piece.title: m.piece.title.removesuffix(f" {m.label}") for m in markers if m.piece}
    return [p.but(name=names[p.title]) if p.title in names else p for p in setting.pieces]


def _totals(settings: Sequence[TableSetUp], width: float) -> Listing:
    units = settings[0].units
    groups = copies_among(piece for setting in settings for piece in _packed(setting))
    entries = [
        [str(len(group)), group[0].title, size_of(group[0], units), spell_height(group[0], units)]
        for group in sorted(groups, key=lambda group: group[0].title.casefold())
    ]
    entries += [[str(count), name, "", ""] for name, count in _markers(settings).items()]
    columns = [
        ListColumn("BRING", "end", bold=True),
        ListColumn("PIECE", wraps=True, close=True),
        ListColumn("SIZE"),
        ListColumn("HEIGHT"),
    ]
    return Listing(columns, entries, _SIZE, width, abreast=2, leading=1.45)


def _by_table(settings: Sequence[TableSetUp], first_pages: Sequence[int], width: float) -> Listing:
    groups = copies_among(piece for setting in settings for piece in _packed(setting))
    namesakes = Counter(group[0].title for group in groups)
    entries = []
    for setting, page in zip(settings, first_pages, strict=True):
        counts = Counter(
            piece.title + (f" ({size_of(piece, setting.units)})" if namesakes[piece.title] > 1 else "")
            for piece in sorted(_packed(setting), key=lambda piece: piece.title.casefold())
        )
        # Spaces that do not break keep each count with its name.
        things = [f"{n} × {name}".replace(" ", "\xa0") for name, n in (counts + _markers([setting])).items()]
        facts = [
            str(page),
            setting.title,
            setting.layout.table.spell(setting.units),
            str(len(setting.pieces)),
        ]
        for index, stretch in enumerate(wrap(", ".join(things), 1, _LONGEST_ENTRY)):
            entries.append([*([""] * len(facts) if index else facts), stretch])
    columns = [
        ListColumn("PAGE", "end"),
        ListColumn("TABLE", bold=True, wraps=True, widest=14),
        ListColumn("SIZE"),
        ListColumn("PIECES", "end"),
        ListColumn("TERRAIN AND MARKERS", wraps=True),
    ]
    return Listing(columns, entries, _SIZE, width, leading=1.9)


def _markers(settings: Iterable[TableSetUp]) -> Counter[str]:
    return Counter(token.name for setting in settings for token in tokens_of(setting))
