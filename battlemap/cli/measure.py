"""`battlemap measure`: range, contact, sight and path between two models on a layout."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from battlemap.cli.arguments.values import argument, parsed, switch, takes
from battlemap.cli.output.text import print_json
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.geometry.bases import Figure
    from battlemap.model.battlefield import Battlefield


def measure(
    layout: Annotated[Path, argument("LAYOUT", "A layout file.")],
    start: Annotated[str, takes("X,Y", "The first model's centre.", "--from")],
    end: Annotated[str, takes("X,Y", "The second model's centre.", "--to")],
    base: Annotated[str, takes("B", "30mm, 75x42mm (oval) or rect:3x1.")] = "30mm",
    to_base: Annotated[str | None, takes("B", "By default, the first model's.")] = None,
    height: Annotated[str, takes("H", "How tall the first model is.")] = "1.25",
    to_height: Annotated[str | None, takes("H", "By default, the first model's.")] = None,
    facing: Annotated[float, takes("DEGREES", "Anticlockwise from east.")] = 0.0,
    to_facing: Annotated[float | None, takes("DEGREES", "By default, the first model's.")] = None,
    level: Annotated[str | None, takes("H", "The floor it is on; by default the lowest.")] = None,
    to_level: Annotated[str | None, takes("H", "By default, the lowest there.")] = None,
    as_json: Annotated[bool, switch("--json", "For scripts.")] = False,
) -> None:
    """Measure range, contact, sight and path between two models."""
    from battlemap.files.formats.layouts import load_layout
    from battlemap.geometry.ranges import distance, in_contact
    from battlemap.model.game.scene import Scene
    from battlemap.model.lengths import spell_length
    from battlemap.rules.table.routes import extras_of
    from battlemap.rules.table.sight import wording_of

    field = Scene(layout=load_layout(layout)).field
    first = _figure(field, "--from", "--", start, base, height, facing, level)
    turn = facing if to_facing is None else to_facing
    second = _figure(field, "--to", "--to-", end, to_base or base, to_height or height, turn, to_level)
    gap = distance(first, second)
    verdict = field.sightlines.verdict(first, second)
    path = field.ground.route(first, second.at, level=second.level, climb=False, difficult=False)
    move = field.ground.route(first, second.at, level=second.level)
    found = {
        "distance": round(gap, 4),
        "contact": in_contact(first, second),
        "sight": verdict.clear,
        "path": round(path.length, 4) if path else None,
        "move": round(move.cost, 4) if move else None,
        "line": verdict.line and [[round(x, 4), round(y, 4)] for x, y in verdict.line],
        "blocked_by": verdict.blocked_by,
        "reason": verdict.reason,
        "cover": verdict.cover,
        "levels": [first.level, second.level],
    }
    if as_json:
        print_json(found)
        return
    print(f"Distance  {spell_length(gap, places=3)}{', in contact' if found['contact'] else ''}")
    print(f"Sight     {wording_of(verdict)}")
    way = path and f"{spell_length(path.length, places=3)}, round impassable terrain"
    print(f"Path      {way or 'none without climbing'}")
    extras = f", with {extras_of(move)}" if move and extras_of(move) else ""
    print(f"Move      {spell_length(move.cost, places=3) + extras if move else 'there is no way there'}")


def _figure(
    field: "Battlefield",
    flag: str,
    prefix: str,
    at: str,
    base: str,
    height: str,
    facing: float,
    level: str | None,
) -> "Figure":
    from dataclasses import replace

    from battlemap.geometry.bases import Figure
    from battlemap.model.lengths import parse_base, parse_length, parse_point, spell_length

    centre, tall = parsed(flag, parse_point, at), parsed(f"{prefix}height", parse_length, height)
    if not field.open_ground.holds(centre):
        raise BadInput(
            f"{flag}: {at} is off the table, which is {field.table.width:g} by {field.table.depth:g} inches"
        )
    if tall <= 0:
        raise BadInput(f"{prefix}height: a model's height is more than 0")
    if not abs(facing) <= 3600:
        raise BadInput(f"{prefix}facing: give degrees, from 0 to 360")
    figure = Figure(parsed(f"{prefix}base", parse_base, base), centre, facing, tall)
    if level is None:
        return field.standing(figure)
    figure = field.standing(replace(figure, level=(wanted := parsed(f"{prefix}level", parse_length, level))))
    if abs(figure.level - wanted) > 0.01:
        floors = " or ".join(spell_length(floor, places=2) for floor in field.levels.at(figure))
        raise BadInput(f"{prefix}level: at {at} a model can stand at {floors or 'no level'}")
    return figure
