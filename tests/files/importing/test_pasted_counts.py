"""The ways in which a list can hide how many models a unit has. A wrong count must at least be marked."""

from collections import Counter

import pytest

from battlemap.files.importing.any_format import read_clipboard
from battlemap.model.lengths import spell_base

CAPTAIN = "Watch Captain (90 pts)\n  • 1x Sabre\n\n"
SHAPED = "Watchmen (120 pts)\n  • 4x Watchman\n    • 4x Musket\n\n"


def sizes(army):
    units = Counter()
    for number, entry in enumerate(army.entries):
        units[entry.unit or number] += entry.count
    return [*units.values()]


@pytest.mark.parametrize(
    ("text", "wanted", "points"),
    [
        ("Ours (210 pts)\n\nWatch Captain + Watchmen (210 pts)\n" + CAPTAIN + SHAPED, [1, 4], 210),
        ("Porters [25pts]\n. Porters\n. . 2x Porter: 2x Cudgel", [2], 25),
        ("Pikemen [200pts]: Champion, 20x Pikeman, Musician\n. Flag: Old Glory", [20], 200),
        ("90 - Watch Captain, Sabre\n120 - 10 Watchmen, Musician", [1, 10], 210),
        ("Watch Captain [1] - 90pts\n2x Watchmen [3] - 25pts\n3x Cudgels - A1", [1, 3, 3], 140),
        ("Ours (500 Points)\n\nWatch Captain + 10x Watchmen\n\nWagon\n\n2x Hounds", [1, 10, 1, 2], 0),
        ("Greatswords (100 pts)\n  • 5x Greatsword\n    • 5x Long blade\n\n" + SHAPED, [5, 4], 220),
        ("Gun Crew [60 points]\n\t• 1 Master with Sabre\n\t• 2 Gun Drones with Rammer", [3], 60),
        ("The Twins [80pts]\n. Castor: Sabre, Pistol\n. Pollux: Sabre, Lantern", [2], 80),
        (
            "Watchmen (50 pts)\n• Sergeant\n• Sabre\n• Porter w/ lamp\n• Lamp\n• 3x Watchman\n• 3x Musket",
            [5],
            50,
        ),
        (SHAPED + "Night Patrol (70 pts)\n  • 1x Sergeant\n  • 9x Constable", [4, 10], 190),
        ("Gretchin (40 points)\n  • 1x Herder\n  • 10x Gretchin", [11], 40),
        ("Forgeron (55 Points)\n• 1x Marteau\n• 1x Outils de Forgeron", [1], 55),
        ("## Open War [95pts]\n### Giants [95pts]\nOgre [40pts]: Club\nTroll [55pts]: Rock", [1, 1], 95),
    ],
    ids=range(14),
)
def test_each_unit_has_the_models_that_a_reader_would_count(text, wanted, points):
    army = read_clipboard(text)
    assert (sizes(army), army.points) == (wanted, points)


def test_a_list_of_names_and_prices_marks_all_but_its_officers_and_vehicles():
    army = read_clipboard("Watch Captain - 90 pts\nOld Faithful - 170 pts\nPrison Wagon - 70 pts")
    assert [army.is_guessed(entry) for entry in army.entries] == [False, True, False]


def test_a_squad_below_its_datasheets_least_is_marked():
    army = read_clipboard("Intercessor Squad [80pts]\n. 4x Intercessor: 4x Bolt rifle")
    assert army.models == 4 and army.guessed


def test_a_name_of_several_lines_may_have_its_total_below_it():
    army = read_clipboard("Ours\nand nobody else's\n\n(210 points)\n\n" + CAPTAIN + SHAPED)
    assert (army.name, army.adds_up) == ("Ours", True)


def test_weapons_joined_by_and_are_told_apart():
    (captain,) = read_clipboard("Palatine [50 points]\n\t• Palatine blade and Plasma pistol").entries
    assert {weapon.name.lower() for weapon in captain.weapons} == {"palatine blade", "plasma pistol"}


def guessed_bases(text):
    return {name: spell_base(base) for name, base in read_clipboard(text).guessed_bases.items()}


def test_hulls_and_flying_bases_are_guessed_from_their_datasheets():
    text = "Rhino (75 pts)\nLand Raider (240 pts)\nWave Serpent (125 pts)\n3x Windriders (80 pts)"
    assert guessed_bases(text) == {
        "Rhino": "rect:4.5x3",
        "Land Raider": "rect:6.5x4",
        "Wave Serpent": "rect:7x4.5",
        "Windriders": "32mm",
    }


def test_any_other_base_is_guessed_from_wounds_or_a_name():
    text = "Ogres [3] Q4+ D4+ | 150pts | Tough(3)\nCarts [1] Q4+ D2+ | 150pts | Tough(6), Transport(11)"
    assert guessed_bases(text) == {"Ogres": "40mm", "Carts": "rect:4.5x3"}
    assert guessed_bases("10x Watchmen (120 pts)\nWagon (70 pts)") == {
        "Watchmen": "32mm",
        "Wagon": "rect:4.5x3",
    }
