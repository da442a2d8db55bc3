import math
from dataclasses import replace

import pytest
import shapely

from battlemap import Report
from battlemap.app.game.animation import duel_in
from battlemap.app.game.screen import GameScreen
from battlemap.draw.core.shapes import Area
from battlemap.draw.core.text_layout import pill_boxes, texts_in
from battlemap.draw.maps.whole_table import standing_map
from battlemap.draw.table.game_marks import area_labels
from battlemap.files.formats.settings import load_settings
from battlemap.model.layout import Layout
from battlemap.rules.play.attacks import Attack
from battlemap.rules.sandbox.bookkeeping import NextRound
from battlemap.rules.table.shot_lines import shot_line, why_no_cover
from battlemap.rules.table.spent_zones import spent_zones, zones_for_set_up_only
from tests.rules.combat.rulebook_games import FIELD, FIRE, book, game_by
from tests.rules.games import Play
from tests.rules.rulesets.squads.front import facing_off
from tests.sandbox import GALLERY, block, sandbox

SMALL = 1280, 720
WALL = block("wall", 15, 4, 15.5, 10.2, name="Wall", height=4)


def test_folding_gives_a_six_by_four_table_the_window_and_is_remembered(play):
    user = play(size=(72, 48), window=SMALL)
    camera = user.screen.board.camera
    user.click("View")
    user.click("Fold or show the panels")
    assert camera.rect.width == 1280 and 48 * camera.zoom > 0.85 * 720
    assert "Tape" not in user.labels and load_settings().folds_panels
    user.press("d")  # The dice are rolled in the right panel.
    assert camera.rect.width < 1000
    user.press("escape")
    user.click("Show panels")
    assert "Tape" in user.labels and not load_settings().folds_panels


def test_table_only_leaves_one_button_and_escape_comes_back(play):
    user = play(window=SMALL)
    user.press("f10")
    assert user.labels == ["board", "Show controls"] and user.screen.board.camera.rect.size == SMALL
    user.press("escape")
    assert "Undo" in user.labels and "Tape" in user.labels


def test_true_scale_follows_the_ruler_and_holds_still(play):
    user = play(window=SMALL)
    user.press("f8")
    for typed in ("0", "-3", "9000", "long"):
        user.press("ctrl+a")
        user.type(typed)
        user.press("return")
        assert user.screen.error
    user.press("ctrl+a")
    user.type("50.8 cm")  # 600 pixels are 20 inches.
    user.press("return")
    at = user.pixel((24, 24))
    assert math.dist(at, user.pixel((25, 24))) == pytest.approx(30)
    assert load_settings().pixels_per_inch == pytest.approx(30)
    user.scroll((20, 20), 3)
    user.press("f10")
    assert user.pixel((24, 24)) == pytest.approx(at, abs=0.01)
    user.click("Fit")
    assert user.screen.board.camera.is_fitted


def test_full_screen_is_not_taken_for_the_size_of_the_window(play):
    user = play(window=SMALL)
    user.press("f11")
    assert user.window.is_full_screen and user.window.own_size == SMALL
    user.press("f11")
    assert not user.window.is_full_screen


def spent(game):
    return spent_zones(game.state, zones_for_set_up_only(game.state.scene))


def test_zones_fade_when_play_begins_unless_they_score_or_someone_is_still_to_come():
    game = Play("vendetta")
    assert not spent(game)
    assert spent(game.set_up()) == {"blue", "orange"}
    assert spent(game.stage({"blue-1": {"state": "reserve"}})) == {"orange"}
    assert not spent(Play("pillage").set_up())  # Loot scores in its bearer's own zone.


def test_a_free_tables_zones_fade_with_the_first_round(play):
    user = play(scenario="vendetta", window=SMALL)
    assert not spent(user.screen)
    user.press("ctrl+n")
    assert spent(user.screen) == {"blue", "orange"}


def test_a_shot_goes_round_the_end_of_a_wall_and_none_goes_through_one():
    state = sandbox(WALL, blue=[(10, 10), (10, 7)], orange=[(20, 10), (20, 7)]).state
    peeping, hidden, far, behind = state.models
    line = shapely.LineString(shot_line(state, peeping, far).ends)
    assert not line.intersects(shapely.box(15, 4, 15.5, 10.2).buffer(-0.001))
    assert shot_line(state, hidden, behind) is None
    squad = [model.but(unit="Squad") for model in (peeping, hidden)]
    state = replace(state, things={**state.things, **{model.id: model for model in squad}})
    assert shot_line(state, squad[1], far, by_unit=True).firer == peeping.figure


@pytest.mark.parametrize(
    ("firer", "target", "why"),
    [
        ((10, 10), (20, 10), "it is 4″ from Wall, which covers only within 1″"),
        ((16.5, 30), (16.5, 9), "the line between the middles of the bases misses Wall"),
        ((10, 30), (20, 30), "nothing that gives cover is in the way"),
    ],
)
def test_no_cover_has_a_reason(firer, target, why):
    state = sandbox(WALL, blue=[firer], orange=[target]).state
    sight, figures = state.scene.field.sightlines, [model.figure for model in state.models]
    assert sight.verdict(*figures).cover == "none"
    assert why_no_cover(sight, *figures)[0] == why


def hides(box, tokens):
    return [token.id for token in tokens if shapely.box(*box).intersects(token.figure.outline)]


def test_the_aiming_tip_says_why_there_is_no_cover_and_hides_nobody(launch):
    game = facing_off(gap=20)
    user = launch(lambda window: GameScreen(window, game.match), size=SMALL)
    user.click((30, 20))
    user.point((33, 41))
    shapes = list(user.screen.aiming.odds(game["orange-3"]))
    assert "Nothing that gives cover is in the way" in [text.text for text in texts_in(shapes)]
    *_, plate = (shape for shape in shapes if isinstance(shape, Area))
    assert not hides(shapely.Polygon(plate.rings[0]).bounds, game.state.models)


def test_a_name_and_the_floor_picker_keep_off_the_neighbours(play):
    user = play(GALLERY, blue=[(11, 33), (14, 33), (14, 34.5), (16, 33)], window=SMALL)
    screen = user.screen
    user.click((11, 33))
    user.point((14, 33))
    (name,) = pill_boxes(screen.tool.shapes())
    rect = next(spot.rect for spot in user.window.canvas.hotspots if spot.label == "Ground")
    picker = *screen.board.camera.inches(rect.bottomleft), *screen.board.camera.inches(rect.topright)
    assert not hides(name, screen.state.models) and not hides(picker, screen.state.models)


def test_a_label_keeps_off_the_handle_of_a_model_that_faces_south(launch):
    game = Play("vendetta").set_up().stage({"blue-1": {"at": (24, 24), "facing": 270}})
    game.do(Report("blue-1", "shocked"))
    user = launch(lambda window: GameScreen(window, game.match), size=SMALL)
    user.click((24, 24))
    (grip,), labels = user.screen.mover.grips(), user.screen.label_boxes()
    assert any(math.dist(box[:2], (24, 24)) < 6 for box in labels)
    assert not any(shapely.box(*box).intersection(shapely.box(*grip)).area for box in labels)


def test_an_areas_name_is_not_put_on_a_model():
    state = sandbox(blue=[(24, 21)]).state
    (label,) = area_labels([("Meltdown", shapely.Point(24, 24).buffer(4))], state, 1, "in")
    assert not hides(label.box, state.models)


def test_an_area_that_begins_under_a_hull_is_named_on_the_ground_ahead_of_it():
    state = sandbox(blue=[(24, 21)]).state
    (label,) = area_labels([("Next move", shapely.box(23.5, 20, 24.5, 34))], state, 1, "in")
    assert label.box[1] > 24 and not label.thread


def test_a_charge_is_drawn_the_way_it_goes_and_not_through_the_wall_before_its_first_model():
    wall = block("wall", 17, 17.5, 21, 18.5, height=4)
    actions = [{"action": "move"}, {"action": "maul", "attack": "claws", "move": "2d6"}]
    rules = book(turn={"activates": "unit"}, actions=actions, attacks={"claws": FIRE | {"reach": 0}})
    game = game_by(rules, gap=5, layout=Layout(table=FIELD.table_for(), terrain=[wall]))
    line = next(duel_in(game.state, Attack("blue-1", "orange-1")).shapes(0.5))
    assert line.points[0] in ((21.5, 15), (23, 15)) and not line.pen.dash
    assert not shapely.LineString(line.points).intersects(wall.region)


def test_a_drags_label_hides_no_model(play):
    row = [(x, 22) for x in (17, 18.5, 20, 21.5, 23)]
    user = play(blue=[(10, 20)], orange=row, window=SMALL)
    user.down((10, 20))
    user.point((15, 20))
    user.point((20, 20))
    [label] = pill_boxes(list(user.screen.tool.drag.shapes(user.screen.board.size)))
    assert shapely.box(*label).distance(shapely.MultiPoint([*row, (20, 20)])) >= 0.5


@pytest.mark.parametrize("places", [[(24, 46.5)], [(24, 46.5), (24, 1), (24, 3)]])
def test_a_notice_hides_no_model(play, places):
    user = play(blue=places, window=SMALL)
    user.window.notify("Wrote a file.\nClick here to open it.", on_click=print)
    user.window.draw()
    [notice] = (spot.rect for spot in user.window.canvas.hotspots if spot.label == "The notice")
    assert not any(notice.inflate(10, 10).collidepoint(user.pixel(at)) for at in places)


def test_an_export_fades_the_zones_that_the_screen_fades():
    match = sandbox(scenario="vendetta")
    assert len(standing_map(match.view()).deployment.zones) == 2
    match.do(NextRound())
    faded = standing_map(match.view())
    assert not faded.deployment.zones and not any("Blue" in key.text for key in faded.keys)
    assert len(standing_map(match.view(), is_deploying=True).deployment.zones) == 2
