"""Asks for the generator's settings, and runs it behind a progress bar."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict, TypeVar, get_args

from battlemap.app.dialogs.drop_down import drop_row, worded
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.progress import Progress
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.shell.background_worker import Report
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField, whole_number
from battlemap.app.ui.widgets import Column, beside_label
from battlemap.files.errors import BadInput
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import in_units
from battlemap.model.scenarios.preparation import Theme
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import Density
from battlemap.terrain.editing.arranging import is_on
from battlemap.terrain.generation.footprint_tables import SETS
from battlemap.terrain.generation.generator import Generated, Symmetry, generate

T = TypeVar("T")

LARGEST_SEED = 10**15
SYMMETRIES: dict[Symmetry, str] = {"none": "None", "rotate": "Half a turn", "mirror": "Mirror"}
THEMES = {"land": "Land: the countryside", "tournament": "Tournament areas"}
"""Those whose keyword alone does not say what they make."""


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


class Wishes(TypedDict):
    symmetry: Symmetry
    density: Density | None
    theme: Theme | None


class GeneratorSettings:
    def __init__(self, window: Window) -> None:
        self.window, self.seed = window, TextField("Seed", hint="A new one each time")
        self.symmetry: Symmetry = "none"
        self.density: Density | None = None
        self.theme: Theme | None = None

    @property
    def wishes(self) -> Wishes:
        return Wishes(symmetry=self.symmetry, density=self.density, theme=self.theme)

    def chosen_seed(self) -> int:
        return whole_number(self.seed, -LARGEST_SEED, LARGEST_SEED) if self.seed.text.strip() else new_seed()

    def draw(self, column: Column, scenario: Scenario | None, on_enter: Run) -> None:
        window, self.seed.submit = self.window, lambda _: on_enter()
        usual = "As the scenario asks" if scenario else "The usual"
        themes = (self.theme,) if self.theme else scenario.scenery.themes if scenario else ()
        is_paired = bool(themes) and themes[0] in SETS  # A tournament's table always has a symmetry.
        offered = {key: words for key, words in SYMMETRIES.items() if key != "none" or not is_paired}
        shown = self.symmetry if self.symmetry in offered else "rotate"
        drop_row(window, column, "Symmetry", offered, shown, partial(setattr, self, "symmetry"))
        for name, annotated in (("density", Density), ("theme", Theme)):
            words = worded(*get_args(get_args(annotated)[0]))
            choices = {None: usual} | {key: THEMES.get(key, said) for key, said in words.items()}
            drop_row(
                window, column, name.capitalize(), choices, getattr(self, name), partial(setattr, self, name)
            )
        self.seed.draw(column.canvas, beside_label(column, "Seed"))
        column.space(6)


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
            window.show(Message(window, "The generated terrain is not ideal", text))
        else:
            window.notify(f"A new table is laid (seed {made.layout.seed})")

    roll(window, "Generating a table", work, done)
