"""A copy of the first release, which git supplies, for measuring this version beside it."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RELEASE = "34a8d55"
PROJECT = Path(__file__).resolve().parents[2]


@contextmanager
def first_release() -> Iterator[Path | None]:
    """Its folder, or None if it cannot be had."""
    with tempfile.TemporaryDirectory() as folder:
        archive, release = Path(folder, "release.zip"), Path(folder, "release")
        if not shutil.which("git") or subprocess.call(
            ["git", "archive", "-o", archive, RELEASE], cwd=PROJECT
        ):
            print(f"Not measured: it needs git, and a clone that has {RELEASE}.")
            yield None
        else:
            shutil.unpack_archive(archive, release)
            yield release
