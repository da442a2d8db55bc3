"""The cardboard counters of a hex game. Everything that colour says, a sign or a letter says too."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely

from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Colour, Disc, Group, Line, Pen, Shape, Text, area_of
from battlemap.draw.core.text_layout import shortened, size_to_fit
from battlemap.draw.models.badges import jpeg_of, portrait
from battlemap.draw.models.counter_symbols import SIGNS, sign_for
from battlemap.draw.models.outlines import placed
from battlemap.draw.models.paint_schemes import Scheme
from battlemap.draw.models.role_icons import icon_of
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, shifted
from battlemap.model.forces.force import Profile, Role
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.hexes.counters import CounterStatus, Readiness, standing_of

SHARE_OF_HEX = 0.74
"""The largest square with rounded corners that stays inside its hex."""
READABLE = 56
"""The pixels across at which all that is on a counter can be read."""
RED = "#c4261d"
STATES: dict[Readiness, tuple[Colour, Colour]] = {"stunned": (GOLD, INK), "paralyzed": (RED, WHITE)}
"""The colours of each state's badge and its letter."""
CARD = shapely.box(-0.4, -0.4, 0.4, 0.4).buffer(0.1, quad_segs=4)


class Counter(NamedTuple):
    side: Side
    number: int
    name: str
    sign: str
    figures: str
    """Its dice, range and movement points."""
    is_marine: bool
    has_ammo: bool = True
    readiness: Readiness = "active"
    hits: int = 0
    """On an alien that takes more than one."""
    across: float = 1.0
    role: Role | None = None
    jpeg: str = ""
    """Either takes the place of its sign."""

    @property
    def reach(self) -> float:
        return 0.7 * self.across

    def shapes(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        return counter_shapes(self, at, self.across, in_full=not scale or scale * self.across >= READABLE)


def counter_for(profile: Profile, side: Side, number: int, is_marine: bool) -> Counter:
    dice = max(profile.arms, key=lambda weapon: weapon.mean_shots).shots if profile.arms else 0
    figures = f"{dice}–{profile.reach:g}–{profile.move:g}"
    counter = Counter(side, number, profile.name, sign_for(profile, is_marine), figures, is_marine)
    return counter._replace(role=profile.role, jpeg=jpeg_of(profile))


def counter_of(state: State, model: Model) -> Counter:
    standing = standing_of(state, model)
    return counter_for(model, model.side, model.number, standing.is_marine)._replace(
        has_ammo=standing.has_ammo,
        readiness=standing.readiness,
        hits=0 if standing.is_marine else model.damage,
        across=_width_in(state),
    )


def _width_in(state: State) -> float:
    return state.scene.board.step(1.0) * SHARE_OF_HEX


def changes_to(was: CounterStatus, now: CounterStatus) -> list[str]:
    """In words, to show over the counter."""
    ammo = ["resupplied" if now.has_ammo else "out of ammo"] if now.has_ammo != was.has_ammo else []
    return [*([now.readiness] if now.readiness != was.readiness else []), *ammo]


def as_counter(state: State, model: Model) -> Model:
    """Square to the map and as large as its counter is drawn, whatever its base."""
    side = _width_in(state)
    return model.model_copy(update={"base": Base("rect", side, side), "facing": 90.0})


def face_colours(counter: Counter) -> tuple[Colour, Colour]:
    """Of the card and of its print. A Marine's back, for when it is out of ammo, is pale."""
    colour = SIDE_COLOURS[counter.side]
    if not counter.is_marine:
        return mixed(colour, WHITE, 0.12), INK
    dark = mixed(colour, INK, 0.25)
    return (dark, WHITE) if counter.has_ammo else (mixed(colour, WHITE, 0.85), dark)


def counter_shapes(counter: Counter, at: Point, side: float, *, in_full: bool = True) -> list[Shape]:
    """Lying on the map. Too small to be read `in_full`, it has only its sign, number and ammunition."""
    face, _ = face_colours(counter)
    shapes = [
        Group((area_of(CARD, faded(INK, 0.45)),), (0.04, -0.06)),
        area_of(CARD, face, Pen(mixed(SIDE_COLOURS[counter.side], INK, 0.6), 0.035)),
        *face_shapes(counter, in_full=in_full),
    ]
    if counter.readiness in STATES:
        shapes += _badge(counter.readiness[0].upper(), *STATES[counter.readiness])
    elif counter.hits:
        shapes += _badge(str(counter.hits), RED, WHITE)
    return [Group(tuple(shapes), at, side)]


def face_shapes(counter: Counter, *, in_full: bool = True) -> list[Shape]:
    """What is printed on a card 1 across, about the origin."""
    face, ink = face_colours(counter)
    sign, number = tuple(_sign(counter, ink, face)), str(counter.number)
    if not in_full:
        return [
            Group(sign, (0, 0.14), 0.56),
            Text((-0.41, -0.3), number, 0.31, ink, True, "start"),
            *_ammunition(counter, (0.24, -0.3), 0.26),
        ]
    size = max(size_to_fit(counter.name, 0.16, 0.86, bold=True), 0.105)
    return [
        Text((0, 0.36), shortened(counter.name, size, 0.86, bold=True), size, ink, True),
        Group(sign, (0, 0.02), 0.44),
        Text((-0.36, 0.02), number, size_to_fit(number, 0.19, 0.19, bold=True), ink, True),
        *_ammunition(counter, (0.36, 0.02), 0.15),
        Text((0, -0.34), counter.figures, size_to_fit(counter.figures, 0.23, 0.84, bold=True), ink, True),
    ]


def _sign(counter: Counter, ink: Colour, face: Colour) -> Sequence[Shape]:
    if counter.jpeg:
        return [portrait(counter.jpeg, Figure(Base("rect", 1.1, 1.1), (0, 0), 90))]
    if counter.role:
        return placed(icon_of(counter.role, Scheme(face, ink, ink, face, face)), (0, 0), 0.55)
    return SIGNS[counter.sign](ink, face)


def _ammunition(counter: Counter, at: Point, size: float) -> list[Shape]:
    """Three rounds, or a red cross where they were."""
    if not counter.is_marine:
        return []
    if not counter.has_ammo:
        strokes = (Line(((-0.45, -y), (0.45, y)), Pen(RED, 0.27)) for y in (0.45, -0.45))
        return [Group(tuple(strokes), at, size)]
    outline = (-0.15, -0.5), (0.15, -0.5), (0.15, 0.2), (0, 0.55), (-0.15, 0.2)
    rounds = tuple(tuple(shifted(corner, (x, 0)) for corner in outline) for x in (-0.44, 0, 0.44))
    return [Group((Area(rounds, GOLD),), at, size)]


def _badge(letter: str, fill: Colour, ink: Colour) -> list[Shape]:
    at = 0.42, 0.42
    return [Disc(at, 0.22, fill, Pen(INK, 0.035)), Text(at, letter, 0.32, ink, True)]
