"""The place for rulebooks, and choosing one for a game."""

import os

import pytest
from PIL import Image

from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.simulation_dialog import SimulationDialog, TermsTakers
from battlemap.app.rulebooks.rules_page import RulesPage
from battlemap.files.folders import home
from battlemap.files.formats.rulebooks import all_rulebooks, own_folder
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.formats.settings import load_settings
from battlemap.files.user_library import keep_force, own_forces
from battlemap.model.forces.force import Entry, Force
from battlemap.model.layout import Layout
from battlemap.model.rulebooks.in_words.summary import summary_of
from tests.rules.special.test_triggers import BARE

pytestmark = pytest.mark.slow

COIN = """format: battlemap-rulebook/1
name: Coin toss
stats: {skill: 4+}
default_weapon: {name: Sling, range: 12}
actions: [{action: move}, {action: shoot, attack: fire}]
attacks:
  fire:
    dice: 1
    steps:
      - {step: hit, needs: attacker.skill, modifiers: {when: cover, add: -1}}
"""


@pytest.fixture
def coin(tmp_path):
    (path := tmp_path / "coin.yaml").write_text(COIN)
    return path


def save(user, path, text):
    later = path.stat().st_mtime + 1
    path.write_text(text)
    os.utime(path, (later, later))
    user.let_time_pass(1)


def mean_kills(user):
    return user.screen.comparison.found[0].odds.mean_kills


def choose(user, box, entry):
    user.click(box)
    user.click(entry)


def test_a_copy_is_checked_at_each_save_and_a_fault_loses_nothing(launch):
    user = launch(size=(1280, 720))
    user.click("Play")
    user.click("Rulebooks")
    user.click("Rift Lanterns")
    user.click("Make a copy…")
    user.press("return")
    path = own_folder() / "my-rift-lanterns.yaml"
    assert user.screen.path == path and "No faults" in user.reads()
    save(user, path, COIN)
    choose(user, "Attacker", "Default stats")
    choose(user, "Target", "Default stats")
    assert "the target loses 2.50 wounds" in user.screen.comparison.found[0].verdict  # Five dice, each on 4+.
    save(user, path, COIN.replace("attacker.skill", "attacker.skil"))
    assert "line 10" in user.screen.fault and "attacker.skill" in user.reads()
    assert mean_kills(user) == pytest.approx(2.5) and "attacker.skil," in path.read_text()
    save(user, path, COIN.replace("4+", "3+"))
    assert not user.screen.fault and mean_kills(user) == pytest.approx(10 / 3)


def test_the_odds_say_when_a_force_has_a_stat_that_the_rulebook_has_renamed(launch):
    user = launch(size=(1280, 720))
    user.press("ctrl+r")
    user.click("Quality and defence")
    user.click("Make a copy…")
    user.press("return")
    assert "has no use for" not in user.reads()
    path = user.screen.path
    text = path.read_text().replace("target.defence", "target.armour").replace(" defence:", " armour:")
    save(user, path, text)
    assert not user.screen.fault and "has no use for defence" in user.reads()


def test_two_units_are_compared_at_a_range_and_in_cover(launch):
    user = launch(size=(1280, 720))
    user.press("ctrl+r")
    user.click("Rift Lanterns")
    for box, entry in (("Attacker", "Wardens of the Wick"), ("Target", "Thornkin")):
        choose(user, box, entry)
    for box, name in (("Attacker’s unit", "Wick Guard"), ("Target’s unit", "Briar Hounds")):
        user.click(box)
        user.click(next(label for label in user.labels if name in label))
    assert mean_kills(user) == pytest.approx(0.7917, abs=1e-4)
    user.click("The target is in cover")
    assert mean_kills(user) < 0.7
    user.fill("Range", "40")
    assert "out of range" in user.screen.comparison.found[0].verdict
    user.fill("Range", "far")
    assert "No odds" in user.reads()


@pytest.mark.parametrize(
    "text", [COIN.replace("needs", "neds"), COIN.partition("actions")[0] + "actions: [{action: move}]"]
)
def test_a_file_with_a_fault_or_no_attack_opens_and_is_followed(launch, coin, text):
    coin.write_text(text)
    user = launch()
    user.window.open_file(coin)
    assert "line 10" in user.reads() or "has no attacks yet" in user.reads()
    save(user, coin, COIN)
    assert mean_kills(user) == pytest.approx(2.5)


def test_every_word_of_each_summary_is_shown_in_the_smallest_window(launch):
    user = launch(size=(1280, 720))
    for book in (listed.rulebook for listed in all_rulebooks()):
        user.window.show(page := RulesPage.of_rulebook(user.window, book))
        shown = user.reads()
        for _ in range(page.pages - 1):
            user.press("right")
            shown += user.reads()
        paragraphs = [line for _, text in summary_of(book) for line in text.split("\n")]
        assert all("".join(each.split()) in "".join(shown.split()) for each in paragraphs)
        assert page.pages <= 2 and page.scroller.height < 720 - 144 and "These are house rules" not in shown
        page.close()


def set_out(user, name):
    scenario = find_scenario(name)
    user.window.show(game := NewGame(user.window, scenario, scenario.choices(), Layout(table=scenario.table)))
    game.players["orange"] = None
    return game


def begin(user):
    user.click("Set up step by step")
    assert isinstance(user.screen, GameScreen)
    return user.screen.state


def test_a_chosen_rulebook_brings_its_forces_and_is_remembered(launch):
    user = launch(size=(1280, 720))
    game = set_out(user, "vendetta")
    choose(user, "A rulebook…", "Hit, wound, save")
    assert {force.system for force in game.forces.values()} == {"hit-wound-save"}
    assert game.scroller.height < 720 - 144
    user.click("Edit blue’s…")
    assert user.screen.rulebook.name == "Hit, wound, save"
    user.screen.close()
    user.click("More choices…")
    user.click("We choose the casualties")
    state = begin(user)
    assert (state.scene.rulebook.name, state.clock.chooses_casualties) == ("Hit, wound, save", True)
    assert not user.screen.match.can_undo and load_settings().rulebook == "hit-wound-save"
    assert set_out(user, "pillage").rules.book.name == "Hit, wound, save"
    user.click("Quick rules")
    assert {force.system for force in user.screen.forces.values()} == {"urban-war"}


def test_a_copy_does_not_call_itself_a_starter_and_is_played_from_its_own_screen(launch):
    user = launch(size=(1280, 720))
    user.press("ctrl+r")
    user.click("Make a copy…")
    user.press("return")
    (home() / "scenarios").mkdir(exist_ok=True)
    (home() / "scenarios" / "mine.yaml").write_text(BARE, encoding="utf-8")
    user.click("Play by it…")
    assert user.screen.scenarios[0].id.endswith("mine")
    assert all(each.ruleset != "fleet" for each in user.screen.scenarios)
    user.type("lantern grab")  # It has a map, and a rulebook of its own.
    user.press("return")
    user.wait()
    book = user.screen.rules.book
    assert (book.name, book.description) == ("My Hit, wound, save", "Begun from “Hit, wound, save”.")


def test_a_picture_is_saved_with_the_users_own_force_and_makes_no_second_one(launch, tmp_path):
    user = launch()
    game = set_out(user, "vendetta")
    keep_force(mine := Force(name="Mine", models=[Entry(name="Scout")]))
    game.forces["blue"] = mine
    for colour in ("red", "green"):
        Image.new("RGB", (40, 40), colour).save(path := tmp_path / f"{colour}.png")
        for label in ("Edit blue’s…", "Figure or picture…"):
            user.click(label)
        user.screen.take_picture(path)
        for label in ("Use it", "Use this force"):
            user.click(label)
        assert [each.models[0].picture.name for each in own_forces()] == [path.name]


def test_a_force_that_is_typed_in_is_kept_and_its_changes_are_saved_unless_that_is_switched_off(launch):
    user = launch(size=(1280, 720))
    game = set_out(user, "vendetta")
    choose(user, "Choose blue’s…", "Type one in…")
    for points, switch, kept in (("30", "", [30]), ("40", "", [40]), ("50", "Save the changes", [40])):
        user.fill("Points each", points)
        if switch:
            user.click(switch)
        user.click("Use this force")
        assert ([each.points for each in own_forces()], game.forces["blue"].points) == (kept, int(points))
        user.click("Edit blue’s…")
    user.fill("The force’s name", "Another")
    user.click("Use this force")
    assert [each.name for each in own_forces()] == ["Another", "My force"]


def test_a_scenarios_own_rulebook_is_preselected_and_fleets_have_none(launch):
    user = launch()
    user.window.prefer(rulebook="opposed-d20")
    set_out(user, "lantern-grab")
    assert begin(user).scene.rulebook.name == "Rift Lanterns" and load_settings().rulebook == "opposed-d20"
    assert (
        set_out(user, "dystopian-wars/escape-to-base").rules.book is None and "A rulebook…" not in user.labels
    )


def test_a_dropped_rulebook_keeps_a_chosen_force_warns_and_is_read_again_at_the_start(launch, coin):
    user = launch()
    game = set_out(user, "vendetta")
    game.forces["blue"] = mine = Force(name="Mine", models=[Entry(name="Scout", statline={"skil": "3+"})])
    user.window.open_file(coin)
    assert game.forces["blue"] is mine and "no use for skil (did you mean skill?)" in user.reads()
    assert "Strength" not in user.reads()
    user.click("More choices…")
    user.click("Loot")
    assert "no stand-in for a model’s Strength" in user.reads()
    coin.write_text(COIN.replace("needs", "neds"))
    user.click("Set up step by step")
    assert user.screen is game and "line 10" in game.error
    coin.write_text(COIN.replace("Coin toss", "Loaded coin"))
    assert begin(user).scene.rulebook.name == "Loaded coin"
    coin.unlink()
    assert set_out(user, "vendetta").rules.book is None and "cannot be used" in user.reads()


def test_a_copy_made_from_a_new_game_is_handed_back_to_it(launch):
    user = launch()
    game = set_out(user, "lantern-grab")
    choose(user, "Rift Lanterns…", "Copy one, to write your own…")
    user.press("c", "return")
    user.click("Use it for this game")
    assert (user.screen, game.rules.name) == (game, "my-rift-lanterns")


def test_a_simulation_is_by_the_scenarios_rulebook(launch):
    scenario = find_scenario("lantern-grab")
    user = launch(lambda window: SimulationDialog(window, scenario, {}, None, TermsTakers(print, None)))
    assert "every side by Rift Lanterns" in user.reads()
    user.click("Quick rules")
    assert "every side by the quick rules" in user.reads()
