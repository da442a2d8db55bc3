"""The figure of each role from the side, for a stand-up. Each is about 1 high, and faces east."""

from collections.abc import Callable
from dataclasses import replace

from battlemap.draw.core.colours import GOLD, INK, WHITE, mixed
from battlemap.draw.core.shapes import Area, Colour, Pen
from battlemap.draw.models.outlines import Outline, Stroke, bar, limb, oval, placed, slab
from battlemap.draw.models.role_figures import (
    BLADE,
    BONE,
    FIRST_AID,
    GLASS,
    GLOW,
    GUN,
    HIDE,
    LEATHER,
    RED,
    SKIN,
    STEEL,
    WOOD,
)
from battlemap.geometry.plane import Point, shifted
from battlemap.model.forces.force import Role

_PEN = Pen(INK, 0.009)


class _Standing:
    """Painted from the back to the front, in a side's cloth."""

    def __init__(self, cloth: Colour) -> None:
        self.cloth, self.dark, self.pale = cloth, mixed(cloth, INK, 0.42), mixed(cloth, WHITE, 0.42)
        self.parts: list[Area] = []

    def part(self, fill: Colour, *outlines: Outline) -> None:
        self.parts += [Area((outline,), fill, _PEN) for outline in outlines]

    def wheels(self, radius: float, *places: float) -> None:
        for fill, share in ((GUN, 1), (STEEL, 0.5)):
            self.part(fill, *(oval((x, radius), radius * share, radius * share) for x in places))

    def legs(self) -> None:
        for way in (-1, 1):
            self.part(self.dark, limb(0.11, (0.05 * way, 0.46), (0.1 * way, 0.26), (0.13 * way, 0.08)))
            self.part(GUN, slab(0.14 * way - 0.075, 0, 0.14 * way + 0.075, 0.09, 0.03))

    def body(self, *, helmet: bool = True) -> None:
        self.part(self.cloth, ((-0.11, 0.43), (0.11, 0.43), (0.15, 0.76), (0, 0.79), (-0.15, 0.76)))
        self.part(LEATHER, slab(-0.12, 0.43, 0.12, 0.48, 0.01))
        self.part(SKIN, oval((0.005, 0.86), 0.072, 0.085))
        crown = (
            (-0.095, 0.86),
            (-0.08, 0.94),
            (-0.03, 0.975),
            (0.04, 0.975),
            (0.085, 0.94),
            (0.105, 0.885),
            (-0.04, 0.89),
        )
        self.part(self.dark if helmet else LEATHER, crown)
        self.part(INK, oval((-0.005, 0.86), 0.005, 0.006), oval((0.045, 0.86), 0.005, 0.006))

    def arms(self, back: Point, front: Point) -> None:
        """To where its hands are."""
        for way, hand in ((-1, back), (1, front)):
            self.part(self.cloth, limb(0.075, (0.15 * way, 0.73), (0.2 * way, 0.6), hand))
            self.part(self.pale, oval((0.155 * way, 0.735), 0.062, 0.052))
            self.part(SKIN, oval(hand, 0.036, 0.036))

    def holding(
        self, back: Point, front: Point, *things: tuple[Colour, Outline], helmet: bool = True
    ) -> None:
        self.legs()
        self.body(helmet=helmet)
        for fill, outline in things:
            self.part(fill, outline)
        self.arms(back, front)

    def rider(self) -> None:
        self.body()
        self.part(self.dark, limb(0.1, (0, 0.45), (0.15, 0.34), (0.08, 0.16)))
        self.arms((0.05, 0.55), (0.28, 0.58))

    def animal(self, hide: Colour, back: float, girth: float) -> None:
        """On four legs, with its back so high. Its head is left to the caller."""
        self.part(mixed(hide, INK, 0.4), limb(0.05, (-0.36, back), (-0.5, back - 0.05), (-0.54, back - 0.25)))
        for x, step in ((-0.24, 0.08), (0.24, -0.06), (-0.32, -0.08), (0.3, 0.08)):
            self.part(
                hide, limb(girth * 0.5, (x, back - girth), (x + step, back * 0.35), (x + step * 0.6, 0.04))
            )
        self.part(hide, limb(girth * 2, (-0.24, back - girth), (0.22, back - girth * 0.9)))


def _rifle(figure: _Standing, girth: float = 0.04, reach: float = 0.34) -> None:
    barrel, stock = (
        bar(girth * 0.6, (0, 0.58), (reach, 0.58 + 0.4 * reach)),
        bar(girth * 1.5, (-0.17, 0.512), (0.17, 0.648)),
    )
    figure.holding((-0.05, 0.53), (0.14, 0.6), (STEEL, barrel), (GUN, stock))


def _scout(figure: _Standing) -> None:
    figure.part(
        mixed(figure.dark, HIDE, 0.5), ((-0.14, 0.78), (0.14, 0.78), (0.2, 0.22), (0, 0.28), (-0.28, 0.2))
    )
    _rifle(figure, 0.03, 0.42)


def _leader(figure: _Standing) -> None:
    figure.part(RED, ((-0.15, 0.77), (0.15, 0.77), (0.22, 0.16), (-0.3, 0.14)))
    sword = (BLADE, bar(0.03, (0.28, 0.7), (0.33, 1.02))), (GOLD, bar(0.022, (0.23, 0.745), (0.34, 0.727)))
    figure.holding((-0.13, 0.48), (0.28, 0.69), *sword, (GOLD, bar(0.04, (-0.1, 0.49), (0.12, 0.75))))


def _close_combat(figure: _Standing) -> None:
    axe = ((0.3, 0.84), (0.41, 0.78), (0.43, 0.98), (0.31, 0.93))
    figure.holding((-0.16, 0.52), (0.27, 0.6), (WOOD, bar(0.028, (0.25, 0.45), (0.315, 0.98))), (BLADE, axe))
    figure.part(figure.pale, oval((-0.16, 0.53), 0.14, 0.17))
    figure.part(STEEL, oval((-0.16, 0.53), 0.04, 0.045))


def _archer(figure: _Standing) -> None:
    bow = limb(0.025, (0.2, 0.3), (0.3, 0.46), (0.33, 0.65), (0.3, 0.84), (0.2, 1))
    string, arrow = bar(0.004, (0.2, 0.3), (0.2, 1)), bar(0.012, (0, 0.66), (0.42, 0.66))
    figure.holding((0.02, 0.65), (0.32, 0.63), (BONE, string), (WOOD, bow), (BONE, arrow), helmet=False)


def _caster(figure: _Standing) -> None:
    figure.part(figure.dark, ((-0.11, 0.46), (0.11, 0.46), (0.2, 0), (-0.22, 0)))
    figure.body(helmet=False)
    figure.part(WOOD, bar(0.028, (0.29, 0), (0.29, 0.9)))
    figure.part(GLOW, oval((0.29, 0.94), 0.06, 0.06), oval((-0.29, 0.76), 0.045, 0.055))
    figure.arms((-0.29, 0.67), (0.29, 0.6))


def _medic(figure: _Standing) -> None:
    cross = (
        (FIRST_AID, bar(0.035, (0.18, 0.35), (0.3, 0.35))),
        (FIRST_AID, bar(0.035, (0.24, 0.29), (0.24, 0.41))),
    )
    figure.holding((-0.19, 0.46), (0.24, 0.47), (WHITE, slab(0.13, 0.26, 0.35, 0.44, 0.02)), *cross)


def _beast(figure: _Standing) -> None:
    figure.animal(HIDE, 0.46, 0.12)
    figure.part(figure.cloth, slab(-0.15, 0.26, 0.14, 0.48, 0.03))
    figure.part(
        HIDE,
        (
            (0.24, 0.36),
            (0.3, 0.62),
            (0.37, 0.54),
            (0.57, 0.45),
            (0.55, 0.39),
            (0.44, 0.39),
            (0.52, 0.33),
            (0.36, 0.3),
        ),
    )
    figure.part(GOLD, oval((0.41, 0.48), 0.018, 0.012))


def _monster(figure: _Standing) -> None:
    for way in (-1, 1):
        figure.part(figure.dark, limb(0.16, (0.1 * way, 0.42), (0.2 * way, 0.24), (0.18 * way, 0.08)))
        figure.part(
            BONE,
            *(
                ((way * x, 0.34), (way * (x + 0.02), 0.18), (way * (x + 0.05), 0.34))
                for x in (0.31, 0.36, 0.41)
            ),
        )
        figure.part(figure.cloth, limb(0.15, (0.2 * way, 0.7), (0.36 * way, 0.56), (0.38 * way, 0.38)))
        figure.part(BONE, ((0.05 * way, 0.86), (0.19 * way, 1), (0.12 * way, 0.79)))
    figure.part(figure.cloth, oval((0, 0.58), 0.24, 0.25))
    figure.part(figure.pale, oval((0, 0.52), 0.13, 0.15))
    figure.part(figure.dark, oval((0, 0.77), 0.125, 0.115))
    figure.part(GOLD, oval((-0.05, 0.8), 0.026, 0.014, -20), oval((0.05, 0.8), 0.026, 0.014, 20))
    figure.part(BONE, *(((x - 0.02, 0.74), (x, 0.68), (x + 0.02, 0.74)) for x in (-0.045, 0, 0.045)))


def _mounted(figure: _Standing, seat: Point, size: float) -> None:
    rider = _Standing(figure.cloth)
    rider.rider()
    on_seat = placed(rider.parts, shifted(seat, (0, -0.45 * size)), size)
    figure.parts += [part for part in on_seat if isinstance(part, Area)]


def _cavalry(figure: _Standing) -> None:
    figure.animal(HIDE, 0.6, 0.12)
    figure.part(
        HIDE,
        (
            (0.16, 0.56),
            (0.36, 0.82),
            (0.38, 0.88),
            (0.42, 0.82),
            (0.56, 0.66),
            (0.51, 0.61),
            (0.41, 0.68),
            (0.34, 0.46),
        ),
    )
    figure.part(figure.pale, slab(-0.16, 0.4, 0.1, 0.61, 0.02))
    _mounted(figure, (-0.03, 0.62), 0.7)


def _bike(figure: _Standing) -> None:
    figure.wheels(0.16, -0.36, 0.38)
    figure.part(STEEL, bar(0.035, (0.38, 0.16), (0.2, 0.54)), slab(-0.2, 0.12, 0.14, 0.3, 0.03))
    figure.part(
        figure.pale, ((-0.5, 0.33), (-0.12, 0.24), (0.24, 0.28), (0.24, 0.45), (0, 0.38), (-0.4, 0.4))
    )
    _mounted(figure, (-0.08, 0.42), 0.85)


def _walker(figure: _Standing) -> None:
    for x in (-0.14, 0.14):
        figure.part(STEEL, limb(0.09, (x / 2, 0.55), (x - 0.12, 0.32), (x, 0.07)))
        figure.part(figure.dark, slab(x - 0.11, 0, x + 0.13, 0.08, 0.02), oval((x - 0.12, 0.32), 0.06, 0.06))
    figure.part(figure.cloth, ((-0.26, 0.55), (0.18, 0.52), (0.29, 0.72), (0.16, 0.94), (-0.26, 0.94)))
    figure.part(GLASS, ((0.08, 0.76), (0.25, 0.76), (0.16, 0.89), (0.08, 0.89)))
    figure.part(GUN, bar(0.05, (0, 0.64), (0.44, 0.64)), slab(-0.24, 0.94, -0.02, 1.02, 0.01))
    figure.part(figure.pale, slab(-0.17, 0.57, 0.05, 0.77, 0.04))


def _vehicle(figure: _Standing) -> None:
    figure.part(STEEL, bar(0.04, (0.1, 0.43), (0.6, 0.45)))
    figure.part(figure.pale, ((-0.26, 0.33), (0.22, 0.33), (0.15, 0.52), (-0.21, 0.52)))
    figure.part(figure.cloth, ((-0.55, 0.16), (0.56, 0.16), (0.38, 0.34), (-0.5, 0.34)))
    figure.part(figure.dark, limb(0.19, (-0.44, 0.1), (0.44, 0.1)))
    figure.wheels(0.085, -0.43, -0.215, 0, 0.215, 0.43)


def _truck(figure: _Standing) -> None:
    figure.part(figure.pale, slab(-0.55, 0.24, 0.12, 0.58, 0.04))
    cab = (
        (-0.55, 0.11),
        (0.56, 0.11),
        (0.55, 0.3),
        (0.42, 0.33),
        (0.36, 0.51),
        (0.15, 0.51),
        (0.15, 0.27),
        (-0.55, 0.27),
    )
    figure.part(figure.cloth, cab)
    figure.part(GLASS, ((0.2, 0.34), (0.38, 0.34), (0.335, 0.47), (0.2, 0.47)))
    figure.wheels(0.1, -0.38, -0.16, 0.36)


def _artillery(figure: _Standing) -> None:
    figure.part(figure.dark, bar(0.06, (-0.5, 0.03), (0, 0.26)))
    figure.part(STEEL, bar(0.06, (0, 0.36), (0.5, 0.62)), bar(0.11, (-0.15, 0.282), (0.15, 0.438)))
    figure.part(figure.cloth, ((0.02, 0.58), (0.08, 0.6), (0.2, 0.2), (0.12, 0.18)))
    figure.wheels(0.18, 0)


def _drone(figure: _Standing) -> None:
    figure.part(GUN, bar(0.03, (-0.32, 0.6), (0.32, 0.6)), bar(0.04, (0, 0.4), (0.24, 0.38)))
    figure.part(
        GLASS, oval((-0.3, 0.66), 0.15, 0.02), oval((0.3, 0.66), 0.15, 0.02), oval((0, 0.04), 0.2, 0.03)
    )
    figure.part(figure.cloth, oval((0, 0.56), 0.19, 0.15))
    figure.part(RED, oval((0.07, 0.56), 0.05, 0.05))


_FIGURES: dict[Role, Callable[[_Standing], None]] = {
    "leader": _leader,
    "rifle": _rifle,
    "heavy-weapon": lambda figure: _rifle(figure, 0.095, 0.38),
    "close-combat": _close_combat,
    "archer": _archer,
    "scout": _scout,
    "caster": _caster,
    "medic": _medic,
    "civilian": lambda figure: figure.holding((-0.2, 0.45), (0.2, 0.45), helmet=False),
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


def standing_figure(
    role: Role, cloth: Colour, feet: Point, width: float, height: float, way: int
) -> list[Stroke]:
    """As large as fits. It faces east if `way` is 1, and west if it is -1."""
    figure = _Standing(cloth)
    _FIGURES[role](figure)
    parts = [replace(part, rings=(tuple((way * x, y) for x, y in part.rings[0]),)) for part in figure.parts]
    xs, ys = zip(*(point for part in parts for point in part.rings[0]), strict=True)
    size = min(width / (max(xs) - min(xs)), height / max(ys))
    return placed(parts, shifted(feet, (-size * (max(xs) + min(xs)) / 2, 0)), size)
