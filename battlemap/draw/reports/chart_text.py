"""The lettering that all charts share."""

from battlemap.draw.pages.columns import heading_rows
from battlemap.draw.pages.page import POINT, Page

TEXT, SMALL = 9.5 * POINT, 8 * POINT


def heading(page: Page, text: str) -> None:
    page.north -= 0.16
    page.add_rows(heading_rows(text, TEXT, page.free_width), 0.06)
