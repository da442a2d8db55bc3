"""Prints a job, and reads the PDF back as somebody with a ruler would."""

import io
import math
import random
import re
from functools import lru_cache

import pdfplumber
import shapely
from PIL import ImageOps

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.sheets.print_job import PrintJob, pages_of
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.model.layout import Layout
from battlemap.model.terrain import Piece

_MEASURE = r"(-?[\d.]+)(?:″ from | cm from | )([WESN])"


def printed(*layouts, **choices):
    return pdfplumber.open(io.BytesIO(pdf_of(pages_of(PrintJob(layouts, **choices))))).pages


def table_of(*pieces, size="48x48", **facts):
    return Layout(table=size, terrain=pieces, **facts)


def block(width, depth, **facts):
    x, y = width / 2, depth / 2
    return Piece(**{"kind": "building", "outline": [(-x, -y), (x, -y), (x, y), (-x, y)]} | facts)


def strewn(pieces, seed=1):
    """On a 4′ table, eight to a row, each turned and perhaps mirrored."""
    dice = random.Random(seed)
    return table_of(
        *(
            piece.but(
                at=(3.5 + index % 8 * 5.8 + dice.random(), 3.5 + index // 8 % 8 * 5.8 + dice.random()),
                angle=dice.uniform(0, 360),
                mirror=dice.random() < 0.5,
            )
            for index, piece in enumerate(pieces)
        )
    )


def small_pieces(count):
    small = [piece for piece in bundled_pieces().values() if piece.shape.length < 21]
    return [small[index % len(small)] for index in range(count)]


@lru_cache(maxsize=4)
def text_of(page):
    return page.extract_text(x_tolerance=1).replace("\xa0", " ")


def dots_listed(page, name, size=(48, 48), per_inch=1):
    """Where the list puts the filled dot and the open dot of the piece with that name."""
    row = re.search(rf"\b{name}\b.*?" + " ".join([_MEASURE] * 4), text_of(page)).groups()
    sides = {"E": size[0], "N": size[1]}
    x1, y1, x2, y2 = (
        sides[edge] - float(figure) / per_inch if edge in sides else float(figure) / per_inch
        for figure, edge in zip(row[::2], row[1::2], strict=True)
    )
    return (x1, y1), (x2, y2)


def drawn(page):
    return [*page.rects, *page.curves]


def middle(shape):
    return (shape["x0"] + shape["x1"]) / 2, (shape["y0"] + shape["y1"]) / 2


def discs(page, diameter):
    """Outlined, and that many points across."""
    return [
        shape
        for shape in page.curves
        if shape["stroke"] and math.dist((shape["width"], shape["height"]), (diameter, diameter)) < 0.01
    ]


def overlapping_letters(page):
    """Letters whose ink may touch. Each is cut down to the middle of the room that the font gives it."""
    letters = [letter for letter in page.chars if letter["text"].strip()]
    boxes = [
        shapely.box(each["x0"] + 0.2, each["y0"] + trim, each["x1"] - 0.2, each["y1"] - trim)
        for each in letters
        for trim in [each["height"] * 0.1 * each["upright"] + 0.2]
    ]
    pairs = shapely.STRtree(boxes).query(boxes, "intersects").T
    return [(letters[a]["text"], letters[b]["text"], middle(letters[a])) for a, b in pairs if a < b]


def narrowest_margin(page, dots_per_inch=100):
    image = page.to_image(dots_per_inch, antialias=True).original.convert("L")
    left, top, right, foot = ImageOps.invert(image).getbbox()
    return min(left, top, image.width - right, image.height - foot) / dots_per_inch


def smallest_type(page):
    return min(letter["size"] for letter in page.chars if letter["upright"])
