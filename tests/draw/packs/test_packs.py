"""An event's packs, read back from the PDF that `battlemap print` writes."""

import re

import pdfplumber
import pytest
from PIL import Image

from battlemap.draw.packs.round_changes import changes
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.files.formats.layouts import bundled_pieces, save_layout
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.formats.tournaments import load_tournament
from tests.cli_runner import battlemap
from tests.draw.sheets.reading import block, overlapping_letters, table_of, text_of

pytestmark = pytest.mark.slow

EVENT = """format: battlemap-event/1
name: Winter <b>Open
date: 9 January
text: Bring dice.
logo: logo.png
tables: 5
rounds:
  - {time: "9:30", mission: pillage, layout: [a, b]}
  - {time: "13:00", mission: pillage, layout: b, notes: Top tables play here.}
  - {name: Final, mission: pillage}
layouts:
  a: {name: Spires, table: 48x48, terrain: [{piece: tower, at: [6, 24]}, {piece: tower, at: [42, 24]}]}
  b: {name: Homes, table: 48x48, terrain: [{piece: tower, at: [6, 24]}, {piece: hab-block, at: [24, 6]}]}
"""


@pytest.fixture(scope="module")
def event(tmp_path_factory):
    folder = tmp_path_factory.mktemp("event")
    Image.new("RGB", (200, 100), "navy").save(folder / "logo.png")
    (folder / "open.yaml").write_text(EVENT)
    return folder / "open.yaml"


def printed(event, *flags):
    run = battlemap("print", event, "-o", event.with_suffix(".pdf"), *flags)
    assert run.status == 0, run.err
    return pdfplumber.open(event.with_suffix(".pdf")).pages


def test_the_players_get_a_cover_a_schedule_and_each_round(event):
    pages = printed(event, "--for", "players")
    cover, schedule, *rest = map(text_of, pages)
    (logo,) = pages[0].images
    assert logo["width"] / logo["height"] == pytest.approx(2)
    assert all(words in cover for words in ("Winter <b>Open", "9 January", "Bring dice."))
    rows = re.findall(r"(?m)^(Round \d|Final) (\S+ )?Pillage .* (\d+)$", schedule)
    assert [(name, time.strip()) for name, time, _ in rows] == [
        ("Round 1", "9:30"),
        ("Round 2", "13:00"),
        ("Final", ""),
    ]
    assert all(rest[int(page) - 3].startswith(f"{name}: Pillage") for name, _, page in rows)
    assert "1, 3, 5 Spires Homes Homes" in schedule and "Tables 2, 4 · Homes" in " ".join(rest)
    assert "Top tables play here." in rest[int(rows[1][2]) - 3]
    assert not overlapping_letters(pages[1])


def test_crews_pack_the_most_that_stands_at_once_and_are_told_what_changes(event):
    """Round 1 has 3 × 2 + 2 towers and 2 hab blocks. The others have 5 of each."""
    packing, *rest = pages = [*map(text_of, printed(event, "--for", "crews"))]
    assert re.search(r"(?m)^8 \D*[Tt]ower .* 8 5 5$", packing)
    assert re.search(r"(?m)^5 Hab block .* 2 5 5$", packing) and "25 Loot marker" in packing
    assert [page.partition("\n")[0].removesuffix(" N") for page in rest] == [
        "Round 1 · Tables 1, 3, 5",
        "Round 1 · Tables 2, 4",
        "Round 2: what changes",
        "Round 2 · Tables 1–5",
        "Final: what changes",
    ]
    assert "After Round 1 · Round 2: 13:00" in pages[3] and "After Round 2\n" in pages[5]
    assert "Out of the store: 3 × Hab block." in pages[3] and "Back to the store: 3 × " in pages[3]
    assert "Bring 1 × Hab block.\nLay piece 1.\nLeave 1 other in place." in pages[3]
    assert "2, 4 Homes 5 Nothing moves." in pages[3] and "1–5 Homes 5 Nothing moves." in pages[5]


def test_a_ruin_that_is_turned_about_has_moved_though_its_footprint_has_not():
    ruin, hut = bundled_pieces()["ruin-small"].but(at=(10, 10)), block(1, 1, at=(30, 30))
    before, after = (TableSetUp(table_of(ruin.but(angle=angle), hut)) for angle in (0, 180))
    assert changes(before, after) == ["Lay piece 1.", "Leave 1 other in place."]


def test_a_new_mission_moves_only_the_markers_that_differ():
    """Both have an objective at the centre."""
    table = table_of(block(1, 1, at=(3, 3)), size="60x44")
    before, after = (TableSetUp(table, find_scenario(name)) for name in ("dawn-of-war", "hammer-and-anvil"))
    assert changes(before, after) == ["The terrain stays.", "Move markers B, C, D, E."]
    assert changes(TableSetUp(table), after)[-1] == "Place markers A, B, C, D, E."


def test_an_event_is_printed_alone_and_at_true_scale_each_table_comes_once(event):
    refusal = battlemap("print", event, event, "-o", event.with_suffix(".pdf"))
    assert refusal.status == 2 and "on its own" in refusal.err
    counted = battlemap("print", event, "--fold-ups").out
    assert (
        len(re.findall(r"(?m)^Spires: It takes", counted))
        == len(re.findall(r"(?m)^Homes: It takes", counted))
        == 1
    )


def test_generate_writes_an_event_whose_terrain_changes_with_the_mission(tmp_path):
    path = tmp_path / "club-night.yaml"
    run = battlemap(
        "generate",
        "none",
        *["--count", "2", "--rounds", "3", "--then", "pillage", "--table", "24x24", "--seed", "1", "-o"],
        path,
    )
    assert run.status == 0, run.err
    made = load_tournament(path)
    first, second, third = ([slot.layout for slot in row] for row in made.grid)
    assert second == third and len({*first, *second}) == 4
    assert [made.scene(n, 1).title for n in (1, 2)] == ["Pillage"] * 2 and made.scene(0, 0).scenario is None
    assert {layout.table.size for layout in made.layouts.values()} == {(24, 24)}


def test_footprints_are_packed_once_whichever_layout_stands_its_walls_on_them(tmp_path):
    assert battlemap("generate", "dawn-of-war", "--seed", 1, "-o", tmp_path / "ours.yaml").status == 0
    rounds = "[{layout: take-vs-take-01}, {layout: take-vs-purge-03}, {layout: ours.yaml}]"
    (tmp_path / "open.yaml").write_text(f"format: battlemap-event/1\ntables: 2\nrounds: {rounds}")
    words = text_of(printed(tmp_path / "open.yaml", "--for", "crews")[0])
    assert "32 pieces of terrain" in words and "8 Large area" in words and "HEIGHT" not in words


def test_a_published_footprint_has_one_size_in_the_packing_list_and_on_its_sheet(tmp_path):
    (tmp_path / "open.yaml").write_text(
        "format: battlemap-event/1\ntables: 1\nrounds: [{layout: take-vs-take-01}]"
    )
    packing, *others = map(text_of, printed(tmp_path / "open.yaml", "--for", "crews"))
    for words in (packing, " ".join(others)):
        sizes = set(re.findall(r"([\d.]+)″ × ([\d.]+)″", words)) - {("60", "44")}
        assert sizes == {("11.5", "7"), ("11.5", "8"), ("10", "2.5"), ("6", "4"), ("6", "2")}


def test_map_makes_the_players_pack_of_an_event_and_says_why_it_makes_no_picture(event, tmp_path):
    assert battlemap("map", event, "-o", tmp_path / "pack.pdf").status == 0
    assert "Bring dice." in text_of(pdfplumber.open(tmp_path / "pack.pdf").pages[0])
    assert "an event has many tables" in battlemap("map", event, "-o", tmp_path / "pack.png").err


def test_a_folder_of_tables_has_a_web_page_and_a_players_pack(tmp_path):
    (folder := tmp_path / "club-night").mkdir()
    for name in ("North", "South"):
        save_layout(
            table_of(block(2, 2, at=(9, 9))).but(name=name, scenario=find_scenario("pillage").id),
            folder / f"{name}.yaml",
        )
    assert battlemap("map", folder, "-o", tmp_path / "page.html").status == 0
    for words in (
        (tmp_path / "page.html").read_text("utf-8"),
        text_of(printed(folder, "--for", "players")[1]),
    ):
        assert all(word in words for word in ("North", "South", "Pillage"))


def test_a_short_welcome_is_centred_under_the_title(event):
    cover = printed(event, "--for", "players")[0]
    (welcome,) = cover.search("Bring dice.")
    assert (welcome["x0"] + welcome["x1"]) / 2 == pytest.approx(cover.width / 2, abs=1)
