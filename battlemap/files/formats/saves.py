"""Saved tables. A save holds its scenario, its terrain and every event, so it needs no other file."""

import json
from pathlib import Path

from battlemap.files.errors import BadInput
from battlemap.files.formats.portraits import spell_once, spell_out
from battlemap.files.formats.save_pictures import restore_repeats, shorten_repeats
from battlemap.files.formats.save_upgrade import as_recorded, upgraded
from battlemap.files.storage.documents import Document, format_of, read_document
from battlemap.files.storage.overwrite_guard import allow_replacing
from battlemap.files.storage.reading import LARGEST_FILE
from battlemap.files.storage.writing import write_file
from battlemap.files.storage.yaml_text import refuse_crowded_json
from battlemap.model.game.history import History
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.match import Match

SUFFIX = ".battlemap"


def _text_of(history: History) -> str:
    """JSON with each step on a line of its own, so that a fault's line means something."""
    fields = [f'"format": "{format_of("save")}"']
    data = shorten_repeats(as_recorded(history).model_dump(mode="json", exclude_none=True))
    for key, value in data.items():
        if isinstance(value, list):
            lines = (f"\n  {json.dumps(entry, ensure_ascii=False)}" for entry in value)
            fields.append(f'"{key}": [{",".join(lines)}]')
        else:
            fields.append(f'"{key}": {json.dumps(value, ensure_ascii=False)}')
    return spell_once("{" + ",\n ".join(fields) + "}\n")


def save_match(match: Match, path: Path | str) -> None:
    """Replaces whatever is there, unless that is a file of ours of another kind."""
    allow_replacing(Path(path), "save")
    save_history(match.history, Path(path))


def save_history(history: History, path: Path) -> None:
    text = _text_of(history)
    refuse_crowded_json(text, path)
    if len(text.encode()) > LARGEST_FILE:
        raise BadInput(
            f"would pass the limit of {LARGEST_FILE // 1_000_000} MB, and could not be opened again", path
        )
    write_file(path, text, "save")


def match_from(document: Document) -> Match:
    restore_repeats(document.data)
    spell_out(document.data, document.text)
    history = document.to("save", History)
    try:
        match = Match(upgraded(history))
        # Worked out now, while a fault can still be laid to the file.
        _ = match.state.scene.pieces, ruleset_in(match.state)
    except ValueError as error:
        raise document.fault(f"is damaged: {str(error).splitlines()[0]}", "steps") from None
    return match


def load_match(path: Path | str) -> Match:
    return match_from(read_document(Path(path)))
