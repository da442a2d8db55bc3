"""A battle report: the result, and then what mattered in each turn, with its map and its log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

import shapely

from battlemap.draw.core.arrows import arrowhead
from battlemap.draw.core.colours import FAINT, GREY, INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Disc, Group, Line, Pen, Picture, Shape, Text, rectangle, saltire
from battlemap.draw.maps.briefing_rows import COLUMNS, section_rows
from battlemap.draw.maps.legend import Key
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.maps.whole_table import RUIN, model_keys, ruin_shapes, subtitle_of, what_stays
from battlemap.draw.models.underlays import Fallen, fallen
from battlemap.draw.pages.columns import Row, Run, column_width, height_of, level_height, mixed_rows, pour
from battlemap.draw.pages.page import POINT, Page, Paper, filled_pages
from battlemap.draw.reports.log_passages import LogEntry, LogPassage, Span, fallen_in, passages_of, turns_of
from battlemap.draw.reports.turn_summary import Headline, fates, headlines
from battlemap.draw.table.holding_ranges import holding_ranges
from battlemap.draw.table.rulers import lettering_size
from battlemap.draw.table.things import all_things
from battlemap.geometry.plane import Point, bearing, length_of
from battlemap.model.frozen import Side
from battlemap.model.game.events import Event, Moved
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import Units, in_units, spell_number
from battlemap.model.scenarios.words.briefing import TextSection
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.match import Match
from battlemap.rules.play.status_labels import FORCE_NAME, ending_of
from battlemap.rules.scoring.score import score

TEXT = 8.5 * POINT
LOG_SIZES = 8.5 * POINT, 8 * POINT, 7.5 * POINT
QUIET = 0.84
"""The size of the dice beside that of the deeds."""
LEAST_MAP, USUAL_MAP = 0.5, 0.56
"""Of a page's height. The map shrinks to the first if that lets the words fit beneath it."""
MAP_PIXELS = 19
"""On a page, a letter of the map has about as much detail as this many pixels."""
UNBROKEN = 12
"""The most rows of the summary that are kept in one column."""
_SLACK, _BAR, _LABELS = 0.4, 0.09, 1.3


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
    return [
        *saltire(at, size * 0.7, Pen(WHITE, size * 0.42)),
        *saltire(at, size * 0.7, Pen(colour, size * 0.24)),
    ]


def _deaths(moments: Sequence[LogEntry], size: float) -> Iterator[Shape]:
    for token in (moment.after.aside[key] for moment in moments for key in fallen_in(moment)):
        yield from _cross(token.at, SIDE_COLOURS[token.side] if token.side else INK, size)


def _summary(state: State) -> Iterator[TextSection]:
    result, is_over = score(state), state.clock.stage == "over"
    outcome = result.verdict if is_over else f"The game is not over. {result.reason}"
    ending = ending_of(state)
    yield TextSection("Result", tuple(filter(None, [outcome, ending])))
    for side, total in result.totals.items():
        lines = (line for line in result.lines if line.side == side)
        points = tuple(f"{spell_number(line.points, 2)} · {line.reason}" for line in lines if line.points)
        if result.lines:
            yield TextSection(f"{side.capitalize()}’s score: {spell_number(total, 2)}", bullets=points)
    for side in result.totals:
        name = state.fact(FORCE_NAME.of(side))
        yield TextSection(
            f"{side.capitalize()}’s force" + (f": {name}" if name else ""), bullets=tuple(fates(state, side))
        )


def _unbroken(rows: Sequence[Row]) -> list[Row]:
    """A short section stays in one column, and a long one leaves at least four rows in each."""
    breaks = range(3, len(rows) - 4) if len(rows) > UNBROKEN else ()
    return [
        row if n in breaks else replace(row, keep_with_next=n < len(rows) - 1) for n, row in enumerate(rows)
    ]


def _map(state: State, moments: Sequence[LogEntry], units: Units, *, labels: bool = False) -> TableMap:
    scene = state.scene
    size = lettering_size(scene.table)
    moves = list(trails((moment.event for moment in moments), state, size))
    deaths, ruins = list(_deaths(moments, size)), ruin_shapes(state)
    keys = [Key(_trail(((-1.2, 0), (1.4, 0)), INK, 1.2), "A move, from the hollow dot")] if moves else []
    keys += (
        [Key(_cross((0, 0), INK, 1.2), f"{ruleset_in(state).killed_is.capitalize()} here")] if deaths else []
    )
    if len([*fallen(state)]) > sum(len([*fallen_in(moment)]) for moment in moments):
        keys.append(Key(Fallen("blue", 0.9).shapes((0, 0), 0), "Fell earlier" if moments else "Fell here"))
    keys += [RUIN] if ruins else []
    keys += [] if moments else model_keys(state, MAP_PIXELS)
    zones, mat = what_stays(scene.map, "play"), scene.layout.picture
    extra = [*holding_ranges(state), *ruins, *all_things(state, size, units, MAP_PIXELS, [*moves, *deaths])]
    return TableMap(zones, scene.pieces, extra, keys, units=units, dimensions=False, mat=mat, labels=labels)


def _put_headlines(page: Page, lines: Sequence[Headline], units: Units) -> None:
    size = 9.5 * POINT
    for label, text, side in lines:
        rows = mixed_rows([Run(in_units(text, units), size)], page.free_width - _LABELS)
        colour = mixed(SIDE_COLOURS[side], INK, 0.3) if side else GREY
        page.add([Text((page.west, page.north - rows[0].height / 2), label, size, colour, True, "start")])
        page.add(pour(rows, (page.west + _LABELS, *page.free[1:]))[0], height_of(rows) + 0.03)
    page.north -= 0.1 if lines else 0


def _log_rows(passages: Sequence[LogPassage], size: float, width: float, units: Units) -> list[Row]:
    """Each passage beside a bar of its side's colour, and in one column unless it is long."""

    def run_of(span: Span) -> Run:
        text = in_units(span.text, units)
        if span.voice == "quiet":
            return Run(text, size * QUIET, GREY)
        return Run(text, size, INK, span.voice == "strong")

    rows = []
    for passage in passages:
        lines = [row for spans in passage.paragraphs for row in mixed_rows(map(run_of, spans), width - _BAR)]
        colour = SIDE_COLOURS[passage.side] if passage.side else FAINT
        for index, line in enumerate(lines):
            shapes = rectangle((0, -line.height, _BAR / 3, 0), colour), Group(line.shapes, (_BAR, 0))
            keep = index < min(len(lines) - 1, 4) or index == len(lines) - 2
            rows.append(Row(shapes, line.height, size * 0.45 * (index == 0), keep))
    return rows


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

    def add(
        title: str,
        subtitle: str,
        table_map: TableMap,
        settings: list[list[Row]],
        news: Sequence[Headline] = (),
    ) -> None:
        """`settings` has the same words in ever smaller type."""
        page = Page.headed(paper, title, subtitle, f"{name}: battle report", next(numbers), is_map=True)
        least, usual = page.free_height * LEAST_MAP, page.free_height * USUAL_MAP
        _put_headlines(page, news, units)
        spare = [(rows, page.free_height - level_height(rows, COLUMNS) - _SLACK) for rows in settings]
        fitting = ((rows, left) for need in (usual, least) for rows, left in spare if left >= need)
        rows, left = next(fitting, (settings[0], usual))
        table_map.put_on(page, left)
        rest = page.fill(rows, COLUMNS)
        pages.append(page.picture(title))
        more = filled_pages(
            rest, lambda _: Page.headed(paper, title, "continued", "", next(numbers)), COLUMNS
        )
        pages.extend(each.picture() for each in more)

    summary = [[row for part in _summary(final) for row in _unbroken(section_rows([part], TEXT, width))]]
    add(f"{name}: battle report", subtitle_of(final.scene, units), _map(final, [], units), summary)
    for turn, moments in turns_of(match, side):
        progress(turn / (final.clock.turn + 1))
        after, passages = moments[-1].after, passages_of(moments)
        log = [_log_rows(passages, size, width, units) for size in LOG_SIZES]
        if turn:
            add(
                f"Turn {turn}", _standing(after) or name, _map(after, moments, units), log, headlines(moments)
            )
        else:
            add("Set-up", name, _map(after, [], units, labels=True), log)
    return pages


def _standing(state: State) -> str:
    result = score(state)
    totals = " · ".join(f"{side} {spell_number(total, 2)}" for side, total in result.totals.items())
    when = "Final score" if state.clock.stage == "over" else "Score so far"
    return f"{when}: {totals}" if result.lines else ""
