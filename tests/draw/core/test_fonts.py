import io
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pytest
import reportlab

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.backends.screen.text import lettered
from battlemap.draw.backends.svg import svg_of
from battlemap.draw.core import fonts
from battlemap.draw.core.shapes import Picture, Text
from battlemap.draw.core.text_layout import left_to_right, missing_letters, runs

NAMES = ["<b>Tom</b> & 'Co' \"6\"", "=SUM(A1)", "Дом Ωμέγα", "Range ∞"]


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """One that has a broken font, and a font with the sign for infinity, which ours lacks."""
    (tmp_path / "DejaVuSans.ttf").write_text("broken")
    shutil.copy(Path(reportlab.__file__).with_name("fonts") / "Vera.ttf", tmp_path / "FreeSans.ttf")
    monkeypatch.setattr(fonts, "SYSTEM_FOLDERS", [str(tmp_path)])
    monkeypatch.setattr(fonts, "_borrowed", {})
    caches = fonts._installed, runs, lettered
    for each in caches:
        each.cache_clear()
    yield
    for each in caches:
        each.cache_clear()


def test_names_come_out_as_typed_in_svg_and_pdf():
    lines = tuple(Text((2, 4 - n), name, 0.2, "#000000") for n, name in enumerate(NAMES))
    page = Picture((0, 0, 5, 5), lines, background="#ffffff")
    assert [text.text for text in ElementTree.fromstring(svg_of(page)).findall(".//{*}text")] == NAMES
    with pdfplumber.open(io.BytesIO(pdf_of([page]))) as pdf:
        assert pdf.pages[0].extract_text(y_tolerance=6).splitlines() == NAMES


def test_a_letter_is_borrowed_if_it_can_be_and_otherwise_reported():
    assert [(font.stem, letters) for font, letters in runs("a∞東")] == [
        ("NotoSans-Regular", "a"),
        ("FreeSans", "∞"),
        ("NotoSans-Regular", "\ufffd"),
    ]
    assert missing_letters("a∞東\u200d") == fonts.letters_not_found() == ["東"]


def test_the_screen_draws_a_borrowed_letter_in_its_own_shape():
    ink = lettered("∞", 40, "#000000").get_bounding_rect()
    assert ink.width > 1.5 * ink.height > 0


def test_hebrew_and_arabic_run_from_the_right_and_arabic_joins_up():
    assert left_to_right("Gate \u05d0\u05d1 \u05d2 12") == "Gate 12 \u05d2 \u05d1\u05d0"
    # Salaam: an initial seen, a final lam-alef, and a meem that stands alone.
    assert left_to_right("\u0633\u0644\u0627\u0645") == "\ufee1\ufefc\ufeb3"


def test_brackets_still_enclose_a_hebrew_word_and_arabic_keeps_its_vowels():
    assert left_to_right("\u05d0\u05d1 (\u05d2) \u05d3") == "\u05d3 (\u05d2) \u05d1\u05d0"
    # An initial beh with a fatha, and a final beh.
    assert left_to_right("\u0628\u064e\u0628") == "\ufe90\u064e\ufe91"


def test_marks_of_direction_in_a_pasted_name_are_not_drawn():
    assert [letters for _, letters in runs("\u2068Tom\u2069\u200f")] == ["Tom"]


@pytest.mark.parametrize("bold", [False, True])
def test_our_own_fonts_have_the_signs_that_are_never_looked_up(bold):
    file = fonts.FONT_FILES[bold]
    assert set("·″°×…’") <= set(fonts.widths_in(file))
    assert runs("6″ × 4″ · 90°…", bold) == ((file, "6″ × 4″ · 90°…"),)
