"""A scenario in print: its map and its briefing, on one page where they can both be read."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat

from battlemap.draw.core.shapes import Picture
from battlemap.draw.maps.briefing_rows import (
    ROOMY_TEXT,
    height_in_columns,
    put_whole_sections,
    section_pages,
)
from battlemap.draw.maps.distance_choice import distances_of
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.model.english import counted
from battlemap.model.game.scene import played_on
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import TextSection, briefing

_SHARED_PAGE = ((9 * POINT, 6.2), (8.5 * POINT, 5.4), (8 * POINT, 4.7))
"""Sizes for a briefing that shares a page with its map, each with the least height that it must leave."""
_SLACK = 0.2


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
        subtitle = subtitle_of(scenario, table_map, layout)
        return [table_map.sheet(scenario.name, subtitle, scenario.credit, None)]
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
    if deployment.points or any(not marker.is_laid for marker in deployment.markers):
        yield "Place each symbol by its centre"
    distances = distances_of(deployment)
    if distances.tags:
        yield "A pair of figures is from the west edge, then the south"
    if not distances.is_complete:
        yield "The briefing gives the places that there is no room for here"


def briefed_pages(
    scenario: Scenario,
    sections: Sequence[TextSection],
    options: Mapping[str, str] | None,
    layout: Layout | None,
    units: Units,
    paper: Paper,
) -> list[Picture]:
    """What cannot share the map's page goes overleaf, and no section is split between the two."""
    sections = [section for section in sections if section.kind != "credit"]
    table_map = map_of(scenario, options, layout, units)
    subtitle = subtitle_of(scenario, table_map, layout)
    page = Page.headed(paper, scenario.name, subtitle, scenario.credit, is_map=True)
    own = [section for section in sections if section.kind != "general-rulings"]
    # The map's own words are the next to go, since its arrows say the same.
    wishes = (sections, own, [section for section in own if section.topic != "map"])
    # Terrain needs the whole width of the page, or its heights cannot be read.
    may_shrink = not (layout and layout.terrain)
    shared = next((wish for wish in wishes if may_shrink and _share_page(page, table_map, wish)), None)
    size = ROOMY_TEXT
    if shared is None:
        size, for_map = _for_one_sheet(sections, page, table_map, may_shrink)
        table_map.put_on(page, for_map)
        rest = put_whole_sections(page, sections, size)
    else:
        rest = [section for section in sections if section not in shared]
    overleaf = section_pages(rest, size, scenario.name, f"{scenario.game} · briefing", paper, repeat(""))
    return [page.picture(scenario.name), *(page.picture() for page in overleaf)]


def _share_page(page: Page, table_map: TableMap, sections: Sequence[TextSection]) -> bool:
    """Puts the map and all these sections on the page, if both can then be read."""
    for size, least_for_map in _SHARED_PAGE:
        left = page.free_height - height_in_columns(sections, size, page.free_width) - _SLACK
        if left >= least_for_map:
            table_map.put_on(page, left)
            put_whole_sections(page, sections, size)
            return True
    return False


def _for_one_sheet(
    sections: Sequence[TextSection], page: Page, table_map: TableMap, may_shrink: bool
) -> tuple[float, float]:
    """The size of type and the map's height: smaller, if that keeps the briefing off a second sheet."""
    heights = [page.free_height, *(least for _, least in _SHARED_PAGE if may_shrink)]
    for height in heights:
        left = page.free_height - table_map.height_within(page.free_width, height)
        for size in (ROOMY_TEXT, *(size for size, _ in _SHARED_PAGE)):
            rest = put_whole_sections(Page(page.free_width, left, margin=0), sections, size)
            if height_in_columns(rest, size, page.free_width) <= page.free_height:
                return size, height
    return ROOMY_TEXT, page.free_height


def subtitle_of(scenario: Scenario, table_map: TableMap, layout: Layout | None = None) -> str:
    size = table_map.deployment.board.spell_size(table_map.units)
    turns = counted(scenario.turns, "turn") if scenario.turns else "no turn limit"
    return " · ".join(filter(None, [scenario.game, size, turns, layout.name if layout else ""]))
