"""The silhouette on each kind of counter. All are drawn 1 across, about the origin."""

from collections.abc import Callable

from battlemap.draw.core.shapes import Area, Colour, Disc, Line, Pen, Shape, rectangle, star
from battlemap.geometry.plane import Point, polar
from battlemap.model.forces.force import Profile

Sign = Callable[[Colour, Colour], list[Shape]]
"""In the first colour, on a face of the second."""


def _mirrored(*points: Point) -> list[tuple[Point, ...]]:
    return [tuple((x * way, y) for x, y in points) for way in (1, -1)]


def _flag(ink: Colour, face: Colour) -> list[Shape]:
    cloth = (-0.36, 0.46), (0.5, 0.46), (0.34, 0.18), (0.5, -0.1), (-0.36, -0.1)
    pole = Line(((-0.36, -0.48), (-0.36, 0.48)), Pen(ink, 0.11))
    return [pole, Area((cloth,), ink), Area((star((-0.02, 0.17), 5, 0.21, 0.085),), face)]


def _binoculars(ink: Colour, face: Colour) -> list[Shape]:
    barrels = [Area((ring,), ink) for ring in _mirrored((0.05, -0.1), (0.5, -0.1), (0.34, 0.4), (0.1, 0.4))]
    lenses = [Disc((x, -0.16), 0.19, face, Pen(ink, 0.11)) for x in (-0.27, 0.27)]
    return [*barrels, rectangle((-0.1, 0.06, 0.1, 0.24), ink), *lenses]


def _helmet(ink: Colour, face: Colour) -> list[Shape]:
    dome = [polar((0, 0.04), angle, 0.42) for angle in range(0, 181, 15)]
    jaw = (-0.42, -0.26), (-0.2, -0.45), (0.2, -0.45), (0.42, -0.26)
    visor = (
        (-0.31, 0.1),
        (0.31, 0.1),
        (0.27, -0.08),
        (0.07, -0.1),
        (0.06, -0.34),
        (-0.06, -0.34),
        (-0.07, -0.1),
    )
    return [Area(((*dome, *jaw),), ink), Area(((*visor, (-0.27, -0.08)),), face)]


def _cannon(ink: Colour, face: Colour) -> list[Shape]:
    hub = -0.08, -0.18
    return [
        Line(((-0.3, -0.04), (0.5, 0.34)), Pen(ink, 0.2)),
        Line((hub, (-0.52, -0.42)), Pen(ink, 0.11)),
        Disc(hub, 0.3, ink, Pen(face, 0.06)),
        Disc(hub, 0.1, face),
    ]


def _lightning(ink: Colour, _: Colour) -> list[Shape]:
    return [
        Area(
            (((0.3, 0.52), (-0.36, -0.08), (-0.04, -0.08), (-0.28, -0.52), (0.38, 0.12), (0.06, 0.12)),), ink
        )
    ]


def _lorry(ink: Colour, face: Colour) -> list[Shape]:
    cab = (0.18, -0.24), (0.52, -0.24), (0.52, 0.0), (0.38, 0.2), (0.18, 0.2)
    wheels = [Disc((x, -0.27), 0.16, ink, Pen(face, 0.06)) for x in (-0.27, 0.29)]
    return [rectangle((-0.52, -0.24, 0.12, 0.36), ink), Area((cab,), ink), *wheels]


def _spider(ink: Colour, _: Colour) -> list[Shape]:
    legs = (((0.3, 0.2), (0.34, 0.48)), ((0.4, 0.04), (0.53, -0.14)), ((0.3, -0.2), (0.38, -0.48)))
    lines = [Line(line, Pen(ink, 0.08)) for leg in legs for line in _mirrored((0, 0), *leg)]
    return [*lines, Disc((0, -0.13), 0.22, ink), Disc((0, 0.2), 0.14, ink)]


def _drop(ink: Colour, face: Colour) -> list[Shape]:
    belly = [polar((0, -0.14), angle, 0.35) for angle in range(150, 391, 20)]
    eyes = _mirrored((0.04, -0.2), (0.24, -0.02), (0.2, -0.22))
    return [Area((((0, 0.52), *belly),), ink), *(Area((eye,), face) for eye in eyes)]


def _spark(ink: Colour, face: Colour) -> list[Shape]:
    return [Area((star((0, 0), 4, 0.55, 0.2),), ink), Disc((0, 0), 0.1, face)]


def _eye(ink: Colour, face: Colour) -> list[Shape]:
    return [Area((star((0, 0), 9, 0.53, 0.35),), ink), Disc((0, 0), 0.24, face), Disc((0, 0), 0.11, ink)]


SIGNS: dict[str, Sign] = {
    "hq": _flag,
    "scout": _binoculars,
    "marine-squad": _helmet,
    "heavy-weapons": _cannon,
    "special-ops": _lightning,
    "logistics": _lorry,
    "overmind": _eye,
    "skitterer": _spider,
    "spitter": _drop,
    "blinker": _spark,
}


def sign_for(profile: Profile, is_marine: bool) -> str:
    """By a trait or its name, or else the plainest of its side."""
    said = (*profile.traits, *profile.name.lower().split())
    leader, follower = ("hq", "marine-squad") if is_marine else ("overmind", "skitterer")
    return next((word for word in said if word in SIGNS), leader if profile.leader else follower)
