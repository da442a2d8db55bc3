"""Making an event in the window, keeping it, and coming back to it."""

from collections import Counter
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from battlemap.app.tournament.screen import TournamentScreen
from battlemap.cli.main import main
from battlemap.files.autosaves import autosaves
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.formats.tournaments import load_tournament
from battlemap.files.own_terrain import remember_collection
from battlemap.model.collection import Collection
from tests.app.studio.tables import enter, layout_of, pick, piece, places

pytestmark = pytest.mark.slow

EVENT = """format: battlemap-event/1
name: Open
tables: 3
rounds: [{layout: a}, {layout: [b, a]}]
layouts:
  a: {name: A, table: 48x48, terrain: [{piece: tower, at: [10, 10]}]}
  b: {name: B, table: 48x48, terrain: [{piece: hab-block, at: [20, 20]}]}
"""


@pytest.fixture
def opened(launch):
    def open_it(name="open.yaml", text=EVENT):
        if text:
            Path(name).write_text(text)
        user = launch(size=(1280, 720))
        user.window.open_file(Path(name))
        return user

    return open_it


def event_of(user):
    return next(screen for screen in user.window.screens if isinstance(screen, TournamentScreen)).work.now


def names(event):
    return [[event.scene(n, t).layout.name for t in range(event.tables)] for n in range(len(event.rounds))]


def save_folder(*keys, folder="event", scenario=None):
    Path(folder).mkdir()
    for number, key in enumerate(keys, 1):
        layout = layout_of(piece(key, (10 + number, 10))).but(name=f"Table {number}", scenario=scenario)
        save_layout(layout, f"{folder}/table-0{number}.yaml")


def test_a_round_and_a_table_are_each_set_at_once_and_saved_as_one_file(launch):
    user = launch(size=(1280, 720))
    pick(user, "Make a table", "Plan an event")
    user.type("Winter Open")
    user.fill("Tables", "3")
    user.fill("Rounds", "2")
    user.click("Choose the layouts myself")
    pick(user, "Round 1: layout", "Choose a layout…")
    user.click("Ashfall Cross")
    user.click("Round 2: mission")
    enter(user, "Search", "pillage")
    pick(user, "Round 2: layout", "As in the round before")
    user.click("Table 3")
    user.press("l")
    user.click("Cold Storage")
    Image.new("RGBA", (60, 30), "red").save("logo.png")
    user.window.open_file(Path("logo.png"))
    user.fill("Time of round 2", "14:00")
    user.click("Done")
    user.press("ctrl+s", "return")
    saved = load_tournament("winter-open.yaml")
    assert names(saved) == [["Ashfall Cross", "Ashfall Cross", "Cold Storage"]] * 2
    assert {slot.mission for slot in saved.grid[1]} == {"urban-war/pillage"}
    assert saved.rounds[1].time == "14:00" and saved.logo
    user.let_time_pass(5)
    user.click("‹ Library")
    assert not autosaves() and len(user.window.screens) == 1
    user.click("winter-open.yaml")
    assert event_of(user) == saved


def test_a_new_event_plays_each_mission_until_the_next_is_chosen(launch):
    user = launch(size=(1280, 720))
    user.press("ctrl+t")
    buttons = [*user.screen.buttons()]
    for number, mission in ((3, "domination"), (1, "pillage")):
        user.click(f"Round {number}: mission")
        enter(user, "Search", f"urban-war/{mission}")
    assert [*user.screen.buttons()] == buttons
    user.click("Choose the layouts myself")
    assert [event_of(user).scene(n, 7).title for n in range(3)] == ["Pillage", "Pillage", "Domination"]


def test_a_new_event_warns_of_a_mission_for_another_size_and_can_keep_to_the_first(launch):
    user = launch(size=(1280, 720))
    user.press("ctrl+t")
    for number, mission in ((1, "dawn of war"), (3, "urban-war/pillage")):
        assert "A later mission" not in user.reads()
        user.click(f"Round {number}: mission")
        enter(user, "Search", mission)
    assert "A later mission is for 4′ × 4′" in user.reads()
    pick(user, "Play every round on 60″ × 44″", "Choose the layouts myself")
    assert [event_of(user).scene(n, 0).table.size for n in range(3)] == [(60, 44)] * 3


def test_the_army_points_are_set_for_rounds_of_different_missions_at_once(opened):
    rounds = [{"mission": "dawn-of-war"}, {"mission": "hammer-and-anvil"}]
    user = opened(text=f"format: battlemap-event/1\ntables: 2\nrounds: {rounds}\n")
    user.click("2000")
    assert [[*each.options.values()] for each in event_of(user).rounds] == [["2000"]] * 2


@pytest.mark.parametrize(
    "missions",
    [("pillage", "dawn-of-war", "kidnapping"), ("dystopian-wars/ambush", "dystopian-wars/escape-to-base")],
    ids=["another size", "terrain laid another way"],
)
def test_a_layout_stays_only_while_the_missions_ask_for_the_same_table(opened, missions):
    rounds = [{"mission": name} for name in missions]
    user = opened(text=f"format: battlemap-event/1\ntables: 2\nrounds: {rounds}\n")
    user.press("g")
    assert "This makes 4 layouts" in user.reads()


def test_layouts_are_dealt_in_turn_and_tables_and_rounds_come_and_go(opened):
    user = opened()
    user.click("Round 2, table 1")
    user.press("shift+down", "ctrl+c", "t")
    user.click("Round 1")
    user.press("ctrl+v", "r")
    assert names(event_of(user)) == [[*"BABA"], *[[*"BAB", "No terrain"]] * 2]
    pick(user, "Table 1", "Remove this table")
    pick(user, "Round 1", "Remove this round")
    assert names(event_of(user)) == [[*"AB", "No terrain"]] * 2
    user.press(*["ctrl+z"] * 5)
    assert event_of(user) == load_tournament("open.yaml") and "Saved" in user.reads()


@pytest.mark.parametrize(
    ("button", "moved"),
    [("Edit terrain", [1, 1, 1, 0, 1, 0]), ("Edit for the selection only", [0, 1, 0, 0, 0, 0])],
)
def test_a_layout_is_edited_wherever_it_stands_or_on_one_table(opened, button, moved):
    user = opened()
    pick(user, "Round 1, table 2", button)
    user.press("tab", "right")
    user.click("Use this table")
    event = event_of(user)
    assert [event.scene(*cell).pieces[0].at == (10.5, 10) for cell in event.cells] == moved
    assert len({layout.name for layout in event.layouts.values()}) == len(event.layouts)


def test_a_piece_for_a_shared_layout_is_needed_once_for_each_table(opened):
    remember_collection(Collection.of([piece("tower", (0, 0))] * 5 + [piece("hab-block", (0, 0))] * 2))
    user = opened()
    pick(user, "Round 1, table 1", "Edit terrain")
    user.drag("Hab block", (28, 28), (30, 30))
    assert "run out" in user.reads() and places(user) == [(10, 10)]
    pick(user, "Place it anyway", "Use this table")
    assert "1 × Hab block" in user.reads()  # One on each of three tables, and two are owned.


def test_generated_tables_share_the_collection_and_stay_from_round_to_round(launch):
    club = {"hab-small": 4, "container": 6, "sandbags": 6}
    remember_collection(Collection.of(piece(key, (0, 0)) for key in Counter(club).elements()))
    user = launch(size=(1280, 720))
    user.window.prefer(keeps_to_collection=True)
    user.press("ctrl+d", "shift+g")
    user.fill("Tables", "2")
    user.click("Size")
    user.fill("Width, west to east", "24")
    enter(user, "Depth, south to north", "24")
    enter(user, "Seed", "1")
    user.wait()
    event = event_of(user)
    assert names(event) == [["Layout 1", "Layout 2"]] * 3
    used = [Counter(each.piece for each in layout.terrain) for layout in event.layouts.values()]
    assert all(used) and used[0] + used[1] <= Counter(club)


def test_unsaved_work_comes_back_from_its_autosave(opened):
    user = opened()
    user.press("t")
    before = event_of(user)
    pick(user, "‹ Library", "Don’t save")
    user.window.open_file(autosaves()[0].path)
    assert event_of(user) == before and load_tournament("open.yaml").tables == 3


@pytest.mark.parametrize(("choice", "name"), [("Keep mine", "Open"), ("Take theirs", "Other")])
def test_saving_asks_if_the_file_has_changed_on_disk(opened, choice, name):
    user = opened()
    Path("open.yaml").write_text(EVENT.replace("Open", "Other"))
    user.press("t", "ctrl+s")
    user.click(choice)
    assert event_of(user).name == load_tournament("open.yaml").name == name


def test_a_folder_opens_as_one_round_and_becomes_an_event_without_being_changed(opened):
    save_folder("tower", "hab-block", folder="Spring Open", scenario="urban-war/pillage")
    user = opened("Spring Open/table-02.yaml", text="")
    user.press("return")
    assert "Round 1, table 2" in user.reads()
    user.press("r", "ctrl+s", "return")
    saved = load_tournament("spring-open.yaml")
    assert (saved.name, names(saved)) == ("Spring Open", [["Table 1", "Table 2"]] * 2)
    assert saved.scene(1, 1).scenario == find_scenario("pillage")
    assert saved.scene(1, 1).layout == load_layout("Spring Open/table-02.yaml")


@pytest.mark.parametrize(("keys", "is_kept_to"), [(["hab-block"] * 2, True), (["hab-block", "tower"], False)])
def test_an_event_keeps_to_the_collection_if_it_came_from_it(launch, monkeypatch, keys, is_kept_to):
    remember_collection(Collection.of([piece("hab-block", (0, 0))] * 2))
    save_folder(*keys)
    users = []
    monkeypatch.setattr("battlemap.cli.edit.open_window", lambda first: users.append(launch(first)))
    with pytest.raises(SystemExit, match="0"):
        main(["edit", "event"])
    pick(users[0], "Round 1, table 1", "Edit terrain")
    users[0].drag("Hab block", (28, 28), (30, 30))
    assert ("run out" in users[0].reads()) == is_kept_to


def test_faults_are_found_on_every_table_and_a_wish_that_all_miss_marks_none(opened):
    save_folder("factory", "tower", scenario="urban-war/pillage")
    user = opened("event", text="")
    screen = user.screen
    assert "Looking for faults: 2 to go" in user.reads()
    user.wait_while(lambda: screen.checks.unchecked or screen.checks.unreviewed)
    assert "barer than" in user.reads()
    user.click("Round 1, table 1")
    assert "Blue's half has more terrain" in user.reads()
    user.click("Generate this layout again…")
    assert "This makes 1 layout," in user.reads()
    user.press("escape", "ctrl+e")
    assert "faults that would spoil a game" in user.reads().casefold()


def test_an_event_is_not_ready_to_send_until_it_is_checked(opened, monkeypatch):
    save_folder("tower")
    user = opened("event", text="")
    work, checks = user.screen.work, type(user.screen.checks)
    monkeypatch.setattr(checks, "faults_on", lambda *_: [])
    work.change(work.now.but(text="Bring dice."))
    monkeypatch.setattr(checks, "unreviewed", [*work.set_ups.values()])
    assert "Wait for the checks" in user.reads() and "Send it out" not in user.reads()
    monkeypatch.setattr(checks, "unreviewed", [])
    monkeypatch.setattr(checks, "unchecked", [])
    assert "Send it out" in user.reads()


def test_a_hex_mission_is_refused_on_terrain(opened):
    user = opened()
    user.press("m")
    enter(user, "Search", "dimension-x/a-path-to-victory")
    assert "Round 1, table 1" in user.reads() and "played on hexes" in user.reads()
    assert not event_of(user).missions


def test_export_offers_the_players_pack_and_says_what_is_of_one_table(opened):
    user = opened()
    pick(user, "Export", "One table: PNG picture")
    user.click("Players’ pack")
    user.press("return")
    user.wait()
    assert "Players’ pack" in pdfplumber.open("open.pdf").pages[0].extract_text()


def test_the_checks_outlast_a_change_of_army_points_but_not_a_change_of_edge(opened):
    user = opened(text="format: battlemap-event/1\ntables: 1\nrounds: [{layout: take-vs-take-01}]")
    checks, selected = user.screen.checks, user.screen.selected
    user.wait_while(lambda: checks.unchecked)
    selected.set_option("points", "1500")
    assert user.screen.shown.scene.options["points"] == "1500" and not checks.unchecked
    edge = next(option for option in user.screen.shown.scene.scenario.options if option.effect == "turn")
    selected.set_option(edge.id, next(c.id for c in edge.choices if c.id != edge.default))
    assert checks.unchecked


def test_print_begins_with_the_pack_that_can_be_sent_to_players(opened):
    user = opened()
    user.press("ctrl+p", "return")
    user.wait()
    words = " ".join(page.extract_text() for page in pdfplumber.open("open-players.pdf").pages)
    assert "Players’ pack" in words and "packing list" not in words.casefold()
