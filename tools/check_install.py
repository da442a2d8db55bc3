"""Checks that a built wheel and a git URL each install, and run outside the checkout with their data aboard.

The git URL holds what is committed, not what is in the working tree.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOW = "from battlemap.app.launch import new_window; new_window().draw()"


def run(*command, **settings):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **settings).stdout


def check(name, source, folder):
    environment = folder / "environment"
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    pip = sys.executable, "-m", "pip", "--python", environment, "--quiet", "--disable-pip-version-check"
    if not environment.exists():
        run(sys.executable, "-m", "venv", "--without-pip", environment)
    run(*pip, "install", "--no-compile", "--only-binary", ":all:", "-c", ROOT / "requirements.lock", source)
    outside = {"cwd": folder, "env": os.environ | {"BATTLEMAP_HOME": str(folder), "SDL_VIDEODRIVER": "dummy"}}
    assert len(json.loads(run(scripts / "battlemap", "list", "--json", **outside))) == 51
    assert len(json.loads(run(scripts / "battlemap", "list", "--rulebooks", "--json", **outside))) == 7
    run(scripts / "battlemap", "map", "pillage", "--seed", "1", "-o", f"{name}.pdf", **outside)
    assert b"NotoSans" in (folder / f"{name}.pdf").read_bytes()
    run(scripts / "python", "-c", WINDOW, **outside)
    run(*pip, "uninstall", "--yes", "battlemap")
    print(f"The {name} installs and runs.")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
        check("wheel", next(folder.glob("*.whl")), folder)
        check("git URL", f"git+{ROOT.as_uri()}", folder)


if __name__ == "__main__":
    main()
