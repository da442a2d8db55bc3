"""The fields of a piece that do nothing for its kind. They are reported, since old files must still open."""

from collections.abc import Iterable, Iterator

from battlemap.geometry.plane import EPSILON, STEP
from battlemap.model.terrain import Piece, Section
from battlemap.model.terrain_parts import ENCLOSURES, RUIN_FLOOR, leaf_of

_USUAL_THICKNESS = Section.model_fields["thickness"].default

Unused = Iterator[tuple[str, str]]
"""Each field, and why it does nothing."""


def unused_fields(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    """A sentence for each, with the pieces that it is true of."""
    found: dict[str, list[Piece]] = {}
    for piece in pieces:
        for field, why in _of_piece(piece):
            found.setdefault(f"`{field}` does nothing on {piece.title}: {why}.", []).append(piece)
        for number, part in enumerate(piece.parts, 1):
            for field, why in _of_section(part, has_walls=False):
                text = f"`{field}` does nothing on part {number} of {piece.title}: {why}."
                found.setdefault(text, []).append(piece)
    return found


def _of_piece(piece: Piece) -> Unused:
    has_walls = piece.kind in ENCLOSURES or (piece.kind == "ruin" and not piece.parts)
    yield from _of_section(piece, has_walls)
    # A copy, or a piece from a catalogue, has `roof` set though nobody wrote it, and `from_scenario` too.
    is_written = "roof" in piece.model_fields_set and "from_scenario" not in piece.model_fields_set
    if piece.kind != "room" and (is_written or not piece.roof):
        yield "roof", "only a room has one, so add a `floor` to its `parts`"
    if piece.kind == "room" and piece.standable and not piece.roof:
        yield "standable", "it has no roof"
    if piece.kind == "ruin" and piece.parts and piece.height and piece.sight not in ("blocks", "obscures"):
        tops = (part.nature.height for part in piece.parts)
        if piece.height > piece.bottom + RUIN_FLOOR and all(
            abs(top - piece.height) > EPSILON for top in tops
        ):
            yield "height", "each of its `parts` has a height of its own"
    if not all(leaf_of(piece, door) for door in piece.doors):
        yield "doors", "one is where there is no wall"


def _of_section(section: Section, has_walls: bool) -> Unused:
    nature = section.nature
    if section.thickness != _USUAL_THICKNESS and not (section.line or has_walls):
        yield "thickness", "it is as thick as its outline"
    if section.sight in ("blocks", "obscures") and nature.height <= section.bottom and nature.form != "slab":
        yield "sight", "give it a `height`"
    if section.climbable and not (nature.standable or nature.form == "solid" or has_walls):
        yield "climbable", "it has no walls to climb, and is not `standable`"
    if nature.form == "slab":
        if section.bottom:
            yield "bottom", "it is a thin slab at its `height`"
        if section.cover not in (None, "none"):
            yield "cover", "a slab shelters nobody who is on it, so add a `barricade` there"
        if section.movement == "impassable":
            yield "movement", "write `standable: false` to keep models off a slab"
    elif nature.form == "solid":
        if section.movement == "free" and nature.standable and section.kind != "room":
            yield "movement", "what is `standable` cannot be walked through"
        if nature.height <= STEP and section.kind != "island":
            why = f"whatever is {STEP:g}″ high or less is stepped over"
            if section.movement == "impassable":
                yield "movement", why
            if section.climbable is False:
                yield "climbable", why
