"""The tables that are open together, and that share one collection."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.studio.draft import Draft, drafts_in, is_scenarios_own, scene_for
from battlemap.app.studio.folder_dialog import FolderDialog
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.memo import Memo
from battlemap.files.event_folder import table_file_names
from battlemap.files.importing.wording import tidy_name
from battlemap.files.storage.overwrite_guard import refuse_to_overwrite
from battlemap.files.storage.writing import file_name_for, make_folder
from battlemap.model.collection import Collection, identity
from battlemap.model.english import counted
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.terrain import Piece
from battlemap.model.tournament import MOST_TABLES
from battlemap.rules.engine.referee import Refusal

UNNAMED = "event"


class OpenTables:
    def __init__(self, draft: Draft, catalogue: PieceCatalogue, on_turn: Run) -> None:
        """`on_turn` is run whenever another table comes to be shown."""
        self.window, self.catalogue, self.on_turn = draft.window, catalogue, on_turn
        self.drafts, self.shown = [draft], draft
        self.folder: Path | None = None
        self._left: Memo[dict[Piece, int]] = Memo()

    def turn_to(self, draft: Draft) -> None:
        self.shown = draft
        self.on_turn()

    @property
    def scenes(self) -> list[Scene]:
        return [draft.scene for draft in self.drafts]

    @property
    def name(self) -> str:
        """What its tables call it, or else the name that its folder was given."""
        folder = self.folder.name if self.folder and self.folder.name != UNNAMED else ""
        return next((layout.event for layout in self.layouts if layout.event), tidy_name(folder))

    # The collection

    @property
    def layouts(self) -> list[Layout]:
        return [scene.layout for scene in self.scenes]

    @property
    def free(self) -> list[Piece]:
        """The scenarios' own terrain, which nobody need own."""
        return [piece for scene in self.scenes if scene.deployment for piece in scene.deployment.terrain]

    @property
    def left(self) -> dict[Piece, int] | None:
        """How many of each piece all the open tables leave in the collection, if that is kept to."""
        limit = self.catalogue.limit
        if limit is None:
            return None
        return self._left.get((limit, self.scenes), lambda: limit.left_after(self.layouts, self.free))

    def left_by(self, drafts: Sequence[Draft]) -> Collection | None:
        limit = self.catalogue.limit
        return limit and limit.without([draft.scene.layout for draft in drafts], self.free)

    def further_short(self, layout: Layout) -> dict[Piece, int]:
        """The owned or catalogued pieces that would be shorter than now, with this on the editor's table."""
        limit = self.catalogue.limit
        if limit is None:
            return {}
        before = {identity(piece): count for piece, count in limit.overdrawn(self.layouts, self.free).items()}
        others = [draft.scene.layout for draft in self.drafts if draft is not self.shown]
        after = limit.overdrawn([*others, layout], self.free)
        return {
            p: n
            for p, n in after.items()
            if n > before.get(identity(p), 0) and (p.piece or limit.count_of(p))
        }

    # Which tables are open

    def hold(self, drafts: Sequence[Draft], shown: Draft) -> None:
        if len(drafts) > MOST_TABLES:
            raise Refusal(f"An event has {MOST_TABLES} tables at most")
        if not {*drafts} & {*self.drafts}:
            self.folder = None
        is_reopened = (
            len(drafts) > 1 and all(draft.path for draft in drafts) and drafts[-1] not in self.drafts
        )
        self.drafts = list(drafts)
        self.turn_to(shown)
        if is_reopened:
            first, *others = {draft.path.resolve().parent for draft in drafts if draft.path}
            self.folder = self.folder if others else first
            self._keep_to_its_collection()

    def _keep_to_its_collection(self) -> None:
        """The files do not say that an event was made from the collection, but its pieces do."""
        catalogue = self.catalogue
        laid = (p for scene in self.scenes for p in scene.layout.terrain if not is_scenarios_own(scene, p))
        if not catalogue.is_on and catalogue.is_source_of(laid):
            catalogue.is_on = True
            self.window.notify("These tables use only pieces that you own, so your collection is kept to")

    def _like_this(self, name: str, terrain: tuple[Piece, ...] = ()) -> Draft:
        scene = self.shown.scene
        layout = scene.layout.but(
            name=name, terrain=terrain, seed=None, event=scene.layout.event if name else ""
        )
        return Draft(self.window, scene.but(layout=layout), is_new=bool(terrain))

    def add(self, as_copy: bool = False) -> None:
        names = {layout.name for layout in self.layouts}
        name = next(name for n in range(len(self.drafts) + 1, 999) if (name := f"Table {n}") not in names)
        draft = self._like_this(name, self.shown.scene.layout.terrain if as_copy else ())
        self.hold([*self.drafts, draft], draft)

    def replace_all(self, drafts: Sequence[Draft]) -> None:
        self.ask_before_dropping(self.drafts, partial(self.hold, drafts, drafts[0]))

    def start_afresh(self) -> None:
        self.replace_all([self._like_this("")])

    def close_table(self) -> None:
        draft, index = self.shown, self.drafts.index(self.shown)
        rest = [other for other in self.drafts if other is not draft] or [self._like_this("")]
        self.ask_before_dropping([draft], partial(self.hold, rest, rest[min(index, len(rest) - 1)]))

    def share_map(self) -> None:
        """Puts this table's scenario and options over all the others, each as a step of its own."""
        scene = self.shown.scene
        for draft in self.drafts:
            draft.overlay(scene.scenario, scene.options)
        self.window.notify(f"Every table now shows {scene.scenario.name if scene.scenario else 'no map'}")

    def leaf(self, by: int) -> None:
        self.turn_to(self.drafts[(self.drafts.index(self.shown) + by) % len(self.drafts)])

    def open_layout(self, layout: Layout, path: Path) -> None:
        """In place of a lone table, or as one more of an event's."""
        draft = next((d for d in self.drafts if d.path and d.path.resolve() == path.resolve()), None)
        if draft and len(self.drafts) > 1:
            self.turn_to(draft)
        elif len(self.drafts) > 1:
            draft = Draft(self.window, scene_for(layout), path)
            self.hold([*self.drafts, draft], draft)
        elif not (draft and draft.is_changed):
            self.replace_all([Draft(self.window, scene_for(layout), path)])
        else:
            fresh, text = Draft(self.window, scene_for(layout), path), f"{path.name} has unsaved changes."
            revert = {"Discard the changes": partial(self.hold, [fresh], fresh)}
            self.window.show(Message(self.window, "Open it again?", text, revert))

    def ask_before_dropping(self, drafts: Sequence[Draft], then: Run) -> None:
        unsaved = [
            draft for draft in drafts if draft.is_changed and not (draft.is_blank or draft.is_as_resumed)
        ]
        if len(unsaved) > 1:
            for draft in unsaved:
                draft.keep()
            choices: dict[str, Run] = {"Save them": partial(self.save_all, then), "Don’t save": then}
            self.window.show(
                Message(self.window, "Save first?", f"{len(unsaved)} tables are not saved.", choices)
            )
        elif unsaved:
            unsaved[0].leave(then, always_ask=True)
        else:
            then()

    # Folders

    def open_folder(self) -> None:
        self.window.show(FolderDialog(self.window, "Open a folder of tables", self.load))

    def load(self, folder: Path, shown: Path | None = None) -> None:
        drafts = drafts_in(self.window, folder)
        self.ask_before_dropping(self.drafts, partial(self.hold_folder, folder, drafts, shown))

    def hold_folder(self, folder: Path, drafts: Sequence[Draft], shown: Path | None) -> None:
        self.hold(drafts, next((draft for draft in drafts if draft.path == shown), drafts[0]))
        self.folder = folder
        self.window.add_recent(folder)

    def save_all(self, then: Run = lambda: None) -> None:
        """Each to its own file. If any has none, they all go to a folder."""
        if not all(draft.path for draft in self.drafts):
            self.save_to_folder(then)
            return
        self._write({draft: draft.path for draft in self.drafts if draft.path}, then)

    def save_to_folder(self, then: Run = lambda: None) -> None:
        def chosen(folder: Path) -> None:
            paths = self._paths_in(folder)
            write = partial(self._write, paths, then, folder)
            if taken := [path.name for draft, path in paths.items() if path != draft.path and path.exists()]:
                text = f"{folder} already has {', '.join(taken)}."
                self.window.show(Message(self.window, "Replace these files?", text, {"Replace": write}))
            else:
                write()

        name = self.folder.name if self.folder else file_name_for(self.name or UNNAMED)
        self.window.show(FolderDialog(self.window, "Save the tables to a folder", chosen, name))

    def _paths_in(self, folder: Path) -> dict[Draft, Path]:
        """A table that is already in the folder keeps its file."""
        own = {d: d.path for d in self.drafts if d.path and d.path.resolve().parent == folder.resolve()}
        names = {path.name for path in own.values()}
        free = (name for name in table_file_names(len(self.drafts)) if name not in names)
        return {draft: own.get(draft) or folder / next(free) for draft in self.drafts}

    def _write(self, paths: dict[Draft, Path], then: Run, folder: Path | None = None) -> None:
        for path in (path for draft, path in paths.items() if path != draft.path):
            refuse_to_overwrite(path, kind="layout")
        if folder:
            make_folder(folder)
            self.folder = folder
        waiting = iter(paths.items())

        def write_the_rest() -> None:
            """It stops at a table that asks, and goes on after the answer."""
            if all(draft.save_to(path, write_the_rest) for draft, path in waiting):
                self._tell_saved(len(paths), then, folder)

        write_the_rest()

    def _tell_saved(self, tables: int, then: Run, folder: Path | None) -> None:
        news = f"Saved {counted(tables, 'table')}"
        if self.folder:
            self.window.add_recent(self.folder)
        if folder:
            news += f" in {folder}. The library’s Open menu brings the event back"
        self.window.notify(news)
        self.window.after(0, then, then)  # Once the dialog has gone.

    def actions(self) -> list[Action]:
        return [
            Action("Add an empty table", "", self.add),
            Action("Add a copy of this table", "", partial(self.add, True)),
            Action("Close this table", "ctrl+shift+w ctrl+w", self.close_table),
            Action("Put this map on every table", "", self.share_map),
            Action("The next table", "pagedown ]", partial(self.leaf, 1)),
            Action("The previous table", "pageup [", partial(self.leaf, -1)),
            Action("Open a folder of tables…", "ctrl+shift+o", self.open_folder),
            Action("Save the tables to a folder…", "", self.save_to_folder),
        ]
