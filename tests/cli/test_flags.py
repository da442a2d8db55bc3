"""No flag is dropped without a word."""

import pytest
import typer

from battlemap.cli.arguments.flags import CliCommand
from battlemap.cli.main import app
from tests.cli_runner import battlemap


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bare.yaml").write_text("format: battlemap-layout/1\ntable: 12x12\n")
    assert battlemap("campaign", "new", "club.yaml", "Ann=Britannia", "Bob=Prussia").status == 0


def test_every_command_takes_its_flags_in_the_one_way():
    commands = dict(typer.main.get_command(app).commands)
    commands |= {f"campaign {name}": each for name, each in commands.pop("campaign").commands.items()}
    assert [name for name, command in commands.items() if not isinstance(command, CliCommand)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("generate none -o a.yaml --seed 1 --seed=2", "--seed is given twice, as “1” and as “2”"),
        ("map pillage -o a.svg --output b.svg", "--output is given twice"),
        ("analyse bare.yaml --scenario pillage --scenario vendetta", "--scenario is given twice"),
        ("campaign adjust club.yaml Ann --recon 1 --recon 2", "--recon is given twice"),
        ("campaign challenge club.yaml strategic Ann Bob --commodores --no-commodores", "both given"),
        ("show pillage --option quarter=north-east --option Quarter=south-west", "--option is given twice"),
        ("simulate pillage --force blue=a=1.yaml --force blue=b.yaml", "--force is given twice"),
        ("play pillage --computer blue --computer blue=hard", "--computer is given twice"),
        ("import army.csv --base 25mm --base 40mm", "--base is given twice"),
    ],
)
def test_two_values_for_one_thing_are_refused(typed, cause, tmp_path):
    run = battlemap(*typed.split())
    assert run.status == 2 and cause in run.err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bare.yaml", "club.yaml"]


def test_the_same_value_twice_is_taken():
    assert battlemap("campaign", "show", "club.yaml", "--json", "--json").json["name"] == "Club"
    assert battlemap(*["campaign", "adjust", "club.yaml", "Ann", "--recon", "1", "--recon", "1"]).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "flag"),
    [
        ("map bare.yaml -o a.svg", "--seed=1"),
        ("map bare.yaml -o a.svg", "--paper=a4"),
        ("analyse bare.yaml", "--paper=a3"),
        ("analyse bare.yaml --json", "--units=cm"),
        ("generate a-path-to-victory -o a.yaml --seed 1", "--table=24x24"),
        ("campaign show club.yaml", "--paper=a3"),
    ],
)
def test_a_flag_that_has_nothing_to_do_is_spoken_of_and_the_command_goes_on(typed, flag):
    plain, run = battlemap(*typed.split()), battlemap(*typed.split(), flag)
    assert (run.status, run.out) == (0, plain.out)
    assert f"{flag.partition('=')[0]} is not used" in run.err and "not used" not in plain.err


def test_a_file_given_in_place_of_a_command_is_told_the_commands_that_open_one():
    run = battlemap("bare.yaml")
    assert run.status == 2 and "bare.yaml is a file, not a command: put `play` before" in run.err
