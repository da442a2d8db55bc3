"""The home folder's `tables` and `decks`: plain text, each with its name on the first line."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from battlemap.files.errors import BadInput
from battlemap.files.folders import home
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.writing import file_name_for, make_folder, unused_path, write_file
from battlemap.model.game.random_lists import ListKind, RandomList


def _kept(kind: ListKind) -> Iterator[tuple[Path, str, str]]:
    for path in sorted((home() / f"{kind}s").glob("[!.]*.txt")):
        with suppress(BadInput):
            name, _, text = read_text(path).strip().partition("\n")
            yield path, name.strip(), text


def own_lists(kind: ListKind) -> list[tuple[str, str]]:
    """The name and the text of each. They are checked when they are used, where a fault can be mended."""
    return [(name, text) for _, name, text in _kept(kind) if name]


def keep_list(kept: RandomList) -> None:
    """In place of any of that name."""
    folder = home() / f"{kept.kind}s"
    make_folder(folder)
    same = (path for path, name, _ in _kept(kept.kind) if name == kept.name)
    path = next(same, None) or unused_path(folder, file_name_for(kept.name), ".txt")
    write_file(path, f"{kept.name}\n{kept.text}\n")
