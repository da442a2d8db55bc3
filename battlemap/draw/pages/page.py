"""A sheet of paper: its margins, heading and footer, and a table fitted on to it. Lengths are inches."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from battlemap.draw.core.colours import GREY, INK, WHITE
from battlemap.draw.core.shapes import Area, Box, Group, Picture, Shape, Text
from battlemap.draw.core.text_layout import few_lines, shortened, size_to_fit, stacked, text_width, wrap
from battlemap.draw.pages.columns import Row, pour
from battlemap.geometry.plane import MM

Paper = Literal["a4", "a3", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {
    "a4": (210 * MM, 297 * MM),
    "a3": (297 * MM, 420 * MM),
    "letter": (8.5, 11.0),
}
POINT = 1 / 72
MARGIN = 0.55

_TITLE, _SUBTITLE, _FOOTER = 21 * POINT, 10 * POINT, 7 * POINT
_MOST_SMALL_LINES = 3


class Page:
    """Filled from the top down and the bottom up: `free` is the room that is left.

    A3 is laid out as A4 and enlarged, so that its lettering grows with it.
    """

    def __init__(self, width: float, height: float, *, margin: float = MARGIN, zoom: float = 1.0) -> None:
        self.width, self.height, self.margin, self.zoom = width, height, margin, zoom
        self.west, self.south, self.east, self.north = margin, margin, width - margin, height - margin
        self.shapes: list[Shape] = []
        self._foot = 0.0

    @classmethod
    def of(cls, paper: Paper, *, landscape: bool = False) -> "Page":
        zoom = PAPERS["a3"][0] / PAPERS["a4"][0] if paper == "a3" else 1.0
        width, height = sorted(PAPERS[paper], reverse=landscape)
        return cls(width / zoom, height / zoom, zoom=zoom)

    @classmethod
    def headed(
        cls,
        paper: Paper,
        title: str,
        subtitle: str,
        credit: str = "",
        number: str = "",
        *,
        is_map: bool = False,
    ) -> "Page":
        """With its heading and its footer. A map has an arrow to the north."""
        page = cls.of(paper)
        page.heading(title, subtitle, north_arrow=is_map)
        page.footer(credit, number)
        return page

    @property
    def free(self) -> Box:
        return self.west, self.south, self.east, self.north

    @property
    def free_width(self) -> float:
        return self.east - self.west

    @property
    def free_height(self) -> float:
        return self.north - self.south

    def add(self, shapes: Iterable[Shape], height: float = 0.0) -> None:
        """`height` is how much they take from the top of the free room."""
        self.shapes += shapes
        self.north -= height

    def add_rows(self, rows: Iterable[Row], gap: float = 0.0) -> None:
        for row in rows:
            self.add([Group(row.shapes, (self.west, self.north))], row.height + gap)

    def fill(self, rows: Sequence[Row], columns: int = 1, *, takes: float = 0.0) -> list[Row]:
        """Pours rows into the free room, of which it then `takes` so much. Returns those that do not fit."""
        shapes, rest = pour(rows, self.free, columns)
        self.add(shapes, takes)
        return rest

    def heading(self, title: str, subtitle: str = "", *, north_arrow: bool = False) -> None:
        width = self.free_width - 0.4 * north_arrow
        if north_arrow:
            self.add(_north_arrow(self.east - 0.08, self.north))
        size = max(size_to_fit(title, _TITLE, width, bold=True), _TITLE * 0.55)
        title = shortened(title, size, width, bold=True)
        self.add([Text((self.west, self.north - 0.12), title, size, INK, True, "start")], 0.33)
        for line in _small_lines(subtitle, _SUBTITLE, width):
            self.add([Text((self.west, self.north - 0.07), line, _SUBTITLE, GREY, anchor="start")], 0.19)
        self.north -= 0.1

    def footer(self, left: str, right: str = "") -> None:
        """Its last line lies in the margin."""
        lines = _small_lines(left, _FOOTER, self.free_width - text_width(right, _FOOTER) - 0.3)
        baseline = self.south - 0.08
        if right:
            self.add([Text((self.east, baseline), right, _FOOTER, GREY, anchor="end")])
        self.add(stacked(lines[::-1], (self.west, baseline), -_FOOTER * 1.35, _FOOTER, GREY))
        self.south += max(len(lines), 1) * _FOOTER * 1.35

    def trim(self, footer: str = "") -> None:
        """Cuts off the free room, and ends the page with a footer instead."""
        self.south = (
            self.north - len(_small_lines(footer, _FOOTER, self.free_width - 0.3)) * _FOOTER * 1.35 + 0.1
        )
        self._foot = self.south - self.margin
        self.footer(footer)

    def picture(self, title: str = "") -> Picture:
        box = 0.0, self._foot * self.zoom, self.width * self.zoom, self.height * self.zoom
        return Picture(box, (Group(tuple(self.shapes), scale=self.zoom),), WHITE, title)


def filled_pages(rows: Sequence[Row], new_page: Callable[[int], Page], columns: int = 1) -> list[Page]:
    """As many as the rows need. `new_page` is told how many there are so far."""
    pages: list[Page] = []
    while rows:
        pages.append(new_page(len(pages)))
        rows = pages[-1].fill(rows, columns)
    return pages


def scale_to_fit(extent: Box, width: float, height: float) -> float:
    return min(width / (extent[2] - extent[0]), height / (extent[3] - extent[1]))


def _small_lines(text: str, size: float, width: float) -> list[str]:
    return few_lines(wrap(text, size, width), _MOST_SMALL_LINES, size, width) if text else []


def _north_arrow(east: float, top: float) -> list[Shape]:
    needle = ((east, top - 0.19), (east + 0.075, top - 0.43), (east, top - 0.36), (east - 0.075, top - 0.43))
    return [Text((east, top - 0.08), "N", 10 * POINT, INK, bold=True), Area((needle,), INK)]
