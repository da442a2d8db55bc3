import io
import itertools
from collections import Counter
from xml.etree import ElementTree

import pdfplumber
import pytest
import shapely
from PIL import Image

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.backends.png import png_of
from battlemap.draw.backends.svg import svg_of
from battlemap.draw.core.shapes import Group
from battlemap.draw.core.text_layout import missing_letters, outline_of, texts_in
from battlemap.draw.maps.atlas import atlas
from battlemap.draw.maps.briefing_rows import section_pages
from battlemap.draw.maps.legend import Key
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.maps.scenario_pages import scenario_pages
from battlemap.draw.pages.columns import heading_rows, paragraph_rows, pour
from battlemap.files.formats.layouts import bundled_layouts
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.model.layout import Layout
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.scenarios.words.briefing import TextSection, briefing
from battlemap.model.table import Table

pytestmark = pytest.mark.slow

PRINTERS_MARGIN = 0.15


def words_on(*pages):
    return " ".join(text.text for page in pages for text in texts_in(page.shapes))


def faults_of(page):
    texts = list(texts_in(page.shapes))
    outlines = [outline_of(text) for text in texts]
    printable = shapely.box(*page.box).buffer(-PRINTERS_MARGIN)
    pairs = shapely.STRtree(outlines).query(outlines, predicate="intersects").T
    return [
        *(f"{texts[one].text} on {texts[other].text}" for one, other in pairs if one < other),
        *(
            f"{t.text} off the page"
            for t, o in zip(texts, outlines, strict=True)
            if not printable.contains(o)
        ),
        *(f"no {letter} in the font" for letter in missing_letters(words_on(page))),
    ]


@pytest.mark.parametrize("scenario", {s.system: s for s in bundled_scenarios()}.values(), ids=lambda s: s.id)
def test_a_scenario_of_each_game_draws_cleanly_in_every_format(scenario):
    (loose,), pages = scenario_pages(scenario, paper=None), scenario_pages(scenario)
    assert faults_of(loose) == []
    assert scenario.name in [
        text.text for text in ElementTree.fromstring(svg_of(loose)).findall(".//{*}text")
    ]
    darkest, lightest = Image.open(io.BytesIO(png_of(loose, 20))).convert("L").getextrema()
    assert darkest < 120 < 250 < lightest
    with pdfplumber.open(io.BytesIO(pdf_of(pages))) as pdf:
        assert len(pdf.pages) == len(pages)


@pytest.mark.parametrize("scenario", bundled_scenarios(), ids=lambda scenario: scenario.id)
def test_every_scenario_has_its_whole_briefing_on_two_clean_pages_at_most(scenario):
    pages = scenario_pages(scenario)
    assert len(pages) <= 2
    assert [fault for page in pages for fault in faults_of(page)] == []
    printed = words_on(*pages)
    for section in briefing(scenario):
        for text in (
            *section.paragraphs,
            *(map(" ".join, section.cells) if section.cells else section.bullets),
        ):
            assert set(text.split()) <= set(printed.split())
    assert ("OUR RULINGS" in printed) == bool(scenario.rulings)


@pytest.mark.parametrize(
    ("paper", "points"), [("a4", (595.3, 841.9)), ("a3", (841.9, 1190.6)), ("letter", (612, 792))]
)
def test_a_sheet_is_vector_with_real_text_on_the_paper_asked_for(paper, points):
    with pdfplumber.open(io.BytesIO(pdf_of(scenario_pages(find_scenario("vendetta"), paper=paper)))) as pdf:
        page = pdf.pages[0]
        assert (page.width, page.height) == pytest.approx(points, abs=0.1)
        assert page.images == []
        assert "BLUE DEPLOYMENT" in page.extract_text()


def test_a_map_says_which_options_it_shows():
    (page,) = scenario_pages(find_scenario("pillage"), {"quarter": "north-west"}, paper=None)
    assert "North-west" in words_on(page)


def test_a_scenario_on_another_table_says_that_it_was_fitted():
    layout = next(layout for layout in bundled_layouts() if layout.table.size == (72, 48))
    (page,) = scenario_pages(find_scenario("pillage"), layout=layout, paper=None)
    assert "Fitted to this table from one of 4′ × 4′" in words_on(page)
    assert layout.name in words_on(page)


@pytest.mark.parametrize("size", [(6, 6), (6, 240), (240, 6), (240, 240)])
@pytest.mark.parametrize("paper", ["letter", None])
def test_any_table_and_the_longest_titles_stay_on_the_page(size, paper):
    table = Table(width=size[0], depth=size[1])
    page = TableMap(Deployment(table)).sheet("W" * 120, "long " * 200, "thanks " * 700, paper)
    assert faults_of(page) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_atlas_has_a_cover_an_index_and_a_spread_for_each_scenario(paper):
    chosen = [find_scenario(name) for name in ("vendetta", "the-brawl", "pillage")]
    told = []
    pages = atlas(chosen, paper=paper, progress=lambda *count: told.append(count))
    assert "3 scenarios for Urban War and Infinity" in words_on(pages[0])
    index, frames = [text.text for text in texts_in(pages[1].shapes)], set()
    for scenario in chosen:
        number = int(index[index.index(scenario.name) - 1])
        left, right = pages[number - 1 : number + 1]
        assert (number % 2, left.title) == (0, scenario.name)
        assert str(number) in words_on(left).split()
        frames.add(next(shape.scale for shape in left.shapes[0].shapes if isinstance(shape, Group)))
        steps = next(section.bullets for section in briefing(scenario) if section.title == "Set-up")
        lines = (text.text for text in texts_in(right.shapes) if not text.text.rstrip(".").isdigit())
        assert " ".join(steps) in " ".join(lines)
    assert len(frames) == 1  # All three tables are 4′ square.
    assert pages[int(index[-1].removeprefix("Our general rulings: page ")) - 1].title == "Our general rulings"
    assert [fault for page in pages for fault in faults_of(page)] == []
    assert told == [(1, 3), (2, 3), (3, 3)]


def test_a_rule_opens_in_bold_and_scoring_is_a_table():
    texts = [text for page in scenario_pages(find_scenario("pillage")) for text in texts_in(page.shapes)]
    assert {"Loot.", "Break point.", "Points", "½ cost", "50"} <= {text.text for text in texts if text.bold}


def test_a_page_ends_with_a_section_unless_no_page_could_hold_it():
    def section(title, count):
        return TextSection(title, (), tuple(f"{title}{number}" for number in range(count)), numbered=True)

    sections = [section("a", 60), section("b", 60), section("c", 150), section("d", 3)]
    pages = section_pages(sections, 9.5 / 72, "", "", "a4", itertools.repeat(""))
    found = [Counter(word[0] for word in words_on(page).split() if word[0].islower()) for page in pages]
    assert found[:2] == [{"a": 60}, {"b": 60}]
    assert sum(found[2:], Counter()) == {"c": 150, "d": 3}


def test_a_heading_is_not_left_at_the_foot_of_a_column():
    rows = [*paragraph_rows("a\nb\nc", 1, 20), *heading_rows("Next", 1, 20), *paragraph_rows("d\ne", 1, 20)]
    shapes, left_over = pour(rows, (0, 0, 20, 7))
    assert [text.text for text in texts_in(shapes)] == ["a", "b", "c"]
    assert left_over == rows[3:]


@pytest.mark.parametrize("size", [(6, 6), (240, 12), (30, 22)])
def test_crowded_scenarios_can_be_drawn_on_a_table_far_from_their_own(size):
    layout = Layout(table=Table(width=size[0], depth=size[1]))
    for name in ("kidnapping", "havoc", "battlefield-supremacy", "escape-to-base"):
        scenario = find_scenario(name)
        assert scenario.name in svg_of(scenario_pages(scenario, layout=layout, paper=None)[0])


def test_a_legend_too_long_for_the_page_says_how_much_is_left_out():
    keys = [Key((), f"Entry {number}") for number in range(100)]
    page = TableMap(Deployment(Table(width=48, depth=48)), extra_legend=keys).sheet("Crowded", "", "", "a4")
    assert "Entry 28 and 71 more" in words_on(page)
    assert faults_of(page) == []
