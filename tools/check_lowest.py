"""Installs the lowest version of each dependency that `pyproject.toml` allows, and runs `smoke.py`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, uv = Path(name), [sys.executable, "-m", "uv", "--quiet"]
        python = folder / "environment" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        subprocess.run([*uv, "venv", "--python", sys.executable, folder / "environment"], check=True)
        lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:", "-r", ROOT / "pyproject.toml"]
        subprocess.run([*uv, "pip", "install", "--python", python, *lowest], check=True)
        settings = {"PYTHONPATH": str(ROOT), "BATTLEMAP_HOME": name, "SDL_VIDEODRIVER": "dummy"}
        subprocess.run(
            [python, ROOT / "tools" / "smoke.py"], cwd=folder, env=os.environ | settings, check=True
        )
    print("The lowest stated versions work.")


if __name__ == "__main__":
    main()
