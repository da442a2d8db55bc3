"""The bundled rulebooks and their forces. Expected odds are the game's own figures, or worked by hand."""

from functools import cache

import pytest
from pytest import approx

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.forces import sample_forces
from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.rulebooks.odds import odds_of
from battlemap.model.rulebooks.parties import Party, Situation
from battlemap.model.rulebooks.pools import answers_to, gathered
from battlemap.model.rulebooks.profiles import fitted_force, typed_stat, unread_stats
from battlemap.model.rulebooks.rolls import roll_of
from battlemap.model.rulebooks.volleys import pools_by, unit_odds, unit_pools

STARTERS = ("hit-wound-save", "quality-and-defence", "opposed-d20", "orders-from-a-bag")


class Game:
    def __init__(self, name):
        self.book = load_rulebook(name)
        self.forces = [fitted_force(force, self.book) for force in sample_forces(name)]

    def unit(self, name):
        return [
            model for force in self.forces for model in force.profiles() if (model.unit or model.name) == name
        ]

    def party(self, name, **state):
        return Party(self.book, self.unit(name)[0], **state)

    def odds(self, attack, attackers, targets, inches=0, **situation):
        units = self.unit(attackers), self.unit(targets)
        return unit_odds(unit_pools(self.book, attack, *units, Situation(inches, **situation)), units[1])

    def pools(self, attack, attacker, target, inches=0, cover="none", **state):
        """Of the first model of a unit, in that state."""
        rules, situation = self.book.attacks[attack], Situation(inches, cover=cover)
        return gathered(rules, pools_by(rules, self.party(attacker, **state), self.party(target), situation))

    def needs(self, *attack, **state):
        return {roll.id: roll.needs for roll in self.pools(*attack, **state)[0].rolls}


game = cache(Game)


@pytest.mark.parametrize("name", [*STARTERS, "rift-lanterns"])
def test_a_rulebook_stands_in_for_everything_and_reads_all_of_its_forces(name):
    book, forces = game(name).book, game(name).forces
    assert {force.system for force in forces} == {book.system} == {name}
    assert [key for key, value in book.stand_ins if not value] == []
    assert [stat for force in forces for stat in unread_stats(force, book)] == []
    models = [model for force in forces for model in force.models]
    assert set(book.traits) <= {trait for m in models for each in (m, *m.weapons) for trait in each.traits}


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_has_two_forces_of_a_size_to_play_in_an_evening(name):
    least, most = (20, 25) if game(name).book.turn.activates == "unit" else (6, 8)
    assert [least <= force.size <= most for force in game(name).forces] == [True, True]


def test_a_scenario_gets_the_forces_of_its_own_game():
    for scenario, system in ((None, "urban-war"), (find_scenario("lantern-grab"), "rift-lanterns")):
        forces = forces_for(scenario, ("blue", "orange")).values()
        assert [force.system for force in forces] == [system, system]
        assert len({force.name for force in forces}) == 2


@pytest.mark.parametrize(
    ("unit", "figures"),
    {  # Models, Move, Shoot, range, Fight, Hit, Save, Wounds and points.
        "Wick Guard": "5 5 1 18 1 4+ 4+ 1 50",
        "Lamplighters": "2 6 2 24 1 3+ 5+ 1 25",
        "Warden-Captain": "1 5 1 12 3 3+ 3+ 3 25",
        "Briar Hounds": "3 8 0 0 2 4+ 6+ 2 40",
        "Thorn Slingers": "4 6 1 12 1 4+ 6+ 1 35",
        "Old Bramble": "1 5 0 0 4 3+ 4+ 4 25",
        "Gearmen": "4 5 1 24 1 4+ 4+ 1 40",
        "Spark Drones": "2 8 2 12 0 4+ 5+ 1 25",
        "Strider": "1 6 3 24 2 4+ 3+ 4 35",
        "Hushed Choir": "4 6 1 18 1 4+ 5+ 1 40",
        "Dusk Stalkers": "3 7 0 0 2 3+ 5+ 1 35",
        "Cantor of Ash": "1 6 2 18 1 3+ 4+ 3 25",
    }.items(),
)
def test_a_rift_lanterns_unit_has_its_published_figures(unit, figures):
    models = game("rift-lanterns").unit(unit)
    for m in models:
        shoot, fight, hit, save = (typed_stat(m, stat, None) for stat in ("shoot", "fight", "hit", "save"))
        found = len(models), m.move, shoot, m.reach, fight, hit, save, m.wounds, sum(m.cost for m in models)
        assert " ".join(each if isinstance(each, str) else f"{each:g}" for each in found) == figures


def test_the_worked_odds_of_rift_lanterns():
    odds = game("rift-lanterns").odds
    hounds = odds("shooting", "Wick Guard", "Briar Hounds", 10)
    assert (hounds.mean_wounds, hounds.mean_kills) == approx((2.0833, 0.7917), abs=5e-5)
    assert odds("shooting", "Gearmen", "Wick Guard", 10, cover="soft").mean_kills == approx(0.4444, abs=5e-5)


def test_the_rules_of_the_warbands():
    rift = game("rift-lanterns")
    assert rift.odds("fighting", "Gearmen", "Wick Guard").mean_kills == approx(4 / 2 / 2)  # No Shieldwall.
    assert rift.odds("shooting", "Gearmen", "Hushed Choir", 12).mean_kills == approx(4 / 2 * 2 / 3)
    assert rift.odds("shooting", "Gearmen", "Hushed Choir", 12.1).mean_kills == 0
    dice = [
        rift.pools("shooting", "Strider", "Wick Guard", 10, using=a)[0].mean_dice
        for a in ("shoot", "overcharge")
    ]
    assert dice == [3, 5]


@pytest.mark.parametrize(
    ("attacker", "target", "cover", "needs"),
    [
        ("North Watch", "Spitters", "none", {"hit": "4+", "wound": "3+", "save": "5+"}),
        ("North Watch", "Matriarch", "soft", {"hit": "4+", "wound": "5+", "save": "3+", "shrug": "5+"}),
        ("Spitters", "Dock Walker", "none", {"hit": "4+", "wound": "6+", "save": "3+"}),
        ("Mudbacks", "North Watch", "none", {"hit": "4+", "wound": "2+", "save": "5+"}),
        ("Matriarch", "Shield Bearers", "soft", {"wound": "4+", "save": "3+"}),
    ],
)
def test_strength_meets_toughness_and_ap_worsens_a_save(attacker, target, cover, needs):
    assert game("hit-wound-save").needs("shooting", attacker, target, 10, cover) == needs


def test_a_ward_is_taken_when_it_is_the_better_save():
    assert game("hit-wound-save").needs("melee", "Matriarch", "Shield Bearers") == {
        "hit": "3+",
        "wound": "3+",
        "ward": "4+",
    }


@pytest.mark.parametrize(
    ("attack", "wounds"),
    [
        (("shooting", "North Watch", "Skitterers", 13), 8 * 7 / 12 * 2 / 3 * 2 / 3),  # Drilled.
        (("shooting", "Matriarch", "North Watch", 10), 3.5 * 2 / 3 * 2 / 3),  # A spray of d6.
        (("shooting", "Dock Walker", "Matriarch", 10), 4 / 2 * 5 / 9 * 2 / 3 * 2 / 3),  # Paired, and a shrug.
    ],
)
def test_the_odds_of_hit_wound_save(attack, wounds):
    assert game("hit-wound-save").odds(*attack).mean_wounds == approx(wounds)


def test_traits_switch_on_criticals_shots_and_modifiers():
    rules = game("hit-wound-save")
    darts = rules.pools("shooting", "Spitters", "Dock Walker", 10)
    assert odds_of(darts, (7,)).mean_wounds == approx(2 * (1 / 6 + 2 / 6 / 6) / 3)
    claws = rules.pools("melee", "Skitterers", "Dock Walker")
    assert odds_of(claws, (7,)).mean_wounds == approx(2 * 4 / 6 / 3 / 2)
    assert [rules.pools("shooting", "North Watch", "Spitters", r)[0].mean_dice for r in (12, 13)] == [2, 1]


def test_the_odds_of_quality_and_defence():
    rules = game("quality-and-defence")
    assert rules.odds("shooting", "Carabineers", "Hunters", 9).mean_kills == approx(6 / 2 * 2 / 3)
    assert rules.odds("shooting", "Carabineers", "Hunters", 10, cover="soft").mean_kills == approx(6 / 3 / 2)
    assert rules.needs("shooting", "Culverins", "Slag Giant", 20, using="hold") == {
        "hit": "3+",
        "block": "5+",
    }
    assert rules.needs("melee", "Halberds", "Reavers", marks=["shaken"])["hit"] == "6+"
    charge = rules.pools("melee", "Reavers", "Carabineers", using="charge")
    assert odds_of(charge, (1,) * 6).mean_kills == approx(3 * 5 / 6 * 2 / 3)


def test_the_odds_of_opposed_d20():
    rules, faces = game("opposed-d20"), [(a, b) for a in range(1, 21) for b in range(1, 21)]

    def mean(adds, against, armour, most):
        return sum(min(most, max(0, a + adds - armour)) for a, b in faces if a + adds >= b + against) / 400

    shot = rules.pools("shot", "Arbalester", "Poacher", 10, "soft")
    assert odds_of(shot, (10,)).mean_wounds == approx(mean(2, 1 + 2 + 1, 10 - 2, 10))  # A tie is a miss.
    fight = rules.pools("fight", "Digger", "Ogre")
    assert odds_of(fight, (16,)).mean_wounds == approx(mean(2, 4, 12 - 1, 16))
    assert odds_of(answers_to(fight), (10,)).mean_wounds == approx(mean(4, 2, 10 - 2, 10))


def test_pins_count_against_shots_and_orders():
    rules = game("orders-from-a-bag")
    assert rules.odds("fire", "Second Section", "Villagers", 13).mean_kills == approx(8 / 2 * 2 / 3)
    assert rules.needs("fire", "Second Section", "Old Hands", 10, marks=["pins"] * 2) == {
        "hit": "5+",
        "damage": "4+",
    }
    for pins, ways in ((0, 30), (2, 21), (8, 1)):
        scope = {"model": rules.party("Second Section", marks=["pins"] * pins)}
        assert roll_of("order", rules.book.tests["order"], scope).chance == approx(ways / 36)
