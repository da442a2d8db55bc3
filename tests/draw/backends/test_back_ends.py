import io
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image

from battlemap.draw.backends.export import export
from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.backends.png import png_of
from battlemap.draw.backends.svg import svg_of
from battlemap.draw.core.shapes import Area, Disc, Group, Line, Pen, Picture, Text, rectangle
from battlemap.draw.core.text_layout import missing_letters, shortened, text_width, wrap
from battlemap.draw.table.rulers import grid, rulers
from battlemap.files.errors import BadInput
from battlemap.model.table import Table

AWKWARD = '<b>Ωμέγα</b> & "Жук\'s" (1) \\'
RED, BLACK, WHITE = "#ff0000", "#000000", "#ffffff"


def picture(*shapes, box=(0, 0, 4, 2), title=""):
    return Picture(box, shapes, WHITE, title)


def from_png(drawn):
    return Image.open(io.BytesIO(png_of(drawn, 50))).convert("RGB")


def from_pdf(drawn):
    with pdfplumber.open(io.BytesIO(pdf_of([drawn]))) as pdf:
        return pdf.pages[0].to_image(resolution=50).original.convert("RGB")


painters = pytest.mark.parametrize("paint", [from_png, from_pdf])


@painters
def test_north_is_up_and_the_box_is_the_whole_picture(paint):
    image = paint(picture(rectangle((10, 21, 11, 22), RED), box=(10, 20, 14, 22)))
    assert image.size == (200, 100)
    assert (image.getpixel((25, 25)), image.getpixel((25, 75))) == ((255, 0, 0), (255, 255, 255))


@painters
def test_a_ring_inside_another_is_a_hole(paint):
    rings = rectangle((0, 0, 2, 2)).rings + rectangle((0.5, 0.5, 1.5, 1.5)).rings
    image = paint(picture(Area(rings, RED)))
    assert (image.getpixel((10, 50)), image.getpixel((50, 50))) == ((255, 0, 0), (255, 255, 255))


@painters
def test_a_faded_colour_does_not_fade_the_next_shape(paint):
    image = paint(picture(Disc((1, 1), 0.5, "#00000080"), Disc((3, 1), 0.5, BLACK)))
    assert image.getpixel((50, 50)) == pytest.approx((127, 127, 127), abs=2)
    assert image.getpixel((150, 50)) == (0, 0, 0)


@painters
def test_a_group_is_cut_then_scaled_then_moved(paint):
    image = paint(picture(Group((rectangle((0, 0, 100, 100), RED),), (1, 0.5), 0.1, (0, 0, 10, 10))))
    assert [x for x in range(5, 200, 10) if image.getpixel((x, 50)) == (255, 0, 0)] == [55, 65, 75, 85, 95]


@painters
def test_text_ends_at_its_anchor_and_is_centred_on_its_capitals(paint):
    image = paint(picture(Text((3, 1), "HHH", 1, BLACK, anchor="end")))
    left, top, right, bottom = image.convert("L").point(lambda grey: 255 * (grey < 128)).getbbox()
    # Noto Sans's H is 0.741 em wide, with 0.097 em clear on each side, and 0.714 em high.
    assert (left, right, top, bottom) == pytest.approx((43.7, 145.2, 32.2, 67.9), abs=1.5)


def test_an_inch_of_pdf_is_72_points():
    with pdfplumber.open(io.BytesIO(pdf_of([picture(Line(((1, 1), (3, 1)), Pen(BLACK, 0.01)))]))) as pdf:
        page = pdf.pages[0]
        assert (page.width, page.height, page.lines[0]["x0"], page.lines[0]["x1"]) == (288, 144, 72, 216)


def test_a_pdf_is_the_same_every_time_and_bookmarks_its_titled_pages():
    pages = [picture(Text((2, 1), "A", 1, BLACK), title=title) for title in (AWKWARD, "", "Last")]
    assert pdf_of(pages) == pdf_of(pages)
    assert b"Helvetica" not in pdf_of(pages)
    with pdfplumber.open(io.BytesIO(pdf_of(pages))) as pdf:
        assert [title for _, title, *_ in pdf.doc.get_outlines()] == [AWKWARD, "Last"]


def test_awkward_text_comes_out_as_typed():
    drawn = picture(Text((2, 1), AWKWARD, 0.15, BLACK), title=AWKWARD)
    svg = ElementTree.fromstring(svg_of(drawn))
    assert svg.find(".//{*}text").text == svg.find("{*}title").text == AWKWARD
    with pdfplumber.open(io.BytesIO(pdf_of([drawn]))) as pdf:
        assert pdf.pages[0].extract_text() == AWKWARD


def test_a_png_knows_its_size_on_paper():
    assert Image.open(io.BytesIO(png_of(picture(), 50))).info["dpi"] == pytest.approx((50, 50), abs=0.05)


@pytest.mark.parametrize(("name", "warnings"), [("a.PNG", 1), ("a.Pdf", 1), ("a.svg", 0)])
def test_letters_that_the_font_lacks_are_reported_where_they_are_lost(tmp_path, name, warnings):
    drawn = picture(Group((Text((2, 1), "🎲 🐉", 0.3, BLACK),)))
    said = export([drawn], tmp_path / name, pixels_per_inch=20)
    assert ["🎲 🐉" in warning for warning in said] == [True] * warnings


@pytest.mark.parametrize(("name", "pages"), [("a.jpg", 1), ("a", 1), ("a.png", 2), ("a.pdf", 0)])
def test_a_file_that_cannot_hold_the_pages_is_refused(tmp_path, name, pages):
    with pytest.raises(BadInput):
        export([picture()] * pages, tmp_path / name)
    assert not (tmp_path / name).exists()


def test_an_accent_typed_as_a_mark_of_its_own_takes_no_room():
    assert text_width("e\u0301", 1) == text_width("é", 1)
    assert missing_letters("e\u0301 −2") == []


def test_wrapping_loses_nothing_and_cuts_only_words_that_are_too_long():
    # Every digit is 0.572 em wide and a space 0.26, so a line of 3 holds five digits, or four and a space.
    assert wrap("12 34 5 1234567\n\n8", 1, 3) == ["12 34", "5", "12345", "67", "", "8"]
    assert (shortened("12345", 1, 3), shortened("123456", 1, 3)) == ("12345", "123…")


def test_rulers_count_inches_or_centimetres_from_the_south_west():
    def along_south(units):
        shapes = rulers(Table(width=24, depth=12), BLACK, units=units, size=0.9)
        return {s.text: round(s.at[0], 2) for s in shapes if isinstance(s, Text) and s.at[1] < 0}

    assert along_south("in") == {"0": 0, "6": 6, "12": 12, "18": 18, "24": 24}
    assert list(along_south("cm").items())[::2] == [("0", 0), ("20", 7.87), ("40", 15.75), ("60", 23.62)]


def test_the_grid_marks_each_foot_inside_the_table():
    assert [line.points for line in grid(Table(width=24, depth=13))] == [
        ((12, 0), (12, 13)),
        ((0, 12), (24, 12)),
    ]
