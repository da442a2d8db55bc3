import tomllib
from pathlib import Path

import pytest

from tests.cli_runner import battlemap


@pytest.mark.slow
@pytest.mark.parametrize("command", [(), ("map",), ("campaign",), ("campaign", "show")])
def test_no_flag_looks_as_if_it_took_a_value(command):
    text = battlemap(*command, "--help").out
    assert "--help" in text
    assert "bool" not in text


def test_the_version_is_the_project_s():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    assert battlemap("--version").out == f"battlemap {project['project']['version']}\n"
