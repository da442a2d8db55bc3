"""The outside walls of buildings, rooms and ruins."""

from battlemap.draw.art.buildings import SHEETS, WARNING
from battlemap.draw.art.clutter import RUST
from battlemap.draw.art.elevations.elevation import (
    STOREY,
    Elevation,
    corrugation,
    divided,
    grime,
    grown,
    masonry,
    slats,
)
from battlemap.draw.art.elevations.openings import (
    DARK,
    door,
    entrance,
    lancet,
    roller_door,
    window,
    window_places,
)
from battlemap.draw.art.sketch import lighter
from battlemap.draw.art.textures import lump
from battlemap.draw.core.colours import INK, faded, mixed
from battlemap.draw.core.shapes import Pen

_BRICK, _STONE, _TIMBER = "#a5705c", "#b5ad9d", "#5f4a38"


def _trim(face: Elevation, plinth: float = 0.3) -> None:
    """A plinth and a cornice."""
    face.band(0, min(plinth, face.height / 4), face.tone(-0.25))
    face.ledge(face.height, min(0.16, face.height / 8), face.tone(0.3))
    grime(face)


def block(face: Elevation) -> None:
    masonry(face, mixed(face.colour, "#cdbfa4", 0.55), 1.1, 0.5, -0.14)
    for level, _ in divided(0, face.height, STOREY * 0.75)[1:]:
        face.ledge(level + 0.1, 0.09, face.tone(0.22))
    _trim(face)
    way_in = entrance(face, 1.0, 1.6)
    for place in window_places(face, 0.8, 0.85, 1.6, 0.75):
        window(face, place, "#e4e1d8")
    if way_in:
        door(face, way_in, "#55707a")


def factory(face: Elevation) -> None:
    masonry(face, _BRICK, 0.36, 0.14, 0.3)
    piers = {x for bay in face.bays(2) for x in bay}
    face.boxes(((x - 0.12, 0, x + 0.12, face.height) for x in piers), faded(INK, 0.16))
    _trim(face)
    way_in = entrance(face, 1.5, 2)
    for place in window_places(face, 1.2, 0.85, 2):
        window(face, place, "#3f4648", 0.3)
    if way_in:
        roller_door(face, way_in)


def cottage(face: Elevation) -> None:
    """Limewash in a timber frame. Anything as tall as a church is of stone."""
    if face.height > 4:
        _church(face)
        return
    face.coat("#ebe2cb")
    posts = sorted({x for bay in face.bays(1.6) for x in bay})
    rail = face.height - min(0.7, face.height / 3)
    for index, (west, east) in enumerate(face.bays(1.6)):
        ends = (west, east) if index % 2 else (east, west)
        face.line(Pen(_TIMBER, 0.07), (ends[0], rail), (ends[1], face.height))
    face.boxes(((x - 0.06, 0, x + 0.06, face.height) for x in posts), _TIMBER)
    face.ledge(rail + 0.04, 0.08, _TIMBER)
    face.ledge(face.height, 0.1, _TIMBER)
    face.boxes(((west, 0, east, 0.35) for west, east in face.bays(0.5)), "#a09a8c", Pen("#6f6a60", 0.016))
    grime(face)
    way_in = entrance(face, 0.8, 1.6)
    for west, south, east, north in window_places(face, 0.6, 0.7, 1.6, 0.8):
        for x in (west - 0.3, east + 0.06):
            slats(face, (x, south, x + 0.24, north), "#64805f", 0.1)
        window(face, (west, south, east, north), "#f6f2e6", 0.3)
    if way_in:
        door(face, way_in, "#7c5a3c")


def _church(face: Elevation) -> None:
    masonry(face, _STONE, 0.6, 0.28, -0.22)
    _trim(face)
    way_in = entrance(face, 1.2, 1.8)
    for west, east in face.bays(1.8) if face.width > 1.2 else ():
        middle = (west + east) / 2
        sill = 1.3 if face.is_clear(middle - 0.3, middle + 0.3) else 2.2
        lancet(face, (middle - 0.3, sill, middle + 0.3, face.height - 0.8), face.tone(0.35))
    if way_in:
        door(face, way_in, "#6b4a30")


def shack(face: Elevation) -> None:
    face.coat(SHEETS[0])
    for west, east in face.bays(1.1):
        lap = face.height * face.random.uniform(0.35, 0.65)
        for box in ((west, 0, east, lap), (west, lap, east, face.height)):
            corrugation(face, box, face.random.choice(SHEETS), 0.13)
            face.boxes([box], None, Pen("#55504a", 0.018))
    grime(face, RUST)
    way_in = entrance(face, 0.8, 2)
    for place in window_places(face, 0.7, 0.5, 2):
        window(face, place, "#7b6a52")
    if way_in:
        slats(face, way_in, "#8b7654", 0.2)


def _plates(face: Elevation, length: float, course: float) -> None:
    for low, high in divided(0, face.height, course):
        plates = [(west, low, east, high) for west, east in face.bays(length)]
        face.boxes(plates, None, Pen(face.tone(-0.28), 0.016))
        face.line(Pen(face.tone(-0.35), 0.025, (0.025, 0.11)), (0, high - 0.07), (face.width, high - 0.07))


def tower(face: Elevation) -> None:
    """A braced steel frame under a glazed lookout."""
    face.coat("#8d949b")
    _plates(face, 1, 0.75)
    gallery = face.height - min(1.4, face.height / 2)
    steel = Pen(face.tone(-0.42), 0.09)
    for low, high in divided(0, gallery, 2.2):
        for west, east in face.bays(3):
            face.line(steel, (west, low), (east, high), (west, high), (east, low))
    face.boxes(
        [(0, 0, 0.14, face.height), (max(face.width - 0.14, 0.14), 0, face.width, face.height)], steel.colour
    )
    face.ledge(gallery + 0.12, 0.14, WARNING)
    _trim(face)
    if face.width > 1.2 and face.height > 2.8:
        window(face, (0.4, gallery + 0.5, face.width - 0.4, face.height - 0.35), "#3f4648", 0.55)
    if way_in := entrance(face, 0.8, 3):
        door(face, way_in, "#5c666d")


def storage_tank(face: Elevation) -> None:
    face.coat("#bfc1ba")
    face.band(face.height * 0.62, face.height * 0.74, "#a0584a")
    _plates(face, 1.5, 1)
    _trim(face, 0.2)
    grime(face, RUST)
    if face.has_entrance and face.width > 1.5:
        rungs = ((0.6, y, 1, y + 0.03) for y, _ in divided(0, face.height, 0.2))
        face.boxes(rungs, DARK)
        face.boxes(((x, 0, x + 0.04, face.height) for x in (0.56, 1)), DARK)


def bunker(face: Elevation) -> None:
    masonry(face, "#a0a292", 2, 0.25, -0.1)
    _trim(face, 0.15)
    way_in, eye = entrance(face, 0.8, 2), min(face.height * 0.62, 1.1)
    for west, east in face.bays(2) if face.width > 0.9 else ():
        if face.is_clear(west + 0.3, east - 0.3):
            slit = west + (east - west) / 4, eye - 0.07, east - (east - west) / 4, eye + 0.07
            face.boxes([grown(slit, 0.09)], face.tone(-0.2), Pen(face.tone(0.3), 0.02))
            face.boxes([slit], DARK)
    if way_in:
        door(face, way_in, "#666e5e")


def machinery(face: Elevation) -> None:
    """Louvred steel. A platform as tall as a house has windows instead."""
    if face.height >= STOREY:
        block(face)
        return
    face.coat(mixed(face.colour, "#8a938c", 0.6))
    _plates(face, 1.3, 3)
    for west, east in face.bays(1.3) if face.width > 0.8 and face.height > 1 else ():
        slats(face, (west + 0.2, face.height * 0.35, east - 0.2, face.height * 0.78), face.tone(-0.2), 0.11)
    _trim(face, 0.2)
    face.ledge(face.height, 0.1, WARNING)


def room(face: Elevation) -> None:
    masonry(face, "#c4c3b8", 1, 0.5, -0.16)
    face.band(0, min(0.75, face.height / 3), "#3f6a7466")
    _trim(face, 0.12)
    for place in window_places(face, 0.9, 0.55, 1.7, 1.5) if face.height > 2 else ():
        window(face, place, "#565c66", 0.45)


def ruin(face: Elevation) -> None:
    """Scorched stone, with brick where the facing has fallen."""
    masonry(face, _STONE, 0.6, 0.25, -0.24)
    shake = face.random.uniform
    for _ in range(min(round(face.width * face.height / 5), 60)):
        x, y = 0.3 * round(shake(0, face.width) / 0.3), 0.125 * round(shake(0, face.height) / 0.125)
        rows = ((y + row * 0.125, row % 2 * 0.15, 2 - abs(row) // 2) for row in range(-2, 3))
        bricks = [
            (x + shift + n * 0.3, low, x + shift + n * 0.3 + 0.3, low + 0.125)
            for low, shift, reach in rows
            for n in range(-face.random.randint(0, reach), face.random.randint(1, reach))
        ]
        face.boxes(bricks, lighter(_BRICK, shake(-0.15, 0.1)), Pen("#cfc5b2", 0.014))
        at = shake(0, face.width), shake(0, face.height)
        holes = (lump((at[0] + shake(-0.3, 0.3), at[1] + 0.13 * n), 0.045, 5, face.random) for n in range(3))
        face.patches(holes, face.tone(-0.55))
    for level in face.floors:
        face.ledge(level, 0.12, face.tone(0.3))
    for place in window_places(face, 0.62, 1.3, 1.6):
        for reach in (0.3, 0.42, 0.55):
            face.patches(
                [lump(((place[0] + place[2]) / 2, place[3]), reach, 9, face.random)], faded(INK, 0.08)
            )
        lancet(face, place, face.tone(0.35))
    broken = [(x, face.height - shake(0.02, min(0.3, face.height / 5))) for x, _ in face.bays(0.22)]
    face.patches([[(0, face.height), *broken, (face.width, face.height)]], faded(INK, 0.3))
    grime(face)


def blocks(face: Elevation) -> None:
    masonry(face, "#a7a8a4", 0.8, 0.33, -0.25)
    for level in face.floors:
        face.ledge(level, 0.12, face.tone(0.3))
    _trim(face, 0.15)
