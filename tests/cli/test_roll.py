import pytest

from tests.cli_runner import battlemap


def test_a_seed_fixes_the_roll():
    # Random(1) begins 0.134, 0.847, 0.764, 0.255.
    assert battlemap("roll", "4d6kh3", "--seed", 1, "--json").json == {"faces": [1, 6, 5, 2], "total": 13}
    assert battlemap("roll", "4d6", "5+", "--seed", 1).out.splitlines() == [
        "4d6>=5 rolls 2 successes",
        "passed 6 5, failed 2 1",
    ]


def test_the_odds_are_given_to_scripts_and_as_a_table():
    assert battlemap("roll", "2d6>=4", "--odds", "--json").json == {
        "mean": pytest.approx(1),
        "chances": pytest.approx({"0": 0.25, "1": 0.5, "2": 0.25}),
    }
    assert [line.split() for line in battlemap("roll", "2d6>=4", "--odds").out.splitlines()] == [
        ["2d6>=4", "averages", "1"],
        ["passed", "chance", "or", "more"],
        ["0", "25.00%", "100%", "█" * 20],
        ["1", "50.00%", "75.00%", "█" * 40],
        ["2", "25.00%", "25.00%", "█" * 20],
    ]
    assert battlemap("roll", "2d6+3>=7", "--odds").out == "2d6+3>=7 passes 91.67% of the time\n"


def test_a_long_table_puts_several_totals_in_a_row():
    rows = battlemap("roll", "d100", "--odds").out.splitlines()[2:]
    assert (len(rows), rows[-1].split()[:5]) == (20, ["96", "to", "100", "5.00%", "5.00%"])


def test_standard_error_tells_of_nonsense_and_of_what_was_surely_not_meant():
    refused = battlemap("roll", "201d6", "--json")
    assert (refused.status, refused.out, "1 to 200 dice" in refused.err) == (2, "", True)
    assert "write 2d6+0>=7" in battlemap("roll", "2d6>=7").err
    assert "--seed has no effect" in battlemap("roll", "d6", "--odds", "--seed", 1).err
