"""Other people's programs to compare with, each in an environment of its own."""

import hashlib
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

INSTALL_SECONDS = 600


class PeerFailed(Exception):
    """The peer could not be installed, or stopped with an error."""


class PeerTooSlow(PeerFailed):
    """The peer ran past its time limit."""


def environment(packages: Sequence[str]) -> Path:
    """The Python of a cached environment that holds `packages`, made on first use."""
    key = hashlib.sha256(" ".join([sys.version, *sorted(packages)]).encode()).hexdigest()[:12]
    folder = user_cache_path("battlemap") / "peers" / key
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    ready = folder / "ready"
    if not ready.exists():
        uv = [sys.executable, "-m", "uv", "--quiet"]
        try:
            _call([*uv, "venv", "--clear", "--python", sys.executable, str(folder)], INSTALL_SECONDS)
            _call([*uv, "pip", "install", "--python", str(python), *packages], INSTALL_SECONDS)
        except PeerFailed as error:
            raise PeerFailed(f"could not install {', '.join(packages)}: {error}") from error
        ready.touch()
    return python


def run_peer(packages: Sequence[str], script: str, given: object, seconds: float) -> Any:
    """Run the source text `script` with `packages` installed.

    The script reads `given` as JSON on standard input, and prints its answer as JSON on its last line.
    """
    output = _call([str(environment(packages)), "-I", "-c", script], seconds, json.dumps(given))
    return json.loads(output.splitlines()[-1])


def _call(command: list[str], seconds: float, text: str = "") -> str:
    try:
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise PeerTooSlow(f"no answer in {seconds:g} s") from None
    if done.returncode:
        lines = done.stderr.strip().splitlines()
        raise PeerFailed(lines[-1] if lines else f"exit status {done.returncode}")
    return done.stdout
