import pdfplumber
import pytest

from tests.app.studio.tables import enter, piece

pytestmark = pytest.mark.slow


def print_out(user, *choices):
    user.click("Print")
    for choice in choices:
        user.click(choice)
    enter(user, "File name", "out")
    user.wait()


def printed(user, *choices):
    print_out(user, *choices)
    with pdfplumber.open("out.pdf") as pdf:
        return [(page.extract_text(), page.rects + page.curves) for page in pdf.pages]


def test_a_four_foot_table_prints_as_an_index_and_35_tiles(edit):
    print_out(edit(piece("tower", (10, 10)), scenario="pillage"), "True-scale tiles")
    with pdfplumber.open("out.pdf") as pdf:
        assert len(pdf.pages) == 1 + 35


def test_a_cut_out_is_its_true_size_on_paper(edit):
    pages = printed(edit(piece("workshop", (10, 10)), scenario="pillage"), "Cut-outs")
    sizes = [
        sorted(round(s[side] / 72, 2) for side in ("width", "height")) for _, all_ in pages for s in all_
    ]
    assert [4, 6] in sizes


def test_a_back_page_follows_the_sheet_with_the_scenarios_briefing(edit):
    user = edit(piece("workshop", (10, 20)), scenario="pillage")
    (front, _), (back, _) = printed(user, "A back page: briefing, turn track and scores")
    assert "Workshop" in front and "Pillage" in back and "BRIEFING" in back


def test_the_window_counts_the_sheets_of_fold_ups_before_it_makes_them(edit):
    user = edit(piece("crate", (10, 10)), piece("rubble-small", (20, 20)))
    user.click("Print")
    user.click("Fold-up terrain")
    user.wait()
    assert "It takes 1 sheet" in user.reads()
    user.click("Flat pieces too: roads, water and woods")
    user.wait()
    assert "It takes 2 sheets" in user.reads() and "Small rubble (1)" in user.reads()


def test_the_window_counts_the_tiles_before_it_makes_them(edit):
    user = edit(piece("crate", (10, 10)))
    user.click("Print")
    user.click("True-scale tiles")
    assert "It takes 35 tiles of A4" in user.reads()
