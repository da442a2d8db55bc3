import random

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.importing.moves import inches_of
from tests.files.importing.samples import PATROL, as_json, as_xml, body, pick, profile, roster, zipped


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
        (b"<catalogue/>", "a game's data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_roster_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content, "list.rosz")
