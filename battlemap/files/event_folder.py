"""A folder with a layout for each table, which opens as an event of one round."""

import re
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from battlemap.files.default_set_up import scene_for
from battlemap.files.errors import BadInput
from battlemap.files.folders import yaml_among
from battlemap.files.formats.layouts import layout_from
from battlemap.files.importing.wording import tidy_name
from battlemap.files.storage.documents import Document, read_document
from battlemap.files.tournament_edits import tournament_of
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.tournament import MOST_TABLES, Tournament


def table_file_names(tables: int) -> Iterator[str]:
    """Without end, and with digits enough for that many to sort in order."""
    return (f"table-{number:0{max(2, len(str(tables)))}}.yaml" for number in count(1))


def numbered_tables(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.yaml") if re.fullmatch(r"table-\d{2,3}", path.stem))


def event_around(path: Path) -> list[Path]:
    """The tables in its folder, if it is one of several that are named as an event's are."""
    tables = numbered_tables(path.parent)
    return tables if path in tables and tables[1:] else []


def layout_documents(folder: Path, most: int) -> list[Document]:
    """The folder's own, with table-2 before table-10. Other files, such as a collection, are passed over."""
    try:
        paths = yaml_among(folder.iterdir())
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}", folder) from None
    if len(paths) > 2 * most:
        raise BadInput(f"has too many files: it may hold {most} tables at most", folder)
    paths.sort(key=lambda path: re.sub(r"\d+", lambda run: run[0].zfill(20), path.stem.casefold()))
    return [document for document in map(read_document, paths) if document.kind == "layout"]


def layouts_in(folder: Path) -> dict[Path, Layout]:
    layouts = layout_documents(folder, MOST_TABLES)
    if not 1 <= len(layouts) <= MOST_TABLES:
        raise BadInput(f"has {len(layouts)} layouts, and an event is 1 to {MOST_TABLES} tables", folder)
    tables = {document.path: layout_from(document) for document in layouts}
    if path := next((path for path, layout in tables.items() if not layout.board.takes_terrain), None):
        raise BadInput("is a hex map, and those are painted one at a time: open the file itself", path)
    return tables


def tournament_in(folder: Path, scene_of: Callable[[Layout], Scene] = scene_for) -> Tournament:
    """It is named as its tables say, or else after the folder."""
    layouts, given = layouts_in(folder).values(), folder.resolve().name
    name = next(
        (layout.event for layout in layouts if layout.event), "" if given == "event" else tidy_name(given)
    )
    return tournament_of(name, [scene_of(layout) for layout in layouts])
