import pytest

from battlemap import AddModel, Match, load_match, save_match
from battlemap.files.campaign_battles import veterans
from battlemap.files.errors import BadInput
from battlemap.files.force_resizing import resized
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.importing.any_format import read_foreign
from battlemap.files.importing.spreadsheets.forces import export_force
from battlemap.model.dice import Dice
from battlemap.model.forces.force import Entry, Profile
from battlemap.model.rulebooks.profiles import fitted, stat_of
from battlemap.model.rulebooks.rulebook import Rulebook

BOOK = Rulebook(
    name="Rivets",
    stats={"move": 6, "toughness": 3, "skill": "4+"},
    weapon_stats={"strength": 3, "shots": 2, "damage": 1},
    actions=[{"action": "move"}],
)
MIXED = """
  - {name: Stated, cost: 5, move: 4, toughness: 4, weapons: [{name: Rifle, strength: 5, shots: 1}]}
  - {name: Silent, cost: 5, weapons: [{name: Rifle}], notes: "Painted red.\\nNeeds a flag, too"}
"""


@pytest.fixture
def force_of(tmp_path):
    def force_of(models):
        (tmp_path / "in.yaml").write_text(f"format: battlemap-force/1\nmodels:{models}", encoding="utf-8")
        return load_force(tmp_path / "in.yaml")

    return force_of


def saved(force, folder):
    save_force(force, folder / "out.yaml")
    return load_force(folder / "out.yaml")


def exported(force, folder):
    export_force(force, folder / "out.csv")
    return read_foreign(folder / "out.csv").force({})


def figures(profile):
    model = fitted(profile, BOOK)
    (rifle,) = model.weapons
    return model.move, stat_of(model, "toughness", BOOK), stat_of(rifle, "strength", BOOK), rifle.shots


@pytest.mark.parametrize("journey", [saved, exported, lambda force, _: resized(force, 10)])
def test_a_stat_that_is_written_out_stays_so_and_no_other_becomes_so(force_of, tmp_path, journey):
    stated, silent = journey(force_of(MIXED), tmp_path).profiles()
    assert (figures(stated), figures(silent)) == ((4, 4, 5, 1), (6, 3, 3, 2))
    assert silent.notes == "Painted red.\nNeeds a flag, too"


def test_the_copy_of_a_model_on_the_table_has_the_same_stats(force_of):
    on_table = [Profile(**fitted(profile, BOOK).stats) for profile in force_of(MIXED).profiles()]
    assert [figures(Entry.like(model)) for model in on_table] == [(4, 4, 5, 1), (6, 3, 3, 2)]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("3+", 3),
        ('6"', 6),
        ("6″", 6),
        ("6''", 6),
        ("6 inches", 6),
        ('20+"', 20),
        ("5++", 5),
        ("\uff13\uff0b", 3),
        ("−1", -1),
        ("Melee", 0),
        ("-", 4),
        ("–", 4),
        ("D6+1", Dice((6,), 1)),
        ('2D6"', Dice((6, 6))),
    ],
)
def test_a_stat_is_read_as_people_type_it_and_saved_as_they_did(force_of, tmp_path, typed, value):
    force = force_of(f"\n  - {{name: Scout, Statline: {{SKILL: {typed} }}}}")
    (scout,) = saved(force, tmp_path).models
    assert (stat_of(scout, "skill", BOOK), scout.statline) == (value, {"skill": typed})


def test_a_weapon_may_be_for_close_combat_and_its_shots_may_be_dice(force_of):
    (scout,) = force_of("\n  - {name: Scout, weapons: [{name: Flail, Range: Melee, shots: D6+1}]}").models
    assert [(arm.range, arm.shots, arm.mean_shots) for arm in scout.arms] == [(0, "d6+1", 4.5)]


def test_a_stat_that_is_given_twice_is_refused_with_its_line(force_of):
    with pytest.raises(BadInput, match=r"line 3.*twice"):
        force_of("\n  - {name: Scout, statline: {Skill: 3+, skill: 4+}}")


def test_a_dash_needs_no_quotes(force_of):
    (scout,) = force_of("\n  - name: Scout\n    statline:\n      skill: -\n      save: - # none\n").models
    assert scout.statline == {"skill": "-", "save": "-"}


def test_a_saved_game_and_its_veterans_keep_each_stat_as_it_was_read(force_of, tmp_path):
    force = force_of(MIXED)
    forces = {"blue": force, "orange": force}
    match = Match.start(find_scenario("vendetta"), forces=forces, rulebook=BOOK, overrule=True, seed=1)
    match.do(AddModel(force.profiles()[1], "blue", (24, 24)), overrule=True)
    save_match(match, tmp_path / "game.json")
    state = load_match(tmp_path / "game.json").state
    on_table = [(model.move, stat_of(model, "toughness", BOOK)) for model in state.force("blue")]
    assert sorted(on_table) == [(4, 4), (6, 3), (6, 3)]
    assert {figures(entry) for entry in veterans(state)["blue"].models} == {(4, 4, 5, 1), (6, 3, 3, 2)}
