"""A spreadsheet of the terrain that somebody owns: catalogue pieces by name, and others by their size."""

import math
import re
from difflib import get_close_matches
from functools import cache

from battlemap.files.errors import check_limit, check_total
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.importing.import_result import Guess, ImportedCollection
from battlemap.files.importing.spreadsheets.columns import Headings, Sheet, SheetRow
from battlemap.files.importing.spreadsheets.forces import COUNT
from battlemap.files.importing.wording import LONGEST_NAME, remark, spelt, tidy_name
from battlemap.geometry.plane import Point, polar
from battlemap.model.collection import MOST_OF_A_PIECE, Collection, Owned, identity
from battlemap.model.layout import MOST_PIECES
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import NATURES
from battlemap.terrain.editing.custom_pieces import height_of, heightened

_SYNONYMS = {
    "name": "name piecename terrain terrainpiece scenery item piece id nom nombre description kind type",
    "count": COUNT,
    "piece": "piece id catalogue catalog catalogueid",
    "kind": "kind type terraintype category art",
    "width": "width w length l long breite largeur",
    "depth": "depth d length l tiefe lange profondeur",
    "height": "height h tall hohe hauteur",
    "diameter": "diameter dia",
    "size": "size footprint dimensions dims grosse",
    "themes": "themes theme",
}
COLLECTION_HEADINGS: Headings = {key: names.split() for key, names in _SYNONYMS.items()}
_OTHER_WORDS = {
    "building": "house hab tower bunker factory hut",
    "ruin": "ruined",
    "woods": "wood forest tree copse jungle",
    "barricade": "barrier sandbag fence hedge",
    "crate": "container box barrel",
    "wreck": "vehicle car",
    "water": "river pond lake stream",
    "road": "street track",
    "walkway": "bridge gantry",
    "cliff": "rock crag",
}
_KINDS = {word: kind for kind in NATURES for word in (kind, *_OTHER_WORDS.get(kind, "").split())}
ADVICE = "To bring in a row that is left out, use the catalogue’s name, or give it a width and a depth."
_NEARLY = 0.85
"""How alike two spellings are when one is plainly the other."""
_CIRCLE = [polar((0, 0), angle, 1) for angle in range(0, 360, 15)]
_MOST_HINTS = 20
_ROUNDED = ("woods", "hill", "crater", "rubble", "smoke", "island")
_ARTICLES = {"woods": "", "rubble": "", "smoke": "", "water": "", "island": "an "}
_ANY = Piece(kind="crate", outline=((0, 0), (1, 0), (0, 1)))
"""Stands in for a piece that is not known, so that its row's count is checked like any other."""


@cache
def _catalogue() -> dict[str, Piece]:
    pieces = bundled_pieces()
    return {spelt(piece.title): piece for piece in pieces.values()} | {spelt(k): p for k, p in pieces.items()}


def catalogued(name: str) -> Piece | None:
    """By its id or its name, even in the plural."""
    return _catalogue().get(spelt(name)) or _catalogue().get(spelt(name).removesuffix("s"))


def collection_from_sheet(sheet: Sheet) -> ImportedCollection:
    owned: list[Owned] = []
    kinds: list[str] = []
    renamed: list[str] = []
    unknown: list[tuple[SheetRow, int]] = []
    for row in sheet.present_rows():
        count = 1
        with sheet.reading_cell(row, "count"):
            count = Owned.model_validate({"piece": _ANY, "count": sheet.number(row, "count")}).count
        with sheet.reading(row):
            if piece := _piece(sheet, row, kinds):
                owned.append(Owned(piece=piece, count=count))
                if not _is_called(piece, row.name):
                    renamed.append(f"“{row.name}” as {piece.title}")
            else:
                unknown.append((row, count))
    if not owned:
        sheet.refuse_if_any_lost()
        for row, _ in unknown:
            raise sheet.fault(row, f"is not in the catalogue, so it needs a width and a depth{_hint(row)}")
    check_total(len(owned), MOST_PIECES, "sorts of piece", sheet.path, "lists")
    collection = Collection(name=tidy_name(sheet.path.stem), pieces=tuple(owned))
    check_limit(max(collection.counts().values(), default=0), MOST_OF_A_PIECE, "of one piece", sheet.path)
    first = {identity(each.piece): each.piece.title for each in reversed(owned)}
    twins = (
        f"{o.piece.title} as {name}" for o in owned if (name := first[identity(o.piece)]) != o.piece.title
    )
    left_out, guesses = _left_out(unknown)
    notes = [
        *left_out,
        *remark("Taken from the catalogue", renamed),
        *sheet.notes,
        *remark("These rows name no kind of terrain, so it is guessed", kinds),
        *remark("Counted together, as they are alike", twins),
    ]
    return ImportedCollection(collection, tuple(notes), tuple(guesses), len(unknown))


def _is_called(piece: Piece, name: str) -> bool:
    return spelt(piece.title) in (spelt(name), spelt(name).removesuffix("s"))


def _is_obvious(row: SheetRow, piece: Piece) -> bool:
    """An ending that is only the piece's id is not enough: an oil field is no crop field."""
    name = row.cells.get("piece", row.name)[:LONGEST_NAME]
    words, spellings = name.split(), [spelt(piece.title), spelt(piece.piece or "")]
    ends_so = any(_is_called(piece, " ".join(words[first:])) for first in range(len(words)))
    return ends_so or bool(get_close_matches(spelt(name), spellings, cutoff=_NEARLY))


def _likeliest(row: SheetRow) -> Piece | None:
    """The piece that the name ends with, as a shipping container is a container; or else one spelt so."""
    name = row.cells.get("piece", row.name)
    words = name[:LONGEST_NAME].split()
    near = get_close_matches(spelt(name), _catalogue(), n=1)
    endings = (" ".join(words[first:]) for first in range(1, len(words)))
    return next(filter(None, map(catalogued, [*endings, *near])), None)


def _hint(row: SheetRow) -> str:
    piece = _likeliest(row)
    return f"; the nearest is {piece.title}" if piece else ""


def _left_out(unknown: list[tuple[SheetRow, int]]) -> tuple[list[str], list[Guess]]:
    """A note for each of the first few, and one for all the rest."""
    notes, guesses = [], []
    for row, count in unknown[:_MOST_HINTS]:
        notes.append(
            f"Left out: {count} × “{row.name}” (line {row.line}), which the catalogue lacks{_hint(row)}."
        )
        if piece := _likeliest(row):
            guesses.append(
                Guess(row.name, notes[-1], Owned(piece=piece, count=count), _is_obvious(row, piece))
            )
    notes += remark(
        "Also left out", (f"{n} × “{row.name}” (line {row.line})" for row, n in unknown[_MOST_HINTS:])
    )
    return [*notes, ADVICE] if unknown else notes, guesses


def _piece(sheet: Sheet, row: SheetRow, kinds: list[str]) -> Piece | None:
    """None if the row has neither a name from the catalogue nor a size."""
    wanted = row.cells.get("piece", row.name)
    known = catalogued(wanted) or catalogued(row.name)
    outline, height = _shape(sheet, row)
    if outline is None and known is None:
        return None
    if outline is None and known:
        return known if height in (None, height_of(known)) else heightened(known, height or 0).but(piece=None)
    kind = _kind_in(row.cells.get("kind", ""))
    if kind is None:
        kind = known.kind if known else _kind_in(row.name) or "building"
        kinds.append(f"“{row.name}” plays as {_ARTICLES.get(kind, 'a ')}{kind}")
    if kind in _ROUNDED and outline and len(outline) == 4:
        outline = _rounded(*outline[2])
    themes = re.findall(r"[^,;\s]+", row.cells.get("themes", ""))
    return Piece.model_validate(
        {"kind": kind, "name": row.name, "outline": outline, "height": height, "themes": themes}
    )


def _rounded(east: float, north: float) -> list[Point]:
    """Between an oval and a rectangle, and as wide and deep as both."""
    fuller = ([math.copysign(abs(along) ** 0.75, along) for along in point] for point in _CIRCLE)
    return [(round(east * x, 4), round(north * y, 4)) for x, y in fuller]


def _kind_in(words: str) -> str | None:
    kinds = [
        _KINDS.get(word) or _KINDS.get(word.removesuffix("s"))
        for word in map(spelt, re.findall(r"\w+", words))
    ]
    return "ruin" if "ruin" in kinds else next(filter(None, reversed(kinds)), None)


def _shape(sheet: Sheet, row: SheetRow) -> tuple[list[Point] | None, float | None]:
    """The outline, about its centre, and the height."""
    lengths: dict[str, float] = {}
    for key in ("width", "depth", "height", "diameter", "size"):
        with sheet.reading_cell(row, key):
            lengths |= _lengths(sheet, row, key)
    width, depth, height, across = map(lengths.get, ("width", "depth", "height", "diameter"))
    height = height and round(height, 4)
    if width and depth:
        x, y = round(width / 2, 4), round(depth / 2, 4)
        return [(-x, -y), (x, -y), (x, y), (-x, y)], height
    if across:
        return [(round(x * across / 2, 4), round(y * across / 2, 4)) for x, y in _CIRCLE], height
    if width or depth:
        with sheet.reading_cell(row, "width" if width else "depth"):
            raise ValueError("a size needs both a width and a depth")
    return None, height


def _lengths(sheet: Sheet, row: SheetRow, key: str) -> dict[str, float]:
    """Those that the cell gives: a `size` holds two or three."""
    if not (cell := row.cells.get(key, "")[:60].lower()):
        return {}
    if key == "size":
        sides = re.split(r"[x×*]|by", cell)
        if len(sides) not in (2, 3):
            raise ValueError(f"“{cell}” is not a size: write 6x4, or 6x4x3 with its height")
        unit = re.sub(r"[\d.,\s]", "", sides[-1]) or sheet.unit_of(key)
        lengths = {
            k: sheet.measure(side, unit) for k, side in zip(("width", "depth", "height"), sides, strict=False)
        }
    else:
        lengths = {key: sheet.measure(cell, sheet.unit_of(key))}
    if any(length < 0 or (length == 0 and name != "height") for name, length in lengths.items()):
        raise ValueError(f"should be more than 0, not “{cell}”")
    return lengths
