"""Finding where to deploy unseen, and keeping more than one answer."""

import pytest
import shapely

from battlemap.app.file_drop import welcome_force
from battlemap.app.library.preview import Preview
from battlemap.app.table.screen import TableScreen
from battlemap.draw.core.shapes import Line
from battlemap.draw.core.text_layout import outline_of, texts_in
from battlemap.draw.maps.whole_table import standing_map, table_picture
from battlemap.draw.table.things import level_badge
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.add_and_remove import Remove
from battlemap.rules.sandbox.deployment_plans import FollowPlan, ForgetPlan, KeepPlan, plans_in
from battlemap.rules.sandbox.force_line_up import LineUp
from battlemap.rules.sandbox.terrain_changes import LayTerrain
from battlemap.rules.table.sight import Looking
from tests.sandbox import add, block, sandbox

PATROL = Force(name="Patrol", models=(Entry(name="Trooper", count=3, unit="Alpha"),))
WALL = block("wall", 20, 20, 40, 20.25, height=2)
TOWER = block("building", 28, 28, 32, 31, height=10)


@pytest.mark.parametrize(
    ("terms", "seen", "hidden"),
    [
        # The lines from the strip's ends past the wall's ends meet at (30, 14), and after 6″ at (30, 17).
        ({}, 13.8, 14.2),
        ({"moved": 6}, 16.8, 17.2),
        ({"depth": 18}, 16.8, 17.2),
        # From 11.25″ up and 8″ back, a line over the wall is down to 1.25″ after another 0.65″.
        ({"moved": 6, "upstairs": True}, 19.2, 19.5),
    ],
)
def test_the_ground_hidden_from_an_edge_shrinks_as_the_enemy_moves_and_climbs(terms, seen, hidden):
    region = Looking("north edge", **terms).look(sandbox(WALL, TOWER, size=(60, 44)).view()).viewshed.region
    assert shapely.intersects_xy(region, 30, seen)
    assert not shapely.intersects_xy(region, 30, hidden)


@pytest.mark.slow
def test_the_window_rings_whoever_a_first_move_would_uncover(play):
    user = play(WALL, size=(60, 44), blue=[(30, 16), (30, 19)], orange=[(30, 40)])
    user.press("l")
    user.click("North edge")
    assert user.screen.sight.seen(user.screen.state) == []
    user.click("Orange")
    user.screen.sight.looking = Looking("orange", moved=24)
    user.window.draw()
    user.wait()
    assert [model.id for model in user.screen.sight.seen(user.screen.state)] == ["blue-1", "blue-2"]


def exposed(match, **terms):
    return Looking("north edge", **terms).look(match.view()).seen


@pytest.mark.slow
@pytest.mark.parametrize("shaded_for", [0.5, 1.25, 2.5])
def test_each_model_is_judged_at_its_own_height_whatever_the_shading_is_for(shaded_for):
    match = sandbox(block("wall", 0, 20, 60, 20.25, height=2), size=(60, 44))
    # From 1.25″ up and 24″ back, a line over the wall is 2.3″ up after another 10″ or so.
    for x, height in ((10, 0.5), (20, 1.25), (30, 2.2), (40, 2.5)):
        add(match, "blue", (x, 10), height=height)
    assert exposed(match, target_height=shaded_for) == {"blue-4"}


def test_the_shading_for_a_tall_target_allows_for_the_view_from_the_back_of_the_strip():
    state = sandbox(block("wall", 0, 20, 60, 20.25, height=2), size=(60, 44)).view()
    region = Looking("north edge", target_height=2.5).look(state).viewshed.region
    # From the north edge, a line over the wall is 2.5″ up after another 15.6″; from the strip's front, 7.6″.
    assert [shapely.intersects_xy(region, 30, y) for y in (5, 4)] == [True, False]


@pytest.mark.parametrize(("south", "height"), [(34, 2), (34, 8), (28, 2), (8, 2), (8, 8)])
def test_a_model_on_a_roof_is_exposed_in_the_enemys_strip_or_out_of_it(south, height):
    match = sandbox(block("building", 27, south, 33, south + 4, height=height), size=(60, 44))
    assert add(match, "blue", (30, south + 2)).level == height
    assert exposed(match, moved=6) == {"blue-1"}


def test_a_roof_behind_something_taller_is_still_hidden():
    screen, shed = block("wall", 0, 20, 60, 20.25, height=6), block("building", 27, 14, 33, 18, height=2)
    assert exposed(sandbox(screen, shed, blue=[(30, 16)], size=(60, 44)), moved=6) == set()


def test_only_the_side_that_deployed_in_the_strip_is_taken_for_the_enemy():
    match = sandbox(blue=[(5, 5), (8, 5), (8, 40)], orange=[(30, 40)], size=(60, 44))
    assert exposed(match) == {"blue-1", "blue-2", "blue-3"}


@pytest.mark.slow
def test_the_enemys_ground_is_drawn_and_the_sight_controls_stay_put(play):
    user = play(size=(60, 44), blue=[(30, 16)])
    user.press("l")
    user.click("North edge")
    user.screen.sight.looking = Looking("north edge", moved=6)
    user.window.draw()
    user.wait()
    shapes = user.screen.sight.shapes(user.screen.state, 1)
    assert [{y for _, y in s.points} for s in shapes if isinstance(s, Line)] == [{32}, {26}]
    assert "1 model is exposed" in user.reads()
    before = user.pixel("North edge")
    user.click((30, 16))
    assert (user.screen.selection, user.pixel("North edge")) == (["blue-1"], before)


def test_the_top_bar_names_the_plan_and_says_when_it_has_changed(play):
    user = play(blue=[(5, 5)])
    user.press("n", "return")
    assert user.screen.titles()[1].startswith("Plan A · ")
    user.drag((5, 5), (5, 9))
    assert user.screen.titles()[1].startswith("Plan A, changed · ")


def test_a_units_heading_selects_it(play):
    user = play()
    squads = Force(models=tuple(Entry(name="Trooper", count=2, unit=unit) for unit in ("Alpha", "Beta")))
    user.screen.do(LineUp(squads, "blue"))
    user.window.draw()
    user.click("Beta")
    assert user.screen.selection == ["blue-3", "blue-4"]


def test_a_models_level_is_written_on_the_side_where_nobody_stands():
    high, low = sandbox(block("building", 20, 20, 28, 28), blue=[(24, 20.6), (24, 19)]).models
    assert level_badge(high, 1, "in", [high, low])[-1].at[1] > 20.6


def places(match):
    return [model.at for model in match.models]


@pytest.mark.slow
def test_two_plans_are_kept_in_turn_and_outlast_a_save(play, tmp_path):
    user = play(blue=[(5, 5), (8, 5)])
    match = user.screen.match
    user.press("n", "return")
    user.drag((5, 5), (5, 9))
    user.press("n", "return", "shift+n")
    assert places(match) == [(5, 5), (8, 5)]
    user.click("Plans")
    assert "Plan A (as they are now)" in user.labels
    user.click("Plan B")
    assert places(match) == [pytest.approx((5, 9)), (8, 5)]
    save_match(match, tmp_path / "plans.battlemap")
    again = load_match(tmp_path / "plans.battlemap")
    again.do(FollowPlan("Plan A"))
    assert places(again) == [(5, 5), (8, 5)]


def test_a_plan_skips_a_model_that_has_gone_and_can_be_forgotten_and_undone():
    match = sandbox(blue=[(5, 5), (8, 5)])
    match.do(KeepPlan("Wide"))
    match.do(Remove(["blue-1"]))
    match.do(FollowPlan("Wide"))
    assert places(match) == [(8, 5)]
    match.do(ForgetPlan("Wide"))
    with pytest.raises(Refusal, match="no plan called Wide"):
        match.do(FollowPlan("Wide"))
    match.undo()
    assert list(plans_in(match.view())) == ["Wide"]


@pytest.mark.slow
def test_the_next_plan_follows_the_one_that_was_changed_and_undo_brings_the_move_back(play):
    user = play(blue=[(5, 5)])
    user.press("n", "return")
    user.drag((5, 5), (5, 9))
    user.press("n", "return", "shift+n")
    user.drag((5, 5), (12, 5))
    user.press("shift+n")
    assert places(user.screen.match) == [pytest.approx((5, 9))]
    assert "Ctrl+Z brings them back" in user.reads()
    user.press("ctrl+z")
    assert places(user.screen.match) == [pytest.approx((12, 5))]


def test_the_sight_set_up_is_saved_with_a_plan(play, tmp_path):
    user = play(blue=[(5, 5)])
    user.screen.sight.looking = Looking("north edge", depth=9, moved=6)
    user.press("n", "return")
    save_match(user.screen.match, tmp_path / "plans.battlemap")
    sight = TableScreen(user.window, load_match(tmp_path / "plans.battlemap")).sight
    assert (sight.is_on, sight.looking) == (True, Looking("north edge", depth=9, moved=6))


@pytest.mark.slow
def test_hiding_takes_the_far_edge_for_the_enemy_until_told_otherwise(play):
    user = play(block("wall", 0, 20, 60, 20.25, height=2), size=(60, 44), blue=[(28, 40), (32, 40)])
    user.press("shift+l")
    user.wait()
    assert user.screen.sight.looking.source == "south edge"


def test_with_two_sides_on_the_table_hiding_asks_whose(play):
    user = play(block("wall", 0, 20, 60, 20.25, height=2), size=(60, 44), blue=[(30, 40)], orange=[(30, 5)])
    user.press("shift+l")
    user.click("Orange")
    user.wait()
    assert user.screen.sight.looking.source == "north edge"
    assert user.screen.state.troops("blue")[0].at == (30, 40)


def test_one_key_hides_a_side_says_who_did_not_fit_and_is_undone_at_once(play):
    user = play(block("wall", 0, 20, 60, 20.25, height=2), size=(60, 44), blue=[(5, 25), (9, 25)])
    add(user.screen.match, "blue", (30, 5), height=6)
    user.press("l")
    user.click("North edge")
    assert user.reads().count("exposed") == 4  # The panel, and three rows of the list.
    user.press("shift+l")
    user.wait()
    assert user.screen.title == "2 of 3 out of sight: 1 did not fit"
    user.press("return", "ctrl+z")
    assert places(user.screen.match) == [(5, 25), (9, 25), (30, 5)]


@pytest.mark.slow
def test_a_force_imported_in_the_library_is_offered_a_choice_of_table(launch):
    user = launch()
    welcome_force(user.window, PATROL)
    for label in ("Put it on a table", "60″ × 44″", "Bare table", "Blue"):
        user.click(label)
    assert user.screen.state.scene.table.size == (60, 44)
    assert "3 × Trooper" in user.reads()
    user.click("Trooper (blue 2)")
    assert user.screen.selection == ["blue-2"]


def test_a_force_pasted_in_a_preview_goes_on_that_table_with_no_samples(launch):
    user = launch(lambda window: Preview(window, find_scenario("pillage")))
    welcome_force(user.window, PATROL)
    user.press("return")
    state = user.screen.state
    assert state.scene.scenario.name == "Pillage"
    assert [model.side for model in state.troops()] == ["blue"] * 3


@pytest.mark.parametrize(("answer", "count"), [("Replace", 3), ("Join", 4)])
def test_a_force_replaces_or_joins_the_models_that_its_side_has(play, answer, count):
    user = play(blue=[(5, 5)])
    welcome_force(user.window, PATROL)
    user.click("Blue")
    assert user.screen.title == "Blue has 1 model already"
    user.click(answer)
    assert len(user.screen.state.troops("blue")) == count
    user.press("ctrl+z")
    assert places(user.screen.match) == [(5, 5)]


def test_an_export_says_who_is_seen_and_from_where(play):
    user = play(block("wall", 0, 20, 60, 20.25, height=2), size=(60, 44), blue=[(5, 5), (9, 25)])
    sight, state = user.screen.sight, user.screen.state
    sight.is_on, sight.looking = True, Looking("north edge", moved=6)
    words = " ".join(text.text for text in texts_in(table_picture(state, marks=sight.marks(state)).shapes))
    assert "Out of sight of the north edge, after moving 6″" in words
    assert "In sight: model 2 " in words and "After moving 6″" in words


def test_an_export_hides_no_objective_under_a_label_and_no_label_under_shading(play):
    # 10″ from a zone 12″ deep is the middle line, where objectives stand at 10″, 30″ and 50″.
    user = play(WALL, scenario="dawn-of-war", size=(60, 44), blue=[(5, 5)])
    sight, state = user.screen.sight, user.screen.state
    sight.is_on, sight.looking = True, Looking("orange zone", moved=10)
    marks = sight.marks(state)
    shapes = standing_map(state, marks=marks).drawing(0.15)
    texts = {text.text: text for text in texts_in(shapes)}
    assert outline_of(texts["After moving 10″"]).distance(shapely.MultiPoint([(10, 22), (50, 22)])) > 1
    assert shapes.index(marks.under[0]) < shapes.index(texts["BLUE DEPLOYMENT"])


def test_only_a_model_that_has_moved_is_judged_again(monkeypatch):
    match = sandbox(WALL, blue=[(28, 19), (32, 19)], size=(60, 44))
    looking, judged = Looking("north edge"), []
    monkeypatch.setattr("battlemap.rules.table.sight.seen_by_any", lambda *given: judged.append(given[2].at))
    looking.look(match.state)
    add(match, "blue", (30, 19))
    looking.look(match.state)
    assert judged == [(28, 19), (32, 19), (30, 19)]


def test_a_side_keeps_its_shape_when_the_table_shrinks_under_it():
    match = sandbox(blue=[(5, 5)], orange=[(20, 47), (20, 45), (22, 43)], size=(48, 48))
    match.do(LayTerrain(Layout(table=Table(width=60, depth=44))))
    # The hindmost 1″ base ends against the new edge, 3.5″ further south.
    wanted = (5, 5), (20, 43.5), (20, 41.5), (22, 39.5)
    assert places(match) == [pytest.approx(at, abs=0.01) for at in wanted]


@pytest.mark.slow
def test_each_plan_brings_back_its_own_sight_also_by_undo_and_from_a_save(play, tmp_path):
    user, fast, slow = play(blue=[(5, 5)]), Looking("north edge", moved=12), Looking("north edge", moved=6)
    sight = user.screen.sight
    sight.looking = fast
    user.press("n", "return")
    user.drag((5, 5), (5, 9))
    sight.looking = slow
    user.press("n", "return", "shift+n")
    assert sight.looking == fast
    user.press("ctrl+z")
    assert sight.looking == slow
    user.press("ctrl+y")
    assert sight.looking == fast
    save_match(user.screen.match, tmp_path / "plans.battlemap")
    assert TableScreen(user.window, load_match(tmp_path / "plans.battlemap")).sight.looking == fast
    sight.looking = slow
    assert user.screen.titles()[1].startswith("Plan A, sight changed · ")


def test_a_plan_kept_with_no_sight_leaves_it_as_it_is(play):
    user = play(blue=[(5, 5)])
    user.screen.do(KeepPlan("Old", Looking("north edge", moved=12)))
    user.screen.do(KeepPlan("Old"))
    user.screen.sight.looking = Looking("east edge")
    user.press("shift+n")
    assert user.screen.sight.looking == Looking("east edge")


def test_the_sides_are_offered_from_the_left_and_enter_takes_an_empty_one(play):
    user = play(blue=[(5, 5)])
    welcome_force(user.window, Force(name="Patrol", models=(Entry(name="Trooper"),)))
    user.window.draw()
    across = [user.pixel(side)[0] for side in ("Blue", "Orange", "Green", "Purple")]
    assert across == sorted(across)
    user.press("return")
    assert [model.side for model in user.screen.state.models] == ["blue", "orange"]


@pytest.mark.parametrize(
    ("chosen", "points", "becomes"),
    [("1000", 1490, "1500"), ("1000", 500, "500"), ("2000", 990, "2000"), ("500", 3000, "2000")],
)
def test_a_preview_asks_for_a_list_and_sizes_the_game_to_it(launch, chosen, points, becomes):
    user = launch(lambda window: Preview(window, find_scenario("tournament/dawn-of-war")))
    assert "paste its list" in user.reads()
    user.click(chosen)
    welcome_force(user.window, Force(name="Host", models=(Entry(name="Giant", cost=points),)))
    user.press("return")
    assert user.screen.state.scene.options["points"] == becomes


def test_an_army_of_just_1000_points_whose_units_divide_unevenly_plays_at_1000(launch):
    user = launch(lambda window: Preview(window, find_scenario("tournament/dawn-of-war")))
    bikes = Entry(name="Biker", count=3, cost=46.6666666667)  # A unit of 140, as a pasted list shares it out.
    welcome_force(user.window, Force(name="Host", models=(Entry(name="Giant", cost=860), bikes)))
    user.press("return")
    assert user.screen.state.scene.options["points"] == "1000"


@pytest.mark.parametrize(
    ("name", "blue"),
    [
        ("dawn-of-war", "south, at the bottom"),
        ("hammer-and-anvil", "east, at the right"),
        ("search-and-destroy", "north-east, at the top right"),
    ],
)
def test_the_side_chooser_says_where_each_side_starts(play, name, blue):
    user = play(scenario=name, size=(60, 44))
    welcome_force(user.window, PATROL)
    user.window.draw()
    assert f"Blue starts in the {blue}." in user.reads() and "Orange starts in the" in user.reads()
