"""Runs the window. After a fault of its own it keeps the work, writes the fault down, and says so."""

import signal
import time
import traceback
from contextlib import suppress
from datetime import datetime

from battlemap.app.shell.chores import FRAME
from battlemap.app.shell.window import Window
from battlemap.files.errors import BadInput
from battlemap.files.folders import home
from battlemap.files.storage.writing import make_folder, write_file


def run_until_closed(window: Window) -> None:
    # SDL would make it a request to quit, and at a shutdown nobody is there to answer "Save first?".
    before = signal.signal(signal.SIGTERM, lambda *_: setattr(window, "is_open", False))
    try:
        while window.is_open:
            started = time.monotonic()
            try:
                window.step()
            except Exception as error:
                recover(window, error)
            # pygame's own wait polls a thousand times a second, so sleeping is the cheaper way to idle.
            time.sleep(max(0, started + FRAME - time.monotonic()))
    finally:
        keep_all_work(window)
        if not window.is_open:
            window.session_lock.end()
        signal.signal(signal.SIGTERM, before or signal.SIG_DFL)
        if window.own_size != window.first_size:
            window.prefer(window=window.own_size)
        window.worker.stop()
        window.display.destroy()


def recover(window: Window, error: Exception) -> None:
    """Closes any screen that can no longer be drawn. If that is every one, the error is raised again."""
    is_safe = keep_all_work(window)
    latest = window.session_lock.open_work[-1:]
    where = f" as {latest[0]}" if latest else "."
    with suppress(Exception):
        window.interrupt()
    for screen in window.screens:
        with suppress(Exception):
            screen.calm_down()
    count = len(window.screens)
    while window.screens and not _can_draw(window):
        window.remove(window.screens[-1])
    if not window.screens:
        error.add_note(f"Your work is autosaved{where}" if is_safe else "Your work could not be autosaved.")
        raise error
    lines = [
        f"This is a fault in battlemap, not yours: {type(error).__name__}: {str(error)[:300]}",
        f"Your work is autosaved{where}" if is_safe else "Your work could not be autosaved: save it now.",
        "The screen had to close. Its autosave is in the library." if len(window.screens) < count else "",
        _written_down(error),
    ]
    window.show_message("Something went wrong", "\n\n".join(filter(None, lines)))


def keep_all_work(window: Window) -> bool:
    """Says whether it is all safe. One screen's failure must not cost another its autosave."""
    kept = 0
    for screen in window.screens:
        with suppress(Exception):
            kept += screen.keep_work() is not False
    return kept == len(window.screens)


def _can_draw(window: Window) -> bool:
    try:
        window.draw()
    except Exception:
        return False
    return True


def _written_down(error: Exception) -> str:
    path = home() / "last-fault.txt"
    report = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}"
    try:
        make_folder(home())
        write_file(path, report.encode(errors="replace"))
    except BadInput:
        return ""
    return f"If you report it, please attach {path}"
