"""Pages that wait for their numbers until the whole document is known."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.draw.lettering import shortened
from battlemap.draw.page import POINT, Page, Paper
from battlemap.draw.picture import Picture

SMALLEST_TEXT = 6 * POINT

_FOOTER_SIZE, _FOOTER_ROOM, _NUMBER_ROOM = 7 * POINT, 0.08, 2.3


@dataclass(frozen=True)
class Leaf:
    page: Page
    bookmark: str = ""
    footnote: str = ""
    seed: int | None = None


def headed_page(paper: Paper, title: str, subtitle: str, *, north_arrow: bool = False) -> Page:
    """With room left for a footer of one line."""
    page = Page.of(paper)
    page.heading(title, subtitle, north_arrow=north_arrow)
    page.south += _FOOTER_ROOM
    return page


def numbered(leaves: Sequence[Leaf]) -> list[Picture]:
    pictures = []
    for number, leaf in enumerate(leaves, 1):
        page, place = leaf.page, f"page {number} of {len(leaves)}"
        page.south = page.margin
        page.footer(
            shortened(leaf.footnote, _FOOTER_SIZE, page.free_width - _NUMBER_ROOM),
            place.capitalize() if leaf.seed is None else f"Seed {leaf.seed} · {place}",
        )
        pictures.append(page.picture(leaf.bookmark))
    return pictures
