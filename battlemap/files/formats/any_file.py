"""Reads a file of ours without being told what it is."""

from collections.abc import Callable
from pathlib import Path

from battlemap.files.formats.campaigns import campaign_from
from battlemap.files.formats.collections import collection_from
from battlemap.files.formats.forces import force_from
from battlemap.files.formats.layouts import catalogue_from, layout_from, load_layout, names_ready_layout
from battlemap.files.formats.positions import position_from
from battlemap.files.formats.rulebooks import rulebook_from
from battlemap.files.formats.saves import match_from
from battlemap.files.formats.scenarios import scenario_from
from battlemap.files.formats.settings import Settings
from battlemap.files.formats.tournaments import tournament_from
from battlemap.files.storage.documents import Document, read_document
from battlemap.model.collection import Collection
from battlemap.model.layout import Catalogue, Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.terrain import Piece
from battlemap.model.tournament import Tournament

_READERS: dict[str, Callable[[Document], object]] = {
    "scenario": scenario_from,
    "layout": layout_from,
    "force": force_from,
    "rulebook": rulebook_from,
    "save": match_from,
    "position": position_from,
    "campaign": campaign_from,
    "event": tournament_from,
    "collection": collection_from,
    "catalogue": catalogue_from,
    "settings": lambda document: document.to("settings", Settings),
}


def load_any(path: Path) -> tuple[str, object]:
    """Its kind, and what it holds."""
    if names_ready_layout(path):
        return "layout", load_layout(path)
    document = read_document(path)
    return document.kind, _READERS[document.kind](document)


def pieces_in(held: object) -> tuple[Piece, ...]:
    """The terrain that a person may have written in a file."""
    match held:
        case Layout():
            return held.terrain
        case Tournament():
            return tuple(piece for layout in held.layouts.values() for piece in layout.terrain)
        case Catalogue():
            return held.pieces
        case Collection():
            return tuple(held.counts())
        case Scenario():
            return held.deployment().terrain
    return ()
