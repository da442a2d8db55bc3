"""Prints headed paragraphs and lists, wrapped to the terminal."""

from collections.abc import Iterable
from textwrap import fill
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

    from battlemap.model.scenarios.briefing import Section

WIDEST_TEXT = 100


def plain_console() -> "Console":
    """One that prints brackets and colons in people's text as they are."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def say(text: str, lead: str = "", style: str = "") -> None:
    console = plain_console()
    width = max(20, min(console.width, WIDEST_TEXT))
    lines = fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False)
    console.print(lines, style=style, soft_wrap=True)


def print_sections(sections: Iterable["Section"]) -> None:
    for section in sections:
        say("")
        say(section.title, style="bold cyan")
        for paragraph in section.paragraphs:
            say(paragraph, "  ")
        for number, bullet in enumerate(section.bullets, 1):
            say(bullet, f"  {number}. " if section.numbered else "  • ")
