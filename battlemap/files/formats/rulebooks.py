"""Rulebook files, and the bundled rulebooks."""

from pathlib import Path

from battlemap.files.folders import ASSETS
from battlemap.files.storage.documents import Document, read_document
from battlemap.model.rulebooks.rulebook import Rulebook


def rulebook_from(document: Document) -> Rulebook:
    return document.to("rulebook", Rulebook)


def load_rulebook(name: Path | str) -> Rulebook:
    """A file, or a bundled id."""
    bundled = ASSETS / "rulebooks" / f"{name}.yaml"
    return rulebook_from(read_document(bundled if bundled.is_file() else Path(name)))
