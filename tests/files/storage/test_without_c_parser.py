"""Python 3.15 has no wheel of YAML's C parser."""

from pathlib import Path

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.storage.yaml_text import parse


@pytest.fixture(autouse=True)
def no_c_parser(monkeypatch):
    monkeypatch.setattr("ruamel.yaml.main.CParser", None)


def test_yaml_is_still_read():
    assert parse("base: {shape: rect:3x1}\nat: [1, 2.5]", Path("a.yaml")).data == {
        "base": {"shape": "rect:3x1"},
        "at": [1, 2.5],
    }


@pytest.mark.parametrize("text", ["%YAML 1.9\n---\na: 1", 'a: "\\UFFFFFFFF"', "a: [1"])
def test_bad_yaml_is_still_refused(text):
    with pytest.raises(BadInput):
        parse(text, Path("a.yaml"))
