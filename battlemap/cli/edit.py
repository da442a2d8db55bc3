"""`battlemap edit`: the terrain editor, and the scenario editor."""

from functools import partial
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
            "[LAYOUT]",
            "A layout, a folder of them, an event, a scenario or a photo to trace. With none, a bare table.",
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
    from battlemap.app.launch import event_screen
    from battlemap.app.studio.draft import Draft
    from battlemap.app.studio.editor import Editor
    from battlemap.app.studio.hexes.painter import Painter
    from battlemap.app.studio.tracing.corner_screen import CornerScreen
    from battlemap.app.studio.tracing.marked_photo import MarkedPhoto
    from battlemap.files.default_set_up import scene_for
    from battlemap.files.event_folder import tournament_in
    from battlemap.files.formats.collections import load_collection
    from battlemap.files.formats.layouts import load_layout, names_ready_layout
    from battlemap.files.formats.photos import is_picture
    from battlemap.files.formats.scenarios import find_scenario, scenario_from
    from battlemap.files.formats.tournaments import tournament_from
    from battlemap.files.storage.documents import read_document
    from battlemap.model.layout import Layout
    from battlemap.terrain.generation.drafting.scenario_requirements import PLAIN_TABLE

    photo = None
    if layout and (is_picture(layout) or layout.suffix.lower() == ".pdf"):
        photo, layout = MarkedPhoto(layout), None
    file = layout if layout and not (names_ready_layout(layout) or layout.is_dir()) else None
    document = read_document(file) if file else None
    if file and document and document.kind == "scenario":
        note_unused(f"{file.name} is a scenario", "--scenario", "--collection")
        own = scenario_from(document)
        shown = chosen_options(own, option) if option else {}
        open_window(lambda window: Designer(window, file, shown))
        return
    if option and not scenario:
        raise BadInput("--option settles a scenario's options: name one with --scenario")
    found = find_scenario(scenario) if scenario else None
    options = chosen_options(found, option) if found and option else None
    owned = load_collection(collection) if collection else None
    event = None
    if document and document.kind == "event":
        note_unused(f"{document.path.name} is an event, with missions of its own", "--scenario", "--option")
        event = tournament_from(document)
    elif layout and layout.is_dir():
        event = tournament_in(layout, partial(scene_for, scenario=found, options=options))
    if event:
        open_window(lambda window: event_screen(window, event, file, PieceCatalogue(window, owned)))
        return
    table = (
        load_layout(layout) if layout else Layout(table=found.table_for(options) if found else PLAIN_TABLE)
    )
    scene = scene_for(table, found, options)
    if not scene.board.takes_terrain:
        note_unused("a hex map has no pieces", "--collection")
        if photo:
            raise BadInput("a picture cannot be traced on a hex map")

    def editor(window: "Window") -> "Screen":
        draft = Draft(window, scene, file)
        if not scene.board.takes_terrain:
            return Painter(window, draft)
        screen = Editor(window, draft, PieceCatalogue(window, owned))
        if photo:
            window.show(screen)
            return CornerScreen(window, photo, screen.layout.table, screen.picture.take)
        return screen

    open_window(editor)
