"""The chart of a simulation: win rates, lengths and scores, and beside them the reasons."""

from collections import Counter
from collections.abc import Iterator

from battlemap.draw.core.colours import FAINT, GREY, INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Colour, Group, Line, Pen, Picture, Shape, Text, rectangle
from battlemap.draw.core.text_layout import shortened
from battlemap.draw.pages.columns import paragraph_rows
from battlemap.draw.pages.page import Page
from battlemap.draw.reports.chart_text import SMALL, TEXT, heading
from battlemap.draw.reports.simulation_reasons import add_reasons
from battlemap.model.frozen import Side
from battlemap.model.lengths import spell_number
from battlemap.solo.win_rates import Balance, Rate

WIDTH, GUTTER = 12.4, 0.45
ROW, LABELS, FIGURES = 0.27, 1.45, 1.45
"""A bar's height, and the room to its west and east."""
COLUMNS_HIGH = 0.7
_NOBODY = "#9aa0a8"


def balance_chart(balance: Balance, verdict: str = "") -> Picture:
    page, title = Page(WIDTH, 20, margin=0.4), balance.trial.scenario.name
    page.heading(title, balance.setting)
    page.add_rows(paragraph_rows(verdict or balance.verdict, TEXT * 1.15, page.free_width))
    west, _, east, top = page.free
    page.west = (WIDTH + GUTTER) / 2
    add_reasons(page, balance)
    foot, page.west, page.east, page.north = page.north, west, (WIDTH - GUTTER) / 2, top
    heading(page, "Wins, with 95% intervals")
    _rates(page, [(balance.label(side), rate, _colour(side)) for side, rate in balance.rates.items()])
    if results := balance.results:
        heading(page, "Results")
        winners = {outcome.headline: outcome.winner for outcome in balance.outcomes}
        rates = {name: Rate(times, len(balance.outcomes)) for name, times in results.items()}
        _rates(
            page, [(name.split(": ", 1)[-1], rate, _colour(winners[name])) for name, rate in rates.items()]
        )
    heading(page, f"Games by length: {balance.turns.mean:.1f} turns on average")
    _lengths(page, balance)
    if balance.scores:
        heading(page, "Scores: the range, the middle half and the median")
        _scores(page, balance)
    page.east, page.north = east, min(page.north, foot) - 0.15
    page.trim(f"Played by the computer under {balance.trial.rules}.")
    return page.picture(f"{title}: balance")


def _colour(side: Side | None) -> Colour:
    return SIDE_COLOURS[side] if side else _NOBODY


def _across(page: Page, share: float) -> float:
    return page.west + LABELS + share * (page.free_width - LABELS - FIGURES)


def _grid(page: Page, rows: int, marks: list[str]) -> Iterator[Shape]:
    """Evenly spaced lines behind the rows that are to come, each named beneath."""
    foot = page.north - rows * ROW
    for index, mark in enumerate(marks):
        x = _across(page, index / (len(marks) - 1))
        yield Line(((x, page.north), (x, foot)), Pen(FAINT, 0.008))
        yield Text((x, foot - 0.08), mark, SMALL, GREY)


def _row(page: Page, label: str, shapes: list[Shape], figures: str) -> None:
    y = page.north - ROW / 2
    name = Text((page.west, y), shortened(label, TEXT, LABELS - 0.08), TEXT, INK, anchor="start")
    page.add(
        [name, Group(tuple(shapes), (0, y)), Text((page.east, y), figures, TEXT, INK, anchor="end")], ROW
    )


def _whisker(west: float, east: float) -> list[Shape]:
    pen = Pen(INK, 0.012)
    return [Line(((west, 0), (east, 0)), pen), *(Line(((x, -0.045), (x, 0.045)), pen) for x in (west, east))]


def _rates(page: Page, rates: list[tuple[str, Rate, Colour]]) -> None:
    page.add(_grid(page, len(rates), [f"{share}%" for share in range(0, 101, 25)]))
    for label, rate, colour in rates:
        bar = rectangle((_across(page, 0), -0.09, _across(page, rate.share), 0.09), colour)
        _row(page, label, [bar, *_whisker(*(_across(page, end) for end in rate.interval))], rate.spell())
    page.north -= 0.14


def _lengths(page: Page, balance: Balance) -> None:
    """A column for each last turn, in the colours of those who won then."""
    games = Counter(outcome.turns for outcome in balance.outcomes)
    wins = Counter((outcome.turns, outcome.winner) for outcome in balance.outcomes)
    last = max(*games, balance.trial.scenario.turns or 1)
    foot, width = page.north - COLUMNS_HIGH - 0.12, (page.free_width - 0.4) / last
    shapes: list[Shape] = [Text((page.west, foot - 0.09), "Turn", SMALL, GREY, anchor="start")]
    for turn in range(1, last + 1):
        x, top, half = page.west + 0.4 + (turn - 0.5) * width, foot, min(width * 0.4, 0.25)
        for winner in balance.rates:
            height = COLUMNS_HIGH * wins[turn, winner] / max(games.values())
            shapes += [rectangle((x - half, top, x + half, top + height), _colour(winner))] if height else []
            top += height
        shapes.append(Text((x, foot - 0.09), str(turn), SMALL, GREY))
        shapes += [Text((x, top + 0.07), str(games[turn]), SMALL, INK)] if turn in games else []
    page.add([*shapes, Line(((page.west, foot), (page.east, foot)), Pen(GREY, 0.008))], COLUMNS_HIGH + 0.28)


def _scores(page: Page, balance: Balance) -> None:
    scores = balance.scores
    low, high = min(0, *(each.least for each in scores.values())), max(each.most for each in scores.values())
    steps = (base * 10**power for power in range(12) for base in (1, 2, 5))
    step = next(step for step in steps if high - low <= 5 * step)
    first, last = int(low // step), int(-(-high // step))
    last = max(last, first + 1)
    page.add(_grid(page, len(scores), [spell_number(mark * step) for mark in range(first, last + 1)]))
    for side, spread in scores.items():
        least, lower, median, upper, most = (
            _across(page, (points / step - first) / (last - first)) for points in spread[:5]
        )
        colour = SIDE_COLOURS[side]
        box = rectangle((lower, -0.09, upper, 0.09), mixed(colour, WHITE, 0.45), Pen(colour, 0.012))
        middle = Line(((median, -0.09), (median, 0.09)), Pen(INK, 0.025))
        figures = f"mean {spell_number(spread.mean)}"
        _row(page, side.capitalize(), [*_whisker(least, most), box, middle], figures)
    page.north -= 0.14
