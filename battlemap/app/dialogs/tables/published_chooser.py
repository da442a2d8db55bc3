"""The published layouts, by deployment map, as a page of the terrain chooser."""

from collections.abc import Callable
from functools import partial

from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.widgets import Column
from battlemap.files import published_data
from battlemap.files.default_set_up import own_map
from battlemap.files.published_layouts import (
    MAP_PREFIX,
    MAPS,
    published_credit,
    published_layout,
    published_layouts,
)
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario

WithMap = Callable[[Layout, Scenario], object]

EVERY = ""


class PublishedLayouts:
    def __init__(self, scene: Scene, chosen: Callable[[Layout], object], with_map: WithMap | None) -> None:
        self.present, self.chosen, self.with_map = scene.scenario, chosen, with_map
        self.map = next((key for key in MAPS if self.present and self.present.id == MAP_PREFIX + key), EVERY)
        self.suits_scene = self.map != EVERY
        self.keeps_map = bool(self.present) and not self.suits_scene

    def draw(self, column: Column, thumbnails: Thumbnails) -> None:
        if not published_data.is_installed():
            column.text("These are the layouts of current Warhammer 40,000 events, with their objectives.")
            column.text(f"To have them, {published_data.HOW_TO_GET}. Then start battlemap again.")
            column.space()
            return
        column.chips({EVERY: "Every map", **MAPS}, self.map.__eq__, partial(setattr, self, "map"))
        if self.present and self.with_map and self.present.id != MAP_PREFIX + self.map:
            label = f"Lay it under {self.present.name}, and not under its own deployment map"
            column.switch(label, self.keeps_map, partial(setattr, self, "keeps_map", not self.keeps_map))
        column.note(published_credit())
        column.space(6)
        shown = [each for each in published_layouts() if self.map in (EVERY, each.map)]
        for each, rect in zip(shown, column.grid(len(shown), 200, 196, 10), strict=False):
            scene, pick = partial(self._scene, each.id), partial(self._pick, each.id)
            thumbnails.card(column.canvas, rect, each.id, scene, each.name, MAPS[each.map], pick, each.id)

    def _scene(self, name: str) -> Scene:
        layout = published_layout(name)
        return Scene(layout=layout, scenario=own_map(layout))

    def _pick(self, name: str) -> None:
        layout = published_layout(name)
        own = own_map(layout)
        if self.with_map and own and not self.keeps_map and own != self.present:
            self.with_map(layout, own)
        else:
            self.chosen(layout)
