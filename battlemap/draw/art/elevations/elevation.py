"""The sheet that one upright face is painted on, and the materials that walls are made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from battlemap.draw.art.sketch import lighter
from battlemap.draw.core.colours import INK, faded
from battlemap.draw.core.shapes import Area, Box, Colour, Disc, Line, Pen, Shape, rectangle
from battlemap.geometry.plane import Point

STOREY = 3.0
MOST_UNITS = 4000
"""Of bricks or stones on one face. On a larger one they grow."""


@dataclass
class Elevation:
    """Seen from outside, with the origin at its lower left. What overhangs it is cut off later."""

    width: float
    height: float
    colour: Colour
    """That of the piece from above, until a painter chooses another."""
    random: Random
    has_entrance: bool = False
    """Whether this is the face for a solid building's front door."""
    floors: Sequence[float] = ()
    """The heights at which floors meet it."""
    doorways: Sequence[tuple[float, float]] = ()
    """From and to. No window is put there."""
    shapes: list[Shape] = field(default_factory=list)

    def coat(self, colour: Colour) -> None:
        self.colour = colour
        self.band(0, self.height, colour)

    def tone(self, share: float) -> Colour:
        return lighter(self.colour, share)

    def boxes(self, boxes: Iterable[Box], fill: Colour | None, pen: Pen | None = None) -> None:
        """They must not overlap."""
        kept = ((max(w, 0), max(s, 0), min(e, self.width), min(n, self.height)) for w, s, e, n in boxes)
        rings = (rectangle(box).rings[0] for box in kept if box[0] < box[2] and box[1] < box[3])
        self.patches(rings, fill, pen)

    def patches(self, rings: Iterable[Sequence[Point]], fill: Colour | None, pen: Pen | None = None) -> None:
        self.shapes.append(Area(tuple(map(tuple, rings)), fill, pen))

    def band(self, low: float, high: float, fill: Colour) -> None:
        self.boxes([(0, low, self.width, high)], fill)

    def ledge(self, top: float, depth: float, fill: Colour) -> None:
        """A band that stands out, and so casts a shadow."""
        self.band(top - depth - 0.05, top - depth, faded(INK, 0.22))
        self.band(top - depth, top, fill)

    def line(self, pen: Pen, *points: Point) -> None:
        self.shapes.append(Line(points, pen))

    def disc(self, at: Point, radius: float, fill: Colour | None, pen: Pen | None = None) -> None:
        self.shapes.append(Disc(at, radius, fill, pen))

    def bays(self, spacing: float) -> list[tuple[float, float]]:
        """Equal parts of its width, each about so wide."""
        return divided(0, self.width, spacing)

    def is_clear(self, west: float, east: float) -> bool:
        return all(east + 0.1 < start or end + 0.1 < west for start, end in self.doorways)


def divided(start: float, end: float, spacing: float) -> list[tuple[float, float]]:
    count = max(1, round((end - start) / spacing))
    step = (end - start) / count
    return [(start + n * step, start + (n + 1) * step) for n in range(count)]


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def _bond(face: Elevation, length: float, course: float) -> list[Box]:
    """Each course is half a unit along from the one below."""
    coarser = max(1, face.width * face.height / (length * course * MOST_UNITS)) ** 0.5
    length *= coarser
    return [
        (x, low, x + length, high)
        for row, (low, high) in enumerate(divided(0, face.height, course * coarser))
        for x in (length * (n - row % 2 / 2) for n in range(int(face.width / length) + 2))
    ]


def masonry(face: Elevation, colour: Colour, length: float, course: float, mortar: float) -> None:
    """Bricks or blocks. `mortar` is how much lighter the joints are."""
    face.coat(colour)
    units = _bond(face, length, course)
    length, course = units[0][2] - units[0][0], units[0][3]
    face.random.shuffle(units)
    for index, light in enumerate((-0.13, -0.06, 0.09)):
        face.boxes(units[index::9], face.tone(light))
    beds = (low for low, _ in divided(0, face.height, course)[1:])
    face.boxes(((0, y - 0.008, face.width, y + 0.008) for y in beds), face.tone(mortar))
    # A dashed line gives the joint in every other course, at a fraction of the cost.
    pen = Pen(face.tone(mortar), 0.016, (course, course))
    for n in range(1, int(2 * face.width / length) + 1):
        face.line(pen, (n * length / 2, n % 2 * course), (n * length / 2, face.height))


def rounded_units(face: Elevation, colour: Colour, length: float, course: float, rough: float) -> None:
    """Sandbags, or with some roughness, a dry stone wall."""
    face.coat(colour)
    face.band(0, face.height, face.tone(-0.45))
    shake, units = face.random.uniform, []
    for west, south, east, north in (grown(box, -0.01) for box in _bond(face, length, course)):
        a, b, c, d = ((north - south) * (0.28 + rough * shake(-0.2, 0.2)) for _ in range(4))
        low = (west, south + a), (west + a, south), (east - b, south), (east, south + b)
        units.append([*low, (east, north - c), (east - c, north), (west + d, north), (west, north - d)])
    face.random.shuffle(units)
    for index, light in enumerate((-0.1, 0, 0.12)):
        face.patches(units[index::3], face.tone(light))
    face.patches((ring[:4] for ring in units), faded(INK, 0.13))


def corrugation(face: Elevation, box: Box, colour: Colour, pitch: float) -> None:
    west, south, east, north = box
    face.boxes([box], colour)
    ribs = divided(west, east, pitch)
    face.boxes(((x, south, x + pitch * 0.28, north) for x, _ in ribs), lighter(colour, -0.22))
    face.boxes(((x + pitch / 2, south, x + pitch * 0.66, north) for x, _ in ribs), lighter(colour, 0.16))


def slats(face: Elevation, box: Box, colour: Colour, pitch: float) -> None:
    west, south, east, north = box
    face.boxes([box], colour, Pen(lighter(colour, -0.5), 0.018))
    gaps = ((west, y, east, y + pitch * 0.22) for y, _ in divided(south, north, pitch))
    face.boxes(gaps, lighter(colour, -0.35))


def grime(face: Elevation, streak: Colour = INK) -> None:
    """Damp rises from the ground, and rain has run down from the top."""
    for step in range(1, 6):
        face.band(0, min(0.5, face.height / 3) * step / 5, "#3d33240e")
    runs = []
    for west, east in face.bays(0.45):
        x, half = face.random.uniform(west + 0.05, east - 0.05), face.random.uniform(0.015, 0.045)
        tip = face.height - min(face.height * 0.7, 1.4) * face.random.random() ** 2
        runs.append([(x - half, face.height), (x, tip), (x + half, face.height)])
    face.patches(runs, faded(streak, 0.16))
