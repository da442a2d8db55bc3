import pytest

from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.importing.spreadsheets.forces import export_force
from battlemap.files.importing.stats.matching import matched
from battlemap.model.rulebooks.profiles import fitted_force, stat_of, typed_stat
from battlemap.model.rulebooks.rulebook import Rulebook
from tests.files.importing.samples import as_json, as_xml, pick, profile, roster

SAVES, QUALITY = load_rulebook("hit-wound-save"), load_rulebook("quality-and-defence")
TROOPER = profile("Trooper", M='5"', WS="4+", BS="3+", S="3", T="5", W="2", A="2", Ld="7+", Save="4+")


def gun(name="Rifle", number=1, **stats):
    printed = {"Range": '24"', "Type": "Rapid Fire 2", "S": "4", "AP": "-1", "D": "D3"} | stats
    return pick("upgrade", name, profile(name, "Weapon", **printed), number=number)


def book_with(**parts):
    return Rulebook(name="Rivets", actions=[{"action": "move"}], **parts)


@pytest.fixture
def army(read):
    return lambda *choices: read(as_json(roster(*choices)), "list.json")


def arms(army):
    return [(entry.count, entry.name, [weapon.name for weapon in entry.weapons]) for entry in army.entries]


@pytest.mark.parametrize("write", [as_json, as_xml])
def test_a_roster_keeps_stats_weapons_and_keywords_but_no_rules_text(read, write):
    ability = profile("Stubborn", "Abilities", Description="A publisher's words.")
    rifle = gun(Abilities="More of a publisher's words.")
    model = pick("model", "Trooper", TROOPER, ability, rifle, role="Faction: Diggers")
    model["rules"] = [{"name": "Deep Strike"}]
    (entry,) = read(write(roster(model)), "list.ros").entries
    assert entry.statline == {
        "ws": "4+",
        "bs": "3+",
        "s": 3,
        "t": 5,
        "w": 2,
        "a": 2,
        "ld": "7+",
        "save": "4+",
    }
    assert (entry.move, entry.traits) == (5, ("diggers", "deep-strike", "stubborn"))
    (weapon,) = entry.weapons
    assert (weapon.range, weapon.shots, weapon.traits) == (24, 2, ("rapid-fire",))
    assert weapon.statline == {"s": 4, "ap": -1, "d": "D3"}
    assert "publisher" not in entry.model_dump_json()


def test_a_players_own_notes_are_kept(read):
    text = as_xml(roster(pick("model", "Trooper", TROOPER))).decode()
    text = text.replace("<profiles>", "<customNotes>Red hat.\nBent &amp; glued</customNotes><profiles>")
    assert read(text, "list.ros").entries[0].notes == "Red hat.\nBent & glued"


@pytest.mark.parametrize(("printed", "strength"), [("User", 3), ("+2", 5), ("x2", 6), ("7", 7)])
def test_a_blade_has_its_bearers_attacks_and_goes_by_his_strength(army, printed, strength):
    blade = gun("Blade", Range="Melee", Type="Melee", S=printed)
    (weapon,) = army(pick("model", "Trooper", TROOPER, blade)).entries[0].weapons
    assert (weapon.range, weapon.shots, weapon.statline["s"]) == (0, 2, strength)


def test_a_star_is_read_from_the_damage_table(army):
    rows = [profile(w, "Wound Track", Remaining_W=w, BS=bs) for w, bs in (("6-9", "3+"), ("1-5", "5+"))]
    tank = pick("model", "Tank", profile("Tank", M='9"', BS="*", T="7", A="*"), *rows)
    (entry,) = army(tank).entries
    assert (entry.statline, entry.notes) == ({"bs": "3+", "t": 7}, "Tank: A *")


def test_counted_weapons_go_to_so_many_models_and_the_rest_to_all(army):
    five = pick("model", "Trooper", number=5)
    counted = army(pick("unit", "Squad", TROOPER, five, gun(number=4), gun("Torch")))
    assert arms(counted) == [(4, "Trooper", ["Rifle"]), (1, "Trooper", ["Torch"])]
    said_once = army(pick("unit", "Squad", TROOPER, five, gun()))
    assert arms(said_once) == [(5, "Trooper", ["Rifle"])]
    assert "Rifle to 5 of Squad" in " ".join(said_once.notes)


def test_a_models_weapons_are_its_own_and_two_of_a_kind_are_told_apart(army):
    chief, five = pick("model", "Chief", gun("Pistol", 2)), pick("model", "Trooper", gun(number=5), number=5)
    assert arms(army(pick("unit", "Squad", TROOPER, chief, five))) == [
        (1, "Chief", ["Pistol", "Pistol 2"]),
        (5, "Trooper", ["Rifle"]),
    ]


def test_a_second_way_to_fire_is_not_a_second_weapon(army):
    modes = [profile(f"Coil - {way}", "Weapon", Range='18"', S=s) for way, s in (("low", "7"), ("high", "8"))]
    (entry,) = army(pick("model", "Trooper", TROOPER, pick("upgrade", "Coil", *modes))).entries
    assert ([w.name for w in entry.weapons], entry.notes) == (["Coil - low"], 'Coil - high: Range 18", S 8')


def test_with_no_rulebook_a_roster_is_fit_for_the_quick_rules(army):
    odd = profile("Hero", M='6"', Fight="5/4+", Strength="D6", Wounds="120", Shoot="special")
    force = army(pick("model", "Hero", odd)).force({})
    (hero,) = fitted_force(force, load_rulebook("skirmish")).models
    assert (hero.statline, hero.wounds) == ({"fight": 5}, 1)
    assert hero.notes == "Hero: Fight 5/4+, Strength D6, Wounds 120, Shoot special"


def test_stats_take_the_rulebooks_names_and_a_weapon_takes_its_bearers_skill(army):
    blade = gun("Blade", Range="Melee", Type="Melee", S="User", AP="0", D="1")
    ward = profile("Invulnerable Save", "Abilities", Description="This model has a 5+ invulnerable save.")
    done = army(pick("model", "Trooper", TROOPER, ward, gun(), blade)).matched_to(SAVES)
    (entry,) = done.force({}).models
    assert (entry.wounds, done.force({}).system) == (2, "hit-wound-save")
    assert [entry.statline[s] for s in ("toughness", "save", "leadership", "ward")] == [5, "4+", "7+", "5+"]
    assert [weapon.statline for weapon in entry.weapons] == [
        {"skill": "3+", "strength": 4, "ap": -1, "damage": "D3"},
        {"skill": "4+", "strength": 3, "ap": 0, "damage": 1},
    ]
    told = done.matching.as_json()["models"]
    assert (told["matched"]["t"], told["unmatched"], told["defaults"]) == (
        "toughness",
        ["s", "a"],
        ["shrug", "control"],
    )


@pytest.mark.parametrize(
    ("book", "printed", "wanted"),
    [
        (SAVES, ("-2", "0"), [-2, 0]),
        (SAVES, ("2", "-"), [-2, 0]),
        (QUALITY, ("-2", "0"), [2, 0]),
        (QUALITY, ("2", "1"), [2, 1]),
        (SAVES, ("5", "2"), [0, 0]),  # The saves that they ignore.
    ],
)
def test_ap_gets_the_sign_that_the_rulebook_counts_in(army, book, printed, wanted):
    guns = [gun(f"Gun {n}", AP=ap) for n, ap in enumerate(printed)]
    once = army(pick("model", "Trooper", TROOPER, *guns)).matched_to(book)
    for done in (once, once.matched_to(book)):
        stat = "ap" if book is SAVES else "pierce"
        assert [typed_stat(weapon, stat, book) for weapon in done.entries[0].weapons] == wanted


@pytest.mark.parametrize(
    ("heading", "stat"),
    [
        ("NERVE", "nerve"),
        ("Mut", "nerve"),
        ("Ner", "nerve"),
        ("FD", "field_dressing"),
        ("Def.", "defense"),
        ("S", "shoot"),
        ("Strength", None),
        ("A", None),
    ],
)
def test_a_column_is_found_by_its_name_another_or_a_short_one(read, heading, stat):
    stats = {"nerve": 1, "field_dressing": 1, "defense": 1, "shoot": 1, "aim": 1}
    book = book_with(stats=stats, also_called={"nerve": "Mut", "shoot": "S"})
    (entry,) = read(f"name,{heading}\nScout,9\n").matched_to(book).entries
    assert [name for name in stats if typed_stat(entry, name, book) == 9] == ([stat] if stat else [])


def test_a_rulebooks_own_word_for_shots_or_move_is_filled_too(army):
    book = book_with(stats={"speed": 1}, weapon_stats={"attacks": 1})
    (entry,) = army(pick("model", "Trooper", TROOPER, gun())).matched_to(book).entries
    assert (entry.statline["speed"], entry.weapons[0].statline["attacks"]) == (5, 2)


SHEET = """Name,Qty,M,T,SV,W,Painted,Weapon,Range,A,BS,S,AP,D,Notes
Gunner,2,5",4,-,2,yes,Cannon,36",D6,3+,8,-2,D3,Tall
,,,,,,,Knife,Melee,2,4+,3,0,1,
Runner,1,,3,5+,1,no,,,,,,,,
"""


def test_a_spreadsheet_has_a_weapon_on_the_models_row_and_more_below(read):
    done = read(SHEET).matched_to(SAVES)
    gunner, runner = fitted_force(done.force({}), SAVES).models
    assert [typed_stat(gunner, s, SAVES) for s in ("move", "toughness", "save", "wounds")] == [5, 4, "7+", 2]
    figures = ("range", "shots", "skill", "strength", "ap", "damage")
    assert [[typed_stat(weapon, s, SAVES) for s in figures] for weapon in gunner.weapons] == [
        [36, "d6", "3+", 8, -2, "D3"],
        [0, 2, "4+", 3, 0, 1],
    ]
    assert (gunner.notes, runner.move, runner.weapons[0].name) == ("Tall", 6, "Rifle")
    assert "Columns not read: Painted." in done.notes


def test_with_no_rulebook_a_spreadsheets_columns_mean_what_they_did(read):
    (entry,) = read("name,S,T,W,Ld,Sv\nScout,3,5,2,8,4+\n").entries
    assert (entry.strength, entry.toughness, entry.wounds, entry.command) == (3, 5, 2, 8)
    assert entry.statline == {"sv": "4+"}


def test_a_figure_in_a_trait_is_a_stat_and_a_known_trait_is_named(read):
    sheet = 'name,Qua,Def,special rules,weapons\nOgre,3+,5+,"Tough(3), Savage","Maul (A4, AP(2), Braced)"\n'
    done = read(sheet).matched_to(QUALITY)
    (ogre,) = done.entries
    assert (ogre.wounds, ogre.statline) == (3, {"quality": "3+", "defence": "5+"})
    assert (ogre.weapons[0].statline, done.matching.traits) == ({"pierce": 2}, ["braced", "savage"])
    assert (ogre.traits, done.matching.other_traits) == (("savage",), [])


def test_columns_of_a_weapon_arm_a_model_that_names_none(read):
    (entry,) = read("name,range,A,AP\nScout,18,2,1\n").matched_to(QUALITY).entries
    assert [(w.name, w.range, w.shots, w.statline) for w in entry.weapons] == [
        ("Rifle", 18, 2, {"pierce": 1})
    ]


def test_what_the_rulebook_cannot_use_is_noted_and_the_force_still_plays(read):
    done = read("name,Sv\nBlob,D6\n").matched_to(SAVES)
    assert fitted_force(done.force({}), SAVES).models[0].notes == "SV D6"
    assert "SV D6 for Blob" in " ".join(done.stat_notes)


@pytest.mark.parametrize("typed", ["-2", "(2)", "2-", "−2"])
def test_a_minus_is_read_as_spreadsheets_show_it(read, typed):
    (entry,) = read(f"name,weapon,AP\nScout,Rifle,{typed}\n").matched_to(SAVES).entries
    assert stat_of(entry.weapons[0], "ap", SAVES) == -2


def test_an_exported_roster_reads_back_the_same(army, read, tmp_path):
    force = army(pick("model", "Trooper", TROOPER, gun(), gun("Lance"), role="Infantry")).force({})
    export_force(force, tmp_path / "out.csv")
    assert read((tmp_path / "out.csv").read_bytes()).force({}).models == force.models


@pytest.mark.parametrize(
    ("column", "printed", "wounds"),
    [("W", "10", 10), ("Health", "3", 3), ("W", "120", 99), ("W", "D6", 1), ("W", "-", 1), ("W", "0", 1)],
)
def test_a_model_has_its_printed_wounds_with_no_rulebook(army, column, printed, wounds):
    tank = pick("model", "Tank", profile("Tank", T="9", **{column: printed}))
    assert army(tank).force({}).models[0].wounds == wounds


def test_wounds_that_were_taken_with_no_rulebook_are_matched_later_as_if_at_once(army):
    imported = army(pick("model", "Trooper", TROOPER))
    (later,), report = matched(imported.force({}).models, SAVES)
    assert later.wounds == 2 and "w" not in later.statline
    assert report.lines == imported.matched_to(SAVES).matching.lines


def test_wounds_that_were_taken_with_no_rulebook_come_back_from_a_spreadsheet(army, read, tmp_path):
    export_force(army(pick("model", "Trooper", TROOPER)).force({}), tmp_path / "out.csv")
    back = read((tmp_path / "out.csv").read_text(encoding="utf-8"), "back.csv")
    assert back.force({}).models[0].wounds == 2
