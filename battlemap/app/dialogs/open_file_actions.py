"""The ways to open a file, as actions for any screen's keys and menus."""

from functools import partial
from pathlib import Path

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.recovery import Recovery
from battlemap.app.shell.window import Window
from battlemap.app.ui.clipboard import list_paster
from battlemap.app.ui.controls import Action
from battlemap.files.autosaves import autosaves
from battlemap.files.formats.saves import SUFFIX
from battlemap.files.storage.foreign_files import SUFFIXES
from battlemap.files.storage.reading import PICTURE_SUFFIXES


def choose_file(window: Window) -> None:
    title, suffixes = (
        "Open a table, layout, event, scenario, force, rulebook or photo",
        (SUFFIX, ".yaml", ".yml", *SUFFIXES, *PICTURE_SUFFIXES),
    )
    window.show(FileDialog(window, title, suffixes, window.open_file, opens_folders=True))


def choose_import(window: Window) -> None:
    title = "Import a roster, a spreadsheet, a map or a scenario"
    window.show(
        FileDialog(window, title, (*SUFFIXES, ".yaml", ".yml"), window.open_file, paste=window.paste_list)
    )


def paste_action(window: Window) -> Action:
    return list_paster(window.paste_list)


def recent_files(window: Window) -> list[Action | str]:
    paths = [Path(name) for name in window.settings.recent]
    recent = [Action(path.name, "", partial(window.open_file, path)) for path in paths]
    kept = Action("Autosaves…", "", lambda: window.show(Recovery(window, autosaves())))
    return [kept, *(["Recent"] if paths else []), *recent]
