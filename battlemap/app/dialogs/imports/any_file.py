"""Choosing a force or a layout from a file, whether it is ours or another program's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.imports.collection import CollectionImport
from battlemap.app.dialogs.imports.force import ForceImport
from battlemap.app.dialogs.imports.text_encoding import EncodingImport
from battlemap.app.dialogs.imports.vtt_map import MapImport
from battlemap.app.dialogs.progress import Progress
from battlemap.app.shell.window import Window
from battlemap.app.ui.clipboard import clipboard_text, list_paster
from battlemap.app.ui.controls import Action, Run
from battlemap.files.errors import BadInput
from battlemap.files.formats.collections import load_collection
from battlemap.files.formats.forces import load_force
from battlemap.files.formats.layouts import load_layout
from battlemap.files.importing.any_format import (
    CLIPBOARD,
    ImportOptions,
    Listing,
    read_clipboard,
    read_foreign,
)
from battlemap.files.importing.import_result import Imported, ImportedCollection, ImportedForce, ImportedMap
from battlemap.files.importing.text_encodings import UnknownEncoding
from battlemap.files.storage.foreign_files import FORCES, MAPS, SHEETS, is_foreign
from battlemap.model.collection import Collection
from battlemap.model.english import with_article
from battlemap.model.forces.force import Force
from battlemap.model.layout import Layout
from battlemap.model.rulebooks.rulebook import Rulebook

_OURS = (".yaml", ".yml")


def import_file(
    window: Window,
    source: Path | str,
    *,
    force: Callable[[Force], object] | None = None,
    layout: Callable[[Path], object] | None = None,
    collection: Callable[[Collection], object] | None = None,
    rulebook: Rulebook | None = None,
) -> None:
    """Reads it behind a progress bar, shows what it holds, and hands that to whichever of these takes it.

    The `source` is a file, or text that was pasted.
    """
    path = source if isinstance(source, Path) else CLIPBOARD

    def read(encoding: str) -> Imported | dict[str, str]:
        listing: Listing | None = None if force and collection else "collection" if collection else "force"
        options = ImportOptions(listing=listing, encoding=encoding, may_guess_encoding=False)
        try:
            return read_foreign(path, options) if source is path else read_clipboard(str(source), options)
        except UnknownEncoding as doubt:
            return doubt.readings()

    def begin(encoding: str) -> None:
        window.show(
            Progress(
                window,
                f"Reading {path.name}" if source is path else "Reading the list",
                lambda _: read(encoding),
                partial(show, encoding),
            )
        )

    def show(encoding: str, found: Imported | dict[str, str]) -> None:
        match found:
            case dict():
                window.show(EncodingImport(window, path.name, found, begin))
            case ImportedForce(entries=()):
                raise BadInput(" ".join(["has no models, and a force needs one.", *found.notes]), path)
            case ImportedForce() if force:
                window.show(ForceImport(window, found, force, rulebook))
            case ImportedMap() if layout and source is path:
                window.show(MapImport(window, path, found, layout, encoding))
            case ImportedCollection() if collection:
                window.show(CollectionImport(window, found, collection))
            case _:
                raise BadInput(f"is {with_article(found.kind)}, which is of no use here", path)

    begin("")


def _choose(
    window: Window,
    title: str,
    foreign: tuple[str, ...],
    load: Callable[[Path], object],
    bring_in: Callable[[Path], object],
    paste: Run | None = None,
) -> None:
    def chosen(path: Path) -> object:
        return bring_in(path) if is_foreign(path) else load(path)

    window.show(FileDialog(window, title, (*_OURS, *foreign), chosen, paste=paste))


def choose_force(window: Window, take: Callable[[Force], object], rulebook: Rulebook | None = None) -> None:
    title = "Open a force, a roster or a spreadsheet"
    bring_in = partial(import_file, window, force=take, rulebook=rulebook)
    _choose(
        window,
        title,
        FORCES,
        lambda path: take(load_force(path)),
        bring_in,
        partial(paste_force, window, take, rulebook),
    )


def paste_force(window: Window, take: Callable[[Force], object], rulebook: Rulebook | None = None) -> None:
    import_file(window, clipboard_text(), force=take, rulebook=rulebook)


def force_sources(window: Window, take: Callable[[Force], object], rulebook: Rulebook | None) -> list[Action]:
    """For any menu of forces."""
    return [
        Action("From a file…", "", partial(choose_force, window, take, rulebook)),
        list_paster(partial(paste_force, window, take, rulebook)),
    ]


def choose_layout(window: Window, take: Callable[[Layout], object]) -> None:
    def load(path: Path) -> object:
        return take(load_layout(path))

    title = "Open a layout or a Universal VTT map"
    _choose(window, title, MAPS, load, partial(import_file, window, layout=load))


def choose_collection(window: Window, take: Callable[[Collection], object]) -> None:
    title, bring_in = "Load a collection or a spreadsheet", partial(import_file, window, collection=take)
    _choose(window, title, SHEETS, lambda path: take(load_collection(path)), bring_in)
