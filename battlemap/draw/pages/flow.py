"""Prose and lists that run on over as many pages as they need, under one heading."""

from collections.abc import Sequence

from battlemap.draw.pages.columns import Row, heading_rows, height_of, level_height
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage, headed_page
from battlemap.draw.pages.striped_list import Listing

_LEAST_FOR_A_LIST = 1.2


class Flow:
    def __init__(
        self, paper: Paper, title: str, subtitle: str, *, north_arrow: bool = False, footer_lines: int = 1
    ) -> None:
        self.paper, self.title, self.subtitle = paper, title, subtitle
        self.north_arrow, self.footer_lines = north_arrow, footer_lines
        self.pages: list[Page] = []
        self.turn()

    def turn(self) -> None:
        subtitle = f"{self.subtitle} · continued".lstrip(" ·") if self.pages else self.subtitle
        self.page = headed_page(
            self.paper, self.title, subtitle, north_arrow=self.north_arrow, footer_lines=self.footer_lines
        )
        self.pages.append(self.page)

    def need(self, height: float) -> None:
        if self.page.free_height < height:
            self.turn()

    def pour(self, rows: Sequence[Row], columns: int = 1, gap: float = 0.15) -> None:
        while rows and (rows := self.page.fill(rows, columns, takes=level_height(rows, columns) + gap)):
            self.turn()

    def add_list(self, listing: Listing, heading: str = "") -> None:
        """The heading is repeated on each page."""
        rows = listing.rows if listing.entries else []
        head = heading_rows(heading, 10 * POINT, self.page.free_width) if heading else []
        while rows:
            self.need(_LEAST_FOR_A_LIST)
            if head:
                self.page.fill(head, takes=height_of(head) + 0.04)
            if rows := listing.put_on(self.page, rows):
                self.turn()
        self.page.north -= 0.25

    def leaves(self, bookmark: str, footnote: str = "", seed: int | None = None) -> list[UnnumberedPage]:
        return [
            UnnumberedPage(page, "" if index else bookmark, footnote, seed, self.footer_lines)
            for index, page in enumerate(self.pages)
        ]
