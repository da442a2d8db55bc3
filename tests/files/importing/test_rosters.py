import random

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.importing.any_format import read_foreign
from battlemap.files.importing.move_values import inches_of
from battlemap.model.lengths import spell_base
from tests.files.importing.samples import (
    MISREAD,
    PATROL,
    as_json,
    as_xml,
    body,
    pick,
    profile,
    roster,
    zipped,
)


def lines(army):
    return [(entry.count, entry.name, entry.cost, entry.move) for entry in army.entries]


@pytest.fixture
def army(read):
    return lambda *choices, **more: read(as_xml(roster(*choices, **more)), "list.ros")


@pytest.mark.parametrize(
    "content",
    [
        as_xml(PATROL),
        as_json(PATROL),
        b"```json\n" + as_json(PATROL) + b"\n```\n",
        as_xml(PATROL).decode().encode("utf-16"),
        zipped({"__MACOSX/._a.ros": b"\0", "../another name.ros": as_xml(PATROL)}),
    ],
    ids=["xml", "json", "pasted", "utf-16", "zip"],
)
def test_a_roster_reads_the_same_in_every_wrapping_whatever_its_name(read, content):
    army = read(content, "list.rosz")
    assert lines(army) == [(1, "Captain", 80, 6), (1, "Sergeant", 12, 6), (4, "Rifleman", 10, 5)]
    assert (army.units, army.models, army.points) == (2, 6, 132)
    assert [entry.leader for entry in army.entries] == [True, False, False]
    assert "Battle size" in army.notes[0]


def test_upgrades_with_a_models_profile_are_models(army):
    crew = pick("upgrade", "Crew", body("Crew"), number=2, pts=8)
    found = army(pick("upgrade", "Battery", pick("upgrade", "Gun", body("Gun", '3"'), pts=80), crew))
    assert (lines(found), found.units) == ([(1, "Gun", 80, 3), (2, "Crew", 4, 6)], 1)


def test_a_size_in_a_name_multiplies_models_but_never_weapons(army):
    spears = pick("unit", "Spearmen", body("Spearmen"), pick("upgrade", "10 Spearmen", number=2), pts=200)
    tank = pick("unit", "Heavy Tank", body("Heavy Tank"), pick("upgrade", "2 Heavy guns"), pts=90)
    archers = pick("unit", "Archers", body("Archers"), pick("unit", "6 Bowmen", pts=60))
    assert lines(army(spears, tank, archers)) == [
        (20, "Spearmen", 10, 6),
        (1, "Heavy Tank", 90, 6),
        (6, "Bowmen", 10, 6),
    ]


def test_a_mount_is_part_of_its_rider_and_a_drone_is_not(army):
    rider = pick(
        "model",
        "Lord",
        body("Lord", kind="Hero"),
        pick("upgrade", "Horse", body("Horse", kind="Warrior"), pts=10),
        pts=90,
    )
    pilot = pick(
        "unit", "Pilot", body("Pilot"), pick("model", "Drone", body("Drone", "8"), number=2, pts=20), pts=70
    )
    found = army(rider, pilot)
    assert lines(found) == [(1, "Lord", 100, 6), (1, "Pilot", 70, 6), (2, "Drone", 10, 8)]
    assert "Taken as part of another model: Horse." in found.notes


def test_a_model_inside_a_model_without_a_profile_is_one_model(army):
    assert (
        army(pick("model", "Centurion", pick("model", "Line Centurion", body("Line Centurion")))).models == 1
    )


def test_units_are_found_under_upgrades_in_other_units_and_in_nested_forces(read):
    def squad(name, *more):
        return pick("unit", name, pick("model", "Trooper", body("Trooper"), number=2, pts=20), *more)

    inner = {"name": "Allies", "selections": [squad("Squad", squad("Escort"))]}
    outer = {"name": "Main", "selections": [pick("upgrade", "Slot", squad("Squad"))], "forces": [inner]}
    found = read(as_xml({"name": "Host", "forces": [outer]}), "list.ros")
    assert [(entry.unit, entry.cost) for entry in found.entries] == [
        ("Squad", 10),
        ("Squad 2", 10),
        ("Escort", 10),
    ]


def test_a_squads_own_price_falls_on_its_unpriced_sergeant(army):
    squad = pick(
        "unit", "Squad", pick("model", "Sergeant"), pick("model", "Trooper", number=9, pts=90), pts=25
    )
    assert [entry.cost for entry in army(squad).entries] == [25, 10]


def test_points_that_buy_no_model_are_kept_and_reported(army):
    spell = pick("unit", "Wall of fire", body("Wall of fire", "-", "Manifestation"), pts=40)
    found = army(pick("model", "Wizard", body("Wizard"), pts=100), spell)
    assert (lines(found), found.points) == ([(1, "Wizard", 140, 6)], 140)
    assert "Wall of fire (40 points)" in found.notes[0]


def test_a_total_that_disagrees_with_the_entries_is_reported(army):
    found = army(
        pick("model", "Scout", pts=10), costs=[{"name": " Points", "value": 0}, {"name": "pts", "value": 15}]
    )
    assert found.points == 15
    assert "The file states 15 points, but its entries add up to 10." in found.notes


def test_a_game_without_points_is_costed_in_its_main_currency(army):
    costs = [{"name": "Glory Points", "value": 2}, {"name": "Ducats", "value": 70}]
    assert army(pick("model", "Pilgrim") | {"costs": costs}).points == 70


def test_an_old_roster_keeps_selections_in_categories_and_values_in_attributes(read):
    old = """<roster name="Old" points="30.0"><forces><force><categories><category name="Core"><selections>
    <selection name="Guard" type="model" number="3" points="30.0">
    <profiles><profile name="Guard" profileTypeName="Profile">
    <characteristics><characteristic name="Movement" value="5"/><characteristic name="S" value="3"/>
    <characteristic name="T" value="3"/></characteristics></profile></profiles></selection>
    </selections></category></categories></force></forces></roster>"""
    assert lines(read(old, "old.ros")) == [(3, "Guard", 10, 5)]


@pytest.mark.parametrize(
    ("printed", "inches"),
    [
        ("7", 7),
        ('6"', 6),
        ("-", 0),
        ('2D6"', 7),
        ('D6+2"', 5.5),
        ('20+"', 20),
        ('20"-50"', 50),
        ("3⬤", 6),
        ("25.4cm", 10),
        ("*", None),
    ],
)
def test_move_is_read_as_the_games_print_it(printed, inches):
    assert inches_of(printed) == inches


def test_a_starred_move_is_the_top_row_of_the_damage_table(army):
    named = [
        profile("Row", "Stat Damage", Remaining_W=w, Movement=m, A="3")
        for w, m in (("1-5", '4"'), ("6+", '12"'))
    ]
    headed = [profile("Row", "Wound Track", One=one, Two=two) for one, two in (("A", "M"), ("30", '9"'))]
    tank = pick("model", "Tank", body("Tank", "*"), pick("upgrade", "Damage", *named))
    assert lines(army(tank, pick("model", "Beast", body("Beast", "*"), *headed))) == [
        (1, "Tank", 0, 12),
        (1, "Beast", 0, 9),
    ]


@pytest.mark.parametrize("seed", range(15))
def test_a_random_roster_keeps_its_units_models_and_points(read, seed):
    luck = random.Random(seed)
    sizes = [[luck.randint(1, 9) for _ in range(luck.randint(1, 3))] for _ in range(luck.randint(1, 8))]
    paid = []

    def price():
        paid.append(luck.choice([0, luck.randint(1, 200)]))
        return paid[-1]

    def model(number):
        name, gear = luck.choice(["Scout <&>", "Жук", '"Ace"']), pick("upgrade", "Gear", pts=price())
        return pick(luck.choice(["model", "upgrade"]), name, body(name), gear, number=number, pts=price())

    record = roster(*(pick("unit", "Squad", *map(model, size), pts=price()) for size in sizes))
    army = read(as_xml(record), "list.ros")
    assert (army.units, army.models, army.points) == (len(sizes), sum(map(sum, sizes)), sum(paid))
    assert army.force({}).points == pytest.approx(sum(paid))
    assert army == read(as_json(record), "list.json")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'<!DOCTYPE r [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><roster name="&b;"/>', "DOCTYPE"),
        (as_xml(PATROL)[:-30], "damaged or cut short"),
        (as_json(PATROL)[:-30], "damaged or cut short"),
        (zipped({"a.ros": as_xml(PATROL)})[:-30], "damaged or cut short"),
        (zipped({"a.ros": b" " * 30_000_001}), "unpacks to more than the limit of 30 MB"),
        (b"<roster>" + b"<a>" * 5000 + b"</a>" * 5000 + b"</roster>", "nested more than 64"),
        (b'{"roster":' + b'{"forces":[' * 400 + b"]}" * 400 + b"}", "nested more than 64"),
        (as_xml(roster(pick("model", "Scout", pts="NaN"))), "finite"),
        (as_json(roster(pick("model", "Scout", pts=float("inf")))), "finite"),
        (as_json(roster(pick("model", "Scout", number=1001))), "1,001 models"),
        (as_json(roster(pick("unit", "Mob", *[body("Boy")] * 101))), "limit of 100 stat lines"),
        (b'{"roster": {"name": "Patrol",\n}}', "a comma after a last item"),
        (as_json(roster(pick("unit", "Mob", *[pick("mount", "Elk")] * 501))), "limit of 500 options"),
        (b"<catalogue/>", "a game's data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_roster_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content, "list.rosz")


def base(size):
    return profile("Base", "Base", Base_Size=size)


def test_the_bases_that_a_roster_states_are_read_with_their_side_along_the_facing():
    army = read_foreign(MISREAD / "bases-stated.json")
    assert [spell_base(entry.base) for entry in army.entries] == ["rect:25x25mm", "rect:75x50mm"]
    assert army.baseless == []


@pytest.mark.parametrize(
    ("inside", "size"),
    [
        ([body("Scout"), base("28.5")], "28.5mm"),
        ([body("Scout"), base("75 x 42mm")], "75x42mm"),
        ([body("Scout"), base("40x80 oval")], "80x40mm"),
        ([body("Scout"), base("100mm x 40mm")], "rect:40x100mm"),
        ([profile("Scout", M="5", T="3", Base="30mm round")], "30mm"),
        ([body("Scout"), pick("upgrade", "40mm base")], "40mm"),
    ],
)
def test_a_base_is_read_wherever_and_however_it_is_stated(army, inside, size):
    found = army(pick("model", "Scout", *inside))
    assert (spell_base(found.entries[0].base), found.baseless) == (size, [])


def test_a_units_base_serves_its_models_and_a_class_of_size_is_no_base(army):
    squad = pick("unit", "Squad", base("32mm"), pick("model", "Scout", body("Scout"), number=2))
    found = army(squad, pick("model", "Ogre", body("Ogre"), base("3")))
    assert (spell_base(found.entries[0].base), found.baseless) == ("32mm", ["Ogre"])
    assert "Not understood as the size of a base: “3” for Ogre." in found.notes


def test_a_rider_has_its_mounts_move_and_base():
    marshal = read_foreign(MISREAD / "mount-move.json")
    assert (lines(marshal), spell_base(marshal.entries[0].base)) == ([(1, "Marshal", 80, 9)], "rect:60x30mm")
    assert lines(read_foreign(MISREAD / "rider-without-move.json")) == [(5, "Lancer", 20, 8)]


@pytest.mark.parametrize(
    ("within", "beside"),
    [
        ([pick("upgrade", "Elk", body("Elk", "9", "Model"), number=3)], []),
        ([pick("model", "Elk", body("Elk", "9"), number=3) | {"subType": "mount"}], []),
        ([pick("upgrade", "Mounts", pick("upgrade", "Elk", body("Elk", "9", "Mount")))], []),
        ([pick("mount", "Sled", body("Sled", "-"), pick("mount", "Elk", body("Elk", "9"), number=6))], []),
        ([body("Warhorse", "9")], []),
        ([], [pick("mount", "Elk", body("Elk", "9"), number=3)]),
    ],
)
def test_a_mount_is_found_however_it_is_listed(army, within, beside):
    riders = pick("model", "Knight", body("Knight", "4"), *within, number=3)
    assert lines(army(pick("unit", "Knights", riders, *beside))) == [(3, "Knight", 0, 9)]


def test_a_slower_companion_on_the_same_base_does_not_slow_a_model(army):
    familiar = pick("upgrade", "Toad", body("Toad", "2", "Model"))
    assert lines(army(pick("model", "Witch", body("Witch"), familiar))) == [(1, "Witch", 0, 6)]


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("count-with-x.json", [(1, False), (2, True)]),
        ("count-plural.json", [(3, True)]),
        ("troopers-as-upgrades.json", [(1, False), (9, True)]),
    ],
)
def test_a_count_that_comes_from_a_name_is_shown_as_a_guess(name, counts):
    army = read_foreign(MISREAD / name)
    assert [(entry.count, army.is_guessed(entry)) for entry in army.entries] == counts
    assert "guesses" in army.notes[0]


@pytest.mark.parametrize(
    ("unit", "models"),
    [
        (pick("unit", "Wolf Pack", body("Wolf"), pick("upgrade", "5 Wolves")), 5),
        (pick("unit", "Harpies", body("Harpy"), pick("upgrade", "1 Queen Harpy and 4 Harpies")), 5),
        (
            pick(
                "unit",
                "Scouts",
                body("Scout"),
                pick("upgrade", "Scout", body("Scout", kind="Model"), number=5),
            ),
            5,
        ),
        (
            pick(
                "unit", "Scouts", body("Scout"), pick("upgrade", "5 Scouts", pick("model", "Scout", number=5))
            ),
            5,
        ),
        (pick("unit", "Ghouls (10 models)", body("Ghoul")), 10),
        (pick("unit", "10 Ghouls", body("Ghoul")), 10),
        (pick("model", "Drone x2", body("Drone")), 2),
        (pick("model", "88 Gun", body("88 Gun"), pick("upgrade", "2x Shell")), 1),
    ],
)
def test_a_count_is_found_however_it_is_written(army, unit, models):
    assert army(unit).models == models


def test_a_squad_that_lists_no_models_is_one_by_a_guess_and_a_hero_is_one_for_sure(army):
    found = army(pick("unit", "Ghouls", body("Ghouls")), pick("unit", "Ghoul King", body("Ghoul King")))
    assert [found.is_guessed(entry) for entry in found.entries] == [True, False]


@pytest.mark.parametrize("part", ["crew", "mount"])
def test_a_model_and_its_parts_stand_on_the_largest_of_their_bases(army, part):
    team = pick(part, "Team", body("Team", "4"), base("25x25"), number=2)
    found = army(pick("model", "Cannon", body("Cannon", "-"), base("50x75"), team))
    assert (lines(found), spell_base(found.entries[0].base)) == ([(1, "Cannon", 0, 4)], "rect:75x50mm")


def test_riders_that_cannot_move_are_carried_by_as_many_beasts_beside_them(army):
    riders = pick("model", "Lancer", body("Lancer", "-"), number=5)
    beasts = pick("upgrade", "Elk", body("Elk", "8"), number=5)
    assert lines(army(pick("unit", "Lancers", riders, beasts))) == [(5, "Lancer", 0, 8)]


@pytest.mark.parametrize(
    ("name", "number"), [("Rangers with Packs", 1), ("Ranger cloaks", 5), ("Melee weapons", 5)]
)
def test_an_option_that_is_named_like_its_unit_adds_no_models(army, name, number):
    models, option = pick("model", "Ranger", number=5), pick("upgrade", name, number=number)
    assert army(pick("unit", "Heavy Weapons Squad", body("Ranger"), models, option)).models == 5
