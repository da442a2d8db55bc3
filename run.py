#!/usr/bin/env python3
"""Runs battlemap from a checkout, first installing its locked dependencies into `.venv` if need be.

python3 run.py              the window
python3 run.py list         any other command
python3 run.py --test       the tests; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("BATTLEMAP_VENV") or ROOT / ".venv")
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Does nothing if the lock file and the project are as they were last time."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("requirements.lock", "pyproject.toml"))
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamps = [ENVIRONMENT / f"installed{each}" for each in (extra, "[dev]")]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing battlemap's dependencies into {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if (
        not PYTHON.exists()
        or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode
    ):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary", ":all:"]
    subprocess.run(
        [PYTHON, *pip, "-c", "requirements.lock", "-e", f".{extra}"], cwd=ROOT, stdout=sys.stderr, check=True
    )
    stamps[0].write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python may be asked to run this)
        sys.exit("battlemap needs Python 3.11 or later.")
    is_test = arguments[:1] == ["--test"]
    try:
        install("[dev]" if is_test else "")
    except subprocess.CalledProcessError:
        sys.exit(
            "The installation failed, for the reason above. Debian and Ubuntu need the python3-venv package."
        )
    if is_test:
        return subprocess.run(
            [PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT
        ).returncode
    command = [str(PYTHON), "-m", "battlemap", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
