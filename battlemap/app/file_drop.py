"""Finds a use for a force, a picture, a collection or another program's file that is dropped or opened."""

from functools import partial
from pathlib import Path

from battlemap.app.board.workbench import Workbench
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.imports.any_file import import_file
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.profiles.look_chooser import LookChooser
from battlemap.app.dialogs.profiles.model_form import ModelDialog
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.dialogs.tables.terrain_chooser import PUBLISHED, TerrainDialog
from battlemap.app.game.setup.force_editor import ForceEditor
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.starting import show_rulebooks
from battlemap.app.library.preview import Preview
from battlemap.app.rulebooks.screen import Rulebooks
from battlemap.app.shell.window import Window
from battlemap.app.studio.draft import Draft
from battlemap.app.studio.editor import Editor
from battlemap.app.studio.pieces.collection_dialog import CollectionDialog
from battlemap.app.studio.tracing.corner_screen import CornerScreen, PhotoProgress, open_photo
from battlemap.app.studio.tracing.marked_photo import MarkedPhoto
from battlemap.app.table.screen import TableScreen
from battlemap.app.tools.picking import token_at
from battlemap.app.tools.side_chooser import SideChooser
from battlemap.app.tournament.cover_dialog import CoverDialog
from battlemap.app.tournament.screen import TournamentScreen
from battlemap.app.ui.layer import WindowLayer
from battlemap.files.default_set_up import own_map
from battlemap.files.formats.portraits import portrait_from
from battlemap.files.importing.datasheets import datasheets_of_models
from battlemap.files.published_layouts import TABLE as TOURNAMENT_TABLE
from battlemap.model.collection import Collection
from battlemap.model.english import counted
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Model
from battlemap.model.layout import Layout
from battlemap.model.mat import Mat
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.table import Table
from battlemap.rules.engine.commands import Together
from battlemap.rules.match import Match
from battlemap.rules.sandbox.add_and_remove import Change
from battlemap.terrain.generation.drafting.scenario_requirements import PLAIN_TABLE


def welcome_file(window: Window, source: Path | str) -> None:
    force, collection = partial(welcome_force, window), partial(welcome_collection, window)
    import_file(
        window,
        source,
        force=force,
        layout=window.open_file,
        collection=collection,
        rulebook=_rulebook_in_use(window),
    )


def _rulebook_in_use(window: Window) -> Rulebook | None:
    for screen in reversed(window.screens):
        if isinstance(screen, ForceEditor):
            return screen.rulebook
        if isinstance(screen, NewGame):
            return screen.chooser.rulebook
        if isinstance(screen, TableScreen):
            return screen.state.scene.rulebook
    return None


def welcome_force(window: Window, force: Force) -> None:
    """It goes to the topmost screen that can take one."""
    for screen in reversed(window.screens):
        if isinstance(screen, ForceEditor):
            return screen.load(force)
        if isinstance(screen, NewGame):
            return _offer_to_game(screen, force)
        if isinstance(screen, TableScreen) and screen.state.clock.stage == "sandbox":
            return screen.adder.offer(force)
        if isinstance(screen, Workbench):
            return window.notify(f"{force.name} can be chosen for your next game")
        if isinstance(screen, Preview):
            return screen.offer(force)
    text = "To play a scenario with it, pick the scenario, press Play, and choose it for a side."
    offer = Message(
        window, f"{force.name} is ready", text, {"Put it on a table": partial(_put_on_a_table, window, force)}
    )
    offer.way_out = "Not now"
    return window.show(offer)


def welcome_picture(window: Window, path: Path) -> None:
    """It is the picture of a model, where there is one to take it, and otherwise a table to trace."""
    match _under_any_chooser(window):
        case TournamentScreen() as event:
            event.edit_cover().take_logo(path)
        case CoverDialog() as cover:
            cover.take_logo(path)
        case LookChooser() as chooser:
            chooser.take_picture(path)
        case ModelDialog() | ForceEditor() as form:
            form.take_look({"picture": portrait_from(path)})
        case TableScreen() as table if models := _dropped_on(table):
            picture = portrait_from(path)
            table.do(Together([Change(model, {"picture": picture}) for model in models]))
        case Editor() as editor:
            editor.picture.trace(path)
        case CornerScreen() as marking:
            open_photo(window, path, marking.first_table, marking.accept)
        case TableScreen():
            text = "To put it on a model, drop it on one on the table, or select some and drop it anywhere."
            trace = {"Trace a table from it": partial(_trace_afresh, window, path)}
            window.show(Message(window, f"{path.name} is a picture", text, trace))
        case _:
            _trace_afresh(window, path)


def _under_any_chooser(window: Window) -> WindowLayer:
    """The screen on top, but for a dialog in which a file was to be chosen, or an earlier one is opening."""
    while isinstance(top := window.screens[-1], FileDialog | PhotoProgress):
        top.close()
    return top


def _trace_afresh(window: Window, path: Path) -> None:
    def edit(photo: MarkedPhoto, table: Table, mat: Mat, is_mat: bool) -> None:
        window.show(editor := Editor(window, Draft(window, Scene(layout=Layout(table=table)))))
        editor.picture.take(photo, table, mat, is_mat)

    open_photo(window, path, PLAIN_TABLE, edit)


def _dropped_on(table: TableScreen) -> list[Model]:
    camera, at = table.board.camera, table.window.canvas.pointer.at
    model = token_at(table, camera.inches(at)) if camera.rect.collidepoint(at) else None
    return [model] if isinstance(model, Model) and model.id not in table.selection else table.selection.models


def welcome_rulebook(window: Window, path: Path) -> None:
    """A game that is being set up takes it. Otherwise it is checked, over whatever is open."""
    match window.screens[-1]:
        case NewGame(chooser=chooser) if chooser.rules.is_open:
            chooser.rules.choose_file(path)
        case Rulebooks() as screen:
            screen.turn_to(path)
        case _:
            show_rulebooks(window, path)


def _offer_to_game(game: NewGame, force: Force) -> None:
    def join(side: Side) -> None:
        game.forces[side] = force

    sides = list(game.forces)
    game.window.show(SideChooser(game.window, force.name, "Which side is it on?", sides, join, sides[0]))


def _put_on_a_table(window: Window, force: Force) -> None:
    def start(layout: Layout) -> None:
        scenario = own_map(layout)
        options = {
            option.id: min((each.id for each in option.choices), key=lambda n: abs(int(n) - force.points))
            for option in (scenario.options if scenario and force.points else ())
            if option.effect == "points"
        }
        table = TableScreen(window, Match.sandbox(scenario, layout=layout, options=options))
        window.show(table)
        table.adder.offer(force)

    is_of_tournaments = bool(datasheets_of_models(force.models))
    scene = Scene(layout=Layout(table=TOURNAMENT_TABLE if is_of_tournaments else PLAIN_TABLE))
    chooser = TerrainDialog(window, f"A table for {force.name}", scene, start)
    chooser.tab = PUBLISHED if is_of_tournaments else chooser.tab
    window.show(chooser)


def welcome_collection(window: Window, collection: Collection) -> None:
    users = [screen for screen in window.screens if isinstance(screen, Editor | TournamentScreen)]
    catalogue = users[-1].catalogue if users else PieceCatalogue(window)

    def confirm() -> None:
        news = f"Your collection now has {counted(sum(catalogue.collection.counts().values()), 'piece')}"
        if users or any(isinstance(screen, Workbench) for screen in window.screens):
            window.notify(news)
            return
        text = "It is kept for next time. To change it, press Make a table, Design terrain and My collection."
        steps = {"Generate tables from it…": window.plan_event}
        offer = Message(window, news, text, steps)
        offer.way_out = "Not now"
        window.show(offer)

    window.show(CollectionDialog(catalogue, collection, confirm))
