"""The summary of a game's rules, in columns, on as many pages as it needs."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, Self

from pygame import FRect

from battlemap.app.dialogs.dialog import FOOT, HEAD, Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.model.game.scene import Scene
from battlemap.model.lengths import in_units
from battlemap.model.rulebooks.in_words.summary import summary_of
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.rules.engine.ruleset import ruleset_of

COLUMNS, GUTTER = 3, 28
LINE, HEADING, AFTER = 18, 26, 4
LEAD = re.compile(r"(\S+ ){0,2}[^\s.]+( \([^)]*\))?:")
MARGINS = 64
"""Above and below the dialog, and inside its body."""


class Line(NamedTuple):
    text: str
    height: float
    is_heading: bool = False
    lead: str = ""
    """What it begins with, if that names an entry of a list."""


def _filled(blocks: Sequence[Sequence[Line]], height: float) -> list[list[Line]]:
    """Columns of that height. A block is split only if it is taller than a whole one."""
    columns: list[list[Line]] = [[]]
    used = 0.0
    for block in blocks:
        is_too_tall = sum(line.height for line in block) > height
        for part in [[line] for line in block] if is_too_tall else [block]:
            needed = sum(line.height for line in part)
            if used and used + needed > height:
                columns, used = [*columns, []], 0
            columns[-1] += part
            used += needed
    return columns


class RulesPage(Dialog):
    width = 1220
    way_out = "Close"

    def __init__(
        self, window: Window, title: str, sections: Sequence[tuple[str, str]], warning: str = ""
    ) -> None:
        super().__init__(window, title)
        self.sections, self.warning = sections, warning
        self.page, self.pages = 0, 1
        self._columns: Memo[list[list[Line]]] = Memo()

    @classmethod
    def of_rulebook(cls, window: Window, book: Rulebook) -> Self:
        return cls(window, book.name, summary_of(book))

    @classmethod
    def of_scene(cls, window: Window, scene: Scene) -> Self:
        if scene.rulebook:
            return cls.of_rulebook(window, scene.rulebook)
        warning = "These are house rules, and not those of the published game."
        return cls(window, *ruleset_of(scene.scenario).page(scene), warning)

    def _lay_out(self, canvas: Canvas, width: float, height: float) -> list[list[Line]]:
        """Evenly, in as few pages as will hold it. A heading stays with its first paragraph."""
        blocks = []
        for heading, text in self.sections:
            for index, paragraph in enumerate(in_units(text, self.window.settings.units).split("\n")):
                *lines, last = canvas.wrap(paragraph, width, 13)
                block = [*(Line(line, LINE) for line in lines), Line(last, LINE + AFTER)]
                if lead := LEAD.match(block[0].text):
                    block[0] = block[0]._replace(lead=lead[0])
                blocks.append([Line(heading, HEADING, True)] * (not index) + block)
        count = -(-len(_filled(blocks, height)) // COLUMNS) * COLUMNS
        least = max((sum(line.height for line in block) for block in blocks), default=0)
        while height - LINE > least and len(_filled(blocks, height - LINE)) <= count:
            height -= LINE
        return _filled(blocks, height)

    def body(self, column: Column) -> None:
        canvas, top = column.canvas, column.y
        column.text(self.warning, colour=theme.WARNING)
        width = (column.width + GUTTER) / COLUMNS - GUTTER
        height = max(8 * LINE, canvas.rect.height - HEAD - FOOT - MARGINS - round(column.y - top))
        key = height, canvas.scale, self.window.settings.units
        columns = self._columns.get(key, partial(self._lay_out, canvas, width, height))
        self.pages = -(-len(columns) // COLUMNS)
        self.page = min(self.page, self.pages - 1)
        for index, lines in enumerate(columns[self.page * COLUMNS :][:COLUMNS]):
            inner = Column(canvas, FRect(column.x + index * (width + GUTTER), column.y, width, 0))
            for line in lines:
                if line.is_heading:
                    inner.heading(line.text)
                else:
                    y = inner.take(line.height).y + LINE / 2
                    x = inner.x + canvas.text(line.lead, (inner.x, y), 13, theme.LINK)
                    canvas.text(line.text.removeprefix(line.lead), (x, y), 13)
        column.space(max(sum(line.height for line in lines) for lines in columns))

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % self.pages

    def buttons(self) -> Mapping[str, Run]:
        label = f"Page {self.page + 1} of {self.pages} ›"
        return {label: partial(self._turn, 1)} if self.pages > 1 else {}

    def actions(self) -> list[Action]:
        return [
            *super().actions(),
            Action("The next page", "right pagedown", partial(self._turn, 1)),
            Action("The page before", "left pageup", partial(self._turn, -1)),
            Action("Close", "f2", self.close),
        ]
