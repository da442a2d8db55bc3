"""A hex map as a scenario or a layout draws it: a row of letters for each row of hexes."""

import math
import re
from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from battlemap.geometry.hexes import Hex, HexGrid, from_offset, hex_distance, to_offset
from battlemap.model.english import capital, words
from battlemap.model.frozen import AnyCase, Frozen, Name, Several, Side
from battlemap.model.hexmap import Ground, HexKind, HexMap, NamedHex
from battlemap.model.table import SHORTEST_SIDE, Table

LETTERS: dict[str, Ground] = {".": "clear", "r": "rough", "w": "woods", "l": "lava", "b": "building"}
MOST_HEXES_ACROSS = 26
USUAL_HEX = 2.0
"""Inches from flat to flat, for a map that is given no table."""

_LABELS = {"landing-zone": "LZ", "entry": "IN", "exit": "OUT", "start": "S"}


def _row(row: str) -> str:
    letters = "".join(row.lower().split())
    if stray := set(letters) - LETTERS.keys():
        key = ", ".join(f"{letter} {ground}" for letter, ground in LETTERS.items())
        raise ValueError(f"“{min(stray)}” is no kind of hex: use {key}")
    if not 1 <= len(letters) <= MOST_HEXES_ACROSS:
        raise ValueError(f"a row has 1 to {MOST_HEXES_ACROSS} hexes")
    return " ".join(letters)


def _hex_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][1-9][0-9]?", name):
        raise ValueError(f"“{name}” is not a hex: write its column and row, as in C4")
    return name.upper()


def hex_called(name: str) -> Hex:
    return from_offset(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def _road(names: tuple[str, ...]) -> tuple[str, ...]:
    for start, end in pairwise(names):
        if hex_distance(hex_called(start), hex_called(end)) != 1:
            raise ValueError(f"the road jumps from {start} to {end}: list every hex that it crosses")
    return names


HexName = Annotated[str, AfterValidator(_hex_name)]


class PlacePlan(Frozen):
    kind: Annotated[HexKind, AnyCase]
    at: Several[HexName]
    name: Name = ""
    label: Annotated[Name, Field(max_length=8)] = ""
    side: Side | None = None


class HexPlan(Frozen):
    rows: Annotated[
        tuple[Annotated[str, AfterValidator(_row)], ...], Field(min_length=1, max_length=MOST_HEXES_ACROSS)
    ]
    """From the north, as they look on the page."""
    roads: Several[Annotated[Several[HexName], Field(min_length=2), AfterValidator(_road)]] = ()
    places: Several[PlacePlan] = ()

    @model_validator(mode="after")
    def _holds_its_hexes(self) -> Self:
        if len({len(row) for row in self.rows}) > 1:
            raise ValueError("the rows must all have the same number of hexes")
        for names in (*self.roads, *(place.at for place in self.places)):
            for name in names:
                column, row = to_offset(hex_called(name))
                if column >= len(self.rows[0].split()) or row >= len(self.rows):
                    raise ValueError(f"hex {name} is off the map")
        return self

    @property
    def size(self) -> tuple[int, int]:
        """In columns and rows."""
        return len(self.rows[0].split()), len(self.rows)

    @property
    def usual_table(self) -> Table:
        columns, rows = self.size
        sides = columns + 0.5, (1.5 * rows + 0.5) / math.sqrt(3)
        width, depth = (max(SHORTEST_SIDE, math.ceil(side * USUAL_HEX)) for side in sides)
        return Table(width=width, depth=depth, surface="desert")

    def on(self, table: Table) -> HexMap:
        """As large as fits, in the middle of the table."""
        ground = tuple(tuple(LETTERS[letter] for letter in row.split()) for row in reversed(self.rows))
        wide, rise = len(ground[0]) + 0.5, (len(ground) - 1) * math.sqrt(3) / 2
        across = min(table.width / wide, table.depth / (rise + 2 / math.sqrt(3)))
        origin = (table.width - (wide - 1) * across) / 2, (table.depth - rise * across) / 2
        named = tuple(
            NamedHex(
                f"{place.kind}-{name.lower()}",
                place.kind,
                hex_called(name),
                place.name or capital(words(place.kind)),
                place.label or _LABELS.get(place.kind, capital(place.kind)),
                place.side,
            )
            for place in self.places
            for name in place.at
        )
        roads = tuple(tuple(map(hex_called, road)) for road in self.roads)
        return HexMap(HexGrid(across, origin), ground, roads, named)
