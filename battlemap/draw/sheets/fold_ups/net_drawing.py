"""A piece's nets as they are printed: painted faces, tabs, the lines to cut and fold, and labelled joins."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from string import ascii_uppercase

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import GREY, INK, WHITE, faded
from battlemap.draw.core.reshaping import clipped, moved
from battlemap.draw.core.shapes import Line, Pen, Shape, Text, area_of, lines_of
from battlemap.draw.core.text_layout import outline_of, shortened, text_width
from battlemap.draw.models.badges import number_tab
from battlemap.draw.pages.page import POINT
from battlemap.draw.pages.pagination import SMALLEST_TEXT
from battlemap.draw.sheets.colour.painted_table import Ink, inked
from battlemap.draw.sheets.cut_out_tiles import CutOut
from battlemap.draw.sheets.fold_ups.faces import GENTLE, Edge, Face
from battlemap.draw.sheets.fold_ups.nets import BORDER, Net
from battlemap.draw.sheets.fold_ups.skins import GLUE, Coat, Skin
from battlemap.draw.sheets.true_scale import CUT, MOUNTAIN, VALLEY
from battlemap.geometry.plane import Point, bearing, between, polar

UNFOLDED = Pen(GREY, 0.4 * POINT, (0.6 * POINT, 1.6 * POINT))
"""Where a tab begins that stays flat, or is only curled."""

_UNDER_A_FOLD = Pen(faded(WHITE, 0.6), 0.8 * POINT)
"""So that its dashes show on a dark face."""
_OVERPAINT = 0.02
"""Colour goes this far past a cut, so that scissors which stray leave no white."""
_MOST_LABELS = 4
"""Between two nets. Round a curve, the rest follow from those."""


def join_letters(nets: Sequence[Net]) -> dict[Edge, str]:
    """The same for both edges of a join between two nets. Within one net, edges meet as it is folded."""
    owners = {face: index for index, net in enumerate(nets) for face in net.poses}
    joins = defaultdict(list)
    for index, net in enumerate(nets):
        for edge in net.edges:
            if edge.mate and (edge.tab or edge.mate.tab) and owners[edge.mate.face] > index:
                joins[index, owners[edge.mate.face]].append((edge, edge.mate))
    alphabet = [letter for letter in ascii_uppercase if letter not in "IO"]
    names = ("".join(letters) for length in count(1) for letters in product(alphabet, repeat=length))
    letters: dict[Edge, str] = {}
    for seams in joins.values():
        longest = max(edge.length for edge, _ in seams)
        roomy = [seam for seam in seams if seam[0].length >= min(longest, 0.35)]
        for seam in roomy[:: -(-len(roomy) // _MOST_LABELS)]:
            letters |= dict.fromkeys(seam, next(names))
    return letters


def drawn_net(
    net: Net, skin: Skin, number: int, letters: Mapping[Edge, str], front: Face | None, ink: Ink
) -> CutOut:
    """`number` is the piece's on the placement sheet. Its `front` bears that, as a house's does."""
    coats = {face: skin.sides[face.side.course] if face.side else skin.top for face in net.poses}
    tabs = [
        (edge, net.poses[edge.face].region(edge.tab))
        for edge in net.edges
        if edge.tab and edge not in net.hinges
    ]
    spill = [
        area_of(pose.region(face.region), None, Pen(coats[face].colour, 2 * _OVERPAINT))
        for face, pose in net.poses.items()
    ]
    art = [
        shape
        for face in net.poses
        for shape in _painted(net, face, coats[face], str(number) if face is front else "")
    ]
    shapes = [*inked(spill, ink), *(area_of(tab, GLUE) for _, tab in tabs), *inked(art, ink), *_lines(net)]
    taken: list[BaseGeometry] = list(net.card.geoms)
    for edge in net.edges:
        if edge in letters:
            shapes += _join_label(net, edge, f"{number}{letters[edge]}", taken)
        elif edge.tab and not edge.mate and edge.length > 1.2:
            shapes.append(
                _beside(net, edge, "to the wall" if net.body.use == "floor" else "foot", 0.08, GREY)
            )
    shapes += _caption(net, number, skin.piece.title, taken)
    return CutOut(shapely.box(*net.box), shapes, outline=None)


def _painted(net: Net, face: Face, coat: Coat, number: str) -> Iterator[Shape]:
    shapes, pose = list(clipped(coat.shapes, face.region)), net.poses[face]
    west, _, east, north = face.region.bounds
    if number and east - west > 0.25 and north > 0.2:
        shapes += number_tab(
            number, (min(west + 0.2, (west + east) / 2), min(north / 2, 0.2)), 7 * POINT, WHITE, INK
        )
    return moved(shapes, pose.angle, pose.point((0, 0)))


def _lines(net: Net) -> Iterator[Shape]:
    drawn: set[Edge] = set()
    for edge in net.edges:
        ends = net.ends(edge)
        pen = UNFOLDED if abs(edge.bend) <= GENTLE else MOUNTAIN if edge.bend > 0 else VALLEY
        if edge in net.hinges:
            if pen is not UNFOLDED and edge.mate not in drawn:
                drawn.add(edge)
                yield from (Line(ends, _UNDER_A_FOLD), Line(ends, pen))
        elif edge.tab:
            tab, root = net.poses[edge.face].region(edge.tab), shapely.LineString(ends)
            yield from (Line(ends, _UNDER_A_FOLD), Line(ends, pen))
            yield from lines_of(shapely.line_merge(tab.boundary - root.buffer(1e-4)), CUT)
        else:
            yield Line(ends, CUT)


def _beside(net: Net, edge: Edge, words: str, out: float, colour: str = INK) -> Text:
    start, end = net.ends(edge)
    angle = bearing(start, end)
    at = polar(between(start, end), angle - 90, out)
    return Text(at, words, SMALLEST_TEXT, colour, colour == INK, angle=90 - (90 - round(angle, 3)) % 180)


def _join_label(net: Net, edge: Edge, label: str, taken: list[BaseGeometry]) -> list[Shape]:
    """On the tab, and beside the edge that the tab goes under: or just inside that, if there is no room."""
    if edge.tab:
        return [_beside(net, edge, label, 0.07)]
    text = _beside(net, edge, label, 0.08)
    if shapely.intersects(taken, outline_of(text).buffer(-0.01)).any():
        text = _beside(net, edge, label, -0.07)
        return [area_of(outline_of(text), WHITE), text]
    taken.append(outline_of(text))
    return [text]


def _caption(net: Net, number: int, title: str, taken: Sequence[BaseGeometry]) -> list[Shape]:
    """In its border, wherever there is most room for it."""
    west, south, east, north = net.box
    half, name = BORDER / 2 - 0.01, f" · {net.body.name}" if net.body.name else ""
    borders: list[tuple[Point, float, float]] = [
        ((west, north - half), 0, east - west),
        ((west, south + half), 0, east - west),
        ((west + half, south), 90, north - south),
        ((east - half, south), 90, north - south),
    ]
    for words in (f"{number} {shortened(title, SMALLEST_TEXT, 1.5)}{name}", f"{number}{name}", str(number)):
        length = text_width(words, SMALLEST_TEXT)
        for (corner, angle, room), share in product(borders, (0, 1, 0.3, 0.7)):
            at = polar(corner, angle, BORDER + share * (room - 2 * BORDER - length))
            text = Text(at, words, SMALLEST_TEXT, GREY, anchor="start", angle=angle)
            if length < room - 2 * BORDER and not shapely.intersects(taken, outline_of(text)).any():
                return [text]
    return []
