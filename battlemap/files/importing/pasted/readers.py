"""Reads a pasted list with our own readers, and with the optional package's where that does better."""

import re
from collections.abc import Sequence
from dataclasses import replace

from battlemap.files import published_data
from battlemap.files.importing.datasheets import datasheets_for
from battlemap.files.importing.pasted.army_forge import read_army_forge
from battlemap.files.importing.pasted.lines import Line
from battlemap.files.importing.pasted.model_words import is_alone
from battlemap.files.importing.pasted.outline import Outline, outline_of
from battlemap.files.importing.pasted.parsed_list import ReadList, ReadUnit
from battlemap.files.importing.pasted.unit_models import (
    LEADER,
    Models,
    groups_in,
    name_and_size,
    shows_models,
)
from battlemap.model.lengths import spell_number

_OTHER_GAME = re.compile(r"Age of Sigmar|General.s (?:Handbook|Regiment)|Old World|Horus Heresy", re.I)
"""These share names with the package's game, and their lists often give no sizes."""


def read_list(text: str, lines: Sequence[Line]) -> ReadList:
    """The package's reader loses models without a word, so it must earn its place by the list's own total."""
    if army := read_army_forge(lines):
        return army
    ours = _from_outline(outline_of(lines), is_other_game=bool(_OTHER_GAME.search(text)))
    if ours.adds_up or (ours.units and not (ours.total and ours.points)) or not published_data.is_installed():
        return ours
    theirs = _by_package(text)
    theirs.total = theirs.total if ours.total is None else ours.total
    is_better = theirs.adds_up and theirs.points and len(theirs.units) >= len(ours.units) - 1
    return theirs if is_better else ours


def _from_outline(outline: Outline, *, is_other_game: bool) -> ReadList:
    listed, has_shape = outline.units, shows_models(outline.units)
    names = [name_and_size(unit)[0] for unit in listed]
    sheets = {} if is_other_game else datasheets_for(names)
    gives_sizes = has_shape or any(name_and_size(unit)[1] for unit in listed)
    army = ReadList(outline.name, unread=[line.text for line in outline.unread])
    for unit, name in zip(listed, names, strict=True):
        texts = unit.title.replace(name, ""), unit.tail, *(line.text for line in unit.details)
        groups = groups_in(unit, sheets.get(name), has_shape=has_shape)
        is_leader = any(map(LEADER.search, texts))
        if not (
            gives_sizes or name in sheets or is_leader or unit.is_character or is_alone(name) or groups[1:]
        ):
            groups = [replace(group, is_guess=True) for group in groups]
        army.units.append(ReadUnit(name, unit.points, groups, is_leader=is_leader, sheet=sheets.get(name)))
    if army.points not in outline.totals and army.units:
        _add_what_is_priced_apart(army, outline)
    army.total = army.points if army.points in outline.totals else next(iter(outline.totals), None)
    return army


def _add_what_is_priced_apart(army: ReadList, outline: Outline) -> None:
    if army.points + sum(unit.extras for unit in outline.units) in outline.totals:
        for unit, listed in zip(army.units, outline.units, strict=True):
            unit.points += listed.extras
    elif spare := sum(choice.points for choice in outline.choices):
        bearer = max(army.units, key=lambda unit: (unit.is_leader, unit.points))
        bearer.points += spare
        army.notes.append(f"{spell_number(spare, 2)} points that buy no model are added to {bearer.name}.")


def _by_package(text: str) -> ReadList:
    from wh40kdc import try_import_roster

    result = try_import_roster(text)
    if not result["ok"]:
        return ReadList()
    roster = result["roster"]
    army = ReadList(
        roster["name"], roster["points"]["total_reported"], notes=[f"Read by {published_data.source()}."]
    )
    sheets = datasheets_for(unit["ref"]["raw_name"] for unit in roster["units"])
    for unit in roster["units"]:
        name, size = unit["ref"]["raw_name"], unit["model_count"]
        gear = [(each["count"], each["ref"]["raw_name"]) for each in unit["wargear"]]
        points = (unit["points"] or 0) + (unit["enhancement_points"] or 0)
        models = [Models(name, size, gear, True)]
        army.units.append(
            ReadUnit(name, points, models, is_leader=unit["is_warlord"], sheet=sheets.get(name))
        )
    return army
