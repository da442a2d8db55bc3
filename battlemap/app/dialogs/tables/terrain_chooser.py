"""Chooses a table: a ready or a published layout, a file, or a bare or generated one of any size."""

from collections.abc import Callable, Mapping
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.imports.any_file import choose_layout
from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.dialogs.tables.published_chooser import PublishedLayouts, WithMap
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.widgets import Column, tabs
from battlemap.files.formats.layouts import bundled_layouts
from battlemap.files.published_data import is_installed
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import parse_length, spell_length
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import SURFACES, Table

Generate = Callable[[Table], object]

OURS, PUBLISHED = "Any table", "Published tournament layouts"
GROWS = {
    "urban": "a town, with streets, ruins and factories",
    "grass": "the countryside, with a village, fields and woods",
    "desert": "ruins and outposts",
    "snow": "wild country and outposts",
    "sea": "islands and reefs",
}
USUAL_SIZES = ((48, 48), (72, 48), (60, 44), (44, 30), (36, 36), (32, 48), (30, 22), (24, 32))


class TableFields:
    """A table's size, typed or picked, and its surface."""

    def __init__(self, window: Window, table: Table) -> None:
        self.units, self.surface = window.settings.units, table.surface
        self.fields = TextField("Width, west to east"), TextField("Depth, south to north")
        self._set(table.size)

    def _spelt(self, size: tuple[float, float]) -> list[str]:
        return [spell_length(side, self.units, 2) for side in size]

    def _set(self, size: tuple[float, float]) -> None:
        for field, text in zip(self.fields, self._spelt(size), strict=True):
            field.set(text)

    @property
    def table(self) -> Table:
        width, depth = (round(parse_length(field.text, self.units), 6) for field in self.fields)
        return Table(width=width, depth=depth, surface=self.surface)

    def draw(self, column: Column, *, with_surface: bool = True) -> None:
        sizes = {(float(w), float(d)): Table(width=w, depth=d).spell(self.units) for w, d in USUAL_SIZES}
        column.chips(
            sizes, lambda size: self._spelt(size) == [field.text for field in self.fields], self._set
        )
        column.fields(*self.fields)
        surfaces = {surface: surface.capitalize() for surface in SURFACES if with_surface}
        column.chips(surfaces, self.surface.__eq__, partial(setattr, self, "surface"))


class TerrainDialog(Dialog):
    width = 900

    def __init__(
        self,
        window: Window,
        title: str,
        scene: Scene,
        chosen: Callable[[Layout], object],
        generate: Generate | None = None,
        edit: Run | None = None,
        with_map: WithMap | None = None,
    ) -> None:
        super().__init__(window, title)
        self.others = {"Edit the present one": self.closing(edit)} if edit else {}
        self.generate = generate or partial(generate_for, window, scene, chosen)
        self.scene, self.chosen = scene, chosen
        self.bare, self.thumbnails = TableFields(window, scene.table), Thumbnails()
        self.layouts = sorted(bundled_layouts(), key=lambda layout: layout.table.size != scene.table.size)
        self.published = PublishedLayouts(scene, self._pick, with_map and partial(self._pick_both, with_map))
        self.tab = PUBLISHED if self.published.suits_scene and is_installed() else OURS

    def body(self, column: Column) -> None:
        self.thumbnails.begin()
        tabs(column, {OURS: OURS, PUBLISHED: PUBLISHED}, self.tab, partial(setattr, self, "tab"), {})
        if self.tab == PUBLISHED:
            self.published.draw(column, self.thumbnails)
            return
        column.heading("A table of any size, generated or bare")
        self.bare.draw(column)
        if not self.scene.scenario:
            column.note(f"Generate makes {GROWS[self.bare.surface]}.")
        if self.layouts:
            column.space(6)
            column.heading("Or click a ready layout")
        for layout, rect in zip(self.layouts, column.grid(len(self.layouts), 200, 172, 10), strict=False):
            self.thumbnails.layout_card(
                column.canvas, rect, layout, self.window.settings.units, partial(self._pick, layout)
            )

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Generate": self._generate,
            "Bare table": lambda: self._pick(Layout(table=self.bare.table)),
            "From a file…": self._browse,
            **self.others,
        }

    def _generate(self) -> None:
        table = self.bare.table
        self.close()
        self.generate(table)

    def _browse(self) -> None:
        choose_layout(self.window, self._pick)

    def _pick(self, layout: Layout) -> None:
        self.chosen(layout)
        self.close()

    def _pick_both(self, with_map: WithMap, layout: Layout, scenario: Scenario) -> None:
        with_map(layout, scenario)
        self.close()


def choose_terrain(
    window: Window,
    scene: Scene,
    chosen: Callable[[Layout], object],
    generate: Generate | None = None,
    edit: Run | None = None,
    with_map: WithMap | None = None,
) -> None:
    """With `with_map`, a published layout may bring the deployment map that it was made for."""
    window.show(TerrainDialog(window, "Choose the terrain", scene, chosen, generate, edit, with_map))
