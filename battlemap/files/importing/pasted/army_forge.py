"""Army Forge's “Share as Text”, whose lines give a unit's size, its stats and those of its weapons."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from battlemap.files.importing.pasted.lines import FIGURE, Line, counted_item, figure, priced
from battlemap.files.importing.pasted.parsed_list import ReadList, ReadUnit
from battlemap.files.importing.pasted.unit_models import Models
from battlemap.files.importing.stats.printed import Printed, items_in, printed_weapon
from battlemap.files.importing.wording import tidy_name
from battlemap.model.forces.force import Weapon

_UNIT = re.compile(
    rf"(?:(\d{{1,2}})x )?(.+?) ?\[(\d{{1,4}})\] ?Q(?:ua)? ?(\d\+) ?(?:D(?:ef)? ?(\d\+))?"
    rf" ?[|-] ?({FIGURE}) ?pts\b(.*)",
    re.I,
)
_WEAPON = re.compile(r"""(?:(\d+)["″”] )?([^(]+)\((.*)\)""")
_ATTACKS = re.compile(r"[(, ]A\d")


def read_army_forge(lines: Sequence[Line]) -> ReadList | None:
    heads = [(index, found) for index, line in enumerate(lines) if (found := _UNIT.fullmatch(line.text))]
    if not heads:
        return None
    army = ReadList()
    if title := next((line.text for line in lines[: heads[0][0]] if "[" in line.text), ""):
        army.name = re.split(r" \(v\d| \[", title.strip("+# "))[0]
        army.total = price.points if (price := priced(title)) else None
    for (index, head), end in zip(heads, [*(index for index, _ in heads[1:]), len(lines)], strict=True):
        copies, name, size, quality, defence, points, rules = head.groups()
        below = [line.text for line in lines[index + 1 : end] if not re.match(r"(?i)\W*joined to", line.text)]
        arms = [item for text in below for item in items_in(text) if _ATTACKS.search(item)]
        army.unread += [text for text in below if not _ATTACKS.search(text)]
        gear = [(count or 1, item) for count, item in map(counted_item, arms)]
        weapons = {item: weapon for _, item in gear if (weapon := _weapon(item))}
        stats = _stats(quality, defence or "", rules)
        unit = ReadUnit(name, figure(points), [Models(name, int(size), gear)], stats, weapons)
        army.units += [unit] * int(copies or 1)
    return army


def _rules(text: str) -> Iterator[str]:
    """An upgrade such as `1x Banner(Fear(1))` gives the rules in its brackets."""
    for item in items_in(re.sub(r"(?i)\d+ ?xp", "", text).replace("|", ",")):
        rule = counted_item(item)[1]
        inner = re.fullmatch(r"[^(]+\(([^\W\d].*)\)", rule)
        yield from map(str.strip, items_in(inner[1])) if inner else [rule]


def _stats(quality: str, defence: str, text: str) -> dict[str, Any]:
    printed, rules = Printed(), list(_rules(text))
    printed.add("Quality", quality)
    printed.add("Defence", defence)
    # A mount's Tough adds to its rider's.
    wounds = sum(int(found[1]) for rule in rules if (found := re.fullmatch(r"Tough ?\(\+?(\d\d?)\)", rule)))
    printed.add_traits(rule for rule in rules if not rule.startswith("Tough"))
    return printed.fields | ({"wounds": min(wounds, 99)} if wounds else {})


def _weapon(item: str) -> Weapon | None:
    """Such as `Rifle (24", A1, AP(1), Rending)`."""
    if not (found := _WEAPON.fullmatch(item)):
        return None
    columns, rules = {"Range": f'{found[1]}"' if found[1] else "Melee"}, []
    for part in items_in(found[3]):
        if reach := re.fullmatch(r"""(\d{1,3}) ?(?:["″”“]|'')""", part):
            columns["Range"] = f'{reach[1]}"'
        elif stat := re.fullmatch(r"(AP?) ?\(?(\d\d?)\)?", part):
            columns[stat[1]] = stat[2]
        else:
            rules.append(part)
    return printed_weapon(tidy_name(found[2]), "", columns | {"Rules": ", ".join(rules)}, {})[0]
