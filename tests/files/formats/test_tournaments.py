"""Event files: what their rounds mean, that they stand alone once saved, and what is refused."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from battlemap.files.errors import BadInput
from battlemap.files.folders import SCENARIOS
from battlemap.files.formats.layouts import save_layout
from battlemap.files.formats.rulebooks import BUNDLED, load_rulebook, own_folder, rulebook_of
from battlemap.files.formats.tournaments import load_tournament, quick_text, save_tournament
from battlemap.files.tournament_edits import with_tables
from battlemap.model.layout import Layout
from battlemap.model.mat import jpeg_size
from battlemap.model.tournament import Cell
from tests.cli_runner import battlemap


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def event(text, tables=3):
    Path("open.yaml").write_text(f"format: battlemap-event/1\ntables: {tables}\n{text}\n", encoding="utf-8")
    return load_tournament("open.yaml")


def test_lists_are_dealt_in_turn_and_terrain_stays_until_another_is_named():
    rounds = (
        "[{layout: [Tin Town, cold-storage], mission: Pillage}, {mission: [none, vendetta]}, {layout: none}]"
    )
    assert [[tuple(slot) for slot in row] for row in event(f"rounds: {rounds}").grid] == [
        [(layout, "urban-war/pillage") for layout in ("tin-town", "cold-storage", "tin-town")],
        [("tin-town", "none"), ("cold-storage", "urban-war/vendetta"), ("tin-town", "none")],
        [("none", "none")] * 3,
    ]


@pytest.mark.parametrize("by_id", [False, True])
def test_a_missions_own_rulebook_travels_in_the_file(by_id):
    book = own_folder() / "ours.yaml" if by_id else Path("ours.yaml")
    book.parent.mkdir(parents=True, exist_ok=True)
    book.write_text((BUNDLED / "rift-lanterns.yaml").read_text("utf-8"), "utf-8")
    mission = (SCENARIOS / "urban-war" / "vendetta.yaml").read_text("utf-8")
    Path("raid.yaml").write_text(f"{mission}\nrulebook: {'ours' if by_id else book}\n", "utf-8")
    made = event("rounds: [{mission: raid.yaml}]")
    save_tournament(made, "sent.yaml")
    Path("auto.yaml").write_text(quick_text(made), "utf-8")
    book.unlink()
    for name in ("sent.yaml", "auto.yaml"):
        assert rulebook_of(load_tournament(name).scene(0, 0).scenario) == load_rulebook("rift-lanterns")
    Path("sent.yaml").write_text(Path("sent.yaml").read_text("utf-8").replace("attacks:", "atacks:"), "utf-8")
    with pytest.raises(BadInput, match=r"(?s)sent.yaml.*`rulebook`: ours.yaml.*atacks"):
        load_tournament("sent.yaml")


def test_a_round_with_no_mission_plays_each_layouts_own():
    own = event("rounds: [{layout: a}]\nlayouts: {a: {table: 48x48, scenario: pillage}}")
    assert own.scene(0, 2).scenario.name == "Pillage"


def test_once_saved_it_needs_no_other_file():
    Path("parts").mkdir()
    save_layout(Layout(name="1: “yard” #2", table="48x48"), "parts/yard.yaml")
    pillage = (SCENARIOS / "urban-war/pillage.yaml").read_text(encoding="utf-8")
    Path("parts/mine.yaml").write_text(pillage.replace("turns: 8", "turns: 3"), encoding="utf-8")
    Image.new("RGBA", (3000, 1000)).save("parts/logo.png")
    first = event("logo: parts/logo.png\nrounds: [{layout: parts/yard.yaml, mission: parts\\mine.yaml}]")
    save_tournament(first, "sent.yaml")
    Path("auto.yaml").write_text(quick_text(first), encoding="utf-8")
    shutil.rmtree("parts")
    assert load_tournament("sent.yaml") == load_tournament("auto.yaml") == first
    assert (first.scene(0, 0).scenario.turns, jpeg_size(first.logo)) == (3, (900, 300))


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("rounds:\n- {}\n- mission: pilage", 5, "did you mean urban-war/pillage"),
        ("rounds:\n- layout: [tin-town, nowhere]", 4, "no ready layout “nowhere”"),
        ("rounds:\n- layout: lost.yaml", 4, "lost.yaml: there is no such file"),
        ("rounds:\n- layout: [none, none, none, none]", 4, "lists 4, and `tables` is 3"),
        ("rounds:\n- mission: pillage\n  options: {weather: rain}", 5, "no option “weather”"),
        ("rounds:\n- {mission: a-path-to-victory, layout: tin-town}", 4, "played on hexes"),
        ("rounds: [{}]\nlayouts:\n  my-yard:\n    table: 48x48\n    terrain:\n    - piece: hut9", 8, "hut9"),
        ("rounds: [{}]\nlayouts: {a: {table: 48x48}, A: {table: 24x24}}", 4, "twice"),
        ("rounds: [{}]\nlogo: ../private.png", 4, "outside the event’s folder"),
        ("rounds: [{}]\nlogo: crest.svg", 4, "JPEG"),
        (f"rounds: {[{}] * 13}", 3, "12"),
    ],
)
def test_a_fault_is_told_with_its_line(text, line, said):
    with pytest.raises(BadInput) as refusal:
        event(text)
    assert refusal.value.line == line and said in refusal.value.cause


def test_an_event_and_a_layout_are_never_written_over_each_other():
    one = event("rounds: [{}]")
    save_layout(Layout(table="48x48"), "yard.yaml")
    with pytest.raises(BadInput, match="is a layout"):
        save_tournament(one, "yard.yaml")
    with pytest.raises(BadInput, match="is an event"):
        save_layout(Layout(table="48x48"), "open.yaml")


def test_a_replaced_layout_goes_a_spare_stays_and_namesakes_are_told_apart():
    before = event(
        "rounds: [{layout: [a, b]}]\nlayouts: {a: {table: 24x24}, b: {table: 30x30}, c: {table: 36x36}}"
    )
    after = with_tables(before, {Cell(0, 1): Layout(name="a", table="48x48")})
    assert sorted(layout.name for layout in after.layouts.values()) == ["a", "a (2)", "c"]
    assert [after.scene(0, table).table.width for table in range(3)] == [24, 48, 24]


def test_check_tells_of_what_is_unfinished():
    event("rounds: [{mission: pillage, layout: [tin-town, none]}]\nlayouts: {spare: {table: 24x24}}")
    run = battlemap("check", "open.yaml")
    assert run.status == 0 and "a sound event" in run.out
    assert "tables 1, 3: Pillage is for 4′ × 4′" in run.out
    assert "table 2: no layout" in run.out and "No round has “spare”" in run.out


def test_an_event_too_large_for_its_file_is_refused_before_it_is_kept(monkeypatch):
    one = event("rounds: [{layout: tin-town}]")
    assert json.loads(quick_text(one))["tables"] == 3
    monkeypatch.setattr("battlemap.files.formats.tournaments.LARGEST_YAML", 500)
    with pytest.raises(BadInput, match="limit"):
        quick_text(one)
