"""The players' pack: a cover, the schedule, and each round's mission and layouts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from battlemap.draw.core.colours import FAINT, GREY, INK
from battlemap.draw.core.shapes import Colour, Group, Line, Pen, Photo, Text, box_at
from battlemap.draw.core.text_layout import few_lines, wrap
from battlemap.draw.maps.briefing_rows import COLUMNS, height_in_columns, put_whole_sections, section_rows
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.maps.scenario_pages import map_of
from battlemap.draw.packs.rounds import PrintedRound, TableGroup, mission_name, tables_in_words
from battlemap.draw.pages.columns import (
    GUTTER,
    Row,
    column_width,
    height_of,
    paragraph_rows,
)
from battlemap.draw.pages.flow import Flow
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage, headed_page
from battlemap.draw.pages.striped_list import ListColumn, Listing
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.model.english import counted, joined, spell_runs
from battlemap.model.game.scene import played_on
from battlemap.model.mat import jpeg_size
from battlemap.model.scenarios.words.briefing import TextSection, briefing
from battlemap.model.tournament import Tournament

_LOGO = 4.2, 2.8
"""The most width and height."""
_MOST_CENTRED = 3
"""Short lines of welcome. More, or longer ones, are set as prose."""
_COVER_INSET = 0.7
_BESIDE_A_MAP = ((9 * POINT, 5.4), (8.5 * POINT, 4.6), (8 * POINT, 3.9))
"""Sizes for a briefing that shares a page with its map, each with the least height that it must leave."""
_CAPTION, _TALLEST_LAYOUT = 0.36, 3.9
_MOST_NAMED, _MOST_ROUNDS_ABREAST = 3, 4

Leaves = list[UnnumberedPage]


def players_pack(
    event: Tournament, rounds: Sequence[PrintedRound], paper: Paper, drew: Callable[[], None]
) -> Leaves:
    parts: list[Leaves] = []
    for each in rounds:
        parts.append([*_round_pages(event, each, paper)])
        drew()
    cover, schedule = _cover(event, paper), Leaves()
    for _ in range(2):  # It gives page numbers, which depend on its own length.
        starts = [len(cover) + len(schedule) + sum(map(len, parts[:n])) + 1 for n in range(len(parts))]
        schedule = _schedule(event, rounds, starts, paper)
    return [*cover, *schedule, *(leaf for part in parts for leaf in part)]


def _prose(text: str, size: float, width: float) -> list[Row]:
    """A blank line parts paragraphs."""
    rows: list[Row] = []
    for paragraph in filter(str.strip, text.split("\n\n")):
        first, *rest = paragraph_rows(paragraph.strip(), size, width)
        rows += [replace(first, space_above=size * 0.8), *rest]
    return rows


def _cover(event: Tournament, paper: Paper) -> Leaves:
    page = Page.of(paper)
    page.west, page.east, page.south = page.west + _COVER_INSET, page.east - _COVER_INSET, page.south + 0.3
    middle, rows = page.width / 2, _prose(event.text, 11 * POINT, page.free_width)
    page.north -= max(0.2, (page.free_height - height_of(rows) - 2 - _LOGO[1] * bool(event.logo)) / 3)
    if event.logo:
        across, down = jpeg_size(event.logo)
        scale = min(_LOGO[0] / across, _LOGO[1] / down)
        box = box_at((middle, page.north - down * scale / 2), across * scale, down * scale)
        page.add([Photo(box, event.logo)], down * scale + 0.4)

    def centre(text: str, size: float, colour: Colour, *, bold: bool = False) -> None:
        for line in wrap(text, size, page.free_width, bold) if text else ():
            page.add([Text((middle, page.north - size * 0.6), line, size, colour, bold)], size * 1.3)

    centre(event.title, (34 if len(event.title) < 50 else 24) * POINT, INK, bold=True)
    centre(event.when_and_where, 15 * POINT, INK)
    page.north -= 0.06
    centre(
        f"Players’ pack · {counted(len(event.rounds), 'round')} · {counted(event.tables, 'table')}",
        11 * POINT,
        GREY,
    )
    if rows:
        level = page.north - 0.25
        page.add([Line(((middle - 1, level), (middle + 1, level)), Pen(FAINT, POINT))], 0.5)
    if len(rows) == len([*filter(str.strip, event.text.splitlines())]) <= _MOST_CENTRED:
        centre(event.text.strip(), 11 * POINT, INK)
        rows = []
    pages = [page]
    while rows := pages[-1].fill(rows):
        pages.append(headed_page(paper, event.title, "From the organiser, continued"))
    page.west, page.east = page.margin, page.width - page.margin
    return [UnnumberedPage(each, "Cover" if each is page else "") for each in pages]


def _named(names: Sequence[str], noun: str) -> str:
    different = [*dict.fromkeys(names)]
    return joined(different) if len(different) <= _MOST_NAMED else counted(len(different), noun)


def _schedule(
    event: Tournament, rounds: Sequence[PrintedRound], starts: Sequence[int], paper: Paper
) -> Leaves:
    flow = Flow(paper, "Schedule", " · ".join(filter(None, [event.name, event.when_and_where])))
    width, is_timed = flow.page.free_width, any(each.written.time for each in rounds)
    entries = [
        [
            each.title,
            *([each.written.time] if is_timed else []),
            _named([mission_name(table) for table in each.tables], "mission"),
            _named([table.layout.name for table in each.tables], "layout"),
            str(start),
        ]
        for each, start in zip(rounds, starts, strict=True)
    ]
    columns = [
        ListColumn("ROUND", bold=True, wraps=True),
        *([ListColumn("TIME", wraps=True)] if is_timed else []),
        *(ListColumn(heading, wraps=True) for heading in ("MISSION", "TERRAIN")),
        ListColumn("PAGE", "end"),
    ]
    flow.add_list(Listing(columns, entries, 10.5 * POINT, width, leading=2.2))
    if any(each.groups[1:] for each in rounds):
        for start in range(0, len(rounds), _MOST_ROUNDS_ABREAST):
            flow.add_list(_by_table(rounds[start : start + _MOST_ROUNDS_ABREAST], width), "Table by table")
    return flow.leaves("Schedule")


def _by_table(rounds: Sequence[PrintedRound], width: float) -> Listing:
    """A mission is named only in a round that has several."""
    alike: dict[tuple[str, ...], list[int]] = {}
    mixed = [len({*map(mission_name, each.tables)}) > 1 for each in rounds]
    for number, tables in enumerate(zip(*(each.tables for each in rounds), strict=True), 1):
        cells = (
            t.layout.name + (f"\n{mission_name(t)}" if m else "") for t, m in zip(tables, mixed, strict=True)
        )
        alike.setdefault(tuple(cells), []).append(number)
    size = 9 * POINT
    titles = (few_lines([each.title.upper()], 1, size, width / (len(rounds) + 1), True)[0] for each in rounds)
    columns = [
        ListColumn("TABLE", bold=True, wraps=True, widest=8),
        *(ListColumn(t, wraps=True) for t in titles),
    ]
    return Listing(columns, [[spell_runs(n), *cells] for cells, n in alike.items()], size, width, leading=1.9)


def _round_pages(event: Tournament, printed: PrintedRound, paper: Paper) -> Iterator[UnnumberedPage]:
    """A page for each mission, whose map has the terrain of a lone layout. Several follow it, smaller."""
    missions: dict[int, list[TableGroup]] = {}
    for group in printed.groups:
        missions.setdefault(id(group.setting.scenario), []).append(group)
    for place, groups in enumerate(missions.values()):
        setting, numbers = groups[0].setting, [number for group in groups for number in group.numbers]
        title = f"{printed.title}: {setting.scenario.name}" if setting.scenario else printed.title
        facts = [
            printed.written.time,
            tables_in_words(numbers, event.tables),
            counted(len(groups), "layout") if groups[1:] else setting.layout.name,
            _named([group.setting.scene.board.spell_size(setting.units) for group in groups], "size"),
        ]
        subtitle = " · ".join(filter(None, facts))
        flow = Flow(paper, title, subtitle, north_arrow=True, footer_lines=3)
        flow.pour(_prose("" if place else printed.written.notes, 10 * POINT, flow.page.free_width))
        if setting.scenario or not groups[1:]:
            _mission(flow, groups)
        if groups[1:]:
            _gallery(flow, groups, event.tables)
        credits = [
            setting.scenario.credit if setting.scenario else "",
            *(g.setting.layout.credit for g in groups),
        ]
        credit = " ".join(dict.fromkeys(credits)).strip()
        yield from flow.leaves(title, credit)


def _map(setting: TableSetUp) -> TableMap:
    if setting.scenario:
        return map_of(setting.scenario, setting.options, setting.layout, setting.units)
    return TableMap(
        setting.deployment, setting.layout.terrain, units=setting.units, mat=setting.layout.picture
    )


def _mission(flow: Flow, groups: Sequence[TableGroup]) -> None:
    setting = groups[0].setting
    table_map, sections = _map(setting), _briefing(groups)
    if groups[1:]:
        bare = replace(setting, layout=setting.layout.but(terrain=(), picture=None))
        table_map = _map(bare)
        if any(_has_own_objectives(group.setting) for group in groups):
            notes = (*table_map.notes, "The objectives are on each layout’s own map")
            table_map = replace(table_map, deployment=replace(table_map.deployment, markers=()), notes=notes)
    flow.need(_BESIDE_A_MAP[-1][1])
    page = flow.page
    for size, least in _BESIDE_A_MAP:
        if (left := page.free_height - height_in_columns(sections, size, page.free_width) - 0.2) >= least:
            table_map.put_on(page, left)
            break
    else:
        size = _BESIDE_A_MAP[0][0]
        table_map.put_on(page, min(page.free_height, 6.5))
    if rest := put_whole_sections(page, sections, size):
        flow.turn()
        flow.pour(section_rows(rest, size, column_width(page.free_width, COLUMNS)), COLUMNS)


def _has_own_objectives(setting: TableSetUp) -> bool:
    return any(marker.is_laid for marker in setting.deployment.markers)


def _briefing(groups: Sequence[TableGroup]) -> list[TextSection]:
    """Without what the map and the footer show, or the rulings for a whole game."""
    setting = next((g.setting for g in groups if _has_own_objectives(g.setting)), groups[0].setting)
    if not setting.scenario:
        return []
    sections = briefing(played_on(setting.scenario, setting.layout), setting.options, setting.units)
    return [s for s in sections if s.kind not in ("credit", "general-rulings") and s.topic != "map"]


def _gallery(flow: Flow, groups: Sequence[TableGroup], tables: int) -> None:
    abreast = 2 if groups[2:] else 1
    width = column_width(flow.page.free_width, abreast)
    for start in range(0, len(groups), abreast):
        pair = groups[start : start + abreast]
        height = min(
            _TALLEST_LAYOUT,
            max(width * g.setting.scene.table.depth / g.setting.scene.table.width for g in pair),
        )
        flow.need(height + _CAPTION)
        page = flow.page
        for place, (numbers, setting) in enumerate(pair):
            west, table = page.west + place * (width + GUTTER), setting.scene.table
            caption = f"{tables_in_words(numbers, tables)} · {setting.layout.name}"
            caption = few_lines([caption], 1, 9.5 * POINT, width, True)[0]
            scale = min((width - 0.25) / table.width, (height - 0.15) / table.depth)
            drawing = replace(_map(setting), dimensions=False, labels=False).drawing(scale)
            page.add([Text((west + 0.2, page.north - 0.12), caption, 9.5 * POINT, INK, True, "start")])
            page.add([Group(tuple(drawing), (west + 0.2, page.north - 0.26 - table.depth * scale), scale)])
        page.north -= height + _CAPTION
