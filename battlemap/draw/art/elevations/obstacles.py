"""The sides of barricades, cargo, wrecks and high ground."""

from battlemap.draw.art.buildings import SHEETS, WARNING
from battlemap.draw.art.clutter import CONTAINERS, RUST, SOOT, TIMBER
from battlemap.draw.art.elevations.elevation import (
    Elevation,
    corrugation,
    divided,
    grime,
    grown,
    rounded_units,
    slats,
)
from battlemap.draw.art.sketch import lighter
from battlemap.draw.art.textures import lump
from battlemap.draw.core.colours import INK, faded
from battlemap.draw.core.shapes import Colour, Pen


def container(face: Elevation) -> None:
    """Ribbed, with doors at an end."""
    width, height = face.width, face.height
    corrugation(face, (0, 0, width, height), face.colour, 0.26)
    if 1 < width < 2.9:
        leaves = [(0.14, 0.14, width / 2, height - 0.14), (width / 2, 0.14, width - 0.14, height - 0.14)]
        for leaf in leaves:
            slats(face, leaf, face.colour, 0.45)
        for x in (width * share for share in (0.2, 0.41, 0.59, 0.8)):
            face.line(Pen("#c9ccca", 0.035), (x, 0.08), (x, height - 0.08))
            face.line(Pen("#c9ccca", 0.035), (x, height * 0.35), (x + 0.16, height * 0.35))
    elif width > 1:
        face.band(height * 0.56, height * 0.7, "#f2eee2a0")
        x, y = width - 0.6, height * 0.3
        face.patches([[(x - 0.2, y), (x, y - 0.2), (x + 0.2, y), (x, y + 0.2)]], WARNING, Pen(SOOT, 0.02))
    face.ledge(height, 0.13, face.tone(-0.2))
    face.band(0, 0.13, face.tone(-0.25))
    for x in (0, width - 0.13):
        face.boxes([(x, 0, x + 0.13, height)], face.tone(-0.2))
        face.boxes(((x - 0.07, y, x + 0.2, y + 0.2) for y in (0, max(height - 0.2, 0.2))), face.tone(-0.45))
    grime(face, RUST)


def crates(face: Elevation) -> None:
    face.coat(TIMBER)
    edge = Pen(face.tone(-0.5), 0.016)
    for low, high in divided(0, face.height, 1.2):
        for west, east in face.bays(1.5):
            inside = grown((west, low, east, high), -min(0.14, (east - west) / 3, (high - low) / 3))
            slats(face, inside, face.tone(-0.16), 0.19)
            for pen in (Pen(edge.colour, 0.15), Pen(TIMBER, 0.12)):
                face.line(pen, inside[:2], inside[2:])
            face.boxes([(west, low, east, high), inside], TIMBER, edge)


def barrels(face: Elevation) -> None:
    face.coat("#4d473d")
    first = face.random.randrange(len(CONTAINERS) - 1)
    for index, (west, east) in enumerate(face.bays(0.85)):
        colour, girth = CONTAINERS[first + index // 2 % 2], east - west
        face.boxes([(west + 0.04, 0.1, east - 0.04, face.height)], lighter(colour, -0.15))
        for reach, light in ((0.34, 0), (0.14, 0.2)):
            left, right = (west + girth * (0.42 + way) for way in (-reach, reach))
            face.boxes([(left, 0.1, right, face.height)], lighter(colour, light))
        hoops = (
            (west + 0.02, face.height * at - 0.04, east - 0.02, face.height * at) for at in (0.4, 0.7, 1)
        )
        face.boxes(hoops, lighter(colour, -0.45))
    face.band(0, 0.1, "#857a68")
    grime(face, RUST)


def barrier(face: Elevation) -> None:
    face.coat("#b9b7af")
    low, high = face.height * 0.55, face.height * 0.85
    face.band(low, high, "#ece8de")
    slants = ((x, (end - x) / 2) for x, end in face.bays(0.6))
    face.patches(
        ([(x, low), (x + by, low), (x + 2 * by, high), (x + by, high)] for x, by in slants), "#a85f53"
    )
    face.band(0, face.height * 0.25, face.tone(-0.12))
    grime(face)


def sandbags(face: Elevation) -> None:
    rounded_units(face, "#c2b083", 0.6, 0.22, 0.3)


def dry_stone(face: Elevation) -> None:
    rounded_units(face, "#aaa69c", 0.4, 0.19, 1)
    grime(face)


def hedge(face: Elevation) -> None:
    face.coat("#46633c")
    for light in (0.08, 0.18, 0.3):
        places = ((x, y) for x, _ in face.bays(0.24) for y, _ in divided(light / 2, face.height, 0.24))
        shake = face.random.uniform
        leaves = (
            lump((x + shake(0.08, 0.16), y + shake(0.08, 0.16)), 0.16 - light / 3, 6, face.random)
            for x, y in places
        )
        face.patches(leaves, lighter("#55793f", light - 0.1))


def scrap(face: Elevation) -> None:
    face.coat("#6f675d")
    shake = face.random.uniform
    for west, east in face.bays(0.9):
        corrugation(face, (west, 0, east, face.height * shake(0.7, 1)), face.random.choice(SHEETS), 0.13)
    for west, east in face.bays(1.3):
        ends = (west + 0.1, face.height * shake(0.2, 0.8)), (east, face.height * shake(0.2, 0.8))
        face.line(Pen("#4d4740", 0.17), *ends)
        face.line(Pen(TIMBER, 0.14), *ends)
    grime(face, RUST)


def pipes(face: Elevation) -> None:
    face.coat("#8e9a94")
    for low, high in divided(0, face.height, 0.5):
        for start, end, light in ((0, 0.3, -0.2), (0, 0.1, -0.55), (0.62, 0.8, 0.3)):
            face.band(low + (high - low) * start, low + (high - low) * end, face.tone(light))
    face.boxes(
        ((x - 0.1, 0, x + 0.1, face.height) for x, _ in face.bays(2)[1:]), face.tone(-0.3), Pen(SOOT, 0.016)
    )
    grime(face, RUST)


def wire(face: Elevation) -> None:
    face.coat("#cfc8b6")
    for x, _ in face.bays(face.height * 0.3):
        face.disc((x, face.height / 2), face.height * 0.45, None, Pen("#50545a", 0.018))
    face.boxes(((x, 0, x + 0.08, face.height) for x, _ in face.bays(1.7)), RUST)


def girder(face: Elevation) -> None:
    face.coat("#737a7c")
    face.boxes([grown((0, 0, face.width, face.height), -0.05)], face.tone(-0.25))
    if face.width > face.height:
        middle = face.height / 2
        face.line(Pen(WARNING, face.height * 0.35, (0.25, 0.25)), (0, middle), (face.width, middle))


def vehicle(face: Elevation, *, is_tracked: bool = False) -> None:
    """Only a face that is long for its height is a flank, and has wheels."""
    face.coat("#7c8468" if is_tracked else "#8b8d78")
    width, height, radius = face.width, face.height, min(face.height * 0.21, 0.4)
    face.band(0, radius, SOOT)
    face.ledge(height * 0.58, 0.04, face.tone(0.25))
    if not is_tracked and width > 0.9:
        bays = divided(0.15, width - 0.15, 1)[:3]
        panes = ((a + 0.06, height * 0.64, b - 0.06, height * 0.9) for a, b in bays)
        face.boxes(panes, "#414a50", Pen(face.tone(-0.4), 0.02))
    if width > 1.5 * height:
        if is_tracked:
            face.boxes([(0.05, 0, width - 0.05, radius * 2.2)], "#4c4d4b", Pen("#77756d", 0.06, (0.1, 0.06)))
        axles = (
            [sum(bay) / 2 for bay in face.bays(radius * 2.1)] if is_tracked else [width * 0.18, width * 0.82]
        )
        for x in axles:
            face.disc((x, radius), radius * 0.95, "#26272a")
            face.disc((x, radius), radius * 0.5, face.tone(-0.1), Pen(RUST, 0.03))
    at = width * face.random.uniform(0.3, 0.7), height * 0.7
    for share, colour in ((0.4, RUST + "70"), (0.25, SOOT + "90")):
        face.patches([lump(at, min(height, width) * share, 11, face.random, 0.45)], colour)
    grime(face, RUST)


def rock(face: Elevation, colour: Colour = "#9d978b") -> None:
    """Beds of stone, split by cracks."""
    face.coat(colour)
    shake, xs = face.random.uniform, [0, *(east for _, east in face.bays(0.5))]
    for low, high in divided(0, face.height, 0.45)[::-1]:
        crest = [(x, min(high + shake(-0.12, 0.12), face.height)) for x in xs]
        face.patches([[(0, 0), *crest, (face.width, 0)]], face.tone(shake(-0.2, 0.16)))
        face.line(Pen(face.tone(-0.42), 0.018), *crest)
        splits = ([(x, y), (x + 0.05, y), (x + shake(-0.1, 0.1), low)] for x, y in crest if shake(0, 1) < 0.4)
        face.patches(splits, faded(INK, 0.35))
    grime(face)


def bank(face: Elevation) -> None:
    """Earth and stone, under a fringe of whatever covers its top."""
    turf, fringe = face.colour, min(0.35, face.height / 3)
    rock(face, "#9a8668")
    hem = [(x, face.height - fringe * face.random.uniform(0.45, 1)) for x, _ in face.bays(0.1)]
    for drop, colour in ((0.05, faded(INK, 0.25)), (0, turf)):
        lower = [*((x, y - drop) for x, y in hem), (face.width, face.height - fringe)]
        face.patches([[(0, face.height), *lower, (face.width, face.height)]], colour)
