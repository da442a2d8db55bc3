from collections import Counter

import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Force
from battlemap.model.rulebooks.profiles import fitted_force
from battlemap.rules.match import Match
from battlemap.rules.past_forces import forces_in
from tests.rules.combat.rulebook_games import FIELD, book, unit


def fielded(force, rules):
    return Counter(
        each.model_dump_json() for each in (fitted_force(force, rules) if rules else force).profiles()
    )


def read_back(scenario, forces, rules, path):
    save_match(Match.start(scenario, forces=forces, rulebook=rules, seed=1, overrule=True), path)
    found = forces_in(load_match(path).history)
    for side, force in forces.items():
        assert (found[side].name, fielded(found[side], rules)) == (force.name, fielded(force, rules))


@pytest.mark.parametrize(
    ("name", "rulebook"),
    [
        ("pillage", "hit-wound-save"),
        ("forward-observation", ""),
        ("dimension-x/running-the-gauntlet", ""),
        ("convoy-duty", ""),
    ],
)
def test_a_save_gives_back_the_forces_that_were_brought(name, rulebook, tmp_path):
    scenario, rules = find_scenario(name), load_rulebook(rulebook) if rulebook else None
    sides = tuple(party.side for party in scenario.deployment({}).sides)
    read_back(scenario, forces_for(scenario, sides, rulebook=rules), rules, tmp_path / "game.battlemap")


@pytest.mark.parametrize("move", [4, 6, 9])
def test_a_written_stat_does_not_give_way_to_the_rulebooks_default(move, tmp_path):
    forces = dict.fromkeys(["blue", "orange"], Force(models=[unit(move=move)]))
    read_back(FIELD, forces, book(stats={"move": 9}), tmp_path / "game.battlemap")
