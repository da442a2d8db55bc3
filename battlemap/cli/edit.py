"""`battlemap edit`: the terrain editor, and the scenario editor."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import Options, chosen_options
from battlemap.cli.arguments.values import argument, takes
from battlemap.cli.play import open_window
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.app.shell.screen import Screen
    from battlemap.app.shell.window import Window


def edit(
    layout: Annotated[
        Path | None,
        argument(
            "[LAYOUT]", "A layout file, a folder of them, or a scenario's file. With none, a bare table."
        ),
    ] = None,
    scenario: Annotated[
        str | None, takes("S", "Show this scenario's map, rather than the layout's own.")
    ] = None,
    option: Options = None,
    collection: Annotated[
        Path | None, takes("FILE", "Keep to these pieces, in place of your remembered ones.")
    ] = None,
) -> None:
    """Design, generate, judge and print terrain in the window, paint a hex map, or edit a scenario."""
    from battlemap.app.designer.screen import Designer
    from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
    from battlemap.app.studio.draft import Draft, scene_for
    from battlemap.app.studio.editor import Editor
    from battlemap.app.studio.hexes.painter import Painter
    from battlemap.files.event_folder import layouts_in
    from battlemap.files.formats.collections import load_collection
    from battlemap.files.formats.layouts import load_layout, names_ready_layout
    from battlemap.files.formats.scenarios import find_scenario, scenario_from
    from battlemap.files.storage.documents import read_document
    from battlemap.model.layout import Layout
    from battlemap.terrain.generation.scenario_requirements import PLAIN_TABLE

    is_ready = bool(layout and names_ready_layout(layout))
    if (
        layout
        and not (is_ready or layout.is_dir())
        and (document := read_document(layout)).kind == "scenario"
    ):
        note_unused(f"{layout.name} is a scenario", "--scenario", "--collection")
        own = scenario_from(document)
        shown = chosen_options(own, option) if option else {}
        open_window(lambda window: Designer(window, layout, shown))
        return
    if option and not scenario:
        raise BadInput("--option settles a scenario's options: name one with --scenario")
    found = find_scenario(scenario) if scenario else None
    options = chosen_options(found, option) if found and option else None
    owned = load_collection(collection) if collection else None
    tables: dict[Path | None, Layout] = {}
    if layout is None:
        tables[None] = Layout(table=found.table_for(options) if found else PLAIN_TABLE)
    elif is_ready:
        tables[None] = load_layout(layout)
    else:
        tables.update((layouts_in(layout) if layout.is_dir() else {layout: load_layout(layout)}).items())
    scenes = {path: scene_for(table, found, options) for path, table in tables.items()}
    if not all(scene.board.takes_terrain for scene in scenes.values()):
        note_unused("a hex map has no pieces", "--collection")

    def editor(window: "Window") -> "Screen":
        drafts = [Draft(window, scene, path) for path, scene in scenes.items()]
        if not drafts[0].scene.board.takes_terrain:
            return Painter(window, drafts[0])
        screen = Editor(window, drafts[0], PieceCatalogue(window, owned))
        screen.event.hold(drafts, drafts[0])
        return screen

    open_window(editor)
