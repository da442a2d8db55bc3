"""Paints a picture as SVG. Text and photos apart, it uses only what SDL's simple reader knows."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from html import escape
from itertools import count

from battlemap.draw.core.fonts import FONT_FAMILY
from battlemap.draw.core.shapes import (
    Area,
    Colour,
    Disc,
    Group,
    Line,
    Pen,
    Photo,
    Picture,
    Shape,
    Text,
    rectangle,
)
from battlemap.draw.core.text_layout import CAP_HEIGHT
from battlemap.geometry.plane import Point

Spelling = Callable[[str], str]

# Browsers hint or refuse very small type, so text is set large and scaled down.
_TYPE_SIZE = 100


def svg_of(picture: Picture, pixels_per_inch: float = 96, *, spelling: Spelling = str) -> str:
    """Text stays as it was typed, unless `spelling` changes it."""
    (west, south, east, north), scale = picture.box, pixels_per_inch
    width, height = (max(1, round(side * scale)) for side in (picture.width, picture.height))
    # The size is rounded to whole pixels, and the background must reach the last of them.
    bled = west - 1 / scale, south - 1 / scale, east + 1 / scale, north + 1 / scale
    backdrop = [rectangle(bled, picture.background)] if picture.background else []
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}">',
            *([f"<title>{escape(picture.title)}</title>"] if picture.title else []),
            f'<g transform="matrix({scale:.9g} 0 0 {-scale:.9g} {-west * scale:.9g} {north * scale:.9g})" '
            f'fill-rule="evenodd" stroke-linejoin="round" font-family="\'{FONT_FAMILY}\', sans-serif" '
            f'font-size="{_TYPE_SIZE}">',
            *_elements([*backdrop, *picture.shapes], count(), spelling),
            "</g>",
            "</svg>\n",
        ]
    )


def elements_of(shapes: Iterable[Shape], clip_ids: Iterator[int]) -> str:
    """For a document that holds several drawings, and sets for itself what `svg_of` sets round them."""
    return "".join(_elements(shapes, clip_ids, str))


def _elements(shapes: Iterable[Shape], clip_ids: Iterator[int], spelling: Spelling) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Area():
                if path := "".join(f"M{_points(ring)}Z" for ring in shape.rings if ring):
                    yield f'<path d="{path}"{_paint(shape.fill, shape.pen)}/>'
            case Line():
                if len(shape.points) > 1:
                    yield f'<path d="M{_points(shape.points)}"{_paint(None, shape.pen)}/>'
            case Disc(at=(x, y)):
                paint = _paint(shape.fill, shape.pen)
                yield f'<circle cx="{x:.4f}" cy="{y:.4f}" r="{shape.radius:.4f}"{paint}/>'
            case Text():
                yield _text(shape, spelling(shape.text))
            case Photo(outline=outline, middle=(x, y)) if outline:
                definition, clip = _clip(outline, clip_ids)
                turn = f"rotate({shape.angle:.6g} {x:.4f} {y:.4f})"
                yield f'{definition}<g{clip}><g transform="{turn}">{_photo(shape)}</g></g>'
            case Photo():
                yield _photo(shape)
            case Group():
                yield from _group(shape, clip_ids, spelling)


def _clip(outline: Iterable[Point], clip_ids: Iterator[int]) -> tuple[str, str]:
    """Its definition, and the attribute that uses it."""
    name = f"clip{next(clip_ids)}"
    path = f'<path d="M{_points(outline)}Z"/>'
    return f'<defs><clipPath id="{name}">{path}</clipPath></defs>', f' clip-path="url(#{name})"'


def _group(group: Group, clip_ids: Iterator[int], spelling: Spelling) -> Iterator[str]:
    clip = ""
    if group.clip:
        definition, clip = _clip(rectangle(group.clip).rings[0], clip_ids)
        yield definition
    east, north = group.offset
    yield f'<g transform="translate({east:.9g} {north:.9g}) scale({group.scale:.9g})"{clip}>'
    yield from _elements(group.shapes, clip_ids, spelling)
    yield "</g>"


def _photo(photo: Photo) -> str:
    west, south, east, north = photo.box
    return (
        f'<image transform="translate({west:.4f} {north:.4f}) scale(1 -1)" width="{east - west:.4f}" '
        f'height="{north - south:.4f}" preserveAspectRatio="none" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'xlink:href="data:image/jpeg;base64,{photo.jpeg}"/>'
    )


def _text(text: Text, letters: str) -> str:
    scale = text.size / _TYPE_SIZE
    turn = f" rotate({text.angle:.6g})" if text.angle else ""
    weight = ' font-weight="bold"' if text.bold else ""
    return (
        f'<text transform="translate({text.at[0]:.4f} {text.at[1]:.4f}){turn} '
        f'scale({scale:.6g} {-scale:.6g})" y="{CAP_HEIGHT * _TYPE_SIZE / 2:.4g}" '
        f'text-anchor="{text.anchor}"{weight}{_colour("fill", text.colour)} '
        f'style="font-kerning:none" xml:space="preserve">{escape(letters, quote=False)}</text>'
    )


def _points(points: Iterable[Point]) -> str:
    return " ".join([f"{x:.4f},{y:.4f}" for x, y in points])


@lru_cache(maxsize=1024)
def _paint(fill: Colour | None, pen: Pen | None) -> str:
    paint = _colour("fill", fill) if fill else ' fill="none"'
    if pen:
        paint += f'{_colour("stroke", pen.colour)} stroke-width="{pen.width:.5f}"'
        if pen.dash:
            paint += f' stroke-dasharray="{" ".join(f"{length:.5f}" for length in pen.dash)}"'
    return paint


def _colour(attribute: str, colour: Colour) -> str:
    opacity = f' {attribute}-opacity="{int(colour[7:], 16) / 255:.3f}"' if colour[7:] else ""
    return f' {attribute}="{colour[:7]}"{opacity}'
