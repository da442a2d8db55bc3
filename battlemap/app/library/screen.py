"""The first screen: every scenario's map to see or to play, and the ready tables to start from."""

from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path

from pygame import FRect

from battlemap.app.designer.screen import Designer
from battlemap.app.dialogs.key_help import Keys
from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.open_file_actions import paste_action, recent_files
from battlemap.app.dialogs.scenario_search import matching
from battlemap.app.library.jobs import Jobs
from battlemap.app.library.preview import Preview
from battlemap.app.library.sidebar import PURPOSES, WIDTH, Purpose, Sidebar
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.top_bar import Entry, top_bar
from battlemap.app.ui.widgets import Column, Scroller, button
from battlemap.files.autosaves import MOST_KEPT, Autosave, autosaves, note_on
from battlemap.files.formats.campaigns import own_campaigns
from battlemap.files.formats.layouts import bundled_layouts
from battlemap.files.formats.scenarios import bundled_scenarios, credit_for, library
from battlemap.files.own_scenarios import own_file_of
from battlemap.files.storage.overwrite_guard import apparent_kind
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario

MARGIN = 24
FOUND, YOURS = "Found", "Yours"
LATEST = 4
"""How many autosaves, and how many campaigns, are offered until the rest are asked for."""
LEADS: dict[Purpose, str] = {
    "maps": "Click a map to read it, print it or play it.",
    "play": "Click a scenario to begin. Terrain and forces are ready, or bring your own.",
    "tables": "Click a ready table to change it, judge it or print it.",
}


class Library(Screen):
    place = "Library"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.scenarios, self.faults = library()
        self._bundled = {scenario.id: scenario for scenario in bundled_scenarios()}
        self.purpose: Purpose = "maps"
        self.jobs = Jobs(window, lambda: self.shown or self.scenarios, self._turn_to)
        self.game, self.sidebar = "", Sidebar(self._turn_to)
        self.search = TextField("Search", hint="Type to search", submit=lambda _: self._open_first())
        self.scroller, self.thumbnails = Scroller(), Thumbnails()
        self.unfinished, self.shows_all = autosaves(), False
        self.campaigns, self.saved_tables = own_campaigns(), _saved_tables(window)

    def resume(self) -> None:
        before, self.unfinished, self.campaigns = self.unfinished, autosaves(), own_campaigns()
        self.saved_tables = _saved_tables(self.window)
        if self.unfinished != before:  # A search would hide the game that has just been left.
            self.search.set("")
        scenarios, self.faults = library()
        if scenarios != self.scenarios:
            self.scenarios, self.thumbnails = scenarios, Thumbnails()

    @property
    def shown(self) -> list[Scenario]:
        """The user's own come first, unless a search puts the best match there."""
        found = [s for s in matching(self.scenarios, self.search.text) if self.game in ("", s.game)]
        return found if self.search.text.strip() else sorted(found, key=lambda s: self._shelf_of(s) != YOURS)

    def _shelf_of(self, scenario: Scenario) -> str:
        if self.search.text.strip():
            return FOUND
        return scenario.game if self._bundled.get(scenario.id) is scenario else YOURS

    @property
    def _layouts(self) -> list[Layout]:
        words = self.search.text.casefold().split()
        return [
            layout
            for layout in bundled_layouts()
            if all(word in f"{layout.name} {layout.table.surface}".casefold() for word in words)
        ]

    def _turn_to(self, purpose: Purpose) -> None:
        if "tables" in (purpose, self.purpose):
            self.search.set("")
        self.purpose, self.scroller.offset = purpose, 0

    def actions(self) -> list[Action]:
        return [
            *(
                Action(title, f"ctrl+{number}", partial(self._turn_to, purpose))
                for number, (purpose, (title, _)) in enumerate(PURPOSES.items(), 1)
            ),
            Action("Search", "ctrl+f", partial(self.typed, "")),
            Action("Open the first found", "return", self._open_first),
            Action("Clear the search", "escape", partial(self.search.set, "")),
            *(job.action for jobs in self.jobs.by_purpose().values() for job in jobs),
            *self.jobs.file_actions(),
            *self.scroller.actions(),
            Action("These keys", "f1", self._show_keys),
        ]

    def typed(self, text: str) -> None:
        self.window.canvas.focus = self.search
        self.search.set(self.search.text)
        if text:
            self.search.type(text)

    def _show_keys(self) -> None:
        self.window.show(Keys(self.window, {"Library": self.actions()}))

    def _open_first(self) -> None:
        if self.purpose != "tables" and self.shown:
            self._open(self.shown[0])
        elif self.purpose == "tables" and self._layouts:
            self.jobs.design(self._layouts[0])

    def _open(self, scenario: Scenario) -> None:
        self.window.show(preview := Preview(self.window, scenario, self.shown))
        if self.purpose == "play" and not preview.unrefereed:
            preview.play()

    def _edit(self, scenario: Scenario) -> None:
        if path := own_file_of(scenario):
            self.window.show(Designer(self.window, path))

    def _open_menu(self) -> None:
        kept = [
            Action(_label(autosave), "", partial(self.window.open_file, autosave.path))
            for autosave in self.unfinished
        ]
        entries = [*self.jobs.file_actions(), paste_action(self.window), *recent_files(self.window)]
        self.window.show(Menu(self.window, [*entries, *(["Autosaved"] if kept else []), *kept]))

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        self.sidebar.draw(canvas, self.purpose, self.jobs.by_purpose()[self.purpose])
        head = Column(canvas, FRect(WIDTH + MARGIN, theme.TOP_BAR + 14, whole.width - WIDTH - 2 * MARGIN, 0))
        line = head.take(theme.BUTTON, 10)
        self.search.draw(canvas, box := FRect(line.topleft, (260, line.height)))
        if self.search.text:
            cross = FRect(box.right - 27, box.y + 3, 24, box.height - 6)
            button(canvas, cross, "×", partial(self.search.set, ""), tip="Clear the search (Esc)")
        canvas.text(LEADS[self.purpose], (box.right + 16, box.centery), colour=theme.QUIET)
        if self.purpose != "tables":
            games = {"": "All games"} | {scenario.game: scenario.game for scenario in self.scenarios}
            head.chips(games, self.game.__eq__, partial(setattr, self, "game"))
        body = FRect(WIDTH, head.y, whole.width - WIDTH, whole.height - head.y)
        with self.scroller.column(canvas, body, MARGIN) as column:
            self._contents(column)
        entries: list[Entry] = [
            ("Open", self._open_menu, "A file, a roster, recent work or an autosave. Or drop a file here"),
            ("Settings", self.window.show_settings, "Theme, size of text, units and paper. Ctrl+,"),
            ("Help", self._show_keys, "F1"),
        ]
        top_bar(canvas, "battlemap", "", entries)

    def _welcome(self, column: Column) -> None:
        canvas, card = column.canvas, column.take(50, 8)
        canvas.box(card, theme.CARD, 8)
        words = "New here? A five-minute game against the computer teaches the controls."
        left = card.x + 32 + canvas.text(words, (card.x + 16, card.centery))
        at = FRect(left, card.y + 10, 150, theme.BUTTON)
        button(canvas, at, "Play the first game", self.jobs.learn, "primary")
        decline = partial(self.window.prefer, is_newcomer=False)
        button(canvas, FRect(at.right + 8, at.y, 90, at.height), "No, thanks", decline, "quiet")

    def _carry_on(self, column: Column) -> None:
        offered = self.unfinished if self.shows_all else self.unfinished[:LATEST]
        chips: dict[Run, str] = {partial(self.window.open_file, kept.path): _label(kept) for kept in offered}
        if older := len(self.unfinished[LATEST:]):
            flip = partial(setattr, self, "shows_all", not self.shows_all)
            chips[flip] = "Show fewer" if self.shows_all else f"Show {older} more"
        column.heading("Carry on")
        column.chips(chips, lambda _: False, lambda run: run())

    def _contents(self, column: Column) -> None:
        self.thumbnails.begin()
        for fault in self.faults:
            column.text(f"Left out: {fault}", colour=theme.BAD_TEXT)
        if self.window.settings.is_newcomer and not self.search.text and self.purpose != "tables":
            self._welcome(column)
        if self.campaigns and not self.search.text and self.purpose != "tables":
            column.heading("Campaigns")
            column.chips(dict([*self.campaigns.items()][:LATEST]), lambda _: False, self.window.open_file)
        if self.unfinished and not self.search.text:
            self._carry_on(column)
        if self.purpose == "tables":
            self._tables(column)
        else:
            self._scenarios(column)

    def _tables(self, column: Column) -> None:
        layouts = self._layouts
        if self.saved_tables and not self.search.text:
            column.heading("Your tables and events")
            column.chips(self.saved_tables, lambda _: False, self.window.open_file)
        if not layouts:
            self._say_none("table", column)
            return
        column.heading(f"Ready tables · {len(layouts)}")
        for layout, rect in zip(layouts, column.grid(len(layouts), 280, 270), strict=False):
            self.thumbnails.layout_card(
                column.canvas, rect, layout, self.window.settings.units, partial(self.jobs.design, layout)
            )

    def _say_none(self, what: str, column: Column) -> None:
        column.text(
            f"No {what} matches “{self.search.text}”. Esc clears the search.", theme.BODY, theme.QUIET
        )

    def _scenarios(self, column: Column) -> None:
        shown, units = self.shown, self.window.settings.units
        if not shown:
            self._say_none("scenario", column)
        for title, run in groupby(shown, key=self._shelf_of):
            scenarios = list(run)
            column.heading(f"{title} · {len(scenarios)}")
            for credit in dict.fromkeys(filter(None, (credit_for(each.system) for each in scenarios))):
                column.note(credit)
            for scenario, rect in zip(scenarios, column.grid(len(scenarios), 200, 210), strict=False):
                kind = scenario.game if title in (FOUND, YOURS) else scenario.group
                note = " · ".join(filter(None, [kind, scenario.board.spell_size(units)]))
                scene = partial(bare_scene, scenario)
                preview = partial(self._open, scenario)
                self.thumbnails.card(
                    column.canvas, rect, id(scenario), scene, scenario.name, note, preview, scenario.summary
                )
                if self._bundled.get(scenario.id) is not scenario:
                    corner = FRect(rect.right - 58, rect.y + 8, 50, 26)
                    button(column.canvas, corner, "Edit", partial(self._edit, scenario))


def _saved_tables(window: Window) -> dict[Path, str]:
    paths = map(Path, window.settings.recent)
    return {path: path.name for path in paths if apparent_kind(path) in ("layout", "event")}


def bare_scene(scenario: Scenario) -> Scene:
    return Scene(layout=Layout(table=scenario.table_for()), scenario=scenario)


@lru_cache(maxsize=MOST_KEPT)
def _label(autosave: Autosave) -> str:
    """Kept, since its note is in a file and it is wanted in every frame."""
    return ", ".join(filter(None, [autosave.title, note_on(autosave.path), f"{autosave.written:%a %H:%M}"]))
