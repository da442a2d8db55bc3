"""The page of an event: the schedule, and any table of any round in one tap.

Each table of each round is only a heading. When a link leads there, the style sheet shows the map, the
briefing and the terrain that its classes name, so each of those is in the file once.
"""

from collections.abc import Callable, Iterator

from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.exports.web.page import Markup, WebPage, paragraphs, tag
from battlemap.draw.exports.web.table_page import Parts, parts_of_page
from battlemap.model.english import counted
from battlemap.model.game.scene import Scene
from battlemap.model.lengths import Units
from battlemap.model.tournament import Tournament, spell_tables


def event_page(event: Tournament, units: Units, report: Callable[[float], object] = lambda _: None) -> str:
    page, rounds = WebPage(event.title), range(len(event.rounds))
    held: dict[tuple[str, Markup], str] = {}
    names: dict[object, list[str]] = {}
    seats = []
    for index in rounds:
        for numbers, scene in event.set_ups(index):
            key = event.grid[index][numbers[0] - 1], *scene.options.items()
            if key not in names:
                parts = zip(Parts._fields, parts_of_page(page, ExportedTable(scene, units)), strict=True)
                names[key] = [held.setdefault(part, f"p{len(held)}") for part in parts if part[1]]
            seats += [_seat(event, index, number, scene, names[key], units) for number in numbers]
            report(len(seats) / (event.tables * len(rounds)))
    sections = (tag(f"section.part.{kind}", part, id=name) for (kind, part), name in held.items())
    style = "".join(f".{name}:target~#{name}{{display:block}}" for name in held.values())
    return page.text([seats, sections, tag("div", _front(event), id="front")], style)


def _address(round_index: int, table: int) -> str:
    return f"round-{round_index + 1}-table-{table}"


def _seat(event: Tournament, index: int, table: int, scene: Scene, parts: list[str], units: Units) -> Markup:
    others = (
        tag("a.on" if each == index else "a", str(each + 1), href=f"#{_address(each, table)}")
        for each in range(len(event.rounds))
    )
    mission = scene.scenario.name if scene.scenario else ""
    facts = [scene.layout.name if mission else "", scene.board.spell_size(units)]
    when = [event.round_title(index), event.rounds[index].time, f"Table {table}"]
    return tag(
        ".".join(["header", "seat", *parts]),
        tag("nav", tag("a.back", "‹ Schedule", href="#"), tag("span", "Round"), others),
        tag("p.news", " · ".join(filter(None, when))),
        tag("h1", mission or scene.title),
        tag("p", " · ".join(filter(None, facts))),
        paragraphs(event.rounds[index].notes),
        id=_address(index, table),
    )


def _front(event: Tournament) -> Iterator[Markup]:
    logo = tag("img", src=f"data:image/jpeg;base64,{event.logo}", alt="") if event.logo else ""
    size = f"{counted(len(event.rounds), 'round')} · {counted(event.tables, 'table')}"
    yield tag("header.cover", logo, tag("h1", event.title), tag("p", event.when_and_where), tag("p", size))
    if event.text.strip():
        yield tag("div.card.inside", paragraphs(event.text))
    for index, each in enumerate(event.rounds):
        links = (tag("a", str(n), href=f"#{_address(index, n)}") for n in range(1, event.tables + 1))
        yield tag(
            "div.card.inside.round",
            tag("h2", event.round_title(index), tag("small", each.time)),
            _missions(event, index),
            paragraphs(each.notes),
            tag("p.note", "Tap your table"),
            tag("nav.tables", links),
        )


def _missions(event: Tournament, index: int) -> Iterator[Markup]:
    tables: dict[str, list[int]] = {}
    for numbers, scene in event.set_ups(index):
        tables.setdefault(scene.scenario.name if scene.scenario else "No mission", []).extend(numbers)
    for mission, numbers in tables.items():
        where = tag("small", spell_tables(sorted(numbers))) if len(tables) > 1 else ""
        yield tag("p.mission", tag("b", mission), " ", where)
