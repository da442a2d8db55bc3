import pytest

from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.sheets.print_job import PrintJob, pages_of
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Force
from battlemap.model.layout import Layout
from tests.cli_runner import battlemap

SMALL = Layout(name="Ford", hexes={"rows": ["w . . . . . .", ". . . . . . l"]})


def words_on(*pages):
    return [text.text for page in pages for text in texts_in(page.shapes)]


def test_a_map_is_followed_by_both_faces_of_every_counter():
    force = Force(models=[{"name": "Sapper", "count": 3, "move": 5, "weapons": [{"range": 4, "shots": 2}]}])
    front, *counters = pages_of(PrintJob([SMALL], find_scenario("a-path-to-victory"), forces={"blue": force}))
    assert {"Ford", "A1", "G2"} <= set(words_on(front)) and "H1" not in words_on(front)
    assert words_on(*counters).count("Sapper") == 6 <= words_on(*counters).count("2–4–5")


def test_at_true_scale_hexes_are_two_inches_apart():
    _, tile, *_ = pages_of(PrintJob([SMALL], what="tiles"))
    places = {text.text: text.at[0] for text in texts_in(tile.shapes)}
    assert round(places["C1"] - places["B1"], 6) == 2


@pytest.mark.slow
def test_a_house_map_is_printed_by_its_scenario_s_name(tmp_path):
    run = battlemap("print", "a-path-to-victory", "-o", tmp_path / "map.pdf")
    assert run.status == 0 and "3 pages" in run.out


def test_there_are_twelve_activation_cards_and_four_mission_goals():
    words = words_on(*pages_of(PrintJob([SMALL], find_scenario("a-path-to-victory"), what="cut-outs")))
    assert (words.count("ACTIVATION"), words.count("MISSION GOAL")) == (12, 4)
