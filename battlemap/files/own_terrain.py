"""The user's own pieces and collection, which are kept in the home folder."""

from pathlib import Path
from typing import NamedTuple

from battlemap.files.errors import BadInput
from battlemap.files.folders import home, yaml_files
from battlemap.files.formats.collections import load_collection, save_collection
from battlemap.files.formats.layouts import catalogue_from, entry_for
from battlemap.files.storage.documents import read_document
from battlemap.files.storage.locking import locked
from battlemap.files.storage.writing import file_name_for, make_folder, numbered, write_document
from battlemap.model.collection import Collection
from battlemap.model.layout import Catalogue
from battlemap.model.terrain import Piece


class OwnPieces(NamedTuple):
    by_id: dict[str, Piece]
    faults: list[BadInput]
    """One for each file that was left out."""


def _catalogue_file() -> Path:
    return home() / "terrain" / "my-pieces.yaml"


def collection_file() -> Path:
    return home() / "collection.yaml"


def _read(path: Path) -> dict[str, Piece]:
    return catalogue_from(read_document(path)).by_id()


def own_pieces() -> OwnPieces:
    """From every catalogue in the home folder's `terrain`."""
    found = OwnPieces({}, [])
    for path in yaml_files(_catalogue_file().parent):
        try:
            found.by_id.update(_read(path))
        except BadInput as fault:
            found.faults.append(fault)
    return found


def kept_pieces() -> dict[str, Piece]:
    """Those in the catalogue that the editor writes. A broken one raises, and so is never replaced."""
    return _read(_catalogue_file()) if _catalogue_file().exists() else {}


def _write(pieces: dict[str, Piece]) -> None:
    catalogue = Catalogue(name="My pieces", pieces=tuple(pieces.values()))
    make_folder(_catalogue_file().parent)
    data = {"name": catalogue.name, "pieces": [entry_for(piece) for piece in catalogue.pieces]}
    write_document(_catalogue_file(), "catalogue", data)


def keep_piece(piece: Piece) -> Piece:
    """Returns it with its id. It replaces the kept piece that it came from, unless it has been renamed."""
    with locked(_catalogue_file()):
        kept = kept_pieces()
        key = piece.piece
        if key is None or key not in kept or kept[key].title != piece.title:
            stem, taken = f"my-{file_name_for(piece.title)}", own_pieces().by_id
            key = next(key for key in numbered(stem) if key not in taken)
        kept[key] = piece.but(piece=key)
        _write(kept)
    return kept[key]


def forget_piece(key: str) -> None:
    with locked(_catalogue_file()):
        _write({other: piece for other, piece in kept_pieces().items() if other != key})


def own_collection() -> Collection:
    return load_collection(collection_file()) if collection_file().exists() else Collection(name="My terrain")


def remember_collection(collection: Collection) -> None:
    make_folder(home())
    save_collection(collection, collection_file())
