"""Finds a list's name, its stated total and its units, each with the lines that stand under it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from battlemap.files.importing.pasted.lines import (
    FIGURE,
    POINTS,
    SIZE_IN_TITLE,
    Line,
    Price,
    counted_item,
    figure,
    priced,
)

_TOTAL = re.compile(
    r"\W*(?:(?:army|list|roster) )?(?:total|gesamt\w*|army points|points?(?= ?:))(?! reinforce)"
    rf"(?: (?:army|points?|pts|cost|des|de|d['’]arm[ée]e|l['’]arm[ée]e))*\W+({FIGURE})(?! ?(?:cp|pl)\b)",
    re.I,
)
_SPENT = re.compile(rf"(.*?)\W*(?<![\d,.])({FIGURE}) ?/ ?{FIGURE} ?{POINTS}", re.I)
_NAMED_SIZE = re.compile(
    r"\W*(?:(?:battle|game|army) (?:size|type)"
    r"|(?:strike force|incursion|onslaught|combat patrol|force de frappe"
    r"|offensive|fuerza de choque|incursión|einsatzverband|scharmützel|forza d.attacco) ?[(\[:])",
    re.I,
)
_SIZE = re.compile(
    rf"{_NAMED_SIZE.pattern}|\W*(?:points? (?:limit|level)|limit"
    r"|attached unit|unités? (?:\d+ )?attachée|angeschlossene einheit|reinforcement points)"
    r"|.*\d ?(?:points?|pts) limit",
    re.I,
)
_CATEGORY = re.compile(
    r"(?:(?:unattached |epic )?(?:characters?|hero(?:es)?)|battle ?line|other(?: datasheets)?"
    r"|dedicated transports?|hq|troops|elites|fast attack|heavy support|flyers?|lords? of war|fortifications?"
    r"|infantry|vehicles?|mounted|monsters?|beasts?|swarms?|leaders?|core|special|rare|lords|configuration"
    r"|attached units|(?:general.s )?regiment(?: \d+|s of renown)?|auxiliar(?:y units|ies)|faction terrain"
    r"|allie(?:s|d units)|main force|personnages?|ligne)\W*",
    re.I,
)
_ARMY_CHOICE = re.compile(
    r"\W*(?:[\w ]{0,20}\blore|battle (?:formation|tactics?)[\w ]{0,8}|d[eé]tache?ments?)\b", re.I
)
_UPGRADE = re.compile(
    r"\W*(?:enhancements?|optimisations?|mejoras?|verbesserung(?:en)?|upgrades?|e) ?:", re.I
)
_LED = re.compile(r"(?:leads|leading|led by|joined to) ?: ", re.I)
_SLOT = re.compile(r"(?:[^\W\d]{2,12} ?\d{1,2} ?: ?|\d{1,2}[.)] |\[[^\W\d]{2,12}\] )(?=\S)")
"""What a form puts before a unit: `Char1:`."""
_NAME = re.compile(r"\W*(?:list|army|roster) name ?: ?(.+)", re.I)
_SIGNATURE = re.compile(
    r"\W*(?:(?:export|creat|built|generat|made)\w* (?:with|avec|by|con|mit|from)|https?:|app:)", re.I
)
_FACTION = re.compile(r"\W*(?:allegiance|(?:army )?factions?(?: keyword| used)?) ?: ?(?:\w+ - )*(.+)", re.I)


@dataclass
class ListedUnit:
    line: Line
    title: str
    points: float
    tail: str = ""
    """What follows its price."""
    details: list[Line] = field(default_factory=list)
    extras: float = 0.0
    """What its upgrades cost. Most forms have counted that in its price."""
    is_character: bool = False
    """By the heading that it stands under."""


@dataclass
class Outline:
    name: str = ""
    totals: list[float] = field(default_factory=list)
    """What the list says that it comes to, the most trusted first."""
    units: list[ListedUnit] = field(default_factory=list)
    choices: list[Price] = field(default_factory=list)
    """Those of the whole army, which cost points and buy no model."""
    unread: list[Line] = field(default_factory=list)


def outline_of(lines: Sequence[Line]) -> Outline:
    """By the strictest reading, unless a looser one meets the list's total or finds far more units."""
    best = Outline()
    for needs_word, are_bulleted in ((True, False), (False, False), (True, True), (False, True)):
        outline = _Reader(needs_word, are_bulleted).read(lines)
        if outline.units and sum(unit.points for unit in outline.units) in outline.totals:
            return outline
        if len(outline.units) > 2 * len(best.units) and not (are_bulleted and best.units[1:]):
            best = outline
    return best if best.units[1:] else _without_prices(lines, best) or best


def _without_prices(lines: Sequence[Line], best: Outline) -> Outline | None:
    """Lines like `Captain + 10x Watchmen`, perhaps under a title that has the only price."""
    title = best.units[0] if best.units else None
    body = [line for line in lines if not title or line.number > title.line.number]
    is_apart = any(line.follows_gap or " + " in line.text for line in body)
    if title and (title.tail or any(line.has_bullet for line in body) or not is_apart):
        return None
    body = [line for line in body if not (":" in line.text or _is_category(line.text))]
    counted = [line for line in body if any(counted_item(part)[0] for part in line.text.split(" + "))]
    if len(counted) < 2 or (not title and 3 * len(counted) < 2 * len(body)):
        return None
    taken = body if title else counted
    units = [ListedUnit(line, part, 0) for line in taken for part in line.text.split(" + ")]
    unread = [line for line in body if line not in taken]
    return Outline(title.title, [title.points], units) if title else Outline(units=units, unread=unread)


def _is_subtotal(unit: ListedUnit, later: Sequence[ListedUnit]) -> bool:
    """`Captain + Watchmen (210 pts)`, over those two."""
    sums = list(accumulate(each.points for each in later))
    return not unit.details and unit.points in sums[1:] and later[0].title in unit.title != later[0].title


def _copies(unit: ListedUnit) -> list[ListedUnit]:
    """`2x Watchmen [5]` is two units of five, each at the price."""
    count, name = counted_item(unit.title)
    if not (count and SIZE_IN_TITLE.search(name)):
        return [unit]
    return [replace(unit, title=name) for _ in range(min(count, 99))]


class _Reader:
    def __init__(self, needs_word: bool, are_bulleted: bool) -> None:
        self.needs_word, self.are_bulleted = needs_word, are_bulleted
        self.found = Outline()
        self.unit: ListedUnit | None = None
        """The one that details belong to."""
        self.headings: list[int] = []
        """The numbers of the lines that only a list's own frame has."""
        self.force_totals: list[float] = []
        self.sizes: list[float] = []
        """`Strike Force (500 points)`: the game's size, which is the total if the list states no other."""
        self.opening = ""
        self.is_among_characters = self.are_hashes_headings = False

    def read(self, lines: Sequence[Line]) -> Outline:
        plain = [line for line in lines if line.text[0] != "#" and not line.has_bullet and priced(line.text)]
        self.are_hashes_headings = len(plain) > 1 and any(line.text.startswith("###") for line in lines)
        for line in lines:
            if self._take_frame(line):
                self.unit = None
                self.headings.append(line.number)
                self.is_among_characters = bool(re.search(r"(?i)character|hero|leader|hq|lords", line.text))
            elif not self._take_unit(line):
                self._take_detail(line)
        found = self.found
        found.totals += [sum(self.force_totals)] if self.force_totals else []
        every = found.units
        found.units = [unit for n, unit in enumerate(every, 1) if not _is_subtotal(unit, every[n : n + 4])]
        if self._begins_with_title():
            title = found.units.pop(0)
            found.name = title.title.removesuffix(" -")
            found.totals.append(title.points)
        found.totals = found.totals or self.sizes
        found.units = [copy for unit in found.units for copy in _copies(unit)]
        first = found.units[0].line.number if found.units else 0
        found.unread = [line for line in found.unread if line.number > first or _is_priced_category(line)]
        if any(unit.points for unit in found.units):  # What is free and has no gear is a rule, or terrain.
            bare = [unit for unit in found.units if not (unit.points or unit.details or unit.tail)]
            found.unread += [unit.line for unit in bare]
            found.units = [unit for unit in found.units if unit not in bare]
        found.name = found.name or self.opening
        return found

    def _take_frame(self, line: Line) -> bool:
        """A total, a heading, a limit or a signature."""
        text, found = line.text, self.found
        price = priced(text)
        if total := _TOTAL.match(text):
            found.totals.insert(0, price.points if price else figure(total[1]))
        elif (spent := _SPENT.match(text)) and not line.has_bullet:
            found.totals.append(figure(spent[2]))
            found.name = found.name or ("" if found.units else spent[1].strip("+# "))
        elif name := _NAME.match(text):
            found.name = name[1]
        elif price and not (price.before or price.is_extra or found.units or line.has_bullet):
            found.totals.append(price.points)  # A long name has it on a line of its own.
        elif faction := _FACTION.match(text):
            self.opening = self.opening or faction[1]
        elif _ARMY_CHOICE.match(text) and not (line.has_bullet and self.unit):
            found.choices += [price] if price and price.points else []
        elif price and re.match(r"[# ]*(\+\+|==)", text) and not _is_category(price.before):
            if text.startswith("+++"):
                found.totals.append(price.points)
            else:
                self.force_totals.append(price.points)
            if text.startswith("+++") or not self.opening:
                self.opening = price.before.strip("+#= ")
        elif price and text.startswith("#"):
            return _is_category(price.before) or bool(self.force_totals) or self.are_hashes_headings
        else:
            is_ruled = text[0] in "+#=─&" and not (
                self.unit and text[0] == "+" and not text.endswith("+") and price
            )
            is_category = _is_category(price.before if price else text) and not (
                line.has_bullet and self.unit
            )
            found.unread += [line] if price and is_category and not is_ruled else []  # It may be a unit.
            self.sizes += (
                [price.points] if price and _NAMED_SIZE.match(text) and "limit" not in text.lower() else []
            )
            return bool(is_ruled or is_category or _SIZE.match(text) or _SIGNATURE.match(text))
        return True

    def _take_unit(self, line: Line) -> bool:
        led = _LED.match(line.text)
        text = line.text[led.end() :] if led else line.text
        text = text[slot.end() :] if (slot := _SLOT.match(text)) else text
        price = priced(text, needs_word=self.needs_word)
        if not (price and price.before) or price.is_extra or _UPGRADE.match(text):
            return False
        if self.are_bulleted:
            is_inner = self.unit and self.unit.line.has_bullet and line.depth > self.unit.line.depth
        else:
            is_inner = not led and (line.has_bullet or re.match(r"\d+ with ", text) is not None)
        if not is_inner:
            self.unit = ListedUnit(line, price.before.lstrip("# "), price.points, price.after)
            self.unit.is_character = self.is_among_characters
            self.found.units.append(self.unit)
        return not is_inner

    def _take_detail(self, line: Line) -> None:
        unit = self.unit
        is_heading = line.text.isupper() and not any(map(str.isdigit, line.text))
        is_marked = line.has_bullet or counted_item(line.text)[0] or ":" in line.text
        if unit and (is_marked or line.depth > unit.line.depth or not (line.follows_gap or is_heading)):
            unit.details.append(line)
            if (price := priced(line.text)) and (price.is_extra or _UPGRADE.match(line.text)):
                unit.extras += price.points
            return
        self.unit = None
        if is_heading:
            self.is_among_characters = False
            self.headings.append(line.number)
        else:
            self.found.unread.append(line)
        if not (self.opening or self.found.units or ":" in line.text):
            self.opening = line.text

    def _begins_with_title(self) -> bool:
        """`Night Patrol (210 pts)` is written just as a unit is."""
        if len(self.found.units) < 2:
            return False
        first, *rest = self.found.units
        if any(line.has_bullet or counted_item(line.text)[0] for line in first.details):
            return False
        others = sum(unit.points for unit in rest)
        is_in_frame = any(number < first.line.number for number in self.headings)
        if first.points == others and (len(rest) > 1 or rest[0].details or rest[0].line.follows_gap):
            return first.points + others not in self.found.totals
        between = range(first.line.number, rest[0].line.number)
        if (
            (first.tail and first.points < others)
            or _SLOT.match(first.line.text)
            or re.match(r"\d+x |.* \[\d+\]$", first.title)
        ):
            return False
        if any(n in between for n in (*self.headings, *(line.number for line in self.found.unread))):
            return not is_in_frame or first.points in self.found.totals or first.points > others
        is_dearest = first.points > max(0.6 * others, *(unit.points for unit in rest))
        return is_dearest and rest[0].line.follows_gap and not is_in_frame


def _is_category(text: str) -> bool:
    return bool(_CATEGORY.fullmatch(text.strip("+#=─- ")))


def _is_priced_category(line: Line) -> bool:
    return bool((price := priced(line.text)) and _is_category(price.before))
