"""A ruleset's quick rules, on one page."""

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.widgets import Column
from battlemap.model.game.scene import Scene
from battlemap.model.lengths import in_units
from battlemap.rules.engine.ruleset import ruleset_of

COLUMNS, GUTTER = 3, 28


class QuickRulesPage(Dialog):
    width = 1100
    way_out = "Close"

    def __init__(self, window: Window, scene: Scene) -> None:
        title, self.sections = ruleset_of(scene.scenario).page(scene)
        super().__init__(window, title)

    def body(self, column: Column) -> None:
        column.text("These are house rules, and not those of the published game.", colour=theme.WARNING)
        width = (column.width + GUTTER) / COLUMNS - GUTTER
        places = (FRect(column.x + n * (width + GUTTER), column.y + 4, width, 0) for n in range(COLUMNS))
        columns = [Column(column.canvas, place) for place in places]
        whole, so_far = sum(len(text) for _, text in self.sections), 0
        for heading, text in self.sections:
            inner = columns[min(COLUMNS - 1, int(COLUMNS * (so_far + len(text) / 2) / whole))]
            inner.heading(heading)
            inner.text(in_units(text, self.window.settings.units))
            inner.space(6)
            so_far += len(text)
        column.y = max(inner.y for inner in columns)
