"""The chart of one unit's attack on another: the chances of kills and of wounds, and the working."""

from battlemap.draw.core.colours import GREY, INK, SIDE_COLOURS
from battlemap.draw.core.shapes import Colour, Line, Pen, Picture, Shape, Text, rectangle
from battlemap.draw.core.text_layout import size_to_fit
from battlemap.draw.pages.columns import paragraph_rows
from battlemap.draw.pages.page import Page
from battlemap.draw.reports.chart_text import SMALL, TEXT, heading
from battlemap.model.chance_tables import chance_rows
from battlemap.model.lengths import Units, in_units
from battlemap.model.rulebooks.matchups import Matchup

WIDTH = 7.2
LABELS, COLUMNS_HIGH, WIDEST_COLUMN, MOST_COLUMNS = 0.6, 0.95, 0.9, 14


def odds_chart(matchup: Matchup, units: Units = "in") -> Picture:
    """Raises `TooManyDice` past a limit."""
    page = Page(WIDTH, 40, margin=0.4)
    page.heading(matchup.title, in_units(matchup.setting, units))
    page.add_rows(paragraph_rows(in_units(matchup.verdict, units), TEXT * 1.15, page.free_width), 0.02)
    for tally, colour in zip(matchup.tallies, (SIDE_COLOURS["orange"], SIDE_COLOURS["blue"]), strict=False):
        heading(page, f"{tally.what}: {tally.mean:.2f} on average")
        _columns(page, tally.chances, colour)
    if working := matchup.working:
        heading(page, "Working")
        for line in working:
            page.add_rows(paragraph_rows(in_units(line, units), TEXT, page.free_width, bullet="•"), 0.02)
    page.north -= 0.25
    page.trim(f"Exact odds by {matchup.book.name}, for fresh units. {matchup.book.credit}".strip())
    return page.picture(f"{matchup.title}: odds")


def _percent(chance: float) -> str:
    """Only what is sure shows as 0% or 100%."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def _columns(page: Page, chances: dict[int, float], colour: Colour) -> None:
    rows = chance_rows(chances, MOST_COLUMNS)
    width = min(WIDEST_COLUMN, (page.free_width - LABELS) / len(rows))
    foot, tallest = page.north - COLUMNS_HIGH - 0.16, max(row.chance for row in rows)
    shapes: list[Shape] = [Text((page.west, foot - 0.28), "or more", SMALL, GREY, anchor="start")]
    size = min(size_to_fit(row.label.replace(" to ", "–"), TEXT, width * 0.92, bold=True) for row in rows)
    for index, row in enumerate(rows):
        x, top = page.west + LABELS + (index + 0.5) * width, foot + COLUMNS_HIGH * row.chance / tallest
        shapes += [rectangle((x - 0.4 * width, foot, x + 0.4 * width, top), colour)] if row.chance else []
        shapes += [
            Text((x, top + 0.08), _percent(row.chance), SMALL, INK),
            Text((x, foot - 0.11), row.label.replace(" to ", "–"), size, INK, bold=True),
            Text((x, foot - 0.28), _percent(row.or_more), SMALL, GREY),
        ]
    ends = page.west + LABELS, page.west + LABELS + len(rows) * width
    page.add([*shapes, Line(tuple((x, foot) for x in ends), Pen(GREY, 0.008))], COLUMNS_HIGH + 0.52)
