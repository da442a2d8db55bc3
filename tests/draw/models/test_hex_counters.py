import shapely

from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.models.counter_symbols import sign_for
from battlemap.draw.models.hex_counters import (
    CARD,
    SHARE_OF_HEX,
    changes_to,
    counter_for,
    counter_shapes,
    face_colours,
)
from battlemap.files.formats.forces import sample_forces
from battlemap.geometry.hexes import HexGrid
from battlemap.model.forces.force import Profile
from battlemap.rules.rulesets.hexes.counters import CounterStatus

SAPPER = counter_for(Profile(name="Sapper", move=3, weapons=[{"range": 5, "shots": 2}]), "blue", 7, True)


def test_a_counter_stays_inside_its_hex():
    card = shapely.transform(CARD, lambda points: points * SHARE_OF_HEX)
    assert shapely.Polygon(HexGrid(1).corners((0, 0))).contains(card)


def test_it_shows_its_figures_and_state_and_turns_over_without_ammo():
    words = [text.text for text in texts_in(counter_shapes(SAPPER._replace(readiness="stunned"), (0, 0), 1))]
    assert words == ["Sapper", "7", "2–5–3", "S"]
    assert face_colours(SAPPER) != face_colours(SAPPER._replace(has_ammo=False))


def test_each_sample_unit_has_a_sign_of_its_own():
    units = {m.name: m for f in sample_forces("dimension-x") if f.system == "dimension-x" for m in f.models}
    assert len({sign_for(unit, True) for unit in units.values()}) == len(units)


def test_a_change_is_put_in_the_game_s_words():
    fresh, spent = CounterStatus("active", True, True), CounterStatus("stunned", False, True)
    assert changes_to(fresh, spent) == ["stunned", "out of ammo"] and changes_to(fresh, fresh) == []
