"""The kinds of scenario to start a new one from. Each is a file in `assets/patterns/`, fitted to a table."""

from string import Template
from typing import NamedTuple

from battlemap.files.folders import ASSETS
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.yaml_edits import in_braces
from battlemap.model.lengths import spell_number
from battlemap.model.table import Table


class Pattern(NamedTuple):
    title: str
    summary: str


PATTERNS = {
    "blank": Pattern("Blank", "An empty table, for a map of your own."),
    "hold": Pattern("Hold", "Score each turn for the objectives that you hold."),
    "fetch": Pattern("Fetch", "Pick up loot, and carry it home."),
    "break-through": Pattern("Break through", "One side must leave by the other’s edge."),
    "assassinate": Pattern("Assassinate", "One side must kill the other’s leader."),
    "waves": Pattern("Waves", "For one player: more enemies arrive each turn."),
}


def text_for(pattern: str, name: str, table: Table) -> str:
    width, depth = spell_number(table.width, 3), spell_number(table.depth, 3)
    size = f"{width}x{depth}"
    if table.surface != "urban":
        size = f"{{width: {width}, depth: {depth}, surface: {table.surface}}}"
    lengths = {
        "depth": min(12, round(table.depth / 6)),
        "reach": min(3, round(min(table.size) / 6)),
        "west": round(table.width / 4),
        "east": table.width - round(table.width / 4),
        "middle": table.depth / 2,
    }
    return Template(read_text(ASSETS / "patterns" / f"{pattern}.template")).substitute(
        {key: spell_number(length, 3) for key, length in lengths.items()},
        name=in_braces(name),
        table=size,
    )
