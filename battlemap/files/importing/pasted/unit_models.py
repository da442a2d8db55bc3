"""Tells a unit's models from their gear, by the shape of its lines, and failing that by their words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from battlemap.files.importing.datasheets import Datasheet
from battlemap.files.importing.pasted.lines import SIZE_IN_TITLE, Line, counted_item, priced
from battlemap.files.importing.pasted.model_words import WITH, is_gear, is_model_of, is_plural, noun_of
from battlemap.files.importing.pasted.outline import ListedUnit
from battlemap.files.importing.stats.printed import items_in

_LABEL = re.compile(
    r"(?:e|enhancements?|optimisations?|mejoras?|upgrades?|weapons|wargear|attach[\wé ]*|support(?:ing|ed by)"
    r"|angeschlossen als|verbesserung\w*|leads|led by|leader|categories|rules|abilities|unit|profiles"
    r"|selections|keywords|mark of chaos) ?:|leading\b|attached to\b",
    re.I,
)
LEADER = re.compile(
    r"(?:^|[,·\[:] ?)(?:warlord|general|seigneur de guerre|kriegsherr|señor de la guerra)(?: ?[,\]]|$)", re.I
)
_SIZE_ALONE = re.compile(r"(?:(?:unit )?size ?: ?(\d{1,3})|(\d{1,3}) ?x? models?)", re.I)
_MOST_OF_ONE_WEAPON = 4
"""That one model is likely to carry."""

Gear = list[tuple[int, str]]
"""How many of each thing a group has in all."""


@dataclass
class Models:
    """Models of one name."""

    name: str
    count: int
    gear: Gear = field(default_factory=list)
    is_guess: bool = False


@dataclass
class _Item:
    """A line that names either models or gear."""

    line: Line
    count: int | None
    name: str
    gear: str
    """What follows a colon."""
    below: list[Line] = field(default_factory=list)

    @property
    def model(self) -> str:
        return WITH.split(self.name)[0]

    @property
    def holds_gear(self) -> bool:
        """Some forms give only the first of a model's weapons a bullet, and those do not hold the rest."""
        return bool(self.gear) or any(line.has_bullet or _is_loadout(line.text) for line in self.below)


def name_and_size(unit: ListedUnit) -> tuple[str, int | None]:
    size, name = counted_item(re.sub(r"(?i) ?\[warlord\]", "", unit.title))
    if found := SIZE_IN_TITLE.search(name):
        size, name = int(found[1]), name[: found.start()]
    for text in (unit.tail, *(line.text for line in unit.details)):
        if found := _SIZE_ALONE.fullmatch(text):
            size = int(found[1] or found[2])
    return name, size


def shows_models(units: Sequence[ListedUnit]) -> bool:
    """Whether the list still has the shape that tells models from gear."""
    return any(item.holds_gear or _is_armed(item) for unit in units for item in _items(unit.details))


def groups_in(unit: ListedUnit, sheet: Datasheet | None, *, has_shape: bool) -> list[Models]:
    name, size = name_and_size(unit)
    items = _items(unit.details)
    loose = [unit.tail, *(line.text for line in unit.details if not _SIZE_ALONE.fullmatch(line.text))]
    is_single = size == 1 or (size is None and sheet is not None and sheet.most == 1 and not has_shape)
    groups = [] if is_single else _by_shape(unit, items, name, sheet)
    groups = groups or ([] if is_single else _by_words(unit, items, name, sheet, has_shape=has_shape))
    listed = sum(group.count for group in groups)
    if size and any(group.is_guess and not is_model_of(group.name, name, sheet) for group in groups):
        listed = listed if listed == size else 0
    if listed == 1 and size is None:  # A mount, or some such part, does not name the whole.
        groups[0].name = name
    if groups and size == listed:
        return [replace(group, is_guess=False) for group in groups]
    if groups and size is None:
        is_plain = has_shape and any(item.count and item.below for item in items)
        if sheet and not (is_plain or sheet.least <= listed <= sheet.most):
            max(groups, key=lambda group: group.count).is_guess = True
        return groups
    if size and 0 < listed < size:
        return [*(replace(group, is_guess=False) for group in groups), Models(name, size - listed)]
    size = size or sum(counted_item(text)[0] or 0 for text in loose if _is_loadout(text))
    # A form that lists the models of its other units would have listed these.
    is_sure = bool(size) or (has_shape and bool(items or unit.tail))
    count = size or (1 if is_sure or not sheet else sheet.size_at(unit.points))
    is_guess = not is_sure and (sheet.most > 1 if sheet else is_plural(name))
    if sheet and count < sheet.least and not size:
        count, is_guess = sheet.size_at(unit.points), True
    if not (size or has_shape):  # A form names a unit again only if others are in it too.
        is_guess |= len(items) > 2 and items[0].model == name
        is_guess |= not sheet and any((item.count or 0) > 1 and not is_gear(item.name) for item in items)
    return [Models(name, count, [each for text in loose for each in _gear(text, count)], is_guess)]


def _is_loadout(text: str) -> bool:
    return re.match(r"\d+ with ", text) is not None


def _is_armed(item: _Item) -> bool:
    """As in `3 Troopers with Rifle`."""
    return re.match(r"\d+ (?:(?! and )[^,])+? with ", item.line.text) is not None


def _has_weapons(item: _Item) -> bool:
    """And not only a choice, as in `Spell: Fireball`."""
    return bool(item.below) or "," in item.gear or (is_gear(item.gear) and not is_plural(item.name))


def _item(line: Line, text: str) -> _Item:
    head, _, gear = text.partition(": ")
    count, name = counted_item(price.before if (price := priced(head)) else head.rstrip(":"))
    return _Item(line, count, name, gear)


def _items(lines: Sequence[Line]) -> list[_Item]:
    """The outermost, each with the lines inside it."""
    items: list[_Item] = []
    for line in lines:
        if _LABEL.match(line.text) or LEADER.fullmatch(line.text) or _SIZE_ALONE.fullmatch(line.text):
            continue
        last = items[-1] if items else None
        if last and (
            line.depth > last.line.depth or _is_loadout(line.text) or last.line.has_bullet > line.has_bullet
        ):
            last.below.append(line)
        elif not _is_loadout(line.text):
            items.append(_item(line, line.text))
    return _paired(items) or items


def _paired(items: list[_Item]) -> list[_Item]:
    """Where only the first of a model's weapons has a bullet and no indent is left, bullets come in pairs."""
    models, gear = items[::2], items[1::2]
    if (
        len(models) != len(gear)
        or any(item.below for item in models)
        or any(item.holds_gear for item in items)
    ):
        return []
    if not (any(item.below for item in gear) and all(item.count and item.line.has_bullet for item in items)):
        return []
    return [replace(model, below=[own.line, *own.below]) for model, own in zip(models, gear, strict=True)]


def _by_shape(unit: ListedUnit, items: list[_Item], name: str, sheet: Datasheet | None) -> list[Models]:
    """Where models have their gear inside them, after them on the line, or under a label of its own."""
    is_gear_apart = any(line.text.lower().startswith("weapons:") for line in unit.details)

    def is_shaped(item: _Item) -> bool:
        return item.holds_gear or _is_armed(item) or (is_gear_apart and bool(item.count))

    def is_named(item: _Item) -> bool:
        return is_model_of(item.name, name, sheet)

    def may_be_model(item: _Item) -> bool:
        return is_named(item) or not (is_gear(item.name) or (sheet and sheet.has_weapon(item.name)))

    def opened(item: _Item) -> list[_Item]:
        """A heading over some of the unit's models gives way to them."""
        inner = [] if item.count else _items(item.below)
        is_over_models = any(each.count and each.holds_gear and is_named(each) for each in inner)
        return [each for one in inner for each in opened(one)] if is_over_models else [item]

    items = [each for item in items for each in opened(item)]
    shaped = [item for item in items if is_shaped(item) and may_be_model(item)]
    is_band = len(shaped) > 1 and not sheet and (is_plural(name) or all(map(_has_weapons, shaped)))
    if not (is_band or any(is_named(item) or item.count for item in shaped)):
        return []
    groups = []
    for item in items:
        is_sure = is_named(item) or (is_shaped(item) and bool(item.count))
        is_sure |= item in shaped and _has_weapons(item)
        if is_sure or item in shaped or ((item.count or 0) > 1 and may_be_model(item) and not sheet):
            groups.append(_group(item, is_guess=not is_sure))
    if not sheet and any(
        item.count == 1 and may_be_model(item) and not is_named(item) for item in items if not is_shaped(item)
    ):
        groups[-1].is_guess = True  # What was left out may be a model with no gear.
    return groups


def _by_words(
    unit: ListedUnit, items: list[_Item], name: str, sheet: Datasheet | None, *, has_shape: bool
) -> list[Models]:
    """Where models and gear stand in one column, each model before its own gear."""
    in_tail = [_item(unit.line, text) for text in items_in(unit.tail) if not _is_loadout(text)]
    if not items or any(item.count and is_model_of(item.name, name, sheet) for item in in_tail):
        # On one line, a champion is one of those that are counted.
        items = [item for item in in_tail if item.count or (sheet and sheet.has_model(item.model))]
    models = [item for item in items if is_model_of(item.name, name, sheet)]
    is_sure = bool(sheet and all(sheet.has_model(item.model) for item in models))
    others = [item for item in items if item.count and item not in models and not is_gear(item.name)]
    others = [item for item in others if not (sheet and sheet.has_weapon(item.name))]
    most = max(others, key=lambda item: item.count or 0, default=None)
    listed = sum(item.count or 1 for item in models)
    if most and (max(listed, 1) < sheet.least if sheet else all(item.count in (1, None) for item in models)):
        is_troop = sheet or is_plural(name) or (models and not has_shape)
        if (most.count or 0) > (1 if is_troop else _MOST_OF_ONE_WEAPON):
            models, is_sure = [*models, most], False
    if sum(item.count or 1 for item in models) > 1:
        # The leader comes first, and the others may share a name that the unit has not.
        nouns = {noun_of(item.name) for item in models if not (sheet or is_gear(item.name))}
        more = [item for item in others if item is items[0] or noun_of(item.name) in nouns]
        models, is_sure = models + more, is_sure and not more
    starts = [index for index, item in enumerate(items) if item in models]
    if sum(items[index].count or 1 for index in starts) < 2:
        return []
    groups = []
    for start, end in pairwise([*starts, len(items)]):
        group = _group(items[start], is_guess=not is_sure)
        for item in items[start + 1 : end]:
            for line in (item.line, *item.below) if item.line is not unit.line else ():
                group.gear += _gear(line.text, group.count)
        groups.append(group)
    return groups


def _group(item: _Item, *, is_guess: bool) -> Models:
    count = item.count or 1
    own = item.gear or "".join(WITH.split(item.name, 1)[1:])
    gear = [each for text in (own, *(line.text for line in item.below)) for each in _gear(text, count)]
    return Models(item.model, count, gear, is_guess)


def _gear(text: str, bearers: int) -> Iterator[tuple[int, str]]:
    """A thing with no count is one for each model, and `3 with` makes every count one for each of three."""
    if _LABEL.match(text) and not (
        text := re.sub(r"(?i)^(?:weapons|wargear|enhancements?|e) ?:|.+", "", text, count=1)
    ):
        return
    for number, part in re.findall(r"(?:^|, )(?:(\d{1,3}) with )?(.+?)(?=, \d+ with |$)", text):
        for thing in items_in(part):
            count, name = counted_item(price.before if (price := priced(thing)) else thing)
            if name and not (LEADER.fullmatch(name) or _SIZE_ALONE.fullmatch(thing)):
                yield int(number) * (count or 1) if number else count or bearers, name.lstrip("➤ ")
