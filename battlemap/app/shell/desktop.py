"""What the window asks of the system's desktop: its drives, and its programs for opening files."""

import ctypes
import os
import string
import sys
from pathlib import Path

import typer


def open_in_its_program(path: Path) -> bool:
    """Says whether any program took the file."""
    if sys.platform == "win32":  # There `typer.launch` runs `start`, which only a shell has.
        try:
            os.startfile(path)
        except OSError:
            return False
        return True
    return not typer.launch(str(path.absolute()))


def drives() -> dict[Path, str]:
    """With their names. None is read, as one on a network may take a minute to answer."""
    if sys.platform == "win32":
        present = ctypes.windll.kernel32.GetLogicalDrives()
        letters = [letter for bit, letter in enumerate(string.ascii_uppercase) if present >> bit & 1]
        return {Path(f"{letter}:\\"): f"{letter}:" for letter in letters}
    user = Path.home().name
    folders = ["/Volumes"] if sys.platform == "darwin" else [f"/media/{user}", f"/run/media/{user}"]
    return {path: path.name for folder in folders for path in sorted(Path(folder).glob("[!.]*"))}
