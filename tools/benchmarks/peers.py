"""Other people's programs to compare with, each in an environment of its own."""

import hashlib
import json
import os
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


def environment(packages: Sequence[str], build_tools: Sequence[str] = ()) -> Path:
    """The Python of a cached environment that holds `packages`, made on first use.

    `build_tools` are packages whose programs must be on the path while the others are compiled.
    """
    key = hashlib.sha256(" ".join([sys.version, *sorted(packages)]).encode()).hexdigest()[:12]
    folder = user_cache_path("battlemap") / "peers" / key
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    ready = folder / "ready"
    if not ready.exists():
        uv = [sys.executable, "-m", "uv", "--quiet"]
        try:
            _call([*uv, "venv", "--clear", "--python", sys.executable, str(folder)], INSTALL_SECONDS)
            for wanted in filter(None, (build_tools, packages)):
                install = [*uv, "pip", "install", "--python", str(python), *wanted]
                _call(install, INSTALL_SECONDS, programs=python.parent)
        except PeerFailed as error:
            raise PeerFailed(f"could not install {', '.join(packages)}: {error}") from error
        ready.touch()
    return python


def run_peer(
    packages: Sequence[str], script: str, given: object, seconds: float, build_tools: Sequence[str] = ()
) -> Any:
    """Run the source text `script` with `packages` installed.

    The script reads `given` as JSON on standard input, and prints its answer as JSON on its last line.
    """
    output = _call([str(environment(packages, build_tools)), "-I", "-c", script], seconds, json.dumps(given))
    return json.loads(output.splitlines()[-1])


def _call(command: list[str], seconds: float, text: str = "", programs: Path | None = None) -> str:
    variables = dict(os.environ)
    if programs:
        variables["PATH"] = os.pathsep.join([str(programs), *os.get_exec_path()])
    try:
        done = subprocess.run(
            command, input=text, capture_output=True, text=True, timeout=seconds, env=variables
        )
    except subprocess.TimeoutExpired:
        raise PeerTooSlow(f"no answer in {seconds:g} s") from None
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line and not line.startswith("hint:")]
        raise PeerFailed(lines[-1] if lines else f"exit status {done.returncode}")
    return done.stdout
