#!/usr/bin/env python3
"""Runs battlemap from a checkout, first installing its locked dependencies into `.venv` if need be.

python3 run.py              the window
python3 run.py list         any other command
python3 run.py --test       the tests; further arguments go to pytest
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("BATTLEMAP_VENV") or ROOT / ".venv").absolute()
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Does nothing if the lock file and the project are as they were last time."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("requirements.lock", "pyproject.toml"))
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamps = [ENVIRONMENT / f"installed{each}" for each in (extra, "[test]")]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing battlemap's dependencies into {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if (
        not PYTHON.exists()
        or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode
    ):
        run_python(sys.executable, "-m", "venv", str(ENVIRONMENT))
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary", ":all:"]
    run_python(str(PYTHON), *pip, "-c", "requirements.lock", "-e", f".{extra}")
    stamps[0].write_text(wanted)


def run_python(*command: str) -> None:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        output = done.stdout + done.stderr
        sys.exit(f"{output}\nThe installation failed, for the reason above. {advice(output)}".strip())


def advice(output: str) -> str:
    """The first cause that fits: with no network, pip also says that nothing matches."""
    if sys.platform == "linux":
        no_pip = "Install your system's package for venv: on Debian and Ubuntu, python3-venv."
    else:
        no_pip = "This Python lacks pip. Install Python again, from python.org."
    system = {"win32": "Windows on x64", "darwin": "macOS 13 or later"}.get(sys.platform, "Linux with glibc")
    causes = {
        "ensurepip": no_pip,
        "No space left|not enough space": f"Free some space on the disk that holds {ENVIRONMENT}.",
        "Permission denied|Access is denied|Read-only": "Set BATTLEMAP_VENV to a folder that you can write.",
        "Long Path": "Move this folder to a shorter path, or set BATTLEMAP_VENV to one.",
        "connection broken|ConnectionError|timed out|SSLError": "Check your connection and any proxy.",
        "No matching distribution|ResolutionImpossible": (
            f"A dependency has no build for this Python. Use a 64-bit Python 3.11 to 3.15, for {system}."
        ),
    }
    return next((words for signs, words in causes.items() if re.search(signs, output)), "")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python may be asked to run this)
        sys.exit("battlemap needs Python 3.11 or later.")
    is_test = arguments[:1] == ["--test"]
    install("[test]" if is_test else "[wh40kdc]")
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
