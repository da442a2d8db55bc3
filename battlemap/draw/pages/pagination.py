"""Pages that wait for their numbers until the whole document is known."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.draw.core.shapes import Picture
from battlemap.draw.core.text_layout import shortened, text_width
from battlemap.draw.pages.page import POINT, Page, Paper

SMALLEST_TEXT = 6 * POINT

_FOOTER_SIZE, _FOOTER_ROOM, _NUMBER_GAP = 7 * POINT, 0.08, 0.35
_LOWEST_FOOTER = 0.4
"""It hangs 0.14″ below this, and few printers reach nearer the edge than a quarter of an inch."""


@dataclass(frozen=True)
class UnnumberedPage:
    page: Page
    bookmark: str = ""
    footnote: str = ""
    seed: int | None = None
    footer_lines: int = 1


def headed_page(
    paper: Paper, title: str, subtitle: str, *, north_arrow: bool = False, footer_lines: int = 1
) -> Page:
    page = Page.of(paper)
    page.heading(title, subtitle, north_arrow=north_arrow)
    page.south += _FOOTER_ROOM + (footer_lines - 1) * _FOOTER_SIZE * 1.35
    return page


def numbered(leaves: Sequence[UnnumberedPage]) -> list[Picture]:
    pictures = []
    for number, leaf in enumerate(leaves, 1):
        page, place = leaf.page, f"page {number} of {len(leaves)}"
        place = place.capitalize() if leaf.seed is None else f"Seed {leaf.seed} · {place}"
        width = page.free_width - text_width(place, _FOOTER_SIZE) - _NUMBER_GAP
        page.south = max(page.margin, _LOWEST_FOOTER)
        page.footer(
            shortened(leaf.footnote, _FOOTER_SIZE, width * (1 + 0.8 * (leaf.footer_lines - 1))), place
        )
        pictures.append(page.picture(leaf.bookmark))
    return pictures
