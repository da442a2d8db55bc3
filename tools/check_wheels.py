"""Checks, by dry runs, that all that `run.py --test` installs has a wheel for each system and Python."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SYSTEMS = ["x86_64-pc-windows-msvc", "x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-manylinux_2_28"]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]


def has_wheels(system, python):
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--dry-run", "--only-binary", ":all:"]
    command += ["--python-platform", system, "--python-version", python]
    command += ["-r", "pyproject.toml", "--extra", "test", "-c", "requirements.lock"]
    with tempfile.TemporaryDirectory() as empty:
        return subprocess.run([*command, "--target", empty], cwd=ROOT).returncode == 0


def main():
    with ThreadPoolExecutor(4) as pool:
        runs = {" ".join(each): pool.submit(has_wheels, *each) for each in product(SYSTEMS, PYTHONS)}
    if lacking := [name for name, run in runs.items() if not run.result()]:
        sys.exit(f"Wheels are missing for {', '.join(lacking)}.")
    print(f"There are wheels for {len(SYSTEMS)} systems, on Python {PYTHONS[0]} to {PYTHONS[-1]}.")


if __name__ == "__main__":
    main()
