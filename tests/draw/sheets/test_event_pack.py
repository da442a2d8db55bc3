import re

import pytest

from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.sheets.packing_list import packing_list
from battlemap.draw.sheets.print_job import PrintJob, pages_of
from battlemap.draw.sheets.score_card import back_pages
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from tests.draw.sheets.reading import block, overlapping_letters, printed, strewn, table_of, text_of

pytestmark = pytest.mark.slow

HUT, SHED = block(4, 3, name="Hut", at=(10, 10)), block(6, 2, name="Shed", at=(30, 30))
TABLES = (
    table_of(HUT, HUT.but(at=(20, 30), angle=45), SHED, name="First"),
    table_of(HUT.but(mirror=True), name="Second"),
)


def test_the_packing_list_adds_up_the_tables_and_lists_each():
    text = text_of(printed(*TABLES, scenario=find_scenario("pillage"), packing_list=True)[0])
    assert "3 Hut 4″ × 3″ 4″" in text and "1 Shed 6″ × 2″ 4″" in text and "10 Loot marker" in text
    assert "2 First 4′ × 4′ 3 2 × Hut, 1 × Shed, 5 × Loot marker" in text
    assert "3 Second 4′ × 4′ 1 1 × Hut, 5 × Loot marker" in text


def test_objectives_that_are_terrain_are_packed_as_one_sort_and_placed_once():
    front, sheet, _ = map(
        text_of, printed(*TABLES, scenario=find_scenario("three-sisters"), packing_list=True)
    )
    assert "6 Objective 6″ across" in front and "3 × Objective" in front and "Objective 2" not in front
    assert sheet.count("Objective 2") == 1 and "marker’s centre" not in sheet


def test_pieces_of_one_name_and_two_sizes_are_packed_apart():
    text = text_of(printed(table_of(HUT, SHED.but(name="Hut")), packing_list=True)[0])
    assert "1 × Hut (4″ × 3″)" in text and "1 × Hut (6″ × 2″)" in text


def test_a_packing_list_of_many_long_names_runs_on_and_loses_none():
    pieces = [block(1, 1, name=f"P{number}x{'W' * 110}") for number in range(45)]
    front = packing_list([TableSetUp(strewn(pieces))], [1], "a4")
    text = " ".join(text.text for leaf in front for text in texts_in(leaf.page.shapes))
    assert len(front) > 1
    assert sorted(map(int, re.findall(r"P(\d+)x", text))) == sorted([*range(45)] * 2)


def test_with_backs_every_table_starts_on_the_front_of_a_leaf():
    crowded = strewn([block(1, 1)] * 100).but(name="Crowded")
    pages = pages_of(PrintJob([TABLES[0], crowded, TABLES[1]], back_page=True, packing_list=True))
    starts = {page.title: number for number, page in enumerate(pages, 1) if page.title}
    assert starts == {"Packing list": 1, "First": 3, "Crowded": 5, "Second": 9}


def test_the_back_has_the_set_up_a_turn_track_and_a_box_for_each_side_that_can_score():
    _, back = printed(TABLES[0], scenario=find_scenario("juggernaut"), back_page=True)
    text = text_of(back)
    assert "1. Lay out the terrain." in text
    assert "TURN TRACK\n1 2 3 4 5 6 7 8\n" in text
    assert "Blue (attacker) Orange (defender)" in text
    assert re.search(r"The attacker scores 50 points for each track.* –\n", text)
    assert len(re.findall(r"(?m)(?: |^)–$", text)) == 5
    assert overlapping_letters(back) == []


def test_points_scored_every_turn_have_boxes_on_the_turn_track():
    _, back = printed(TABLES[0], scenario=find_scenario("domination"), back_page=True)
    assert "Blue scores\nOrange scores" in text_of(back)


def test_every_scenario_s_back_is_one_page_even_on_letter():
    for scenario in bundled_scenarios():
        if not scenario.hexes:
            setting = TableSetUp(table_of().but(table=scenario.table), scenario)
            assert len(back_pages(setting, "letter")) == 1, scenario.id


def test_progress_rises_to_one():
    told = []
    pages_of(PrintJob(TABLES), told.append)
    assert told == sorted(told) and told[0] == 0.5 and told[-1] == 1


def test_raising_from_progress_cancels():
    def cancel(_):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        pages_of(PrintJob(TABLES, what="tiles"), cancel)


@pytest.mark.parametrize(
    "job",
    [
        PrintJob([table_of(size="240x240")], what="tiles"),
        PrintJob([TABLES[0]] * 251, back_page=True),
        PrintJob([table_of(block(240, 240))], what="cut-outs"),
    ],
)
def test_a_job_past_the_limit_is_refused_before_a_page_is_drawn(job):
    with pytest.raises(BadInput, match="the limit is 500"):
        pages_of(job, lambda _: pytest.fail("a page was drawn"))


def test_what_cannot_be_printed_says_why():
    with pytest.raises(BadInput, match="no table"):
        pages_of(PrintJob([]))
    with pytest.raises(BadInput, match="nothing to cut out"):
        pages_of(PrintJob([table_of()], what="cut-outs"))
    with pytest.raises(BadInput, match="played on hexes"):
        pages_of(PrintJob(TABLES, find_scenario("a-path-to-victory")))
