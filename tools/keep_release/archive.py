"""Packs files so that the same content gives the same bytes."""

import io
import json
import lzma
import tarfile
from collections.abc import Mapping
from pathlib import Path


def json_bytes(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def pack(files: Mapping[str, bytes], path: Path) -> None:
    with tarfile.open(path, "w:xz", preset=9 | lzma.PRESET_EXTREME) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
