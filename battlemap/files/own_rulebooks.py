"""For somebody who writes a rulebook: a copy to start from, the forces that suit it, and a sample attack."""

import re
from contextlib import suppress
from pathlib import Path

from battlemap.files.formats.forces import sample_forces
from battlemap.files.formats.rulebooks import (
    BUNDLED,
    all_rulebooks,
    attack_fault,
    load_rulebook,
    own_folder,
    rulebook_path,
)
from battlemap.files.own_scenarios import LONGEST_NAME, renamed
from battlemap.files.storage.locking import locked
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.writing import file_name_for, make_folder, numbered, unused_path, write_file
from battlemap.files.user_library import own_forces
from battlemap.model.forces.force import Force
from battlemap.model.rulebooks.matchups import Matchup, sample_matchup
from battlemap.model.rulebooks.profiles import fitted_force
from battlemap.model.rulebooks.rulebook import Rulebook


def text_of_copy(source: Path | str, name: str | None = None) -> tuple[str, str]:
    """The file as it was typed but for its name, and that name: by default, one that no other has.

    A bundled one also loses its description, which would not be true of the user's game.
    """
    book = load_rulebook(source)
    if name is None:
        stem = f"My {book.name.removeprefix('My ')}"[: LONGEST_NAME - 5].strip()
        taken = {each.name for each in all_rulebooks()}
        name = next(each for each in numbered(stem, "{} {}") if each not in taken)
    text = read_text(path := rulebook_path(source))
    if path.parent == BUNDLED:
        text = re.sub(r"(?m)^description:.*\n(  .*\n)*", f"description: Begun from “{book.name}”.\n", text)
    return renamed(text, name.strip()), name.strip()


def copy_rulebook(source: Path | str, name: str | None = None) -> Path:
    """Of a file or an id, to a new file in the user's folder. Its stem is its id."""
    make_folder(own_folder())
    with locked(own_folder()):
        text, name = text_of_copy(source, name)
        taken = {each.id for each in all_rulebooks()}
        path = unused_path(own_folder(), file_name_for(name).replace("_", "-")[:40], ".yaml", taken)
        write_file(path, text, "rulebook")
    return path


def forces_suited_to(book: Rulebook) -> list[Force]:
    """Those with its `system` whose stats it can read: the bundled ones, then the user's."""
    suited = []
    for force in (*sample_forces(book.system), *own_forces()) if book.system else ():
        with suppress(ValueError):
            if force.system == book.system and fitted_force(force, book):
                suited.append(force)
    return suited


def sample_attack(book: Rulebook, path: Path) -> Matchup | None:
    """The first that can be made, if any. Each is tried: one past a limit is a `BadInput` in that file."""
    samples, forces = [], forces_suited_to(book)
    for attack in book.attacks:
        try:
            samples.append(sample := sample_matchup(book, attack, forces))
            _ = sample.verdict
        except ValueError as error:
            raise attack_fault(path, attack, error) from None
    return min(samples, key=lambda sample: bool(sample.obstacle), default=None)
