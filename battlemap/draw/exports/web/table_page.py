"""The page of one table: its map, its models, its briefing, and where each piece goes."""

from collections.abc import Iterator
from typing import NamedTuple

from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.exports.web.maps import WebMaps, legend
from battlemap.draw.exports.web.page import Content, Markup, WebPage, fold, joined_up, paragraphs, tag
from battlemap.draw.maps.whole_table import subtitle_of
from battlemap.draw.sheets.reference_points import from_edges, reference_points
from battlemap.draw.sheets.table_set_up import TableSetUp, is_reversed, movement_of, size_of, spell_height
from battlemap.geometry.plane import Point
from battlemap.model.english import capital, counted
from battlemap.model.frozen import SIDES
from battlemap.model.game.scene import played_on
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import Units, in_units
from battlemap.model.scenarios.words.briefing import TextSection, briefing
from battlemap.rules.play.status_labels import conditions_of, ending_of, progress_of

_EDGES = {"N": "north", "S": "south", "E": "east", "W": "west"}
_SIGHTS = {"obscures": "obscures", "area": "area sight", "ruin": "ruin sight"}


class Parts(NamedTuple):
    """In the order that they are read. Any may be empty."""

    map: Markup
    models: Markup
    briefing: Markup
    terrain: Markup


def table_page(table: ExportedTable) -> str:
    scene, state = table.scene, table.state
    page = WebPage(scene.title)
    is_refereed = state and state.clock.stage != "sandbox"
    news = [progress_of(state), ending_of(state)] if state and is_refereed else []
    header = tag(
        "header",
        tag("h1", scene.title),
        tag("p", subtitle_of(scene, table.units)),
        tag("p.news", " · ".join(filter(None, news))),
    )
    parts = zip(Parts._fields, parts_of_page(page, table), strict=True)
    return page.text([header, *(tag(f"section.{name}", part) for name, part in parts if part)])


def parts_of_page(page: WebPage, table: ExportedTable) -> Parts:
    maps, shown = WebMaps(page, table), table.map
    notes = [tag("p.note", " · ".join(shown.notes))] if shown.notes else []
    has_map = bool(table.scene.scenario or table.state or shown.keys or not table.scene.pieces)
    return Parts(
        tag("div.card", maps.deployment(), legend(page, shown.keys), notes) if has_map else Markup(),
        joined_up(_models(table.state, table.units) if table.state else ()),
        joined_up(_briefing(table)),
        joined_up(_terrain(table, maps)),
    )


def _briefing(table: ExportedTable) -> Iterator[Markup]:
    scene = table.scene
    if scene.scenario is None:
        return
    sections = briefing(played_on(scene.scenario, scene.layout), scene.options, table.units)
    for index, section in enumerate(sections):
        is_wanted_first = not index or section.topic == "scoring" or (section.numbered and not table.state)
        if section.kind == "credit":
            yield tag("p.note", section.paragraphs)
        else:
            title = "Measurements" if section.topic == "map" else section.title
            yield fold(title, map(paragraphs, section.paragraphs), _bullets(section), is_open=is_wanted_first)


def _bullets(section: TextSection) -> Content:
    if section.cells:
        headings, *rows = section.cells
        head = tag("tr", (tag("th", cell) for cell in headings))
        return tag("table", head, (tag("tr", (tag("td", cell) for cell in row)) for row in rows))
    leads = section.leads or [""] * len(section.bullets)
    items = [
        tag("li", tag("b", lead) if lead else "", text.removeprefix(lead))
        for lead, text in zip(leads, section.bullets, strict=True)
    ]
    return tag("ol" if section.numbered else "ul", items) if items else ""


def _entry(number: int, name: str, facts: list[str]) -> list[Markup]:
    about = tag("small", " · ".join(filter(None, facts)))
    return [tag("span.number", str(number)), tag("span", tag("b", name), about)]


def _models(state: State, units: Units) -> Iterator[Markup]:
    def entry(model: Model) -> Markup:
        is_here = model.state == "table"
        facts = [model.unit, *conditions_of(state, model), *map(str, model.tallies)]
        facts.append(state.scene.board.spell_place(model.at, units) if is_here else "")
        words = [in_units(fact, units) for fact in facts]
        return tag("li.entry" if is_here else "li.entry.away", _entry(model.number, model.name, words))

    for side in SIDES:
        if force := state.force(side):
            here = sum(model.state == "table" for model in force)
            title = [capital(side), tag("small", f"{counted(here, 'model')} on the table")]
            yield fold(title, tag(f"ul.entries.{side}", map(entry, force)))
    if notes := [thing.text for thing in state.things.values() if thing.type == "note"]:
        yield fold("Notes", map(paragraphs, notes), is_open=True)


def _terrain(table: ExportedTable, maps: WebMaps) -> Iterator[Markup]:
    """Numbered as on the placement sheet."""
    scene, units = table.scene, table.units
    if not scene.pieces:
        return
    setting = TableSetUp(scene.layout.but(terrain=scene.pieces), units=units)
    pairs = reference_points(setting.pieces, scene.table, maps.size)

    def place(kind: str, at: Point) -> Markup:
        unit = "″" if units == "in" else "\xa0cm"
        ways = (
            f"{figure}{unit} from the {_EDGES[edge]}" for figure, edge in from_edges(at, scene.table, units)
        )
        return tag(f"p.point.{kind}", ", ".join(ways))

    entries = []
    for number, (piece, region, pair) in enumerate(
        zip(setting.pieces, setting.regions, pairs, strict=True), 1
    ):
        height, cover = spell_height(piece, units), piece.nature.cover
        facts = [
            size_of(piece, units),
            height.lower() if height == "Flat" else f"{height} high",
            "" if cover == "none" else f"{cover} cover",
            _SIGHTS.get(piece.nature.sight, ""),
            movement_of(piece).lower().removeprefix("free"),
            "mirrored" if is_reversed(piece) else "",
        ]
        entries.append(
            tag(
                "details",
                tag("summary.entry", _entry(number, piece.title, facts)),
                maps.measured(piece.title, region, pair),
                map(place, ("filled", "open"), pair),
            )
        )
    title = ["Terrain", tag("small", counted(len(entries), "piece"))]
    advice = tag("p.note", "Tap a piece to see how to place it.")
    credit = tag("p.note", "" if scene.scenario else scene.layout.credit)
    yield fold(
        title,
        maps.numbered(setting.regions),
        advice,
        tag("div.entries", entries),
        credit,
        is_open=not table.state,
    )
