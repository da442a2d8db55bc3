"""The first screen: every scenario's map, to search and to filter."""

from functools import lru_cache, partial
from itertools import groupby

from pygame import FRect

from battlemap.app.campaigns.opening import NewCampaign
from battlemap.app.designer.new_scenario import NewScenario
from battlemap.app.designer.screen import Designer
from battlemap.app.dialogs.export import export_pdf
from battlemap.app.dialogs.key_help import Keys
from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.open_file_actions import choose_file, choose_import, paste_action, recent_files
from battlemap.app.dialogs.scenario_search import matching
from battlemap.app.dialogs.tables.terrain_chooser import TerrainDialog
from battlemap.app.game.first_game import first_game
from battlemap.app.game.screen import GameScreen
from battlemap.app.library.preview import Preview
from battlemap.app.rulebooks.screen import Rulebooks
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.table.screen import TableScreen
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.top_bar import Entry, top_bar
from battlemap.app.ui.widgets import Column, Scroller, button
from battlemap.campaign.entries import Kind
from battlemap.draw.maps.atlas import atlas
from battlemap.files.autosaves import MOST_KEPT, Autosave, autosaves, note_on
from battlemap.files.default_set_up import own_map
from battlemap.files.formats.campaigns import KINDS, own_campaigns
from battlemap.files.formats.scenarios import bundled_scenarios, credit_for, library
from battlemap.files.own_scenarios import own_file_of
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.match import Match
from battlemap.terrain.generation.scenario_requirements import PLAIN_TABLE

MARGIN = 24
FOUND, YOURS = "Found", "Yours"
LATEST = 4
"""How many autosaves, and how many campaigns, are offered until the rest are asked for."""


class Library(Screen):
    place = "Library"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.scenarios, self.faults = library()
        self._bundled = {scenario.id: scenario for scenario in bundled_scenarios()}
        self.game = ""
        self.search = TextField("Search", hint="Type to search", submit=lambda _: self._open_first())
        self.scroller, self.thumbnails = Scroller(), Thumbnails()
        self.unfinished, self.shows_all = autosaves(), False
        self.campaigns = own_campaigns()

    def resume(self) -> None:
        before, self.unfinished, self.campaigns = self.unfinished, autosaves(), own_campaigns()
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

    def actions(self) -> list[Action]:
        return [
            Action("Search", "ctrl+f", partial(self.typed, "")),
            Action("Preview the first found", "return", self._open_first),
            Action("Clear the search", "escape", partial(self.search.set, "")),
            Action("A guided first game", "ctrl+l", self._learn),
            Action("A new scenario", "ctrl+e", self._new_scenario),
            Action("An empty table", "ctrl+n", self._new_table),
            Action("Design terrain", "ctrl+d", self._design),
            Action("Campaigns", "ctrl+k", self._campaign_menu),
            Action("Rulebooks", "ctrl+r", self._show_rulebooks),
            Action("Open a file", "ctrl+o", partial(choose_file, self.window)),
            Action("Import a list or a map", "ctrl+i", partial(choose_import, self.window)),
            paste_action(self.window),
            Action("Print the atlas", "ctrl+p", self._print_atlas),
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
        if self.shown:
            self._preview(self.shown[0])

    def _preview(self, scenario: Scenario) -> None:
        self.window.show(Preview(self.window, scenario, self.shown))

    def _new_scenario(self) -> None:
        self.window.show(NewScenario(self.window))

    def _edit(self, scenario: Scenario) -> None:
        if path := own_file_of(scenario):
            self.window.show(Designer(self.window, path))

    def _new_table(self) -> None:
        def start(layout: Layout) -> None:
            self.window.show(TableScreen(self.window, Match.sandbox(own_map(layout), layout=layout)))

        self.window.show(
            TerrainDialog(self.window, "A new table", Scene(layout=Layout(table=PLAIN_TABLE)), start)
        )

    def _learn(self) -> None:
        self.window.prefer(is_newcomer=False)
        self.window.show(GameScreen(self.window, first_game()))

    def _show_rulebooks(self) -> None:
        self.window.show(Rulebooks(self.window))

    def _design(self) -> None:
        self.window.edit_terrain(Scene(layout=Layout(table=PLAIN_TABLE)))

    def _print_atlas(self) -> None:
        scenarios, units = self.shown or self.scenarios, self.window.settings.units
        about = f"{len(scenarios)} deployment maps with their briefings, and a page of contents."
        export_pdf(
            self.window,
            "Atlas",
            about,
            lambda paper, report: atlas(scenarios, units, paper, lambda done, of: report(done / of)),
        )

    def _open_menu(self) -> None:
        kept = [
            Action(_label(autosave), "", partial(self.window.open_file, autosave.path))
            for autosave in self.unfinished
        ]
        entries = [
            Action("Open a file…", "ctrl+o", partial(choose_file, self.window)),
            *recent_files(self.window),
        ]
        self.window.show(Menu(self.window, [*entries, *(["Autosaved"] if kept else []), *kept]))

    def _campaign_menu(self) -> None:
        new = [
            Action(f"A new {campaign.title} campaign…", "", partial(self._new_campaign, kind))
            for kind, campaign in KINDS.items()
        ]
        own = [
            Action(name, "", partial(self.window.open_file, path)) for path, name in self.campaigns.items()
        ]
        other = Action("Open a campaign’s file…", "", partial(choose_file, self.window))
        self.window.show(Menu(self.window, [*new, other, *(["Yours"] if own else []), *own]))

    def _new_campaign(self, kind: Kind) -> None:
        self.window.show(NewCampaign(self.window, kind))

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        filters = Column(canvas, FRect(MARGIN + 272, theme.TOP_BAR + 16, whole.width - 2 * MARGIN - 272, 0))
        self.search.draw(canvas, box := FRect(MARGIN, theme.TOP_BAR + 14, 260, theme.BUTTON))
        if self.search.text:
            cross = FRect(box.right - 27, box.y + 3, 24, box.height - 6)
            button(canvas, cross, "×", partial(self.search.set, ""), tip="Clear the search (Esc)")
        games = {"": "All games"} | {scenario.game: scenario.game for scenario in self.scenarios}
        filters.chips(games, self.game.__eq__, partial(setattr, self, "game"))
        with self.scroller.column(
            canvas, FRect(0, filters.y + 4, whole.width, whole.height - filters.y - 4), MARGIN
        ) as column:
            self._contents(column)
        entries: list[Entry] = [
            ("Learn to play", self._learn, "A guided first game, of about five minutes"),
            ("Campaigns", self._campaign_menu, "Begin an X-Cam or the Oznam’derf campaign, or carry one on"),
            ("Rulebooks", self._show_rulebooks, "Teach it your own game, and compare any two units"),
            ("New scenario", self._new_scenario, "Draw a deployment map, and give it rules"),
            ("New table", self._new_table, "An empty sandbox of any size, or a ready layout"),
            ("Design terrain", self._design, "Lay out, generate, judge and print tables"),
            ("Open", self._open_menu, "A file, a recent one, or an autosave"),
            (
                "Import",
                partial(choose_import, self.window),
                "A roster, a spreadsheet or a map. Or drop one here",
            ),
            ("Print the atlas", self._print_atlas, "The maps shown here, with their briefings"),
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
        button(canvas, at, "Play the first game", self._learn, "primary")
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
        if self.window.settings.is_newcomer and not self.search.text:
            self._welcome(column)
        if self.campaigns and not self.search.text:
            column.heading("Campaigns")
            column.chips(dict([*self.campaigns.items()][:LATEST]), lambda _: False, self.window.open_file)
        if self.unfinished and not self.search.text:
            self._carry_on(column)
        shown, units = self.shown, self.window.settings.units
        if not shown:
            column.text(
                f"No scenario matches “{self.search.text}”. Esc clears the search.", theme.BODY, theme.QUIET
            )
        for title, run in groupby(shown, key=self._shelf_of):
            scenarios = list(run)
            column.heading(f"{title} · {len(scenarios)}")
            for credit in dict.fromkeys(filter(None, (credit_for(each.system) for each in scenarios))):
                column.note(credit)
            for scenario, rect in zip(scenarios, column.grid(len(scenarios), 200, 210), strict=False):
                kind = scenario.game if title in (FOUND, YOURS) else scenario.group
                note = " · ".join(filter(None, [kind, scenario.board.spell_size(units)]))
                scene = partial(bare_scene, scenario)
                preview = partial(self._preview, scenario)
                self.thumbnails.card(
                    column.canvas, rect, id(scenario), scene, scenario.name, note, preview, scenario.summary
                )
                if self._bundled.get(scenario.id) is not scenario:
                    corner = FRect(rect.right - 58, rect.y + 8, 50, 26)
                    button(column.canvas, corner, "Edit", partial(self._edit, scenario))


def bare_scene(scenario: Scenario) -> Scene:
    return Scene(layout=Layout(table=scenario.table_for()), scenario=scenario)


@lru_cache(maxsize=MOST_KEPT)
def _label(autosave: Autosave) -> str:
    """Kept, since its note is in a file and it is wanted in every frame."""
    return ", ".join(filter(None, [autosave.title, note_on(autosave.path), f"{autosave.written:%a %H:%M}"]))
