"""A battle report: the result, and then a map and the log of each turn."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby

import shapely

from battlemap.draw.arrows import arrowhead
from battlemap.draw.colours import INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.columns import Row, column_width, level_height, paragraph_rows, pour
from battlemap.draw.maps.legend import Key
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.maps.scenario_pages import COLUMNS, section_rows, text_pages
from battlemap.draw.page import POINT, Page, Paper
from battlemap.draw.picture import Disc, Line, Pen, Picture, Shape
from battlemap.draw.rulers import lettering_size
from battlemap.draw.tabletop import subtitle_of, what_stays
from battlemap.draw.things import all_things
from battlemap.geometry.plane import Point, bearing, length_of, polar
from battlemap.model.events import Event, Moved
from battlemap.model.frozen import Side
from battlemap.model.lengths import Units, in_units, spell_number
from battlemap.model.scenarios.briefing import Section
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.match import Match
from battlemap.rules.score import score
from battlemap.rules.status import conditions_of, ending_of

TEXT = 8.5 * POINT
LEAST_MAP = 0.45
"""Of a page's height. The map gives up the rest if that lets the words fit beneath it."""


def trails(events: Iterable[Event], before: State, size: float) -> Iterator[Shape]:
    """An arrow along each move, from a hollow dot where it began."""
    known = {token.id: token for token in before.tokens}
    for event in events:
        if isinstance(event, Moved) and event.id in known and length_of(event.path) > size / 2:
            side = known[event.id].side if isinstance(known[event.id], Model) else None
            yield from _trail(event.path, mixed(SIDE_COLOURS[side], INK, 0.25) if side else INK, size)


def _trail(path: tuple[Point, ...], colour: str, size: float) -> list[Shape]:
    pen, line = Pen(colour, size * 0.16), shapely.LineString(path)
    tail, tip = (line.interpolate(share, normalized=True) for share in (0.5, 0.6))
    head = arrowhead((tip.x, tip.y), bearing((tail.x, tail.y), (tip.x, tip.y)), size * 0.8, colour)
    return [Line(path, pen), head, Disc(path[0], size * 0.26, WHITE, pen)]


def _cross(at: Point, colour: str, size: float) -> list[Shape]:
    ends = [(polar(at, angle, size * 0.7), polar(at, angle, -size * 0.7)) for angle in (45, 135)]
    return [
        Line(stroke, Pen(ink, size * width))
        for ink, width in ((WHITE, 0.42), (colour, 0.24))
        for stroke in ends
    ]


def _deaths(before: State, after: State, size: float) -> Iterator[Shape]:
    was = {token.id: token for token in before.tokens}
    for token in after.aside.values():
        if token.state == "killed" and was.get(token.id) != token:
            yield from _cross(token.at, SIDE_COLOURS[token.side] if token.side else INK, size)


def _turns(match: Match, side: Side | None) -> Iterator[tuple[int, State, list[Event], State]]:
    """Each turn, with the state before it, its events and the state after. Turn 0 is the set-up."""
    state, told = match.view(side, 0), []
    for event in (event for step in match.steps(side) for event in step):
        before, state = state, state.after([event])
        told.append((state.clock.turn, before, event, state))
    for turn, run in groupby(told, key=lambda entry: entry[0]):
        entries = list(run)
        yield turn, entries[0][1], [entry[2] for entry in entries], entries[-1][3]


def _summary(state: State) -> Iterator[Section]:
    result, is_over = score(state), state.clock.stage == "over"
    outcome = f"{result.headline}. {result.reason}" if is_over else f"The game is not over. {result.reason}"
    ending = ending_of(state)
    yield Section("Result", tuple(filter(None, [outcome, ending])))
    for side, total in result.totals.items():
        lines = (line for line in result.lines if line.side == side)
        points = tuple(f"{spell_number(line.points, 2)} · {line.reason}" for line in lines)
        if points:
            yield Section(f"{side.capitalize()}’s score: {spell_number(total, 2)}", bullets=points)
    for side in result.totals:
        fates = (
            f"{model.number} {model.name}, {spell_number(model.cost)} points: "
            + (", ".join(conditions_of(state, model)) or "unhurt")
            for model in state.force(side)
        )
        name = state.facts.get(f"force/{side}")
        yield Section(f"{side.capitalize()}’s force" + f": {name}" * bool(name), bullets=tuple(fates))


def _map(before: State, events: list[Event], after: State, units: Units) -> TableMap:
    scene = after.scene
    size = lettering_size(scene.table)
    moves, deaths = list(trails(events, after, size)), list(_deaths(before, after, size))
    keys = [Key(_trail(((-1.2, 0), (1.4, 0)), INK, 1.2), "A move, from the hollow dot")] * bool(moves)
    keys += [Key(_cross((0, 0), INK, 1.2), "Killed here")] * bool(deaths)
    zones = what_stays(scene.deployment, "play") if scene.deployment else None
    extra = [*moves, *deaths, *all_things(after, size, units)]
    return TableMap(
        scene.table, zones, scene.pieces, extra, keys, units=units, dimensions=False, mat=scene.layout.picture
    )


def battle_report(
    match: Match,
    side: Side | None = None,
    units: Units = "in",
    paper: Paper = "a4",
    progress: Callable[[float], None] = lambda _: None,
) -> list[Picture]:
    """Only what that side knows, or with no side what an onlooker does."""
    final, numbers, pages = match.view(side), map(str, count(1)), []
    name = final.scene.title
    width = column_width(Page.of(paper).free_width, COLUMNS)

    def add(title: str, subtitle: str, table_map: TableMap, rows: list[Row]) -> None:
        page = Page.of(paper)
        page.heading(title, subtitle, north_arrow=True)
        page.footer(f"{name}: battle report", next(numbers))
        left = page.free_height - level_height(rows, COLUMNS) - 0.4
        table_map.put_on(page, max(left, page.free_height * LEAST_MAP))
        shapes, rest = pour(rows, page.free, COLUMNS)
        page.add(shapes)
        pages.append(page.picture(title))
        pages.extend(more.picture() for more in text_pages(rest, title, "continued", paper, numbers))

    add(
        f"{name}: battle report",
        subtitle_of(final.scene, units),
        _map(final, [], final, units),
        section_rows(_summary(final), TEXT, width),
    )
    for turn, before, events, after in _turns(match, side):
        progress(turn / (final.clock.turn + 1))
        lines = (
            f"{event.text} ({event.detail})" if event.detail else event.text for event in events if event.text
        )
        rows = [row for line in lines for row in paragraph_rows(in_units(line, units), TEXT, width)]
        totals = " · ".join(f"{each} {spell_number(total, 2)}" for each, total in score(after).totals.items())
        standing = f"Had it ended here: {totals}" if score(after).lines and turn else name
        add(
            f"Turn {turn}" if turn else "Set-up",
            standing,
            _map(before, events if turn else [], after, units),
            rows,
        )
    return pages
