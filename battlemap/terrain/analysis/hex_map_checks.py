"""What a hex map lacks for a scenario. The scenario's own map shows which named hexes its rules speak of."""

from collections import Counter
from collections.abc import Iterator

from battlemap.geometry.hexes import Hex
from battlemap.model.english import joined, words
from battlemap.model.hexmap import HexMap, hex_name
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario

_COUNTED = ("landing-zone", "wormhole")
"""The rules count on how many there are of these. Of any other kind, one will do."""


def wrong_ground(scenario: Scenario, layout: Layout) -> str:
    """Why the two cannot go together at all, if one is for hexes and the other is not."""
    if scenario.hexes and layout.terrain:
        return f"{scenario.name} is played on hexes, and this table has terrain instead"
    return f"{scenario.name} is not played on hexes" if layout.hexes and not scenario.hexes else ""


def lacks(scenario: Scenario, layout: Layout) -> list[str]:
    """Each reason why the scenario cannot be played on the layout, as a sentence."""
    if fault := wrong_ground(scenario, layout):
        return [f"{fault}."]
    if not (scenario.hexes and layout.hexes):
        return []
    hexmap = layout.hexes.on(layout.table)
    return [*_missing(scenario.hexes.on(scenario.table), hexmap), *_misplaced(scenario, hexmap)]


def _missing(own: HexMap, hexmap: HexMap) -> Iterator[str]:
    for (kind, side), wanted in Counter((named.kind, named.side) for named in own.named).items():
        found = sum(named.kind == kind and named.side in (side, None) for named in hexmap.named)
        what = " ".join(filter(None, [side, words(kind), "hex"]))
        if kind in _COUNTED and found != wanted:
            yield f"The map needs {wanted} {what}{'es' if wanted > 1 else ''}, and has {found or 'none'}."
        elif not found:
            yield f"The map needs at least one {what}."


def _misplaced(scenario: Scenario, hexmap: HexMap) -> Iterator[str]:
    firm = [named for named in hexmap.named if _is_firm(hexmap, named.hex)]
    for named in hexmap.named:
        if named not in firm:
            yield f"{named.name} is on lava, at {hex_name(named.hex)}."
        elif named.kind in ("entry", "exit") and len(hexmap.neighbours(named.hex)) == 6:
            yield f"{named.name}, at {hex_name(named.hex)}, is not on an edge of the map."
    if not firm:
        return
    first = min(firm, key=lambda named: named.kind not in ("entry", "wormhole"))
    reached = _walked_from(hexmap, first.hex)
    cut_off = [hex_name(named.hex) for named in firm if named.hex not in reached]
    cut_off += [f"the {way.edge} edge" for way in scenario.edges if reached.isdisjoint(hexmap.edge(way.edge))]
    if cut_off:
        yield f"Lava bars every way from {hex_name(first.hex)} to {joined(cut_off)}."


def _is_firm(hexmap: HexMap, of: Hex) -> bool:
    """A road bridges lava."""
    return hexmap.terrain(of) != "lava" or hexmap.has_road(of)


def _walked_from(hexmap: HexMap, start: Hex) -> set[Hex]:
    reached, front = {start}, [start]
    while front:
        onward = {near for near in hexmap.neighbours(front.pop()) if _is_firm(hexmap, near)} - reached
        reached |= onward
        front += onward
    return reached
