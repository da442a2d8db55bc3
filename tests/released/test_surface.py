"""Every public name, argument, command, flag, JSON key and scenario name of a release is still there."""

import pytest

from tests.released import surface
from tests.released.kept import RELEASES, unpack_into

pytestmark = pytest.mark.slow

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def promised(release, part):
    lines = (release / "surface.txt").read_text(encoding="utf-8").splitlines()
    found = [line for line in lines if line.startswith(f"{part} ")]
    assert found
    return found


@each_release
def test_python(release):
    assert surface.broken_promises(promised(release, "python"), surface.python_lines()) == []


@each_release
def test_commands_and_flags(release):
    assert surface.broken_promises(promised(release, "command"), surface.command_lines()) == []


@each_release
def test_json_keys(release, tmp_path):
    unpack_into(tmp_path, release / "files.tar.xz")
    assert surface.broken_promises(promised(release, "json"), surface.json_lines(tmp_path)) == []


@each_release
def test_scenario_names(release):
    assert surface.broken_promises(promised(release, "scenario"), surface.scenario_lines()) == []


def test_additions_pass_but_not_a_loss_or_a_new_need():
    then = ["python f", "python f: takes a by name", "python f: needs a"]
    more = [
        "python f",
        "python f: takes a by name",
        "python f: takes b by name",
        "python g",
        "python g: needs c",
    ]
    assert surface.broken_promises(then, more) == []
    assert surface.broken_promises(then, ["python f", "python f: needs b"]) == [
        "lost: python f: takes a by name",
        "new: python f: needs b",
    ]
