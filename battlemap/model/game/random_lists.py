"""A player's own random tables and decks, read from text as people type or paste it."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from battlemap.model.dice import Dice
from battlemap.model.frozen import FULL_WIDTH, MOST_ENTRIES, Frozen, Name, Prose

ListKind = Literal["table", "deck"]

_FAR = 10**9
_BULLET = re.compile(r"^[•*·–-]\s+")
_ROLL = re.compile(r"(?:roll:?\s+(?:an?\s+)?)?(\d*d\d\S*?(?:\s*[+-]\s*\d+)?)(?::|\s+results?|\t.*)?", re.I)
_ROW = re.compile(
    r"(?P<low>-?\d{1,6})(?:\s*(?:[-–—]|to)\s*(?P<high>\d{1,6})"
    r"|(?P<up>\+|\s+or (?:more|higher))|(?P<down>\s+or (?:less|lower)))?"
    r"(?:\s*[:.)|=]\s*|\s+[-–—]\s+|\s+|$)",
    re.I,
)
_COPIES = re.compile(r"(\d{1,6})\s*(?:x\s|×)\s*(.+)|(.+?)\s+\(?[x×]\s*(\d{1,6})\)?", re.I)


class TableRow(NamedTuple):
    low: int
    high: int
    result: str


def _lines(text: str) -> list[tuple[int, str]]:
    """Those that say anything, each with its number."""
    lines = (_BULLET.sub("", line.strip()) for line in text.splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if line]


@lru_cache(maxsize=64)
def cards_in(text: str) -> tuple[str, ...]:
    """A card to a line. `3x Ambush` and `Ambush x3` are three of them."""
    cards: list[str] = []
    for number, line in _lines(text):
        found = _COPIES.fullmatch(line)
        copies, card = (int(found[1] or found[4]), found[2] or found[3]) if found else (1, line)
        if not copies:
            raise ValueError(f"Line {number} has no copies of its card")
        if len(cards) + copies > MOST_ENTRIES:
            raise ValueError(f"A deck holds {MOST_ENTRIES} cards at most, and line {number} passes that")
        cards += [" ".join(card.split())] * copies
    if not cards:
        raise ValueError("A deck needs cards: write one on each line")
    return tuple(cards)


def _row_in(number: int, line: str) -> TableRow | None:
    found = _ROW.match(line.translate(FULL_WIDTH))
    if found is None:
        return None
    low, high = (100 if each == "00" else int(each) for each in (found["low"], found["high"] or found["low"]))
    if high < low:
        raise ValueError(f"Line {number} runs backwards, from {low} to {high}")
    if not (result := " ".join(line[found.end() :].split())):
        raise ValueError(f"Line {number} has a number and no result")
    return TableRow(-_FAR if found["down"] else low, _FAR if found["up"] else high, result)


def _dice_for(rows: list[TableRow]) -> Dice:
    numbers = [end for row in rows for end in row[:2] if abs(end) < _FAR]
    low, high = min(numbers), max(numbers)
    usual = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66"}.get(
        (low, high), f"d{high}" if low == 1 < high else ""
    )
    if not usual or len(numbers) < 2 * len(rows):
        raise ValueError("Write the dice to roll, such as 2d6, on a first line of their own")
    return Dice.parse(usual)


@lru_cache(maxsize=64)
def table_in(text: str) -> tuple[Dice, tuple[TableRow, ...]]:
    """A result to a line, after its numbers. If none has numbers, all are as likely."""
    lines, dice = _lines(text), None
    if lines and (named := _ROLL.fullmatch(lines[0][1].translate(FULL_WIDTH))):
        try:
            dice, lines = Dice.parse(named[1]), lines[1:]
        except ValueError as error:
            raise ValueError(f"Line {lines[0][0]}: {error}") from None
    elif lines[2:] and not _row_in(*lines[0]) and all(_row_in(*line) for line in lines[1:3]):
        lines = lines[1:]  # The headings of a pasted table.
    if not 2 <= len(lines) <= MOST_ENTRIES:
        raise ValueError(f"A table has 2 to {MOST_ENTRIES} results: write one on each line")
    if _row_in(*lines[0]) is None:
        totals = dice.totals if dice else range(1, len(lines) + 1)
        if len(totals) != len(lines):
            raise ValueError(f"{dice} has {len(totals)} totals for {len(lines)} results: number each line")
        plain = (TableRow(n, n, " ".join(line.split())) for n, (_, line) in zip(totals, lines, strict=True))
        return dice or Dice((len(lines),)), tuple(plain)
    rows: dict[int, TableRow] = {}
    for number, line in lines:
        if (row := _row_in(number, line)) is None:
            raise ValueError(f"Line {number} needs its number, such as 3 or 4-6, as the first result has")
        for other, earlier in rows.items():
            if row.low <= earlier.high and earlier.low <= row.high:
                raise ValueError(f"Lines {other} and {number} are both for the same roll")
        rows[number] = row
    dice = dice or _dice_for(list(rows.values()))
    for total in dice.totals:
        if not any(row.low <= total <= row.high for row in rows.values()):
            raise ValueError(f"{dice} can roll {total}, and no line is for that")
    return dice, tuple(sorted(rows.values()))


class RandomList(Frozen):
    """A table to roll on, or a deck to draw from."""

    kind: ListKind
    name: Annotated[Name, Field(min_length=1)]
    text: Prose
    secret_hands: bool = False
    """Whether the cards that a side holds are face down, and are kept out of the log."""

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        (cards_in if self.kind == "deck" else table_in)(self.text)
        return self

    @property
    def cards(self) -> tuple[str, ...]:
        return cards_in(self.text) if self.kind == "deck" else ()

    @property
    def dice(self) -> Dice:
        return table_in(self.text)[0]

    def result_of(self, total: int) -> str:
        """A total that a modifier takes off the table, or into a gap, has the nearest result."""
        return min(table_in(self.text)[1], key=lambda row: max(row.low - total, total - row.high)).result
