"""Collection files: the pieces that somebody owns, with counts."""

from pathlib import Path

from battlemap.files.formats.layouts import bundled_pieces, entry_for
from battlemap.files.storage.documents import Document, read_document
from battlemap.files.storage.writing import write_document
from battlemap.model.collection import Collection


def collection_from(document: Document) -> Collection:
    collection = document.to("collection", Collection, catalogue=bundled_pieces())
    return collection if collection.name else collection.but(name=document.path.stem[:100])


def load_collection(path: Path | str) -> Collection:
    return collection_from(read_document(Path(path)))


def save_collection(collection: Collection, path: Path | str) -> None:
    pieces = [entry_for(owned.piece) | {"count": owned.count} for owned in collection.pieces]
    write_document(path, "collection", {"name": collection.name, "pieces": pieces})
