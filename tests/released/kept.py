"""Reads what each release left in its folder here, and compares it with today's."""

import json
import tarfile
from functools import cache
from pathlib import Path

_FOLDERS = Path(__file__).parent.glob("[0-9]*")
RELEASES = sorted(_FOLDERS, key=lambda folder: [*map(int, folder.name.split("."))])


@cache
def unpacked(archive):
    """The bytes of each file in it, by name."""
    with tarfile.open(archive) as files:
        return {entry.name: files.extractfile(entry).read() for entry in files}


def as_json(value):
    """With each number rounded, since the last digits differ between systems."""
    return json.loads(json.dumps(value), parse_float=lambda digits: round(float(digits), 6))


def without_additions(now, then):
    """`now`, less the keys that `then` lacks at any depth: a later release may add to what it gives."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


def unpack_into(folder, archive):
    for name, content in unpacked(archive).items():
        (folder / name).write_bytes(content)
