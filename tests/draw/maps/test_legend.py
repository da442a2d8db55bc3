from battlemap.draw.maps.legend import legend_of
from battlemap.files.formats.scenarios import find_scenario


def meanings(scenario):
    return [key.text for key in legend_of(find_scenario(scenario).deployment({}))]


def test_a_side_with_nothing_on_the_map_still_has_a_line_in_the_legend():
    assert "Blue (attacker) has no zone: the set-up says how it arrives" in meanings("drop-zone")
    assert not any("no zone" in text for text in meanings("regroup"))
