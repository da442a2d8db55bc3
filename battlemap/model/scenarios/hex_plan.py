"""A hex map as a scenario file draws it: a row of letters for each row of hexes."""

import math
import re
from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from battlemap.geometry.hexes import Hex, HexGrid, from_offset, hex_distance, to_offset
from battlemap.model.frozen import AnyCase, Frozen, Name, Side
from battlemap.model.hexmap import Ground, HexKind, HexMap, NamedHex
from battlemap.model.scenarios.clauses import Several, capital, words
from battlemap.model.table import Table

LETTERS: dict[str, Ground] = {".": "clear", "r": "rough", "w": "woods", "l": "lava", "b": "building"}
MOST_HEXES_ACROSS = 26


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


def _hex(name: str) -> Hex:
    return from_offset(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def _road(names: tuple[str, ...]) -> tuple[str, ...]:
    for start, end in pairwise(names):
        if hex_distance(_hex(start), _hex(end)) != 1:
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
                column, row = to_offset(_hex(name))
                if column >= len(self.rows[0].split()) or row >= len(self.rows):
                    raise ValueError(f"hex {name} is off the map")
        return self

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
                _hex(name),
                place.name or capital(words(place.kind)),
                place.label or place.kind[0].upper(),
                place.side,
            )
            for place in self.places
            for name in place.at
        )
        roads = tuple(tuple(map(_hex, road)) for road in self.roads)
        return HexMap(HexGrid(across, origin), ground, roads, named)
