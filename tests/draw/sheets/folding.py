"""Cuts fold-ups out of a PDF and builds them, from nothing but the lines and the labels on its pages."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import shapely

HALF_A_MILLIMETRE = 0.5 / 25.4
_INK, _GLUE = (0x22, 0x26, 0x2C), (0xE9, 0xE7, 0xE2)
_BENDS = {(2.5, 2.5): 90, (6, 2, 1, 2): -90, (0.6, 1.6): 0}
"""By their dashes, in points, as the guide's key gives them. A fold is taken to be square."""
_KERF = 0.002


@dataclass(eq=False)
class Panel:
    """Card with no line across it."""

    region: shapely.Polygon
    is_tab: bool
    lines: list = field(default_factory=list)
    """Those round it: each with its ends, its bend or None for a cut, and the panel beyond a fold."""


def _colour(shares):
    return tuple(round(255 * share) for share in shares or ())


def _points(shape, page):
    return [(x / 72, (page.height - top) / 72) for x, top in shape["pts"]]


def lines_on(page):
    """Each straight cut or fold, with its bend."""
    for shape in [*page.lines, *page.curves]:
        if shape["stroke"] and not shape["fill"] and page.height - shape["top"] > 0.54 * 72:
            dash = tuple(round(72 * each, 1) for each in (shape["dash"] or [()])[0])
            is_cut = not dash and _colour(shape["stroking_color"]) == _INK and shape["linewidth"] < 0.51
            if dash in _BENDS or is_cut:
                points = _points(shape, page)
                yield from ((shapely.LineString(ends), _BENDS.get(dash)) for ends in pairwise(points))


def panels_on(page):
    lines = list(lines_on(page))
    kerf = shapely.union_all([line.buffer(_KERF, cap_style="square") for line, _ in lines])
    _, *inside = sorted(shapely.get_parts(shapely.box(-1, -1, 20, 20) - kerf), key=lambda part: -part.area)
    filled = (each for each in page.curves if each["fill"] and not each["stroke"])
    tabs = [
        shapely.Polygon(_points(each, page))
        for each in filled
        if _colour(each["non_stroking_color"]) == _GLUE
    ]
    panels = [
        Panel(
            part.buffer(_KERF, join_style="mitre"), any(tab.contains(part.point_on_surface()) for tab in tabs)
        )
        for part in inside
    ]
    for line, bend in lines:
        beside = [panel for panel in panels if panel.region.distance(line.centroid) < _KERF]
        if bend is None and beside[1:]:  # A slit is drawn twice, each time with its own panel on the left.
            beside = [each for each in beside if tuple(_anticlockwise(line, each)[0]) == line.coords[0]]
        assert len(beside) == (1 if bend is None else 2), f"{line} has card on {len(beside)} sides"
        for panel in beside:
            beyond = next((other for other in beside if other is not panel), None)
            panel.lines.append((_anticlockwise(line, panel), bend, beyond))
    return panels


def _anticlockwise(line, panel):
    start, end = np.array(line.coords)
    left = (start + end) / 2 + (end - start)[::-1] * (-1, 1) / line.length * 3 * _KERF
    return (start, end) if shapely.contains_xy(panel.region, *left) else (end, start)


def labels_on(page):
    words = []
    for letter in page.chars:
        at = (letter["x0"] + letter["x1"]) / 144, (letter["y0"] + letter["y1"]) / 144
        if not words or math.dist(words[-1][-1][1], at) > 0.085:
            words.append([])
        words[-1].append((letter["text"], at))
    for word in words:
        if re.fullmatch(r"\d+[A-Z]+", text := "".join(letter for letter, _ in word)):
            yield text, shapely.MultiPoint([at for _, at in word]).centroid


def cut_out(pages):
    """Every panel, and for each label, the edge that has its tab and the edge that goes over that."""
    panels, joins = [], defaultdict(dict)
    for page in pages:
        panels += (here := panels_on(page))
        edges = [(panel, *line) for panel in here if not panel.is_tab for line in panel.lines]
        for label, at in labels_on(page):
            panel, ends, bend, _ = min(
                edges, key=lambda edge: at.distance(shapely.LineString(edge[1]).centroid)
            )
            end = "edge" if bend is None else "tab"
            assert end not in joins[label], f"two of {label}"
            joins[label][end] = panel, ends, bend
    assert all(len(join) == 2 for join in joins.values()), "a label has no mate"
    return panels, [(join["tab"], join["edge"]) for join in joins.values()]


def _frame(start, end, bend=0):
    """From a line's own axes to the page's. What is on its right is turned down by the bend."""
    along, (cos, sin) = (
        (end - start) / math.dist(start, end),
        (f(math.radians(bend)) for f in (math.cos, math.sin)),
    )
    flat = np.array(
        [(along[0], -along[1], 0, start[0]), (along[1], along[0], 0, start[1]), (0, 0, 1, 0), (0, 0, 0, 1)]
    )
    return flat @ np.array([(1, 0, 0, 0), (0, cos, -sin, 0), (0, sin, cos, 0), (0, 0, 0, 1)])


def in_space(pose, points):
    return (np.array([(x, y, 0, 1) for x, y in points]) @ pose.T)[:, :3]


def built(panels, joins):
    """Each body, as the places in space of its panels. Only right angles come out right."""
    links = defaultdict(list)
    for panel in panels:
        links[panel] += [(ends, bend, beyond, ends) for ends, bend, beyond in panel.lines if beyond]
    for (panel, ends, bend), (other, its_ends, _) in joins:
        links[panel].append((ends, bend, other, its_ends[::-1]))
        links[other].append((its_ends, bend, panel, ends[::-1]))
    bodies = []
    for first in sorted(panels, key=lambda panel: -panel.region.area):
        if not any(first in body for body in bodies):
            longest = max((ends for ends, _, _ in first.lines), key=lambda ends: math.dist(*ends))
            if sum(abs(np.subtract(*ends)).min() < 1e-3 for ends, _, _ in first.lines) > 1:
                longest = np.array([(0, 0), (1, 0)])
            body, waiting = {first: np.linalg.inv(_frame(*longest))}, [first]
            for panel in waiting:
                for ends, bend, other, its_ends in links[panel]:
                    if other not in body:
                        body[other] = body[panel] @ _frame(*ends, bend) @ np.linalg.inv(_frame(*its_ends))
                        waiting.append(other)
            bodies.append(body)
    return bodies


def size_of(body):
    """From its least to its greatest."""
    corners = [
        in_space(pose, panel.region.exterior.coords) for panel, pose in body.items() if not panel.is_tab
    ]
    return sorted(np.ptp(np.concatenate(corners), axis=0).tolist())


def loose_edges(body):
    """Those of its faces that meet no other from end to end, each with whether it has a tab."""
    edges = [
        (in_space(pose, ends), bool(beyond))
        for panel, pose in body.items()
        for ends, _, beyond in panel.lines
        if not (panel.is_tab or (beyond and not beyond.is_tab))
    ]
    return [
        (ends, has_tab)
        for ends, has_tab in edges
        if not any(
            abs(ends - other[::-1]).max() < HALF_A_MILLIMETRE for other, _ in edges if other is not ends
        )
    ]
