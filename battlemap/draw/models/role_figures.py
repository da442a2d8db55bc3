"""The figure of each role, from above. Each faces east, with its left to the north, on a base of radius 1."""

from collections.abc import Callable
from functools import cache

from battlemap.draw.core.colours import GOLD, INK, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Colour, Disc, Line, Pen, star
from battlemap.draw.models.outlines import Outline, Stroke, bar, flipped, limb, oval, placed, slab, whole
from battlemap.geometry.plane import Point, between, polar
from battlemap.model.forces.force import Role

GUN, STEEL, BLADE = "#2f343b", "#69727e", "#eef2f6"
SKIN, WOOD, LEATHER, HIDE = "#dba57c", "#85552d", "#6b5338", "#8b6b4a"
RED, GLASS, GLOW, BONE = "#cf2b20", "#bfe9f5", "#8ff0ff", "#f4ecd6"
FIRST_AID = "#12934a"
_PEN = Pen(INK, 0.04)
_HEAD: Point = -0.08, 0


class _Figure:
    """Painted from the ground up, in a side's cloth."""

    def __init__(self, cloth: Colour) -> None:
        self.cloth, self.dark, self.pale = cloth, mixed(cloth, INK, 0.42), mixed(cloth, WHITE, 0.42)
        self.strokes: list[Stroke] = []

    def part(self, fill: Colour, *outlines: Outline) -> None:
        self.strokes += [Area((outline,), fill, _PEN) for outline in outlines]

    def pair(self, fill: Colour, *outlines: Outline) -> None:
        self.part(fill, *outlines, *map(flipped, outlines))

    def tint(self, fill: Colour, *outlines: Outline) -> None:
        self.strokes += [Area((outline,), fill) for outline in outlines]

    def line(self, colour: Colour, width: float, *points: Point) -> None:
        self.strokes.append(Line(points, Pen(colour, width)))

    def dome(self, fill: Colour, at: Point, radius: float) -> None:
        gleam = Disc(polar(at, 60, radius * 0.3), radius * 0.45, faded(WHITE, 0.35))
        self.strokes += [Disc(at, radius, fill, _PEN), gleam]

    def boots(self) -> None:
        self.part(GUN, oval((0.2, 0.24), 0.22, 0.11, 10), oval((-0.36, -0.28), 0.22, 0.11, -25))

    def arms(self, left: Point, right: Point, sleeve: Colour = "", girth: float = 0.2) -> None:
        """To where each hand is."""
        for way, hand in ((1, left), (-1, right)):
            shoulder = -0.08, 0.42 * way
            x, y = between(shoulder, hand)
            self.part(sleeve or self.dark, limb(girth, shoulder, (x, y + 0.1 * way), hand))
            self.part(SKIN, oval(hand, girth * 0.52, girth * 0.52))

    def trunk(self, fill: Colour = "", pads: Colour = "") -> None:
        self.part(fill or self.cloth, oval((-0.12, 0), 0.29, 0.54))
        if pads:
            self.pair(pads, oval((-0.08, 0.43), 0.2, 0.16))

    def pack(self, fill: Colour = LEATHER) -> None:
        self.part(fill, slab(-0.62, -0.28, -0.25, 0.28, 0.08))

    def cape(self, fill: Colour) -> None:
        hem = (-0.5, 0.66), (-0.62, 0.42), (-0.8, 0.3), (-0.76, 0.1), (-0.86, 0)
        self.part(fill, whole((-0.05, 0.5), *hem))
        for y in (0.38, 0.1, -0.1, -0.38):
            self.line(faded(INK, 0.45), 0.03, (-0.3, y * 0.6), (-0.66, y))

    def helmet(self, fill: Colour = "") -> None:
        self.part(GUN, oval((0.04, 0), 0.21, 0.2))
        self.dome(fill or self.pale, _HEAD, 0.25)

    def sword(self, hand: Point, angle: float, length: float) -> None:
        blade = whole((length, 0), (length - 0.14, 0.07), (0.1, 0.07))
        parts = Area((blade,), BLADE, _PEN), Area((bar(0.07, (0.12, -0.16), (0.12, 0.16)),), GOLD, _PEN)
        self.strokes += placed(parts, hand, 1, angle)

    def rider(self, at: Point, hands: float) -> None:
        self.pair(self.dark, limb(0.2, (at[0], 0.2), (at[0] + 0.28, 0.42), (at[0] + 0.05, 0.47)))
        man = _Figure(self.cloth)
        man.arms((hands, 0.3), (hands, -0.3))
        man.trunk(pads=man.cloth)
        man.helmet()
        self.strokes += placed(man.strokes, at, 0.9)


def _rifle(f: _Figure) -> None:
    f.boots()
    f.pack()
    f.arms((0.58, -0.08), (0.24, -0.26))
    f.part(GUN, bar(0.07, (0.6, -0.17), (1.08, -0.13)), bar(0.15, (0, -0.23), (0.72, -0.16)))
    f.trunk(pads=f.cloth)
    f.helmet()


def _leader(f: _Figure) -> None:
    f.boots()
    f.cape(mixed(RED, INK, 0.15))
    f.arms((0.36, 0.5), (0.52, -0.4))
    f.part(GUN, bar(0.11, (0.52, -0.4), (0.9, -0.36)))
    f.sword((0.36, 0.5), -8, 0.8)
    f.trunk(pads=GOLD)
    f.part(GUN, oval((0.1, 0), 0.2, 0.21))
    f.part(GOLD, oval(_HEAD, 0.29, 0.28))
    f.dome(WHITE, _HEAD, 0.2)


def _heavy_weapon(f: _Figure) -> None:
    f.boots()
    f.part(STEEL, slab(-0.72, -0.1, -0.25, 0.46, 0.07))
    f.arms((0.56, -0.1), (0.2, -0.5))
    f.trunk(pads=f.cloth)
    for n in range(6):
        at = polar((-0.2, 0.02), 195 + 13 * n, 0.52)
        f.part(GOLD, bar(0.1, at, polar(at, 195 + 13 * n, 0.18)))
    f.part(GUN, bar(0.26, (0.5, -0.36), (1.3, -0.36)), slab(-0.4, -0.6, 0.62, -0.12))
    f.part(STEEL, slab(1.16, -0.56, 1.42, -0.16, 0.03), slab(-0.1, -0.48, 0.45, -0.24, 0.03))
    for x in (0.74, 0.88, 1.02):
        f.line(BLADE, 0.04, (x, -0.44), (x, -0.28))
    f.dome(f.pale, (-0.08, 0.1), 0.24)


def _close_combat(f: _Figure) -> None:
    f.boots()
    f.arms((0.32, 0.42), (0.3, -0.56))
    f.sword((0.3, -0.56), 18, 0.92)
    f.trunk(pads=STEEL)
    f.part(BLADE, oval((0.42, 0.44), 0.2, 0.44, 32))
    f.part(f.cloth, oval((0.43, 0.45), 0.13, 0.35, 32))
    f.dome(GOLD, (0.45, 0.46), 0.08)
    f.helmet("#b9c1ca")
    f.part(f.dark, limb(0.09, (-0.42, 0), (0.08, 0)))


def _archer(f: _Figure) -> None:
    f.boots()
    f.part(LEATHER, bar(0.2, (-0.38, 0.35), (-0.56, -0.3)))
    f.part(WHITE, star((-0.6, -0.42), 5, 0.16, 0.07))
    f.arms((0.68, 0.04), (0.24, -0.08))
    f.trunk()
    bow = [polar((0.05, 0), angle, 0.72) for angle in range(-60, 61, 15)]
    f.line(INK, 0.025, bow[0], (0.2, 0), bow[-1])
    f.part(WOOD, limb(0.1, *bow))
    f.line(INK, 0.045, (0.2, 0), (1, 0))
    f.part(BLADE, whole((1.14, 0), (0.94, 0.08)))
    f.dome(f.pale, _HEAD, 0.24)


def _scout(f: _Figure) -> None:
    f.part("#65733f", star((-0.24, 0), 11, 0.62, 0.48))
    f.tint(
        "#3f4b2a",
        *(oval(polar((-0.24, 0), angle, 0.38), 0.1, 0.06, angle * 2) for angle in (95, 150, 200, 255)),
    )
    f.arms((0.6, -0.06), (0.26, -0.24), f.cloth)
    f.part(GUN, bar(0.05, (0.6, -0.16), (1.25, -0.13)))
    f.part(WOOD, bar(0.13, (0, -0.2), (0.74, -0.15)))
    f.part(GLASS, bar(0.08, (0.28, -0.18), (0.56, -0.16)))
    f.part(SKIN, oval((0.08, 0), 0.14, 0.15))
    f.part(f.cloth, whole((0.12, 0), (0.1, 0.16), (-0.06, 0.27), (-0.28, 0.2), (-0.52, 0)))
    f.line(f.dark, 0.035, (0.1, 0), (-0.48, 0))


def _caster(f: _Figure) -> None:
    f.cape(f.dark)
    f.arms((0.5, 0.42), (0.34, -0.54), f.cloth, 0.24)
    f.part(WOOD, limb(0.08, (-0.3, -0.68), (0.8, -0.44)))
    f.trunk()
    f.tint(faded(GLOW, 0.55), oval((0.8, -0.44), 0.3, 0.3))
    f.dome(GLOW, (0.8, -0.44), 0.15)
    f.part(WHITE, star((0.74, 0.42), 4, 0.26, 0.08, 20))
    f.part(f.dark, oval(_HEAD, 0.42, 0.42))
    f.part(GOLD, oval(_HEAD, 0.27, 0.27))
    f.part(f.pale, (*(polar(_HEAD, angle, 0.21) for angle in range(-110, 111, 22)), (-0.56, 0.1)))


def _medic(f: _Figure) -> None:
    f.boots()
    f.arms((0.3, 0.5), (0.42, -0.34), WHITE)
    f.part(WHITE, slab(0.2, 0.38, 0.66, 0.7))
    f.tint(FIRST_AID, bar(0.08, (0.31, 0.54), (0.55, 0.54)), bar(0.08, (0.43, 0.42), (0.43, 0.66)))
    f.pack(WHITE)
    f.trunk()
    f.part(WHITE, oval(_HEAD, 0.29, 0.29))
    f.tint(FIRST_AID, bar(0.13, (-0.28, 0), (0.12, 0)), bar(0.13, (-0.08, -0.2), (-0.08, 0.2)))


def _civilian(f: _Figure) -> None:
    f.boots()
    f.part(LEATHER, slab(-0.5, 0.5, 0.02, 0.7))
    f.arms((-0.24, 0.56), (0.3, -0.46), f.pale, 0.17)
    f.trunk(f.pale)
    f.part(SKIN, oval((0.02, 0), 0.22, 0.19))
    f.dome(WOOD, (-0.1, 0), 0.23)


def _beast(f: _Figure) -> None:
    fur = mixed(HIDE, f.cloth, 0.3)
    shade = mixed(fur, INK, 0.4)
    f.part(shade, limb(0.11, (-0.55, 0), (-0.82, 0.06), (-0.94, 0.28)))
    f.pair(BONE, star((0.55, 0.48), 5, 0.15, 0.06, 0))
    f.pair(shade, limb(0.17, (0.15, 0.15), (0.24, 0.44), (0.5, 0.47)))
    f.pair(shade, limb(0.19, (-0.45, 0.12), (-0.3, 0.42), (-0.62, 0.5)))
    f.part(fur, whole((0.42, 0.16), (0.16, 0.33), (-0.2, 0.22), (-0.48, 0.28), (-0.68, 0.12)))
    for x in (-0.56, -0.38, -0.2, -0.02):
        f.part(f.cloth, whole((x + 0.24, 0.12), (x - 0.04, 0)))
    f.pair(shade, ((0.56, 0.14), (0.28, 0.34), (0.4, 0.06)))
    f.part(fur, whole((1, 0.06), (0.76, 0.13), (0.58, 0.23), (0.38, 0.14)))
    f.tint(GOLD, oval((0.68, 0.1), 0.06, 0.035, -30), oval((0.68, -0.1), 0.06, 0.035, 30))
    f.tint(INK, oval((0.97, 0), 0.05, 0.07))


def _monster(f: _Figure) -> None:
    hide = mixed("#8d9a78", f.cloth, 0.2)
    f.pair(mixed(hide, INK, 0.2), limb(0.32, (-0.12, 0.5), (0.2, 0.66), (0.5, 0.5)))
    f.part(WOOD, ((0.4, -0.66), (1.06, -0.1), (0.84, 0.12), (0.34, -0.56)))
    f.pair(hide, oval((0.54, 0.48), 0.2, 0.19))
    f.part(hide, oval((-0.22, 0), 0.45, 0.64))
    f.part(f.cloth, bar(0.24, (-0.56, -0.36), (0.02, 0.44)), oval((-0.12, 0.5), 0.3, 0.24))
    f.part(BONE, *(star((x, y), 3, 0.11, 0.05, 180) for x, y in ((-0.12, 0.52), (-0.5, 0.1), (-0.3, -0.42))))
    f.pair(BONE, ((0.1, 0.14), (0.24, 0.4), (0.6, 0.26), (0.32, 0.24), (0.28, 0.1)))
    f.dome(hide, (0.14, 0), 0.23)


def _cavalry(f: _Figure) -> None:
    f.part(GUN, whole((-1.0, 0.05), (-1.3, 0.15), (-1.56, 0)))
    f.part(GUN, *(limb(0.13, (x, y), (x * 1.6, y * 1.25)) for x, y in ((0.56, 0.26), (-0.74, -0.28))))
    f.part(WOOD, whole((1.1, 0.11), (0.5, 0.33), (-0.2, 0.33), (-0.72, 0.39), (-1.0, 0.28), (-1.12, 0.08)))
    f.pair(WOOD, ((1.12, 0.08), (0.92, 0.24), (1.0, 0.04)))
    f.part(WOOD, whole((1.56, 0.07), (1.2, 0.16), (1.0, 0.12)))
    f.tint(BONE, limb(0.06, (1.24, 0), (1.5, 0)))
    f.part(GUN, limb(0.09, (0.4, 0), (1.08, 0)))
    f.part(f.pale, slab(-0.62, -0.42, 0.28, 0.42, 0.08))
    f.part(f.cloth, ((1.2, -0.36), (0.8, -0.66), (0.84, -0.36)))
    f.part(BLADE, bar(0.06, (-0.7, -0.42), (1.55, -0.33)))
    f.rider((-0.1, 0), 0.5)


def _bike(f: _Figure) -> None:
    f.part(GUN, slab(0.7, -0.14, 1.5, 0.14, 0.1), slab(-1.45, -0.19, -0.6, 0.19, 0.12))
    f.pair(BLADE, bar(0.1, (-1.25, 0.32), (-0.3, 0.28)))
    f.pair(GUN, bar(0.08, (0.6, 0.24), (1.25, 0.24)))
    f.part(f.cloth, whole((1.14, 0.1), (0.78, 0.3), (0.2, 0.24), (-0.9, 0.24), (-1.12, 0.12)))
    f.part(GLASS, whole((0.92, 0.08), (0.7, 0.2), (0.66, 0)))
    f.part(STEEL, limb(0.08, (0.36, 0.46), (0.54, 0), (0.36, -0.46)))
    f.rider((-0.2, 0), 0.62)


def _walker(f: _Figure) -> None:
    for x, y in ((0.3, 0.36), (-0.45, -0.36)):
        f.part(STEEL, *(limb(0.15, (x, y), polar((x, y), angle, 0.36)) for angle in (-24, 24, 180)))
    f.part(GUN, bar(0.09, (0.3, -0.72), (1.05, -0.72)), bar(0.09, (0.3, -0.58), (1.05, -0.58)))
    f.part(BLADE, *(limb(0.09, (0.35, 0.65), (0.58, 0.65 + y), (0.78, 0.65 + y / 3)) for y in (0.14, -0.14)))
    f.pair(STEEL, slab(-0.1, 0.51, 0.44, 0.79))
    f.pair(GUN, oval((-0.6, 0.18), 0.13, 0.13))
    f.pair(f.dark, slab(-0.36, 0.34, 0.16, 0.84, 0.12))
    f.part(f.cloth, whole((0.52, 0.18), (0.26, 0.42), (-0.4, 0.42), (-0.54, 0.28)))
    f.part(GLASS, whole((0.42, 0.13), (0.22, 0.26), (0.16, 0)))
    f.dome(f.pale, (-0.16, 0), 0.2)


def _vehicle(f: _Figure) -> None:
    f.pair(GUN, slab(-1.42, 0.56, 1.42, 0.95, 0.1))
    for x, y in ((n * 0.17, y) for n in range(-7, 8) for y in (1, -1)):
        f.line(STEEL, 0.05, (x, 0.6 * y), (x, 0.91 * y))
    f.pair(f.dark, slab(-0.95, 0.5, 0.8, 0.84))
    f.part(f.cloth, whole((1.34, 0.4), (1.0, 0.62), (-1.32, 0.62)))
    f.part(f.dark, whole((1.34, 0.4), (1.0, 0.62), (0.92, 0.5)))
    f.part(GUN, *(bar(0.06, (x, -0.42), (x, 0.42)) for x in (-1.18, -1.03, -0.88)))
    f.part(STEEL, bar(0.16, (0.3, 0), (1.45, 0)), bar(0.25, (1.3, 0), (1.5, 0)), slab(0.3, -0.2, 0.62, 0.2))
    f.part(f.pale, whole((0.46, 0.26), (0.14, 0.5), (-0.4, 0.48), (-0.68, 0.26)))
    f.dome(f.cloth, (-0.24, 0.14), 0.19)


def _truck(f: _Figure) -> None:
    f.pair(GUN, *(slab(x - 0.27, 0.6, x + 0.27, 0.93, 0.08) for x in (-1.0, -0.4, 0.9)))
    f.part(STEEL, slab(1.3, -0.7, 1.46, 0.7))
    f.part(f.cloth, whole((1.36, 0.46), (0.8, 0.6), (0.76, 0.72), (0.12, 0.72)))
    f.part(GLASS, whole((0.86, 0.52), (0.66, 0.62)))
    f.part(f.dark, *(bar(0.04, (0.98, y), (1.26, y)) for y in (-0.2, 0, 0.2)))
    f.part(f.pale, slab(0.16, -0.6, 0.64, 0.6))
    f.part(f.dark, slab(-1.42, -0.76, 0.06, 0.76))
    f.part(HIDE, slab(-1.3, -0.64, -0.06, 0.64))
    for x in (-1.0, -0.68, -0.36):
        f.line(LEATHER, 0.06, (x, -0.62), (x, 0.62))


def _artillery(f: _Figure) -> None:
    f.pair(f.dark, limb(0.13, (0, 0.14), (-0.76, 0.4)))
    f.part(GOLD, *(limb(0.08, (-0.8, y), (-0.56, y)) for y in (-0.1, 0, 0.1)))
    f.part(STEEL, bar(0.12, (0.05, -0.6), (0.05, 0.6)))
    f.pair(GUN, slab(-0.3, 0.52, 0.4, 0.72, 0.08))
    f.part(f.cloth, whole((0.42, 0.2), (0.28, 0.54), (0.12, 0.5), (0.2, 0.2), (-0.3, 0.22)))
    f.part(GUN, whole((1.2, 0.12), (1.04, 0.12), (1.04, 0.08), (0.3, 0.11), (-0.42, 0.14)))
    f.line(STEEL, 0.05, (-0.3, 0.02), (1, 0.02))


def _drone(f: _Figure) -> None:
    for angle in (45, 135, 225, 315):
        hub = polar((0, 0), angle, 0.54)
        f.part(GUN, bar(0.1, (0, 0), hub))
        f.part(faded(WHITE, 0.6), oval(hub, 0.28, 0.28))
        f.tint(GUN, oval(hub, 0.25, 0.05, angle * 1.5))
    f.part(f.cloth, oval((0, 0), 0.42, 0.26))
    f.dome(RED, (0.26, 0), 0.11)


_FIGURES: dict[Role, Callable[[_Figure], None]] = {
    "leader": _leader,
    "rifle": _rifle,
    "heavy-weapon": _heavy_weapon,
    "close-combat": _close_combat,
    "archer": _archer,
    "scout": _scout,
    "caster": _caster,
    "medic": _medic,
    "civilian": _civilian,
    "beast": _beast,
    "monster": _monster,
    "cavalry": _cavalry,
    "bike": _bike,
    "walker": _walker,
    "vehicle": _vehicle,
    "truck": _truck,
    "artillery": _artillery,
    "drone": _drone,
}
ROOM: dict[Role, Point] = {
    "cavalry": (1.55, 0.7),
    "bike": (1.55, 0.7),
    "vehicle": (1.55, 1),
    "truck": (1.55, 1),
}
"""Half the length and width of those that are not drawn for a round base."""


@cache
def figure_of(role: Role, cloth: Colour) -> tuple[Stroke, ...]:
    figure = _Figure(cloth)
    _FIGURES[role](figure)
    return tuple(figure.strokes)
