"""Keeps what a release promises in tests/released/VERSION: its saves, its other files and its public surface.

    python tools/keep_release VERSION

Run it once, on the code that is released. It takes about five minutes.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT))

from files import keep_files  # noqa: E402
from saves import keep_saves  # noqa: E402

from tests.released import surface  # noqa: E402
from tests.released.kept import unpack_into  # noqa: E402


def keep_surface(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        unpack_into(Path(scratch), folder / "files.tar.xz")
        keys = list(surface.json_lines(scratch))
    lines = dict.fromkeys(
        [*surface.python_lines(), *surface.command_lines(), *keys, *surface.scenario_lines()]
    )
    (folder / "surface.txt").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(f"{len(lines)} lines of public surface")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("version")
    folder = ROOT / "tests" / "released" / parser.parse_args().version
    folder.mkdir(exist_ok=True)
    for name, keep in {
        "files.tar.xz": keep_files,
        "surface.txt": keep_surface,
        "saves.tar.xz": keep_saves,
    }.items():
        if (folder / name).exists():
            print(f"{name} is already kept, and is never made again")
            continue
        with tempfile.TemporaryDirectory() as home:
            os.environ["BATTLEMAP_HOME"] = home
            keep(folder)


if __name__ == "__main__":
    main()
