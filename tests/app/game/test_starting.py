import pytest

from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.simulation_dialog import SimulationDialog, TermsTakers
from battlemap.app.library.preview import Preview
from battlemap.files.autosaves import autosaves
from battlemap.files.formats.forces import load_force
from battlemap.files.formats.saves import load_match
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.formats.settings import load_settings
from battlemap.model.layout import Layout
from battlemap.model.scenarios.even_terms import EvenTerms
from tests.app.game.waiting import come_to_rest
from tests.rules.games import Play

pytestmark = pytest.mark.slow


@pytest.fixture
def new_game(launch):
    def start(name):
        scenario = find_scenario(name)
        user = launch(
            lambda window: NewGame(window, scenario, scenario.choices(), Layout(table=scenario.table))
        )
        user.screen.players["orange"] = None
        user.click("Attacks by hand")
        return user

    return start


def test_a_solo_game_starts_in_three_clicks_on_a_table_that_is_not_bare(launch):
    user = launch()
    user.click("Pillage")
    user.click("Play")
    user.wait()
    user.window.prefer(pace="instant")
    user.click("Set up everything")
    state = come_to_rest(user).screen.state
    assert isinstance(user.screen, GameScreen)
    assert (state.clock.turn, state.question.who) == (1, "blue")
    assert (state.clock.quick_rules, state.clock.computers) == (True, {"orange": "normal"})
    assert [sum(model.cost for model in state.force(side)) for side in ("blue", "orange")] == [300, 300]
    assert state.scene.pieces


def test_a_game_that_is_left_straight_after_set_up_is_autosaved(new_game):
    user = new_game("vendetta")
    user.click("Set up everything")
    user.click("‹ Library")
    assert load_match(autosaves()[0].path).state.clock.turn == 1


def test_a_scenario_that_the_referee_cannot_run_offers_only_its_table(launch):
    unrunnable = find_scenario("pillage").model_copy(update={"ruleset": "hexes"})
    user = launch(lambda window: Preview(window, unrunnable))
    assert "Open the table" in user.labels
    assert "Play" not in user.labels


def test_an_edited_force_is_checked_against_the_limit_saved_and_played(new_game, tmp_path):
    user = new_game("blaze-of-glory")
    user.click("Edit orange’s…")
    assert user.screen.side == "orange"
    user.fill("Name", "Colonel <Zoë>")
    user.fill("Points each", "200")
    user.fill("Base", "75x42mm")
    assert "170" in user.reads()
    user.click("Save as…")
    user.fill("File name", "mine")
    user.press("return")
    saved = load_force(tmp_path / "mine.yaml").models[0]
    assert (saved.name, saved.cost, saved.base.shape) == ("Colonel <Zoë>", 200, "oval")

    user.click("Use this force")
    user.click("Set up everything")
    assert "The referee objects" in user.reads()
    user.click("Play anyway")
    assert user.screen.state.force("orange")[0].name == "Colonel <Zoë>"
    assert any("overruled" in event.text for event in user.screen.match.log())


def test_the_force_editor_keeps_what_was_typed_and_says_why_it_will_not_do(new_game):
    user = new_game("pillage")
    user.click("Edit blue’s…")
    user.fill("Base", "30")
    user.click("Use this force")
    assert "write mm" in user.reads()
    assert user.screen.fields["base"].text == "30"


def test_the_force_editor_adds_changes_and_removes_weapons(new_game):
    user = new_game("pillage")
    dialog = user.screen
    user.click("Edit blue’s…")
    while "Remove the weapon" in user.labels:
        user.click("Remove the weapon")
    for name, reach in (("Sling", "9"), ("sling", "30")):
        user.click("Add a weapon")
        user.fill("Weapon", name)
        user.fill("Range", reach)
    assert "the same name" in user.reads()
    user.fill("Weapon", "Mortar")
    assert {"Sling", "Mortar"} <= set(user.labels)
    user.fill("Blast, across", "3")
    user.click("Use this force")
    weapons = dialog.forces["blue"].models[0].weapons
    assert [(each.name, each.range, each.blast) for each in weapons] == [("Sling", 9, 0), ("Mortar", 30, 3)]


@pytest.mark.parametrize(
    ("label", "rule"),
    [
        ("Aerial insertion: blue", "aerial-insertion"),
        ("Loot", "loot"),
    ],
)
def test_a_common_rule_can_be_added_for_one_side_or_for_all(new_game, label, rule):
    """Random games try each of them."""
    user = new_game("breakthrough")
    user.click("More choices…")
    user.click(label)
    user.click("Set up everything")
    state = user.screen.state
    assert state.clock.turn == 1
    assert state.scene.scenario.rules[-1].rule == rule


def test_a_worth_that_is_no_number_is_refused(new_game):
    user, label = new_game("regroup"), "points to a side for the loot that it holds"
    user.click("More choices…")
    user.click("Loot")
    user.fill(label, "lots")
    user.click("Set up everything")
    assert "“lots” is not a number of points" in str(user.reads())


def test_a_prize_scores_as_it_was_typed(new_game):
    user = new_game("vendetta")
    user.click("More choices…")
    user.click("Capturing objectives")
    user.fill("points to a side for the objective that it occupies", "80")
    user.click("Set up everything")
    line = user.screen.state.scene.scenario.scoring[-1]
    assert (line.each, line.state, line.points) == ("objective", ("occupied",), 80)


def test_enter_places_a_sentry_and_does_not_say_that_there_are_no_more(watch):
    game = Play("sabotage")
    while game.question.kind != "place":
        game.answer(game.question.choices[0].id)
    watch(game).press("return")
    assert len(game.state.troops("orange")) == 1


def deploying(watch):
    game = Play("breakthrough", seed=2)
    while game.question.kind != "place":
        wanted = [choice.id for choice in game.question.choices if choice.id == "south"]
        game.answer((wanted or [game.question.choices[0].id])[0])
    return game, watch(game), {"blue": 4, "orange": 44}[game.question.who]


def test_a_click_in_the_lit_zone_deploys_the_chosen_model(watch):
    game, user, north = deploying(watch)
    side = game.question.who
    user.click(f"Trooper ({side} 2)")
    user.click((30, north))
    assert game[f"{side}-2"].at == pytest.approx((30, north), abs=0.05)
    assert game.question.who != side


def test_a_drop_outside_the_zone_says_why_and_can_be_overruled(watch):
    game, user, _ = deploying(watch)
    user.click((24, 24))
    assert "The whole base must be in" in user.reads()
    assert not game.state.troops()
    user.click("Do it anyway")
    assert game.state.troops()[0].at == pytest.approx((24, 24), abs=0.05)


def test_a_base_over_the_zones_line_is_drawn_wholly_inside(watch):
    game, user, north = deploying(watch)
    user.click((30, 7.9 if north < 24 else 40.1))
    from_the_edge = 24 - abs(game.state.troops()[0].at[1] - 24)
    assert from_the_edge == pytest.approx(8 - 15 / 25.4, abs=0.01)


@pytest.mark.parametrize("level", ["hard", None])
def test_the_next_new_game_has_the_last_ones_rules_and_opponent(new_game, level):
    user = new_game("vendetta")
    first = user.screen
    first.players["orange"] = level
    user.click("Set up step by step")
    user.window.settings = load_settings()
    second = NewGame(user.window, first.scenario, first.options, first.layout)
    assert (second.quick_rules, second.players) == (False, {"blue": None, "orange": level})


def test_a_new_game_offers_even_terms_and_takes_them_back(launch):
    scenario = find_scenario("vendetta").on_terms(EvenTerms(favours="blue", force=50), agreed=False)
    user = launch(lambda window: NewGame(window, scenario, scenario.choices(), Layout(table=scenario.table)))
    assert "favours blue" in user.reads()
    user.click("Even, by our terms")
    assert 125 <= user.screen.forces["blue"].points <= 150
    user.click("As written")
    assert user.screen.forces["blue"].points == 300


def test_terms_that_a_file_has_agreed_are_chosen_at_first_and_can_be_left(launch):
    scenario = find_scenario("vendetta").on_terms(EvenTerms(favours="blue", force=50))
    user = launch(lambda window: NewGame(window, scenario, scenario.choices(), Layout(table=scenario.table)))
    assert 125 <= user.screen.forces["blue"].points <= 150
    user.click("As written")
    assert user.screen.forces["blue"].points == 300
    dialog = SimulationDialog(user.window, scenario, {}, None, TermsTakers(print, None))
    assert dialog._trial().scenario.terms_on_offer().agreed
    dialog.terms = "written"
    assert [party.points for party in dialog._trial().scenario.deployment().sides] == [300, 300]
    assert dialog._trial().forces["blue"].points == 300


def test_the_note_on_more_choices_does_not_read_as_what_is_chosen(new_game):
    assert "For real dice" in new_game("breakthrough").reads()
