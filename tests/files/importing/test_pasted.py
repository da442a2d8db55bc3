import re

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.importing.any_format import read_clipboard
from battlemap.files.importing.known_bases import bases_file
from battlemap.model.lengths import spell_base
from battlemap.model.rulebooks.profiles import fitted_force
from tests.cli_runner import battlemap
from tests.files.importing.pasted_samples import APP, ARMY_FORGE, LISTS, WTC_COMPACT, WTC_FULL
from tests.files.importing.samples import MISREAD

JOURNEYS = {
    "as it was": lambda text: text,
    "a chat": lambda text: "```text\r\n" + text.replace(" ", "\u00a0").replace("\n", "\r\n") + "```",
    "a mail": lambda text: "Here it is:\n\n" + re.sub("(?m)^", "> ", text.replace("•", "*")) + "\nSee you",
    "colours": lambda text: re.sub("(?m)^.+", "\x1b[1;32m\\g<0>\x1b[0m", text),
    "no indents": lambda text: re.sub(r"(?m)^[ \t]+", "", text),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "the wrong encoding": lambda text: text.encode().decode("cp1252"),
}
MARINES = (
    "Ours (320 Points)\n\nCHARACTERS\n\nCaptain (80 Points)\n\n"
    "Intercessor Squad (150 Points)\n\nRhino (90 Points)"
)


def counts(army):
    return [(entry.count, entry.name) for entry in army.entries]


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize("text", LISTS, ids=range(len(LISTS)))
def test_every_form_gives_the_same_army_however_it_came(text, journey):
    army = read_clipboard(JOURNEYS[journey](text))
    assert (army.units, army.models, army.stated) == (3, 12, 280)
    assert army.force({}).points == pytest.approx(280)


@pytest.mark.parametrize("text", LISTS, ids=range(len(LISTS)))
def test_every_form_is_read_without_the_package(text, without_package):
    army = read_clipboard(text)
    assert (army.units, army.models, army.adds_up) == (3, 12, True)


@pytest.mark.parametrize(
    ("head", "stated"),
    [
        ("Strike Force (320 points)", 320),
        ("Strike Force (500 points)", 500),
        ("Ours\nSpace Marines\nIncursion [1,000 pts]", 1000),
        ("Battle Size: Combat Patrol (320 Points)", 320),
        ("Ours (320 Points)\n\nStrike Force (2,000 Points)", 320),
        ("Battle Size: Incursion (1000 Point limit)", None),
    ],
)
def test_the_size_of_the_game_is_the_total_of_a_list_that_states_no_other(head, stated):
    army = read_clipboard(MARINES.replace("Ours (320 Points)", head))
    assert (army.stated, army.units, army.points) == (stated, 3, 320)


def test_a_list_gives_its_name_leader_squads_and_gear():
    army = read_clipboard(APP)
    assert army.name == "Night Patrol" and not army.guessed
    assert [(e.count, e.name, e.unit, e.cost, e.leader, e.notes) for e in army.entries] == [
        (1, "Watch Captain", "", 90, True, "Sabre, Old Key"),
        (1, "Watch Sergeant", "Watchmen", 12, False, "Sabre"),
        (7, "Watchman", "Watchmen", 12, False, "Musket"),
        (2, "Watchman", "Watchmen", 12, False, "Blunderbuss"),
        (1, "Prison Wagon", "", 70, False, "2 × Swivel gun, Armoured hull"),
    ]


@pytest.mark.parametrize("text", [WTC_COMPACT, WTC_FULL])
def test_an_enhancement_is_paid_for_once_whether_or_not_the_units_price_has_it(text):
    assert read_clipboard(text).entries[0].cost == 90


def test_models_that_only_their_names_tell_from_gear_are_marked_as_guesses(read):
    army = read((MISREAD / "pasted-list.txt").read_bytes(), "list.txt")
    assert counts(army) == [(1, "Watch Captain"), (1, "Watch Sergeant"), (9, "Watchman")]
    assert [army.is_guessed(entry) for entry in army.entries] == [False, True, True]


def test_a_total_that_the_units_do_not_meet_is_said():
    army = read_clipboard(APP.replace("Wagon (70", "Wagon (60"))
    assert army.total_check == "The list states 280 points, but the units that were read add up to 270."
    assert "no total" in read_clipboard("Captain - 90 pts\nWatchmen - 120 pts").total_check


def test_a_guess_is_corrected_without_changing_what_its_units_cost():
    army = read_clipboard("Captain - 90 pts\nWatchmen - 120 pts\nWatchmen - 100 pts").recounted(
        "Watchmen", 10
    )
    assert [(e.count, e.cost, e.unit) for e in army.entries[1:]] == [
        (10, 12, "Watchmen"),
        (10, 10, "Watchmen 2"),
    ]
    assert not army.guessed


def test_army_forge_gives_stats_and_weapons_that_a_rulebook_plays():
    book = load_rulebook("quality-and-defence")
    captain, muskets, blunderbusses, wagon = fitted_force(
        read_clipboard(ARMY_FORGE).matched_to(book).force({}), book
    ).models
    assert (captain.statline["quality"], captain.statline["defence"], captain.wounds) == ("3+", "4+", 5)
    assert "fast" in captain.traits and captain.weapons[0].statline["pierce"] == 1
    assert [(e.count, e.weapons[0].range, e.weapons[0].shots) for e in (muskets, blunderbusses)] == [
        (8, 24, 1),
        (2, 12, 3),
    ]
    assert len(wagon.weapons) == 2


def test_army_forge_prices_each_copy_of_a_unit():
    army = read_clipboard("2x Watchmen [5] Q5+ D5+ | 60pts |\n5x Cudgel (A1)")
    assert (army.units, army.models, army.points) == (2, 10, 120)


def test_the_package_guesses_a_size_from_a_price_and_gives_moves_and_bases():
    army = read_clipboard(MARINES)
    assert counts(army) == [(1, "Captain"), (10, "Intercessor Squad"), (1, "Rhino")]
    assert [army.is_guessed(entry) for entry in army.entries] == [False, True, False]
    assert [entry.move for entry in army.entries] == [6, 6, 12]
    assert {name: spell_base(base) for name, base in army.published_bases.items()} == {
        "Captain": "40mm",
        "Intercessor Squad": "32mm",
    }


def test_a_companion_that_the_package_lacks_has_neither_the_heros_base_nor_his_wounds():
    army = read_clipboard(
        "Ghazghkull Thraka (235 Points)\n  • 1x Ghazghkull Thraka\n     ◦ 1x Gork’s Klaw\n"
        "  • 1x Makari\n     ◦ 1x Makari’s stabba\n"
    )
    hero, makari = army.entries
    assert ([*army.published_bases], [*army.guessed_bases]) == (["Ghazghkull Thraka"], ["Makari"])
    assert army.guessed_bases["Makari"].length < 2
    assert (makari.wounds, makari.move) == (1, hero.move)


def test_the_packages_bases_serve_a_sheet_but_not_one_of_another_game(read):
    assert [*read("name,count\nIntercessors,5\n").published_bases] == ["Intercessors"]
    assert not read("name,count\nCaptain,1\nPikeman,20\n").published_bases


def test_the_command_says_where_each_base_is_from_and_remembers_only_the_users(tmp_path):
    (path := tmp_path / "list.txt").write_text(MARINES)
    found = battlemap("import", path, "--base", "Captain=50mm", "--json").json
    assert found["base_sources"] == {"Captain": "picked", "Intercessor Squad": "wh40kdc", "Rhino": "guessed"}
    assert (found["stated_points"], found["without_base"]) == (320, ["Rhino"])
    assert "Intercessor" not in bases_file().read_text()


def test_without_the_package_the_command_says_how_to_get_bases(tmp_path, without_package):
    (path := tmp_path / "list.txt").write_text(MARINES)
    assert "pip install wh40kdc" in " ".join(battlemap("import", path, "--json").json["notes"])


def test_the_packages_reader_is_taken_where_only_it_meets_the_total():
    army = read_clipboard(
        MARINES.replace("Captain", "Leader").replace("80 Points)", "80 Points)\n  • 1x Sabre")
    )
    assert (army.units, army.adds_up) == (3, True)
    assert any(note.startswith("Read by wh40kdc") for note in army.notes)


def test_cells_copied_from_a_spreadsheet_are_pasted_too():
    assert counts(read_clipboard("name\tcount\nScout\t3\n")) == [(3, "Scout")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no text to paste"),
        ("See you on Sunday", "neither an army list nor a spreadsheet"),
        ("2000x Rats (100 pts)", "2,000 models, and the limit is 1,000"),
        ("Rat (1 pts)\n" * 7000, "more than the limit of 6,000 lines"),
    ],
    ids=range(4),
)
def test_what_is_no_list_or_too_long_a_one_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_clipboard(text)


def test_a_hover_tank_is_as_low_as_a_tracked_one_of_its_width_and_a_walker_is_not():
    army = read_clipboard(
        "Impulsor (80 Points)\nLand Raider (240 Points)\nRedemptor Dreadnought (210 Points)"
    )
    models = army.force(army.published_bases | army.guessed_bases).models
    assert [model.height for model in models] == [3.5, 3.5, 5]
