"""A change of data changes only its own part of the text."""

from copy import deepcopy
from difflib import ndiff
from pathlib import Path
from random import Random

import pytest

from battlemap.files.folders import SCENARIOS, yaml_files
from battlemap.files.storage.yaml_edits import rewritten
from battlemap.files.storage.yaml_text import parse

TYPED = """\
# Our club's favourite
name: Crates   # for now
table: 4x4ft

story: >-
  Two lines
  of text.
zones:
  # The near side
  - {id: blue, depth: 8,   edge: south}  # ours
  # The far side
  - id: orange
    depth: 20cm
markers:
- {at: [[8, 24], centre]}
turns:
"""


def changed(text, change):
    data = parse(text, Path()).data
    change(data)
    return rewritten(text, data, Path())


def difference(change, text=TYPED):
    lines = ndiff(text.splitlines(), changed(text, change).splitlines())
    return [line for line in lines if line[0] in "+-"]


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        (lambda d: None, []),
        (lambda d: d.update(name="No: 5"), ["- name: Crates   # for now", '+ name: "No: 5"   # for now']),
        (lambda d: d.update(turns=5), ["- turns:", "+ turns: 5"]),
        (lambda d: d["zones"][1].update(edge="north"), ["+     edge: north"]),
        (
            lambda d: d["zones"][0].update(depth=9.0),
            [
                "-   - {id: blue, depth: 8,   edge: south}  # ours",
                "+   - {id: blue, depth: 9,   edge: south}  # ours",
            ],
        ),
        (lambda d: d["zones"].pop(), ["-   # The far side", "-   - id: orange", "-     depth: 20cm"]),
        (lambda d: d["zones"].append({"id": "a, b"}), ['+   - {id: "a, b"}']),
        (lambda d: d["markers"][0]["at"].pop(0), ["- - {at: [[8, 24], centre]}", "+ - {at: [centre]}"]),
        (
            lambda d: d.update(story="One.\nTwo."),
            ["-   Two lines", "-   of text.", "+   One.", "+ ", "+   Two."],
        ),
        (lambda d: d.update(edges=[{"id": "out"}]), ["+ edges:", "+   - {id: out}"]),
    ],
)
def test_only_its_own_lines_change(change, lines):
    assert sorted(difference(change)) == sorted(lines)


def test_an_entry_that_is_moved_keeps_its_form_and_its_comment():
    text = changed(TYPED, lambda data: data["zones"].reverse())
    assert "    depth: 20cm\n  - {id: blue, depth: 8,   edge: south}  # ours\n" in text


def test_windows_line_ends_and_json_are_kept():
    assert changed("a: 1\r\nb: 2\r\n", lambda data: data.update(c=3)) == "a: 1\r\nb: 2\r\nc: 3\r\n"
    assert changed('{"a": 1}', lambda data: data.update(a=2)) == '{\n  "a": 2\n}\n'


@pytest.mark.parametrize(
    "wanted", [{"a": {"x": 2}, "b": {"x": 1}}, {"b": {"x": 1}}, {"a": {"x": 1}, "b": {"x": 3}}]
)
def test_an_alias_does_not_follow_its_anchor(wanted):
    assert parse(rewritten("a: &one {x: 1}\nb: *one\n", wanted, Path()), Path()).data == wanted


AWKWARD = [
    "",
    "007",
    "true",
    "a: b",
    "# no",
    "- x",
    "x\n\ny\n",
    " lead",
    "é″\u00a0\u2028\x07😀",
    "w " * 70 + "z",
    2.5,
    -3,
]


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


@pytest.mark.slow
@pytest.mark.parametrize("path", yaml_files(SCENARIOS)[::6], ids=lambda path: path.stem)
def test_any_change_reads_back_as_the_data_wanted(path):
    random, text = Random(path.stem), path.read_text(encoding="utf-8")
    for _ in range(12):
        data = parse(text, path).data
        where = random.choice(list(containers(data)))
        value = deepcopy(random.choice([*AWKWARD, None, [], {"k": AWKWARD}, [{"k": 1}]]))
        keys = list(where) if isinstance(where, dict) else range(len(where))
        if keys and random.random() < 0.3:
            del where[random.choice(keys)]
        elif keys and random.random() < 0.5:
            where[random.choice(keys)] = value
        elif isinstance(where, dict):
            where[random.choice(["new", "a key"])] = value
        else:
            where.insert(random.randint(0, len(where)), value)
        text = rewritten(text, data, path)
        assert parse(text, path).data == data
