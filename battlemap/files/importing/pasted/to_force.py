"""Turns a pasted list into an army, with its total checked and its guesses marked."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from battlemap.files import published_data
from battlemap.files.errors import BadInput, check_limit, check_total
from battlemap.files.importing.datasheets import Datasheet
from battlemap.files.importing.import_result import ImportedForce
from battlemap.files.importing.pasted.lines import counted_item, lines_of
from battlemap.files.importing.pasted.parsed_list import ReadList, ReadUnit
from battlemap.files.importing.pasted.readers import read_list
from battlemap.files.importing.pasted.unit_models import Gear, Models
from battlemap.files.importing.stats.printed import told_apart, with_notes
from battlemap.files.importing.wording import remark, tidy_name
from battlemap.model.forces.force import DEAREST, MOST_MODELS, MOST_WEAPONS, Entry, Weapon
from battlemap.model.lengths import spell_length

LARGEST_TEXT, MOST_LINES = 200_000, 6000
_USUAL_MOVE = Entry(name="Trooper").move


def read_pasted(text: str, path: Path) -> ImportedForce | None:
    """None if it has no unit."""
    check_limit(len(text), LARGEST_TEXT, "characters for a list that has no header", path)
    check_limit(len(text.split("\n")), MOST_LINES, "lines for a list that has no header", path)
    army = read_list(text, list(lines_of(text)))
    if not army.units:
        return None
    check_total(sum(group.count for unit in army.units for group in unit.groups), MOST_MODELS, "models", path)
    leader = next((unit for unit in army.units if unit.is_leader), None)
    entries, guessed, copies = list[Entry](), set[tuple[str, str]](), Counter[str]()
    for unit in army.units:
        size, title = sum(group.count for group in unit.groups), _name(unit.name)
        if not size or unit.points > DEAREST:
            raise BadInput(f"“{title}” needs a model, and can cost {DEAREST:,} points at most", path)
        copies[title] += size > 1
        title = "" if size == 1 else title if copies[title] == 1 else f"{title} {copies[title]}"
        models = Counter[Entry]()
        for group in unit.groups:
            for model in _models(unit, group):
                is_leader = unit is leader and not models
                models[model.but(unit=title, cost=round(unit.points / size, 10), leader=is_leader)] += 1
            guessed |= {(_name(group.name), title)} if group.is_guess else set()
        entries += (model.but(count=count) for model, count in models.items())
    return ImportedForce(
        tidy_name(army.name) or tidy_name(path.stem),
        tuple(entries),
        army.points,
        tuple(_notes(army)),
        guessed=frozenset(guessed),
        is_pasted=True,
        stated=army.total,
    )


def _name(printed: str) -> str:
    return tidy_name(printed) or "Model"


def _apart(gear: Gear, sheet: Datasheet | None) -> Iterator[tuple[int, str]]:
    """`Sabre and 2 Pistols` is three things, but `Teeth and claws` may be one."""
    for count, thing in gear:
        parts = [counted_item(part) for part in re.split(" and | & ", thing)]
        if sheet and not sheet.has_weapon(thing) and any(sheet.has_weapon(name) for _, name in parts):
            yield from ((count * (each or 1), name) for each, name in parts)
        else:
            yield count, thing


def _models(unit: ReadUnit, group: Models) -> Iterator[Entry]:
    """Gear that not all have goes to those with the least, so that a special weapon replaces a usual one."""
    kits: list[list[str]] = [[] for _ in range(group.count)]
    for count, thing in sorted(_apart(group.gear, unit.sheet), key=lambda each: -each[0])[: 2 * MOST_WEAPONS]:
        for kit in kits:
            kit += [thing] * min(count // len(kits), MOST_WEAPONS)
        for kit in sorted(kits, key=len)[: count % len(kits)] if kits else ():
            kit.append(thing)
    sheet = unit.sheet
    stats = unit.stats or (sheet.stats_of(group.name) if sheet else {})
    if sheet and not unit.stats and sheet.lacks(group.name, (each.name for each in unit.groups)):
        stats = {"move": stats.get("move", _USUAL_MOVE)}
    for carried, count in Counter(map(tuple, kits)).items():
        found = {
            thing: unit.weapons.get(thing) or (sheet.weapon(thing) if sheet else None) for thing in carried
        }
        arms: list[Weapon] = [weapon for thing in carried if (weapon := found[thing])]
        weapons = told_apart(sorted(arms, key=lambda weapon: -weapon.range))[:MOST_WEAPONS]
        others = [
            tidy_name(f"{n} × {thing}" if n > 1 else thing)
            for thing, n in Counter(carried).items()
            if not found[thing]
        ]
        fields = {
            "name": _name(group.name),
            "weapons": weapons or None,
            "notes": with_notes("", [", ".join(others)]) or None,
        }
        yield from [Entry.model_validate(stats | fields)] * count


def _notes(army: ReadList) -> list[str]:
    unknown = (_name(unit.name) for unit in army.units if not unit.sheet)
    usual = f"Move is {spell_length(_USUAL_MOVE)}, or the rulebook’s"
    notes = [*army.notes]
    if any(unit.sheet for unit in army.units):
        notes.append(
            f"Moves, stats and weapons are from {published_data.source()}, and may be another edition’s."
        )
        notes += remark(f"{usual}, for those that it lacks", unknown)
    else:
        notes.append(f"{usual}, as the list gives none.")
    return notes + remark("Not read", map(tidy_name, army.unread))
