"""Dice as they lie: solid if they passed, hollow if they failed, and gold with a rim for a critical."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.draw.core.colours import INK, WHITE
from battlemap.model.game.events import CRITICAL, FAILED, PASSED, Rolled

GAP = 3
_CORNERS, _SIDES = ((-1, 1), (1, -1), (-1, -1), (1, 1)), ((-1, 0), (1, 0))
_LOOKS = {
    None: (WHITE, INK, theme.FAINT),
    FAILED: (theme.WELL, theme.QUIET, theme.FAINT),
    PASSED: (theme.GOOD, WHITE, None),
    CRITICAL: ("#f5c542", INK, INK),
}
"""By grade: the fill, the ink and the rim."""


class Die(NamedTuple):
    face: int
    grade: int | None = None
    first: int | None = None
    """What it showed before it was rolled again."""
    has_pips: bool = False
    place: int = 0
    """Among the faces of its roll."""


def dice_of(roll: Rolled) -> list[Die]:
    """Sorted: the best graded first, and then the highest."""
    grades = dict(enumerate((roll.reading and roll.reading.grades) or ()))
    firsts = dict(enumerate((roll.reading and roll.reading.firsts) or ()))
    has_pips = set(re.findall(r"d(\d+)", roll.dice)) == {"6"} and all(1 <= face <= 6 for face in roll.faces)
    dice = (Die(face, grades.get(n), firsts.get(n), has_pips, n) for n, face in enumerate(roll.faces))
    return sorted(dice, key=lambda die: (-(die.grade or 0), -die.face))


def places_for(count: int, room: FRect, side: float) -> Iterator[FRect]:
    """In lines from the top left."""
    across = max(1, int((room.width + GAP) // (side + GAP)))
    for line, place in (divmod(index, across) for index in range(count)):
        yield FRect(room.x + place * (side + GAP), room.y + line * (side + GAP), side, side)


def _pips(face: int) -> Sequence[tuple[int, int]]:
    return [*(*_CORNERS, *_SIDES)[: face - face % 2], *[(0, 0)] * (face % 2)]


def draw_die(canvas: Canvas, rect: FRect, die: Die) -> None:
    """One that was rolled again has its first face on a corner."""
    (fill, ink, rim), side = _LOOKS[die.grade], rect.width
    canvas.box(rect, fill, side / 5, rim, 2 if die.grade == CRITICAL else 1)
    if die.has_pips:
        pip, step = max(3, round(side / 6)), round(side * 0.26)
        for across, down in _pips(die.face):
            x, y = rect.centerx + across * step - pip // 2, rect.centery + down * step - pip // 2
            canvas.box(FRect(x, y, pip, pip), ink, pip)
    else:
        size = side * (0.55 if len(str(die.face)) < 3 else 0.38)
        canvas.text(str(die.face), rect.center, size, ink, bold=die.grade != FAILED, anchor="middle")
    if die.first is not None:
        width = max(11, canvas.width_of(str(die.first), 9) + 4)
        badge = FRect(rect.right + 2 - width, rect.y - 4, width, 11)
        canvas.box(badge, theme.SLATE, 5)
        canvas.text(str(die.first), badge.center, 9, WHITE, anchor="middle")
