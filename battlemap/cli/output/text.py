"""What commands print: wrapped text, chances, JSON, warnings, progress, and word of the pictures written."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from battlemap.draw.core.shapes import Picture
    from battlemap.model.scenarios.words.briefing import TextSection

WIDEST_TEXT = 100
MOST_ROWS = 40
LONGEST_BAR = 40


def plain_console() -> "Console":
    """One that prints brackets and colons in people's text as they are."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def say(text: str, lead: str = "", style: str = "") -> None:
    console = plain_console()
    width = max(20, min(console.width, WIDEST_TEXT))
    lines = fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False)
    console.print(lines, style=style, soft_wrap=True)


def print_sections(sections: Iterable["TextSection"]) -> None:
    for section in sections:
        say("")
        say(section.title, style="bold cyan")
        for paragraph in section.paragraphs:
            say(paragraph, "  ")
        for number, bullet in enumerate(section.bullets, 1):
            say(bullet, f"  {number}. " if section.numbered else "  • ")


def percent(chance: float, is_exact: bool) -> str:
    """Only what is sure shows as 0% or 100%."""
    if is_exact:
        return f"{chance:.0%}"
    return "<0.01%" if chance < 0.0001 else ">99.99%" if chance > 0.9999 else f"{chance:.2%}"


def print_chances(heading: str, chances: dict[int, float]) -> None:
    from battlemap.model.chance_tables import chance_rows

    rows = chance_rows(chances, MOST_ROWS)
    width, likeliest = max(len(heading), *(len(row.label) for row in rows)), max(row.chance for row in rows)
    print(f"{heading:>{width}}   chance  or more")
    for label, chance, or_more in rows:
        figures = "  ".join(f"{percent(each, each == 1):>7}" for each in (chance, or_more))
        print(f"{label:>{width}}  {figures}  {'█' * round(LONGEST_BAR * chance / likeliest)}".rstrip())


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def warn(*warnings: object) -> None:
    for warning in warnings:
        print(f"battlemap: {warning}", file=sys.stderr)


def write_pages(pages: "Sequence[Picture]", output: Path) -> None:
    from battlemap.draw.backends.export import export

    with progress_bar("Writing") as progress:
        warnings = export(pages, output, progress=progress)
    warn(*warnings)
    print(f"Wrote {typer.format_filename(output)}" + (f", {len(pages)} pages" if pages[1:] else ""))


def write_pages_aside(pages: "Sequence[Picture]", output: Path) -> None:
    """For a command whose standard output may be JSON."""
    from battlemap.draw.backends.export import export

    print(*export(pages, output), f"Wrote {output}", sep="\n", file=sys.stderr)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to tell the share of the work that is done. Only a terminal sees the bar."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # It prints above the bar, which would rob a pipe of its text.
    ) as bar:
        task = bar.add_task(title, total=1)
        yield lambda done: bar.update(task, completed=done)
