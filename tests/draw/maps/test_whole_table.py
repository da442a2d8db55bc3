import math

from battlemap.draw.core.shapes import Text
from battlemap.draw.core.text_layout import outline_of, texts_in
from battlemap.draw.maps.whole_table import backdrop, model_keys, roofs_over_models, table_picture
from battlemap.draw.table.things import all_things, as_shown
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.sandbox.add_and_remove import Remove
from tests.rules.games import Play
from tests.sandbox import DEPOT, GALLERY, HUT, sandbox


def test_an_export_shows_a_token_once_and_not_at_all_when_it_is_gone():
    match = sandbox(scenario="juggernaut")
    assert [text.text for text in texts_in(table_picture(match.state).shapes)].count("TROL") == 1
    match = sandbox(scenario="pillage")
    shown = [text.text for text in texts_in(table_picture(match.state).shapes)]
    assert shown.count("5") == 1
    match.do(Remove(list(match.state.things)))
    assert "5" not in [text.text for text in texts_in(table_picture(match.state).shapes)]


def test_the_names_of_zones_keep_off_the_models():
    company = Force(models=(Entry(name="Trooper", count=20),))
    state = sandbox(scenario="juggernaut", forces={"blue": company, "orange": company}).state
    shapes = backdrop(state.scene, clear_of=state.models)
    names = [outline_of(text) for text in texts_in(shapes) if "DEPLOYMENT" in text.text]
    assert len(names) == 2
    assert not any(name.intersects(model.figure.outline) for name in names for model in state.models)


def test_the_legend_says_which_numbers_each_unit_of_an_army_has():
    army = Force(models=(Entry(name="Captain"), Entry(name="Watchman", count=4, unit="Watch")))
    shown = [text.text for text in texts_in(table_picture(sandbox(forces={"blue": army}).state).shapes)]
    assert {"Captain", "Watch: 2–5"} <= set(shown)
    assert shown.count("1") == 2, "The captain on the map and in the legend, and not the side's own key."


def test_only_a_roof_with_a_model_under_it_is_see_through():
    assert roofs_over_models(sandbox(DEPOT, GALLERY, HUT, blue=[(24, 24), (38, 34)]).state) == {2}


def test_loot_that_is_put_down_under_a_wide_base_shows_at_its_rim():
    walker = Force(models=(Entry(name="Walker", base=3),))
    game = Play("pillage", walker).set_up()
    game.stage({"blue-1": game["loot-1"].at})
    assert 1.5 < math.dist(as_shown(game.state, game["loot-1"]).at, game["blue-1"].at) < 2.2


def test_a_building_s_height_is_not_written_over_the_marker_on_it():
    scene = sandbox(scenario="sabotage").state.scene
    assert "4″" in [text.text for text in texts_in(backdrop(scene))]
    assert "4″" not in [text.text for text in texts_in(backdrop(scene, tokens=True))]


def test_on_paper_no_model_is_drawn_over_a_number():
    state = sandbox(forces={"blue": Force(models=(Entry(name="Trooper", count=3),))}).state
    plates_and_numbers = list(all_things(state, 1, "in"))[-6:]
    assert sorted(shape.text for shape in plates_and_numbers if isinstance(shape, Text)) == ["1", "2", "3"]


def test_the_legends_icon_is_in_the_colour_of_the_side_that_has_it():
    army = Force(models=(Entry(name="Trooper", base="25mm"),))
    blue, orange = (model_keys(sandbox(forces={side: army}).state, 1) for side in ("blue", "orange"))
    assert [key.text for key in blue] == [key.text for key in orange] == ["Rifle"]
    assert blue[0].sample != orange[0].sample
