"""Paints pictures as a vector PDF, a page each. An inch is 72 points; the same input, the same bytes."""

from base64 import b64decode
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from battlemap.draw.core.colours import channels
from battlemap.draw.core.fonts import FONT_FILES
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
from battlemap.draw.core.text_layout import CAP_HEIGHT, SHARE_BEFORE_ANCHOR, runs, text_width
from battlemap.geometry.plane import Point

POINTS_PER_INCH = 72

# Spelling the compressed pages out in ASCII is slow, and makes them a quarter larger.
rl_config.useA85 = 0

_ROUND_JOIN = 1
_EVEN_ODD = 0


@cache
def _font(file: Path) -> str:
    registerFont(TTFont(file.stem, str(file)))
    return file.stem


def pdf_of(pages: Sequence[Picture], progress: Callable[[float], None] | None = None) -> bytes:
    """Each page with a title gets a bookmark, and the first names the document."""
    file = BytesIO()
    # Left to itself, reportlab names Helvetica on every page, and print shops refuse a font not embedded.
    canvas = Canvas(file, invariant=True, initialFontName=_font(FONT_FILES[False]))  # type: ignore[arg-type]
    canvas.setCreator("battlemap")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setTitle(pages[0].title)
    # A viewer that shrinks pages to fit the printer would spoil anything drawn to scale.
    canvas.setViewerPreference("PrintScaling", "None")
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width * POINTS_PER_INCH, page.height * POINTS_PER_INCH))
        edge, far = page.bleed, (page.width - page.bleed, page.height - page.bleed)
        canvas.setTrimBox([inches * POINTS_PER_INCH for inches in (edge, edge, *far)] if edge else None)
        if page.title:
            canvas.bookmarkPage(f"page{number}")
            canvas.addOutlineEntry(page.title, f"page{number}")
        canvas.scale(POINTS_PER_INCH, POINTS_PER_INCH)
        canvas.translate(-page.box[0], -page.box[1])
        canvas.setLineJoin(_ROUND_JOIN)
        _paint(canvas, [rectangle(page.box, page.background), *page.shapes])
        canvas.showPage()
        if progress:
            progress((number + 1) / len(pages))
    canvas.save()
    return file.getvalue()


def _paint(canvas: Canvas, shapes: Iterable[Shape]) -> None:
    for shape in shapes:
        match shape:
            case Area():
                if rings := [ring for ring in shape.rings if ring]:
                    _draw(canvas, _path(canvas, rings, closed=True), shape.fill, shape.pen)
            case Line():
                if len(shape.points) > 1:
                    _draw(canvas, _path(canvas, [shape.points], closed=False), None, shape.pen)
            case Disc():
                path = canvas.beginPath()
                path.circle(*shape.at, shape.radius)
                path.close()
                _draw(canvas, path, shape.fill, shape.pen)
            case Text():
                _write(canvas, shape)
            case Photo():
                _show(canvas, shape)
            case Group():
                canvas.saveState()
                canvas.translate(*shape.offset)
                canvas.scale(shape.scale, shape.scale)
                if shape.clip:
                    canvas.clipPath(_path(canvas, rectangle(shape.clip).rings, closed=True), stroke=0)
                _paint(canvas, shape.shapes)
                canvas.restoreState()


def _show(canvas: Canvas, photo: Photo) -> None:
    (west, south, east, north), (x, y) = photo.box, photo.middle
    canvas.saveState()
    canvas.setFillAlpha(1)  # An image is as see-through as the last fill was.
    if photo.outline:
        canvas.clipPath(_path(canvas, [photo.outline], closed=True), stroke=0)
    canvas.translate(x, y)
    canvas.rotate(photo.angle)
    image = ImageReader(BytesIO(b64decode(photo.jpeg)))
    canvas.drawImage(image, west - x, south - y, east - west, north - south)
    canvas.restoreState()


def _path(canvas: Canvas, runs: Iterable[Sequence[Point]], *, closed: bool) -> PDFPathObject:
    path = canvas.beginPath()
    for first, *rest in runs:
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        if closed:
            path.close()
    return path


def _draw(canvas: Canvas, path: PDFPathObject, fill: Colour | None, pen: Pen | None) -> None:
    if fill:
        canvas.setFillColorRGB(*_shares(fill))
    if pen:
        canvas.setStrokeColorRGB(*_shares(pen.colour))
        canvas.setLineWidth(pen.width)
        canvas.setDash(list(pen.dash))
    if fill or pen:
        canvas.drawPath(path, stroke=bool(pen), fill=bool(fill), fillMode=_EVEN_ODD)


def _write(canvas: Canvas, text: Text) -> None:
    canvas.setFillColorRGB(*_shares(text.colour))
    canvas.saveState()
    canvas.translate(*text.at)
    canvas.rotate(text.angle)
    # Type is set in points, as some viewers draw a font badly at a size far below 1.
    canvas.scale(1 / POINTS_PER_INCH, 1 / POINTS_PER_INCH)
    size = text.size * POINTS_PER_INCH
    start = -text_width(text.text, size, text.bold) * SHARE_BEFORE_ANCHOR[text.anchor]
    line = canvas.beginText(start, -size * CAP_HEIGHT / 2)
    for file, letters in runs(text.text, text.bold):
        line.setFont(_font(file), size)
        line.textOut(letters)
    canvas.drawText(line)
    canvas.restoreState()


def _shares(colour: Colour) -> tuple[float, float, float, float]:
    red, green, blue, opacity = channels(colour)
    return red / 255, green / 255, blue / 255, opacity / 255
