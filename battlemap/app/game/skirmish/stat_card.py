"""A model's card: its stats, weapons, traits and notes, as the rulebook in force reads them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.controls import Hotspot
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Colour
from battlemap.model.english import words
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.forces.statlines import spell_stat, stat_label
from battlemap.model.lengths import Units, in_units, spell_length, spell_number
from battlemap.model.rulebooks.profiles import typed_stat
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.stat_editing import stat_names
from battlemap.model.rulebooks.validation import uses_in

LINE, SPACE, GAP, INDENT = 17, 4, 10, 10


class Item(NamedTuple):
    """A name, and beside it any value."""

    name: str
    value: str = ""
    colour: Colour = theme.QUIET
    tip: str = ""


def _flow(column: Column, items: Iterable[Item], indent: float = 0) -> None:
    """Wrapped like words. All lines but the first are indented."""
    canvas, line = column.canvas, column.take(LINE)
    x = line.x
    for item in items:
        width = canvas.width_of(f"{item.name} {item.value}".strip(), theme.SMALL, bold=False)
        if x > line.x + indent and x + width > line.right:
            line = column.take(LINE)
            x = line.x + indent
        start = x
        x += canvas.text(item.name, (x, line.centery), theme.SMALL, item.colour, room=line.right - x)
        if item.value:
            x += SPACE + canvas.text(item.value, (x + SPACE, line.centery), theme.SMALL, bold=True)
        if item.tip:
            canvas.listen(Hotspot(FRect(start, line.y, x - start, LINE), tip=item.tip))
        x += GAP


@lru_cache(maxsize=8)
def _counts_shots(book: Rulebook) -> bool:
    return any("weapon.shots" in use.expression.names for use in uses_in(book))


def _stats(bearer: Profile | Weapon, book: Rulebook, units: Units) -> Iterator[Item]:
    for name in stat_names(book, of_weapon=isinstance(bearer, Weapon)):
        if name == "shots" and isinstance(bearer, Weapon) and not _counts_shots(book):
            continue
        if name not in ("move", "range", "blast") or not hasattr(bearer, name):
            yield Item(stat_label(name), spell_stat(typed_stat(bearer, name, book)))
        elif (inches := getattr(bearer, name)) or name == "move":
            yield Item(stat_label(name), spell_length(inches, units))
        elif name == "range":
            yield Item("Melee")


def _traits(bearer: Profile | Weapon, book: Rulebook, units: Units) -> list[Item]:
    tips = {trait: in_units(book.traits.get(trait, ""), units) for trait in bearer.traits}
    return [Item(stat_label(words(trait)), colour=theme.LINK, tip=tip) for trait, tip in tips.items()]


def stat_card(column: Column, model: Profile, book: Rulebook, units: Units) -> None:
    worth = [Item("Points", spell_number(model.cost))] * bool(model.cost) + [Item("Leader")] * model.leader
    _flow(column, [*_stats(model, book, units), *worth, *_traits(model, book, units)])
    for weapon in model.arms:
        name = Item(weapon.name, colour=theme.TEXT)
        column.space(2)
        _flow(column, [name, *_stats(weapon, book, units), *_traits(weapon, book, units)], INDENT)
    column.note(model.notes)
