"""The bare table as it is printed at true size, where the window's faint marks would look empty.

A square of fine grain repeats without a seam. Slabs or drifts lie over it, and hide the repeat.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.sketch import lighter
from battlemap.draw.art.textures import lump
from battlemap.draw.core.colours import GROUND, channels, faded
from battlemap.draw.core.shapes import Area, Box, Colour, Line, Pen, Photo, Shape, area_of, rectangle
from battlemap.geometry.plane import Point, polar
from battlemap.model.mat import encoded
from battlemap.model.table import Surface

_SQUARE, _PIXELS = 12, 1440
"""The side of what repeats, in inches and in pixels."""
_SLAB, _DRIFT = 3, 7
_SPECKS, _MOST_SPECKS = 14, 6000
"""To the square inch, and on one piece."""
_SPECK = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])

Mark = list[tuple[list[Point], Colour]]
"""Polygons about the origin, in inches."""


def printed_ground(surface: Surface, view: Box) -> Iterator[Shape]:
    """It covers the view and overhangs it. Any two views of one table agree where they overlap."""
    yield rectangle(view, GROUND[surface])
    for x, y in _cells(view, _SQUARE):
        yield Photo((x, y, x + _SQUARE, y + _SQUARE), _grain(surface))
    if surface == "urban":
        yield from (shape for corner in _cells(view, _SLAB, 1) for shape in _slab(corner))
    else:
        yield from (shape for corner in _cells(view, _DRIFT, 1) for shape in _drift(corner, surface))


def weathering(region: BaseGeometry) -> list[Area]:
    """Dark and light specks, which give flat colour some grain when it is seen from close by."""
    west, south, east, north = region.bounds
    dice = np.random.default_rng(0)
    count = int(min((east - west) * (north - south) * _SPECKS, _MOST_SPECKS))
    places = dice.uniform((west, south), (east, north), (count, 2))
    places = places[shapely.contains_xy(region.buffer(-0.04), *places.T)]
    specks = places[:, None] + (_SPECK + dice.uniform(-0.4, 0.4, (len(places), 4, 2))) * dice.uniform(
        0.006, 0.022, (len(places), 1, 1)
    )
    rings = tuple(tuple(map(tuple, speck)) for speck in specks.round(3).tolist())
    return [Area(rings[::2], "#1e1c1830"), Area(rings[1::2], "#ffffff38")]


def _cells(view: Box, side: int, beyond: int = 0) -> Iterator[tuple[int, int]]:
    across, up = (
        range((math.floor(low / side) - beyond) * side, (math.ceil(high / side) + beyond) * side, side)
        for low, high in (view[::2], view[1::2])
    )
    return product(across, up)


def _slab(corner: tuple[int, int]) -> Iterator[Shape]:
    (x, y), random = corner, Random(str(corner))
    tint = faded(random.choice(("#ffffff", "#ffffff", "#4a4436", "#55606b")), random.uniform(0.01, 0.11))
    yield rectangle(
        (x + 0.012, y + 0.012, x + _SLAB - 0.012, y + _SLAB - 0.012), tint, Pen("#5d574b50", 0.022)
    )
    if random.random() < 0.3:
        crack = [(x + random.uniform(0.6, 2.4), float(y))]
        for _ in range(random.randrange(4, 12)):
            crack.append(polar(crack[-1], random.uniform(35, 145), random.uniform(0.06, 0.24)))
        yield Line(tuple(crack), Pen("#4f4a4080", 0.012))


def _drift(corner: tuple[int, int], surface: Surface) -> Iterator[Area]:
    """Ring within ring, each too faint to show an edge."""
    random = Random(str(corner))
    at = corner[0] + random.uniform(0, _DRIFT), corner[1] + random.uniform(0, _DRIFT)
    blob = shapely.Polygon(lump(at, random.uniform(3, 5.5), 9, random, 0.5))
    colour = faded(random.choice(_GRAINS[surface].tones), 0.03)
    for step in range(8):
        yield area_of(blob.buffer(-1 - 0.25 * step).buffer(1, quad_segs=4), colour)


def _pebble(random: Random, colour: Colour) -> Mark:
    stone = lump((0, 0), 0.012 + 0.075 * random.random() ** 9, 6, random)
    shadow = [(x + 0.012, y + 0.012) for x, y in stone]
    return [(shadow, faded(lighter(colour, -0.6), 0.5)), (stone, lighter(colour, random.uniform(-0.3, 0.35)))]


def _tuft(random: Random, colour: Colour) -> Mark:
    if random.random() < 0.012:
        petals = random.choice(("#f7f4e6", "#ecd567"))
        return [
            (lump(polar((0, 0), turn, random.uniform(0, 0.2)), 0.022, 6, random), petals)
            for turn in (0, 110, 230)
        ]
    shade, first = random.choice(("#5f7d4270", "#7d9a5590", "#dfe6b590")), random.uniform(0, 360)
    tips = (polar((0, 0), first + random.uniform(-50, 50), random.uniform(0.06, 0.16)) for _ in range(4))
    return [([(-0.007, 0.004), (0.007, -0.004), tip], shade) for tip in tips]


def _crest(random: Random, colour: Colour) -> Mark:
    length = random.uniform(0.2, 0.7)
    along = [(length * step / 8, math.sin(step * math.pi / 8)) for step in range(9)]
    crescent = [(x, -0.1 * length * rise) for x, rise in along] + [
        (x, -0.05 * length * rise) for x, rise in along[::-1]
    ]
    return [(crescent, faded(lighter(colour, 0.9), random.uniform(0.2, 0.7)))]


class _Grain(NamedTuple):
    tones: tuple[Colour, Colour]
    """The ground's colour wanders between these."""
    stretch: float
    """How much longer its streaks are than they are wide."""
    grit: float
    mark: Callable[[Random, Colour], Mark]
    marks: int


_GRAINS: dict[Surface, _Grain] = {
    "urban": _Grain(("#b4ad9e", "#dcd6c8"), 1, 4.5, _pebble, 900),
    "grass": _Grain(("#84a062", "#c6cb90"), 1, 5, _tuft, 7000),
    "desert": _Grain(("#cdb07c", "#ecdcb4"), 3, 4.5, _pebble, 700),
    "snow": _Grain(("#cfdae6", "#fbfdff"), 2, 2, _crest, 150),
    "sea": _Grain(("#6ba3bf", "#a9d0dc"), 4, 1.5, _crest, 420),
}


def _clouds(dice: np.random.Generator, stretch: float) -> NDArray[np.float64]:
    """From about -1 to 1. Being made of whole waves, it wraps round."""
    side = _PIXELS // 2
    waves = np.hypot(np.fft.fftfreq(side, 1 / side)[:, None], stretch * np.fft.rfftfreq(side, 1 / side))
    clouds = np.fft.irfft2(np.fft.rfft2(dice.normal(size=(side, side))) * waves / (waves + 3) ** 2.3)
    return np.kron(clouds / (2.6 * clouds.std()), np.ones((2, 2)))


@cache
def _grain(surface: Surface) -> str:
    grain, dice, random = _GRAINS[surface], np.random.default_rng(0), Random(0)
    dark, light = (np.array(channels(tone)[:3], np.float32) for tone in grain.tones)
    share = (0.5 + 0.5 * _clouds(dice, grain.stretch)).astype(np.float32)[..., None]
    levels = dark + (light - dark) * share + grain.grit * dice.standard_normal(share.shape, np.float32)
    image = Image.fromarray(levels.clip(0, 255).astype(np.uint8))
    pen, scale = ImageDraw.Draw(image, "RGBA"), _PIXELS / _SQUARE
    for _ in range(grain.marks):
        at = random.uniform(0, _SQUARE), random.uniform(0, _SQUARE)
        mark = grain.mark(random, GROUND[surface])
        # One that crosses an edge is drawn again at the other.
        for east, north in product(
            *([n + lap for lap in (-_SQUARE, 0, _SQUARE) if -1 < n + lap < _SQUARE + 1] for n in at)
        ):
            for ring, colour in mark:
                pen.polygon([((east + x) * scale, (north + y) * scale) for x, y in ring], channels(colour))
    return encoded(image, quality=85)
