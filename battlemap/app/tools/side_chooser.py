"""Asks which side a force joins."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.terrain.analysis.starts_and_goals import starts_of

_ON_THE_MAP = {"south": "bottom", "north": "top", "west": "left", "east": "right"}
_OFF_CENTRE = 0.1
"""As a share of the table's side."""


def where_sides_start(scene: Scene) -> str:
    """A line for each side that has its own edge or corner."""
    lines = []
    for start in starts_of(scene.map) if scene.deployment else ():
        middle, table = start.region.centroid, scene.table
        shares = {("south", "north"): middle.y / table.depth, ("west", "east"): middle.x / table.width}
        if ways := [ends[share > 0.5] for ends, share in shares.items() if abs(share - 0.5) > _OFF_CENTRE]:
            role = "" if start.name.lower() == start.side else f" ({start.name.lower()})"
            place = " ".join(_ON_THE_MAP[way] for way in ways)
            lines.append(f"{start.side.capitalize()}{role} starts in the {'-'.join(ways)}, at the {place}.")
    return "\n".join(lines)


class SideChooser(Message):
    """The sides read from the left, where a dialog's own buttons run from the right."""

    has_blue_button = False

    def __init__(
        self,
        window: Window,
        title: str,
        text: str,
        sides: Iterable[Side],
        join: Callable[[Side], object],
        likely: Side,
    ) -> None:
        super().__init__(window, title, text, {side.capitalize(): partial(join, side) for side in sides})
        self.likely = likely.capitalize()

    def body(self, column: Column) -> None:
        super().body(column)
        column.space(10)
        column.buttons(super().buttons(), self.likely)

    def buttons(self) -> Mapping[str, Run]:
        return {}

    def actions(self) -> list[Action]:
        return [Action("", "return", super().buttons()[self.likely]), *super().actions()]
