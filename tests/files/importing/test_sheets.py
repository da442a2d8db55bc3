import csv
import io
import random
import zipfile

import openpyxl
import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.forces import sample_forces
from battlemap.files.importing.any_format import read_foreign
from battlemap.files.importing.spreadsheets.forces import export_force
from battlemap.model.forces.force import Entry, Force
from battlemap.model.lengths import spell_base
from tests.files.importing.samples import FORCE_CSV, FORCE_ROWS, MISREAD, TERRAIN_CSV, workbook, zipped

GERMAN = (
    "Meine Armee;;;\r\n;;;\r\nName;Anzahl;Punkte;Base (mm)\r\n"
    "Capitán;1;80;40\r\n\r\nRifleman;4;12,5;28,5\r\nBike;2;30;75x42\r\nSumme;7;190;\r\n"
)
SPELLINGS = {
    "plain": FORCE_CSV,
    "tabs in UTF-16": FORCE_CSV.replace(",", "\t").encode("utf-16"),
    "full-width figures": FORCE_CSV.replace("12.5", "\uff11\uff12\uff0e\uff15"),
    "bars": FORCE_CSV.replace(",", " | "),
    "a stated separator": "sep=;\n" + FORCE_CSV.replace(",", ";"),
    "a German Excel": GERMAN.encode("cp1252"),
    "other words": 'BASE SIZE,Qty.,Model,"Points (each)"\n40 mm round,x1,Capitán,80 pts\n'
    '28.5,4,Rifleman,"12,5"\n75 x 42 oval,2.0,Bike,30\n',
    "totals only": "Unit,Models,Total,Base\nCapitán,1,80,40\nTroops\nRifleman,4,50,28.5\nBike,2,60,75x42\n",
    "a workbook": workbook(
        Notes=[["Painted in May"]], List=[["My army"], [], *([None, *row] for row in FORCE_ROWS)]
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_force_reads_the_same_however_it_was_saved(read, spelling):
    army = read(SPELLINGS[spelling])
    assert [[e.name, e.count, e.cost, spell_base(e.base)] for e in army.entries] == FORCE_ROWS[1:]
    assert (army.models, army.points, army.baseless) == (7, 190, [])


def test_whatever_is_not_read_is_named(read):
    notes = " ".join(
        read("Spring list\nname,count,cost,Paint\nHQ\nScout,1,5,red\nTank,0,90,\nTotal,1,5,\n").notes
    )
    assert all(word in notes for word in ("Paint", "Spring list", "HQ", "Tank", "Total"))


@pytest.mark.parametrize(
    ("cell", "cost"), [('"1,250"', 1250), ("1.250", 1.25), ('"1.250,5"', 1250.5), ("1 250", 1250)]
)
def test_thousands_are_told_from_decimals(read, cell, cost):
    assert read(f"name,cost\nTitan,{cell}\n").points == cost


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,count,cost\nScout,1,12,5\n", "line 2: “Scout”: has more cells than the header"),
        ('name,cost\n"Scout,5\nTank,9\n', "line 2: a quote opened here is not closed"),
        ("name,cost,base\n,5,30mm\n", "line 2: “5 30mm” has no name"),
        ("Scout,1,5\n", "no header"),
        ("name,cost\n" + "Scout,1\n" * 5000, "limit of 5,000 rows"),
        ("name,count,cost\nAnt,600,1\nBee,600,1\n", "1,200 models"),
        ("name,count,width,depth\nHab blok,1,,\n", "the nearest is Hab block"),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else "",
)
def test_a_doubtful_sheet_is_refused_with_its_line_and_cause(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


def test_terrain_that_is_not_known_is_left_out_by_name_and_the_rest_comes_in(read):
    hoard = read("name,count\nHab block,3\nChapel,1\nHab blok,2\nZzz,1\nFactory,1\n")
    assert hoard.pieces == 5
    assert hoard.notes[:2] == (
        "Left out: 2 × “Hab blok” (line 4), which the catalogue lacks; the nearest is Hab block.",
        "Left out: 1 × “Zzz” (line 5), which the catalogue lacks.",
    )


def test_a_piece_that_comes_in_under_another_name_is_listed(read):
    hoard = read("name,count\nHab blocks,3\nBarricade,40\n")
    assert hoard.notes == ("Taken from the catalogue: “Barricade” as Scrap barricade.",)


def test_only_a_plain_match_is_obvious(read):
    hoard = read("terrain,count\nHab block,1\nRuined corner,2\nShipping containers,3\nOil field,4\n")
    assert [(guess.owned.piece.title, guess.is_obvious) for guess in hoard.guesses] == [
        ("Corner ruin", True),
        ("Container", True),
        ("Crop field", False),
    ]


def test_a_collection_has_catalogue_pieces_by_name_and_others_by_size(read):
    (hab, habs), (box, boxes) = read(TERRAIN_CSV).collection.counts().items()
    assert (hab.piece, habs) == ("hab-block", 4)
    assert (box.name, box.kind, box.shape.bounds, box.height, boxes) == (
        "Cereal box",
        "building",
        (-3.75, -2, 3.75, 2),
        3,
        2,
    )


def test_a_collection_may_give_sizes_in_one_column_and_kinds_in_names(read):
    hoard = read("Terrain;Qty;Size (cm)\nRuined tower;3;25,4 x 12,7 x 5,08\n")
    ((piece, count),) = hoard.collection.counts().items()
    assert (piece.kind, piece.shape.area, piece.height, count) == ("ruin", 50, 2, 3)


def test_a_wood_is_rounded_and_keeps_its_size(read):
    hoard = read("name,count,width,depth\nPine wood,2,8,6\n")
    (wood,) = hoard.collection.counts()
    assert wood.shape.bounds == (-4, -3, 4, 3) and 37.7 < wood.shape.area < 44
    assert "“Pine wood” plays as woods" in hoard.notes[0]


def test_an_export_keeps_formulas_and_numbers_as_text(tmp_path):
    names = ["=1+1", "+A", "-B", "@C", "007", "3/4"]
    export_force(Force(models=tuple(Entry(name=name) for name in names)), tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["name"] for row in csv.DictReader(file)] == [f"'{name}" for name in names]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_an_exported_force_comes_back_the_same(tmp_path, seed):
    luck = random.Random(seed)
    names = [
        "=SUM(A1)",
        "'=x",
        "'Ard",
        '"Ace", Jr; <&>',
        "Total",
        "name",
        "007",
        "武士",
        "# 1",
        "-",
        "a\\b|c",
        '="x"',
    ]
    entries = [
        luck.choice(luck.choice(sample_forces()).models).but(
            name=luck.choice(names), unit=luck.choice(["", *names]), cost=luck.randint(0, 9999) / 8
        )
        for _ in range(6)
    ]
    export_force(Force(models=tuple(entries)), tmp_path / "out.csv")
    assert list(read_foreign(tmp_path / "out.csv").force({}).models) == entries


def test_a_large_base_with_no_height_keeps_the_usual_one_as_in_every_export_and_says_so(read):
    army = read("name,count,cost,base\nDrone,1,20,100mm\nTrooper,1,10,30mm\n")
    assert [entry.height for entry in army.force({}).models] == [1.25, 1.25]
    assert army.notes == ("With no `height`, these large models are 1.25″ tall: Drone.",)


def test_the_empty_rows_of_all_a_workbook_s_sheets_count_towards_one_limit(read, monkeypatch):
    monkeypatch.setattr("battlemap.files.importing.spreadsheets.cells.MOST_CELLS", 1000)
    rows = [["name"], ["Trooper"]]
    with zipfile.ZipFile(io.BytesIO(workbook(one=rows, two=rows))) as book:
        members = {name: book.read(name).replace(b'<row r="2"', b'<row r="600"') for name in book.namelist()}
    with pytest.raises(BadInput, match="limit of 1,000 cells"):
        read(zipped(members))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name;cost\nScout;1.250\n", "`cost` is “1.250”, which can be read two ways"),
        ("name,cost\nScout,NaN\n", "`cost` should be a number, not “NaN”"),
        ("name,cost\nScout,n/a\n", "`cost` should be a number, not “n/a”"),
        ("name,cost\nScout,-5\n", "`cost`: should be greater than or equal to 0"),
        ("name,move\nScout,inf\n", "`move`: “inf” is not a length"),
        ("name,count\nScout,2.5\n", "`count`"),
        ("name,base\nScout,25mm or 32mm\n", "`base`: “25mm or 32mm” is not a base"),
        ("name,leader\nScout,perhaps\n", "`leader`"),
        (workbook(List=[["name", "cost"], ["Scout", "=2+3"]]), "`cost` should be a number, not “=2+3”: save"),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else "",
)
def test_a_value_that_cannot_be_used_costs_a_note_and_not_the_sheet(read, content, cause):
    army = read(content)
    assert army.entries == (Entry(name="Scout"),)
    assert f"line 2, “Scout”: {cause}" in army.notes[0]


def test_a_row_that_cannot_be_used_costs_a_note_and_a_count_that_cannot_is_a_guess(read):
    army = read("name,count,cost\nScout,1,12,5\n,2,7\nMob,5-10,6\nTank,2,90\n")
    assert [(e.name, e.count, army.is_guessed(e)) for e in army.entries] == [
        ("Mob", 1, True),
        ("Tank", 2, False),
    ]
    assert "line 2, “Scout”: has more cells" in army.notes[0] and "line 3, “2 7” has no name" in army.notes[0]


def test_a_terrain_list_survives_values_that_cannot_be_used(read):
    hoard = read("name,count,width,depth,height\nHab block,lots,,,\nShed,2,4,3,tall\nDovecote,1,wide,3,2\n")
    assert [(p.title, n) for p, n in hoard.collection.counts().items()] == [("Hab block", 1), ("Shed", 2)]
    assert all(
        word in " ".join(hoard.notes) for word in ("“lots”", "“tall”", "“wide”", "Left out: 1 × “Dovecote”")
    )


def test_a_leadership_that_is_a_roll_is_not_a_command():
    army = read_foreign(MISREAD / "leadership-plus.csv")
    assert (army.models, army.entries[0].move) == (1, 6)
    assert (army.entries[0].command, army.entries[0].statline["ld"]) == (7, "7+")
    assert "command" not in army.entries[0].written


def test_words_beside_the_size_of_a_base_are_passed_over():
    assert [spell_base(e.base) for e in read_foreign(MISREAD / "flying-base.csv").entries] == ["25mm", "60mm"]


def test_what_is_in_brackets_describes_a_weapon_and_a_knife_is_no_gun():
    army = read_foreign(MISREAD / "weapons-in-brackets.csv")
    assert [[(w.name, w.range, w.shots) for w in entry.weapons] for entry in army.entries] == [
        [("Torch Pistol", 6, 1), ("Knife", 0, 2)],
        [("Long Rifle", 24, 1)],
    ]
    assert army.entries[1].weapons[0].statline == {"ap": 1}


def merged(rows, *ranges):
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(List=rows))), io.BytesIO()
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def test_a_merged_cell_serves_every_row_that_it_spans(read):
    rows = [
        ["My army"],
        ["unit", "name", "count"],
        ["Alpha", "Sergeant", 1],
        [None, "Trooper", 4],
        [None, "Spy", 1],
    ]
    army = read(merged(rows, "A1:C1", "A3:A4"))
    assert [(e.unit, e.name) for e in army.entries] == [
        ("Alpha", "Sergeant"),
        ("Alpha", "Trooper"),
        ("", "Spy"),
    ]


def test_merging_multiplies_neither_models_nor_totals(read):
    rows = [["name", "count", "total", "notes"], ["Tank", 1, 90, "a"], [None, None, None, "b"]]
    rows += [["Sergeant", 1, 50], ["Trooper", 4]]
    army = read(merged(rows, "A2:A3", "B2:B3", "C2:C3", "C4:C5"))
    assert (army.models, army.points) == (6, 140)


def test_a_strict_workbook_is_refused_as_one(read):
    with zipfile.ZipFile(io.BytesIO(workbook(List=FORCE_ROWS))) as book:
        usual, strict = b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        members = {name: book.read(name).replace(usual, strict) for name in book.namelist()}
    with pytest.raises(BadInput, match="Strict Open XML"):
        read(zipped(members))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear Bob\nThat model is not worth the points\nSee you\n", "neither an army list nor a spreadsheet"),
        ("Act 1\nScene 2\nCharacter\nEnter a ghost\n", "neither an army list nor a spreadsheet"),
    ],
    ids=range(2),
)
def test_text_that_is_no_sheet_is_refused_as_what_it_is(read, text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text, "list.txt")


@pytest.mark.parametrize(
    "text", ["name\nScout\nTank\n", "My army\nModel\nScout\nTank\n", "name cost\nScout 5\nTank 9\n"]
)
def test_a_plain_list_under_a_header_is_a_sheet(read, text):
    assert [entry.name for entry in read(text, "list.txt").entries] == ["Scout", "Tank"]


def test_each_guess_is_told_as_a_sentence(read):
    army = read("name,cost,weapons\nScout,5,Sword\nGuard,5,Rifle\n")
    assert army.notes == ("Guessed: Sword is a close-combat weapon; Rifle has the usual range.",)
