"""Layout files, and the catalogue of pieces that they draw on."""

import os
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import Any

from battlemap.files.errors import BadInput
from battlemap.files.folders import ASSETS, yaml_files
from battlemap.files.published_layouts import is_published_name, published_layout
from battlemap.files.storage.documents import Document, as_yaml, read_document
from battlemap.files.storage.writing import write_file
from battlemap.model.frozen import as_word
from battlemap.model.hex_plan import HexPlan
from battlemap.model.layout import Catalogue, Layout
from battlemap.model.terrain import Piece


@cache
def bundled_pieces() -> dict[str, Piece]:
    """The catalogue that comes with the product, by id."""
    catalogues = (read_document(path).to("catalogue", Catalogue) for path in yaml_files(ASSETS / "terrain"))
    return {name: piece for catalogue in catalogues for name, piece in catalogue.by_id().items()}


def catalogue_from(document: Document) -> Catalogue:
    """A user's, whose pieces may start from bundled ones."""
    return document.to("catalogue", Catalogue, catalogue=bundled_pieces())


@cache
def bundled_layouts() -> tuple[Layout, ...]:
    return tuple(load_layout(path) for path in yaml_files(ASSETS / "layouts"))


def ready_files() -> dict[str, Path]:
    return {path.stem: path for path in yaml_files(ASSETS / "layouts")}


@cache
def ready_layout(name: str) -> Layout:
    """A bundled one, by the name of its file, or a published one."""
    if is_published_name(name):
        return published_layout(name)
    if name not in (paths := ready_files()):
        others = "and those that `battlemap list --layouts` lists"
        raise BadInput(f"there is no ready layout “{name}”; there are {', '.join(sorted(paths))}, {others}")
    return load_layout(paths[name])


def names_ready_layout(path: Path | str) -> bool:
    """A file of that name comes first."""
    name = as_word(Path(path).as_posix())
    return not os.path.lexists(path) and (is_published_name(name) or name in ready_files())


def layout_from(document: Document) -> Layout:
    layout = document.to("layout", Layout, catalogue=bundled_pieces())
    for index, piece in enumerate(layout.terrain):
        if not piece.region.intersects(layout.table.region):
            raise document.fault(
                f"“{piece.title}” lies wholly off the {layout.table.spell()} table", "terrain", index
            )
    return layout if layout.name else layout.but(name=document.path.stem[:100])


def load_layout(path: Path | str) -> Layout:
    """From a file, or by the name of a ready or a published layout."""
    if names_ready_layout(path):
        return ready_layout(as_word(Path(path).as_posix()))
    return layout_from(read_document(Path(path)))


def save_layout(layout: Layout, path: Path | str) -> None:
    write_file(Path(path), layout_text(layout), "layout")


def layout_text(layout: Layout) -> str:
    pictures = {"picture": layout.picture, "tracing": layout.tracing}
    data = layout.model_dump(mode="json", exclude_defaults=True, exclude={"terrain", "hexes", *pictures})
    if layout.hexes:
        text = as_yaml("layout", data) + _hexes_as_typed(layout.hexes)
    else:
        text = as_yaml("layout", data | {"terrain": [entry_for(piece) for piece in layout.terrain]})
    for key, mat in pictures.items():
        if mat:  # Last and by hand: it is one very long line, which YAML is slow to write.
            text += f"{key}:\n  width: {mat.width}\n  depth: {mat.depth}\n  jpeg: {mat.jpeg}\n"
    return text


def _hexes_as_typed(plan: HexPlan) -> str:
    """With the rows staggered as they are on the map, so that the file is a picture of it."""
    rows = [f'  - "{" " * ((len(plan.rows) - n) % 2)}{row}"' for n, row in enumerate(plan.rows, 1)]
    roads = (["roads:"] if plan.roads else []) + [f"  - [{', '.join(road)}]" for road in plan.roads]
    places = as_yaml("layout", plan.model_dump(mode="json", exclude_defaults=True, include={"places"}))
    return "hexes:\n" + indent("\n".join(["rows:", *rows, *roads, *places.split("\n")[1:]]), "  ")


def entry_for(piece: Piece) -> dict[str, Any]:
    """A piece as a file lists it: a bundled one by its id, any other in full, so the file stands alone."""
    entry = piece.model_dump(mode="json", exclude_defaults=True)
    if original := bundled_pieces().get(piece.piece or ""):
        known = original.model_dump(mode="json", exclude_defaults=True)
        if known.keys() <= entry.keys():
            entry = {key: value for key, value in entry.items() if key == "piece" or known.get(key) != value}
    return {key: entry[key] for key in ("piece", "kind", "name", "at", "angle") if key in entry} | entry
