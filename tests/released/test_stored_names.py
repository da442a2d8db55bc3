"""The referee still knows every name that a release could store in an agenda.

Each is put on the agenda of a bare save, so an upgrade of old saves counts, wherever it is done.
"""

import json

import pytest

from battlemap import BadInput, DoItForMe, Refusal, load_match
from tests.released.kept import RELEASES, unpacked

RULESETS = ("skirmish", "squads", "fleet", "hexes")
UNKNOWN = "no_release_has_this"


def listed(release):
    lines = (release / "stored-names.txt").read_text(encoding="utf-8").splitlines()
    return [line.partition("(")[0].removesuffix(" *").split() for line in lines if not line.startswith("#")]


def names_by_rule(release):
    found = {}
    for kind, *rule, name in listed(release):
        if kind != "act":
            found.setdefault("".join(rule), []).append(name)
    return found


def what_comes_of(opening, rule, name, path):
    """It has no arguments and no table to work on, so a task that is found may well fail."""
    task = {"name": name, "rule": rule if rule in ("", *RULESETS) else f"{rule}/1"}
    step = [
        {"type": "set", "id": "clock", "values": {"stage": "play", "turn": 1}},
        {"type": "set", "id": "agenda", "values": {"tasks": [task]}},
        {"type": "asked", "question": {"kind": "choice", "who": "blue", "what": "Go on?"}},
    ]
    save = {"format": "battlemap-save/1", "seed": 1, "opening": opening, "steps": [step]}
    path.write_text(json.dumps(save), encoding="utf-8")
    try:
        load_match(path).do(DoItForMe())
    except Exception as error:
        return type(error), str(error).replace(name, UNKNOWN)
    return None, ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("release", "rule", "names"),
    [
        pytest.param(release, rule, names, id=f"{release.name}/{rule or 'tasks'}")
        for release in RELEASES
        for rule, names in names_by_rule(release).items()
    ],
)
def test_every_stored_name_is_still_known(release, rule, names, tmp_path):
    openings, path = json.loads(unpacked(release / "saves.tar.xz")["openings"]), tmp_path / "bare.battlemap"
    for host in [rule] if rule else RULESETS:  # A ruleset's tasks need be known only in its own games.
        as_unknown = what_comes_of(openings[host], rule, UNKNOWN, path)
        assert as_unknown[0] in (Refusal, BadInput)
        assert UNKNOWN in as_unknown[1], "the bare save must get as far as looking the name up"
        names = [name for name in names if what_comes_of(openings[host], rule, name, path) == as_unknown]
    assert names == []
