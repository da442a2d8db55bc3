import pytest

from battlemap.model.game.random_lists import RandomList, cards_in, table_in


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Rain\n3 Fog\n4-6 Clear",
        "D6\tResult\n1–2\tRain\n3\tFog\n4–6\tClear\n",
        "Roll a d6:\n\n  • 2 or less: Rain\n  • 3: Fog\n  • 4+: Clear",
        "4 to 6 - Clear\n3) Fog\n1 - 2. Rain",
        "１-２ Rain\n３ Fog\n４-６ Clear",  # noqa: RUF001
        "Rain\nRain\nFog\nClear\nClear\nClear",
        "Roll\tWeather\n1-2\tRain\n3\tFog\n4-6\tClear",
    ],
)
def test_a_table_reads_the_same_however_it_was_typed(text):
    table = RandomList(kind="table", name="Weather", text=text)
    assert str(table.dice) == "d6"
    assert [table.result_of(n) for n in range(8)] == ["Rain"] * 3 + ["Fog"] + ["Clear"] * 4


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2-6 Low\n7-12 High", "2d6"),
        ("3-9 Low\n10-18 High", "3d6"),
        ("11-36 Low\n41-66 High", "d66"),
        ("01-50 Low\n51-00 High", "d100"),
        ("2d6 + 1\n3-6 Low\n7+ High", "2d6+1"),
    ],
)
def test_a_table_s_dice_follow_from_its_numbers(text, dice):
    assert str(table_in(text)[0]) == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "2 to 200 results"),
        ("1-2 Rain\n4-6 Clear", "d6 can roll 3, and no line"),
        ("1-3 Rain\n\n3-6 Clear", "Lines 1 and 3 are both"),
        ("3-1 Rain\n4-6 Clear", "Line 1 runs backwards"),
        ("1-3 Rain\n4-6", "Line 2 has a number and no result"),
        ("1-3 Rain\nClear", "Line 2 needs its number"),
        ("1-3 Rain\n4+ Clear", "Write the dice"),
        ("2d6\nRain\nClear", "11 totals for 2 results"),
        ("0d6\n1 Rain\n2 Clear", "Line 1: a roll has"),
        ("Weather\n1-3 Rain\n4-6 Fog\nor else mist", "Line 4 needs its number"),
    ],
)
def test_a_table_that_cannot_be_rolled_on_says_why(text, cause):
    with pytest.raises(ValueError, match=cause):
        table_in(text)


def test_a_deck_counts_its_copies_and_leaves_other_numbers_alone():
    text = "2x Ambush\n\n- Feint ×2\n2 of Clubs\n3 Xenos\nRally (x2)"
    assert cards_in(text) == ("Ambush", "Ambush", "Feint", "Feint", "2 of Clubs", "3 Xenos", "Rally", "Rally")


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "needs cards"), ("0x A", "Line 1"), ("A\n200x B", "line 2")]
)
def test_a_deck_that_cannot_be_drawn_from_says_why(text, cause):
    with pytest.raises(ValueError, match=cause):
        cards_in(text)
