"""The dice of an attack, laid out roll by roll where they hide none of the models concerned."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from battlemap.app.board.camera import Camera
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Run
from battlemap.app.ui.dice_faces import GAP, Die, dice_of, draw_die, places_for
from battlemap.model.frozen import Side
from battlemap.model.game.events import Reading, Rolled
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Units, in_units
from battlemap.rules.sandbox.hand_rolls import is_by_hand

PADDING, MARGIN, HEAD, CAPTION, BETWEEN = 10, 8, 28, 20, 18
WIDTHS, NARROWEST = (350, 460, 700), 300
"""The shapes that are tried on the board, and the one that fits over the side panel."""
TALLEST = 280
"""With more than fits, the earliest rolls give way."""
MOST_SHOWN = 80
TUMBLE = 0.4
"""The share of a roll's time for which its dice are still rolling."""
LABELS = 26
"""The room round a base that its result needs."""


class Row(NamedTuple):
    reading: Reading
    side: Side | None
    dice: list[Die]

    def places(self, at: FRect) -> list[FRect]:
        return list(places_for(min(len(self.dice), MOST_SHOWN), at, 24 if len(self.dice) <= 30 else 16))


@dataclass
class Tray:
    title: str = ""
    rows: list[Row] = field(default_factory=list)
    concerned: list[Model | Marker] = field(default_factory=list)
    units: Units = "in"
    _subject: str = field(default="", init=False)
    """Of the first roll, if the title is taken from that."""

    def add(self, roll: Rolled) -> bool:
        """Says whether it made a row. Amounts that are rolled one by one, such as damage, share one."""
        if not (roll.reading and roll.faces) or is_by_hand(roll):
            return False
        if self.rows and not roll.reading.result and self.rows[-1][:2] == (roll.reading, roll.side):
            self.rows[-1].dice.extend(dice_of(roll))
            return False
        subject = roll.text.rpartition(": ")[0]
        if not self.title:
            self.title = self._subject = subject
        elif self._subject not in ("", subject) and (
            roll.reading.name == self.rows[0].reading.name or roll.side != self.rows[0].side
        ):
            cause = subject.rpartition(": ")[0]
            is_shared = cause and self.title.startswith(f"{cause}: ")
            self.title = f"{cause}: the log says who rolls" if is_shared else "Several roll: the log says who"
        reading = roll.reading.model_copy(update={"result": in_units(roll.reading.result, self.units)})
        self.rows.append(Row(reading, roll.side, dice_of(roll)))
        return True


class Arrangement(NamedTuple):
    rect: FRect
    cells: list[FRect]
    """One for each row, from the top left of the first."""


def _arranged(canvas: Canvas, tray: Tray, widest: float) -> Arrangement:
    """The rows run on like words."""
    room, cells = FRect(0, 0, widest - 2 * PADDING, 0), list[FRect]()
    for row in tray.rows:
        reading, dice = row.reading, FRect().unionall(row.places(room))
        caption = canvas.width_of(f"{reading.name}  {reading.needs}  ", 13, bold=True) + 4
        width = min(room.width, max(dice.width, caption + canvas.width_of(reading.result, theme.SMALL)))
        cell = FRect(
            cells[-1].move(BETWEEN, 0).topright if cells else (0, 0), (width, CAPTION + dice.height + 6)
        )
        if cell.right > room.width:
            cell.topleft = 0, max(each.bottom for each in cells)
        cells.append(cell)
    whole = FRect().unionall(cells)
    width = min(widest, max(whole.width, canvas.width_of(tray.title, theme.SMALL) + 16) + 2 * PADDING)
    return Arrangement(FRect(0, 0, width, min(TALLEST, HEAD + whole.height + GAP)), cells)


def _spots(board: FRect, shape: Arrangement) -> Iterator[Arrangement]:
    room = board.inflate(-2 * MARGIN, -2 * MARGIN)
    for anchor in ("bottomright", "bottomleft", "topright", "topleft", "midright", "midleft", "midbottom"):
        if room.contains(spot := shape.rect.move_to(**{anchor: getattr(room, anchor)})):
            yield shape._replace(rect=spot)


def arrange(canvas: Canvas, tray: Tray, camera: Camera, others: Sequence[Model | Marker]) -> Arrangement:
    """At the edge of the board, over as few of the others as may be. Failing that, beside the board."""
    lens = camera.lens()

    def box(token: Model | Marker, margin: float) -> FRect:
        (x, y), reach = lens.pixel(token.at), token.figure.base.reach * camera.zoom + margin
        return FRect(x - reach, y - reach, 2 * reach, 2 * reach)

    kept, crowd = [box(token, LABELS) for token in tray.concerned], [box(token, 0) for token in others]
    shapes = [_arranged(canvas, tray, width) for width in (*WIDTHS, NARROWEST)]
    free = (
        spot for shape in shapes for spot in _spots(camera.rect, shape) if spot.rect.collidelist(kept) < 0
    )

    def cost(spot: Arrangement) -> tuple[bool, int]:
        return spot.rect.height >= TALLEST, len(spot.rect.collidelistall(crowd))

    beside = shapes[-1].rect.move_to(bottomleft=camera.rect.move(MARGIN, 0).bottomright)
    return min(free, key=cost, default=shapes[-1]._replace(rect=beside))


def _draw_row(canvas: Canvas, at: FRect, row: Row, is_rolling: bool) -> None:
    reading, middle = row.reading, at.y + CAPTION / 2 - 1
    colour = theme.SIDE_TEXT[row.side] if row.side else theme.TEXT
    rest = canvas.width_of(reading.needs, 13) + canvas.width_of(reading.result, theme.SMALL) + 12
    used = canvas.text(reading.name, (at.x, middle), 13, colour, bold=True, room=max(70, at.width - rest)) + 5
    used += canvas.text(reading.needs, (at.x + used, middle), 13) + 7
    if not is_rolling:
        canvas.text(reading.result, (at.x + used, middle), theme.SMALL, theme.QUIET, room=at.width - used + 4)
    tick = int(time.monotonic() * 14)
    for index, rect in enumerate(row.places(at.move(0, CAPTION))):
        die = row.dice[index]
        if is_rolling:
            whirl = hash((tick, index))
            face = 1 + whirl % 6 if die.has_pips else row.dice[whirl % len(row.dice)].face
            die, rect = Die(face, has_pips=die.has_pips), rect.move(whirl // 7 % 5 - 2, whirl // 37 % 5 - 2)
        if index == MOST_SHOWN - 1 and len(row.dice) > MOST_SHOWN:
            canvas.text("…", rect.center, anchor="middle")
        else:
            draw_die(canvas, rect, die)


def draw_tray(canvas: Canvas, where: Arrangement, tray: Tray, rolled: float, put_away: Run) -> None:
    """`rolled` is how many of its rows have had their time, with a fraction for the one that is having it."""
    rect, cells = where.rect, where.cells[: int(rolled) + 1]
    canvas.box(rect, theme.PANEL, 8, theme.RULE)
    inside = rect.inflate(-2 * PADDING, 0)
    canvas.text(tray.title, (inside.x, rect.y + 16), theme.SMALL, theme.QUIET, room=inside.width - 14)
    canvas.text("×", (inside.right, rect.y + 16), 14, theme.QUIET, anchor="end")
    too_high = max(cell.bottom for cell in cells) - (rect.height - HEAD)
    top = next((cell.y for cell in cells if cell.y >= too_high), cells[-1].y)
    for index, cell in enumerate(cells):
        if cell.y >= top:
            _draw_row(
                canvas, cell.move(inside.x, rect.y + HEAD - top), tray.rows[index], rolled - index < TUMBLE
            )
    canvas.listen(Hotspot(rect, "The dice", click=put_away))
