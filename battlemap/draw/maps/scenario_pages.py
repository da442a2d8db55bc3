"""A scenario in print: its map and its briefing, on one page where they can both be read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from battlemap.draw.core.shapes import Picture
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.pages.columns import Row, column_width, heading_rows, level_height, paragraph_rows
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.model.english import counted
from battlemap.model.game.scene import played_on
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units
from battlemap.model.scenarios.briefing import TextSection, briefing
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.scenarios.scenario import Scenario

COLUMNS = 2
ROOMY_TEXT = 9.5 * POINT

_SHARED_PAGE = ((9 * POINT, 6.2), (8.5 * POINT, 5.4), (8 * POINT, 4.7))
"""Sizes for a briefing that shares a page with its map, each with the least height that it must leave."""
_SLACK = 0.2
_LEAST_COLUMN = 1.0


def scenario_pages(
    scenario: Scenario,
    options: Mapping[str, str] | None = None,
    layout: Layout | None = None,
    units: Units = "in",
    paper: Paper | None = "a4",
) -> list[Picture]:
    """With no `paper`, the map alone and cut to size, as a PNG or an SVG should be."""
    scenario = played_on(scenario, layout)
    if paper is None:
        table_map = map_of(scenario, options, layout, units)
        return [table_map.sheet(scenario.name, _subtitle(scenario, table_map, layout), scenario.credit, None)]
    return briefed_pages(scenario, briefing(scenario, options, units), options, layout, units, paper)


def map_of(
    scenario: Scenario, options: Mapping[str, str] | None, layout: Layout | None, units: Units
) -> TableMap:
    deployment = played_on(scenario, layout).deployment(options, layout.table if layout else None)
    notes = tuple(map_notes(scenario, deployment, units))
    mat = layout.picture if layout else None
    return TableMap(deployment, deployment.furnish(layout), notes=notes, units=units, mat=mat)


def chosen_options(scenario: Scenario, deployment: Deployment) -> list[str]:
    return [f"{each.name}: {each.choice(deployment.options[each.id]).name}" for each in scenario.options]


def map_notes(scenario: Scenario, deployment: Deployment, units: Units = "in") -> Iterator[str]:
    """The options chosen, and what else a reader needs to know to trust the map."""
    yield from chosen_options(scenario, deployment)
    if not deployment.board.is_measured:
        return
    written = scenario.table_for(deployment.options)
    if written.size != deployment.table.size:
        yield f"Fitted to this table from one of {written.spell(units)}"
    if deployment.markers or deployment.points:
        yield "Measure to the centres of symbols"


def briefed_pages(
    scenario: Scenario,
    sections: Sequence[TextSection],
    options: Mapping[str, str] | None,
    layout: Layout | None,
    units: Units,
    paper: Paper,
    first_number: int | None = None,
) -> list[Picture]:
    """Pages are numbered if there is a `first_number`."""
    numbers = (str(number) if first_number else "" for number in count(first_number or 0))
    sections = [section for section in sections if section.kind != "credit"]
    table_map = map_of(scenario, options, layout, units)
    page = Page.of(paper)
    page.heading(scenario.name, _subtitle(scenario, table_map, layout), north_arrow=True)
    page.footer(scenario.credit, next(numbers))
    width, whole_height = column_width(page.free_width, COLUMNS), page.free_height
    own = [section for section in sections if section.kind != "general-rulings"]
    # Terrain needs the whole width of the page, or its heights cannot be read.
    may_shrink = not (layout and layout.terrain)
    if may_shrink and _share_page(page, table_map, sections):
        rows = []
    elif may_shrink and own != sections and _share_page(page, table_map, own):
        rows = section_rows([section for section in sections if section not in own], ROOMY_TEXT, width)
    else:
        table_map.put_on(page, page.free_height)
        rows = _for_one_sheet(sections, page.free_height + whole_height, width)
        if page.free_height > _LEAST_COLUMN:
            rows = page.fill(rows, COLUMNS)
    overleaf = text_pages(rows, scenario.name, f"{scenario.game} · briefing", paper, numbers)
    return [page.picture(scenario.name), *(page.picture() for page in overleaf)]


def _share_page(page: Page, table_map: TableMap, sections: Sequence[TextSection]) -> bool:
    """Puts the map and all these sections on the page, if both can then be read."""
    for size, least_for_map in _SHARED_PAGE:
        rows = section_rows(sections, size, column_width(page.free_width, COLUMNS))
        left = page.free_height - level_height(rows, COLUMNS) - _SLACK
        if left >= least_for_map:
            table_map.put_on(page, left)
            page.fill(rows, COLUMNS)
            return True
    return False


def _for_one_sheet(sections: Sequence[TextSection], height: float, width: float) -> list[Row]:
    """In smaller type, if that keeps the briefing from running on to a second sheet."""
    sizes = [ROOMY_TEXT, *(size for size, _ in _SHARED_PAGE)]
    settings = (section_rows(sections, size, width) for size in sizes)
    fitting = (rows for rows in settings if level_height(rows, COLUMNS) + 2 * _SLACK <= height)
    return next(fitting, None) or section_rows(sections, ROOMY_TEXT, width)


def text_pages(
    rows: Sequence[Row], title: str, subtitle: str, paper: Paper, numbers: Iterator[str]
) -> Iterator[Page]:
    while rows:
        page = Page.of(paper)
        page.heading(title, subtitle)
        page.footer("", next(numbers))
        rows = page.fill(rows, COLUMNS)
        yield page


def section_rows(sections: Iterable[TextSection], size: float, width: float) -> list[Row]:
    rows: list[Row] = []
    for section in sections:
        rows += heading_rows(section.title, size, width)
        for paragraph in section.paragraphs:
            rows += paragraph_rows(paragraph, size, width)
        for number, text in enumerate(section.bullets, 1):
            rows += paragraph_rows(text, size, width, bullet=f"{number}." if section.numbered else "•")
    return rows


def _subtitle(scenario: Scenario, table_map: TableMap, layout: Layout | None) -> str:
    size = table_map.deployment.board.spell_size(table_map.units)
    turns = counted(scenario.turns, "turn") if scenario.turns else "no turn limit"
    return " · ".join(filter(None, [scenario.game, size, turns, layout.name if layout else ""]))
