"""The terrain editor's keys, menus and top bar."""

from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.opening import choose_file, choose_import
from battlemap.app.table.menus import arrow_keys
from battlemap.app.ui.controls import Action
from battlemap.app.ui.top_bar import Entry
from battlemap.geometry.plane import Point

if TYPE_CHECKING:
    from battlemap.app.studio.editor import Editor


def file_actions(editor: "Editor") -> list[Action]:
    return [
        Action("New", "ctrl+n", editor.event.start_afresh),
        Action("Open…", "ctrl+o", partial(choose_file, editor.window)),
        Action("Import…", "ctrl+i", partial(choose_import, editor.window)),
        Action("Save every table", "ctrl+s", editor.event.save_all)
        if len(editor.event.drafts) > 1
        else Action("Save", "ctrl+s", editor.work.save),
        Action("Save as…", "ctrl+shift+s", editor.work.save_as),
        Action("Print…", "ctrl+p ctrl+e", editor.print),
    ]


def keys(editor: "Editor", shared: Help) -> Help:
    selection, small = editor.selection, editor.grid or 0.1
    return {
        "Tools": [*shared["Tools"], Action("Search the pieces", "ctrl+f", editor.palette.find)],
        "Pieces": [
            ("Select several", "Drag a box"),
            ("Add to the selection", "Shift+click"),
            ("Move without snapping", "Shift+drag"),
            Action("Select all", "ctrl+a", lambda: selection.set(editor.editable)),
            Action("Select the next", "tab", selection.select_next),
            (f"Nudge {editor.spell(small, 2)}", "Arrows"),
            (f"Nudge {editor.spell(0.1, 2)}", "Shift+arrows"),
            *arrow_keys(selection.nudge, small, 0.1),
            *selection.actions(),
            Action("Paste", "ctrl+v", selection.paste),
        ],
        "Table": [Action("Generate", "g", editor.generator.generate), *editor.table_tab.actions()],
        "Event": editor.event.actions(),
        "View": shared["View"],
        "File": shared["File"],
    }


def context_menu(editor: "Editor", at: Point) -> None:
    index = editor.selection.index_at(at)
    if index is None:
        editor.menu([Action("Paste", "ctrl+v", editor.selection.paste), *editor.table_tab.actions()])
        return
    if index not in editor.selection.indexes:
        editor.selection.set([index])
    several = len(editor.selection.indexes) > 1
    editor.menu([*editor.selection.actions(), *editor.selection.alignments() * several])


def bar_entries(editor: "Editor") -> list[Entry]:
    last: Entry = "Play on it", editor.play, "Open this table for a game"
    if editor.hand_back:
        last = "Use this table", partial(editor.use_it, editor.close), "Take it back with you"
    return [
        ("Generate", editor.generator.generate, "A new table round the locked pieces (G)"),
        ("Event", partial(editor.menu, editor.event.actions()), "Several tables at once"),
        ("Collection", editor.table_tab.open_collection, "The pieces that you own (C)"),
        ("Print", editor.print, "Placement sheets, true-scale tiles or cut-outs (Ctrl+P)"),
        last,
    ]
