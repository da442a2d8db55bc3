"""Windows and doors."""

from collections.abc import Iterator
from itertools import pairwise

from battlemap.draw.art.buildings import WARNING
from battlemap.draw.art.elevations.elevation import STOREY, Elevation, divided, grown, slats
from battlemap.draw.art.sketch import lighter
from battlemap.draw.core.colours import INK, faded
from battlemap.draw.core.shapes import Box, Colour, Pen
from battlemap.geometry.plane import Point, polar

DARK = "#2b2f36"
DOOR_HEIGHT = 1.9
_GLASS = ("#51687a", "#5d7685", "#465866", "#51687a", "#d9c584")


def window_places(
    face: Elevation, width: float, height: float, spacing: float, sill: float = 0.95
) -> Iterator[Box]:
    """In ranks and files, a rank to each storey that has room for one."""
    levels = sorted({0, *face.floors, face.height})
    storeys = pairwise(levels) if face.floors else divided(0, face.height, STOREY * 0.75)
    for low, high in storeys if face.width > width + 0.5 else ():
        south = low + min(sill, high - low - height - 0.35)
        for west, east in face.bays(spacing) if south > low + 0.4 else ():
            middle = (west + east) / 2
            if south > DOOR_HEIGHT + 0.2 or face.is_clear(middle - width / 2, middle + width / 2):
                yield middle - width / 2, south, middle + width / 2, south + height


def entrance(face: Elevation, width: float, spacing: float) -> Box | None:
    """Where the front door goes, if this face has it: in the middle bay."""
    if not face.has_entrance or face.width < width + 0.4 or face.height < 1.3:
        return None
    bays = face.bays(spacing)
    middle = min(max(sum(bays[len(bays) // 2]) / 2, width / 2 + 0.2), face.width - width / 2 - 0.2)
    face.doorways = [*face.doorways, (middle - width / 2, middle + width / 2)]
    return middle - width / 2, 0, middle + width / 2, min(1.6, face.height - 0.35)


def window(face: Elevation, box: Box, frame: Colour, pane: float = 0.4) -> None:
    west, south, east, north = box
    face.boxes([(west - 0.08, south - 0.16, east + 0.08, south)], faded(INK, 0.2))
    face.boxes([grown(box, 0.05)], frame, Pen(lighter(frame, -0.45), 0.012))
    face.boxes([(west - 0.1, south - 0.11, east + 0.1, south - 0.04)], face.tone(0.4))
    face.boxes([box], face.random.choice(_GLASS))
    face.patches([[(west, south), (west + (east - west) * 0.7, north), (west, north)]], "#ffffff24")
    face.boxes([(west, north - 0.07, east, north)], faded(INK, 0.35))
    face.boxes(((x - 0.012, south, x + 0.012, north) for x, _ in divided(west, east, pane)[1:]), frame)
    face.boxes(((west, y - 0.012, east, y + 0.012) for y, _ in divided(south, north, pane)[1:]), frame)


def arch(box: Box) -> list[Point]:
    """Pointed, and filling the box."""
    west, south, east, north = box
    span = east - west
    spring = north - span * 0.866
    right = [polar((west, spring), turn, span) for turn in range(0, 61, 15)]
    return [(west, south), (east, south), *right, *((west + east - x, y) for x, y in right[-2::-1])]


def lancet(face: Elevation, box: Box, stone: Colour) -> None:
    west, south, east, north = box
    face.patches([arch(grown(box, 0.08))], stone, Pen(lighter(stone, -0.45), 0.014))
    face.patches([arch(box)], DARK)
    shards = [[(west, south), (west + 0.22, south), (west, south + face.random.uniform(0.2, 0.5))]]
    shards += [[(east, south), (east, south + face.random.uniform(0.1, 0.4)), (east - 0.16, south)]]
    face.patches(shards, "#7f98a3")
    middle, spring = (west + east) / 2, north - (east - west) * 0.8
    face.line(Pen(stone, 0.035), (middle, south), (middle, north))
    face.line(Pen(stone, 0.035), (west, spring), (east, spring))


def door(face: Elevation, box: Box, colour: Colour) -> None:
    """Panelled, with two leaves if it is wide."""
    west, south, east, north = box
    face.boxes([grown(box, 0.08)], face.tone(0.35), Pen(face.tone(-0.45), 0.014))
    leaves = divided(west, east, 0.9)
    face.boxes(
        ((start, south, end, north) for start, end in leaves), colour, Pen(lighter(colour, -0.55), 0.018)
    )
    panels = (grown((a, low, b, high), -0.11) for a, b in leaves for low, high in divided(south, north, 0.8))
    face.boxes(panels, lighter(colour, -0.14), Pen(lighter(colour, 0.2), 0.012))
    face.disc((leaves[0][1] - 0.06, north * 0.48), 0.03, WARNING)
    face.boxes([(west, north - 0.06, east, north)], faded(INK, 0.3))


def roller_door(face: Elevation, box: Box) -> None:
    west, south, east, _ = box
    face.boxes([grown(box, 0.08)], "#4c5157")
    slats(face, box, "#9aa2a4", 0.13)
    face.boxes([(west, south, east, south + 0.16)], WARNING)
    slants = ((x, (end - x) / 3) for x, end in divided(west, east, 0.3))
    face.patches(([(x, 0), (x + by, 0), (x + 3 * by, 0.16), (x + 2 * by, 0.16)] for x, by in slants), DARK)


def real_door(face: Elevation, box: Box, *, is_open: bool) -> None:
    """One that the rules know of. An open one is dark, so that it looks open even if it is not cut out."""
    if is_open:
        face.boxes([grown(box, 0.08)], face.tone(0.35), Pen(face.tone(-0.45), 0.014))
        face.boxes([box], "#4a5059")
    else:
        roller_door(face, box)
