"""Opens the window, and opens files in it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlemap.app.board.workbench import Workbench
from battlemap.app.campaigns.opening import campaign_in, open_campaign
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.recovery import Recovery
from battlemap.app.dialogs.settings import SettingsDialog
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.file_drop import (
    welcome_collection,
    welcome_file,
    welcome_force,
    welcome_picture,
    welcome_rulebook,
)
from battlemap.app.game.screen import GameScreen, screen_for
from battlemap.app.game.setup.rematch import play_again
from battlemap.app.library.preview import Preview
from battlemap.app.library.screen import Library
from battlemap.app.shell.main_loop import run_until_closed
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Again, Window
from battlemap.app.studio.draft import Draft, is_terrain_only
from battlemap.app.studio.editor import Editor
from battlemap.app.studio.hexes.painter import Painter
from battlemap.app.table.screen import TableScreen
from battlemap.app.tournament.generating import NewEvent
from battlemap.app.tournament.screen import TournamentScreen
from battlemap.app.ui.clipboard import clipboard_text
from battlemap.app.ui.controls import Run
from battlemap.files.autosaves import is_autosave
from battlemap.files.default_set_up import own_map, scene_for
from battlemap.files.event_folder import event_around, layouts_in, tournament_in
from battlemap.files.formats.collections import collection_from
from battlemap.files.formats.forces import force_from
from battlemap.files.formats.layouts import bundled_layouts, layout_from
from battlemap.files.formats.photos import is_picture
from battlemap.files.formats.saves import match_from
from battlemap.files.formats.scenarios import scenario_from
from battlemap.files.formats.tournaments import tournament_from
from battlemap.files.session_lock import left_by_crashes
from battlemap.files.storage.documents import read_document
from battlemap.files.storage.foreign_files import is_foreign
from battlemap.model.english import with_article
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.tournament import Cell, Tournament
from battlemap.rules.match import Match
from battlemap.terrain.generation.drafting.scenario_requirements import PLAIN_TABLE


class App(Window):
    """The window, with every screen to hand."""

    def open_file(self, path: Path) -> None:
        open_file(self, path)

    def paste_list(self) -> None:
        welcome_file(self, clipboard_text())

    def edit_terrain(self, scene: Scene, hand_back: Callable[[Layout], object] | None = None) -> None:
        if not scene.board.takes_terrain:
            scene = scene_for(scene.layout, scene.scenario, scene.options)
            self.show(Painter(self, Draft(self, scene), hand_back))
        else:
            self.show(Editor(self, draft := Draft(self, scene), hand_back=hand_back))
            if scene.layout.seed is not None and not hand_back and scene.layout not in bundled_layouts():
                draft.count_as_new()  # It has just been generated, and is in no file.

    def plan_event(self) -> None:
        editor = current if isinstance(current := _current(self), Editor) else None
        catalogue = editor.catalogue if editor else PieceCatalogue(self)
        scene = editor.scene if editor else Scene(layout=Layout(table=PLAIN_TABLE))

        def begin(tournament: Tournament) -> None:
            screen = TournamentScreen(self, tournament, catalogue=catalogue)
            screen.work.count_as_new()
            _in_place_of(editor, partial(self.show, screen))

        self.show(NewEvent(catalogue, scene, begin))

    def play_again(self, how: Again) -> None:
        play_again(next(screen for screen in reversed(self.screens) if isinstance(screen, GameScreen)), how)

    def show_settings(self) -> None:
        if not any(isinstance(screen, SettingsDialog) for screen in self.screens):
            self.show(SettingsDialog(self))

    def show_message(self, title: str, text: str) -> None:
        self.show(Message(self, title, text))

    def offer_lost_work(self) -> None:
        if left := left_by_crashes():
            self.show(Recovery(self, left, crashed=True))

    def run(self) -> None:
        self.offer_lost_work()
        run_until_closed(self)


def new_window(first: Callable[[Window], Screen] | None = None) -> App:
    """On the library, or on another screen with the library behind it."""
    window = App()
    window.show(Library(window))
    if first:
        window.show(first(window))
    return window


def _resumed(window: Window, match: Match, path: Path) -> Screen:
    if is_autosave(path) and is_terrain_only(match):
        if not match.state.scene.layout.board.takes_terrain:
            return Painter(window, Draft(window, match, is_new=True))
        if match.state.scene.board.takes_terrain:
            return Editor(window, Draft(window, match, is_new=True))
    return screen_for(window, match, None if is_autosave(path) else path)


def _current(window: Window) -> Workbench | TournamentScreen | None:
    return next((s for s in reversed(window.screens) if isinstance(s, Workbench | TournamentScreen)), None)


def _in_place_of(current: Screen | None, show: Run) -> None:
    """Once whatever is open has been left, which may take a question."""
    if current is None:
        show()
        return

    def replace() -> None:
        current.close()
        show()

    current.leave(replace)


def event_screen(
    window: Window, tournament: Tournament, path: Path | None, catalogue: PieceCatalogue | None = None
) -> TournamentScreen:
    """For one that has been read from that file, or else from a folder or an autosave."""
    screen = TournamentScreen(window, tournament, path, catalogue)
    screen.keep_to_its_collection()
    return screen


def _open_folder(window: Window, folder: Path, table: int | None = None) -> None:
    screen = event_screen(window, tournament_in(folder), None)
    if table is not None:
        screen.selected.set([Cell(0, table)])
    window.add_recent(folder)
    _in_place_of(_current(window), partial(window.show, screen))


def open_file(window: Window, path: Path) -> None:
    """A folder opens as an event, and one of its tables offers the rest."""
    if os.path.isdir(path):
        _open_folder(window, path)
    elif not isinstance(_current(window), TournamentScreen) and (tables := event_around(path)):
        text = f"{path.name} is one of {len(tables)} tables in the folder “{path.resolve().parent.name}”."
        choices: dict[str, Run] = {
            "Open them all": lambda: _open_folder(
                window, path.parent, [*layouts_in(path.parent)].index(path)
            ),
            "Only this table": partial(_open_one, window, path),
        }
        window.show(Message(window, "Open the whole event?", text, choices))
    else:
        _open_one(window, path)


def _open_one(window: Window, path: Path) -> None:
    """Each kind opens where it is of use. What is open now closes only once the file has been read."""
    if is_picture(path) or path.suffix.lower() == ".pdf":
        welcome_picture(window, path)
        return
    if is_foreign(path):
        welcome_file(window, path)
        return
    document = read_document(path)
    if found := campaign_in(document):
        open_campaign(window, *found)
        return
    current = _current(window)
    screen: Screen
    match document.kind:
        case "save":
            screen = _resumed(window, match_from(document), path)
        case "event":
            screen = event_screen(window, tournament_from(document), None if is_autosave(path) else path)
        case "layout" if isinstance(current, TournamentScreen):
            current.selected.take(layout_from(document))
            return
        case "scenario" if isinstance(current, TournamentScreen):
            current.selected.take(scenario_from(document))
            return
        case "layout" if isinstance(current, Editor):
            if (layout := layout_from(document)).board.takes_terrain:
                current.opened.open_layout(layout, path)
            else:
                window.show(Painter(window, Draft(window, scene_for(layout), path)))
            window.add_recent(path)
            return
        case "collection":
            welcome_collection(window, collection_from(document))
            return
        case "scenario" if isinstance(current, Editor):
            current.table_tab.overlay(scenario_from(document))
            return
        case "layout":
            if (layout := layout_from(document)).board.takes_terrain:
                screen = TableScreen(window, Match.sandbox(own_map(layout), layout=layout))
            else:
                screen = Painter(window, Draft(window, scene_for(layout), path))
        case "scenario":
            screen = Preview(window, scenario_from(document), path=path)
        case "rulebook":
            welcome_rulebook(window, path)
            window.add_recent(path)
            return
        case "force":
            welcome_force(window, force_from(document))
            return
        case _:
            raise document.fault(f"is {with_article(document.kind)}, which cannot be opened here", "format")

    def show() -> None:
        window.show(screen)
        if is_autosave(path) and isinstance(screen, Workbench | TournamentScreen):
            screen.work.carry_on_in(path)
        elif not is_autosave(path):
            window.add_recent(path)

    _in_place_of(current, show)
