"""Runs the generator behind a progress bar."""

import secrets
from collections.abc import Callable, Sequence
from typing import TypeVar

from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.progress import Progress
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.shell.background_worker import Report
from battlemap.app.shell.window import Window
from battlemap.files.errors import BadInput
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import in_units
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import is_on
from battlemap.terrain.generation.generator import Generated, generate

T = TypeVar("T")


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def locked_on(table: Table, layout: Layout) -> tuple[Piece, ...]:
    return tuple(piece for piece in layout.terrain if piece.locked and is_on(table, piece))


def roll(
    window: Window,
    title: str,
    work: Callable[[Report], T],
    done: Callable[[T], object],
    stages: Sequence[str] = (),
) -> None:
    def attempt(report: Report) -> T:
        try:
            return work(report)
        except ValueError as error:
            raise BadInput(str(error)) from None

    window.show(Progress(window, title, attempt, done, stages))


def generate_for(
    window: Window, scene: Scene, chosen: Callable[[Layout], object], table: Table | None = None
) -> None:
    """One click's table: it is played on screen, so any piece will do, whatever the user owns."""
    pieces, table = PieceCatalogue(window).pieces, table or scene.table

    def work(report: Report) -> Generated:
        return generate(
            scene.scenario,
            pieces=pieces,
            seed=new_seed(),
            options=scene.options,
            table=table,
            keep=locked_on(table, scene.layout),
            progress=report,
        )

    def done(made: Generated) -> None:
        chosen(made.layout)
        if made.unmet:
            text = in_units("\n".join(made.unmet), window.settings.units)
            window.show(Message(window, "Not every wish could be met", text))
        else:
            window.notify(f"Generated from seed {made.layout.seed}")

    roll(window, "Generating a table", work, done)
