"""What can be begun from the library, other than a scenario."""

from collections.abc import Callable, Sequence
from functools import partial

from battlemap.app.campaigns.opening import NewCampaign
from battlemap.app.designer.new_scenario import NewScenario
from battlemap.app.dialogs.export import export_pdf
from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.open_file_actions import choose_file, choose_import, paste_action
from battlemap.app.dialogs.tables.terrain_chooser import TerrainDialog
from battlemap.app.game.first_game import first_game
from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.starting import show_rulebooks
from battlemap.app.library.sidebar import Job, Purpose
from battlemap.app.shell.window import Window
from battlemap.app.table.screen import TableScreen
from battlemap.app.ui.controls import Action
from battlemap.campaign.entries import Kind
from battlemap.draw.maps.atlas import atlas
from battlemap.files.default_set_up import own_map
from battlemap.files.formats.campaigns import KINDS, own_campaigns
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.match import Match
from battlemap.terrain.generation.drafting.scenario_requirements import PLAIN_TABLE


class Jobs:
    def __init__(
        self, window: Window, maps: Callable[[], Sequence[Scenario]], turn_to: Callable[[Purpose], None]
    ) -> None:
        """`maps` gives those that the atlas would hold."""
        self.window, self._maps, self._turn_to = window, maps, turn_to

    def by_purpose(self) -> dict[Purpose, list[Job]]:
        return {
            "maps": [
                Job(Action("New scenario", "ctrl+e", self._new_scenario), "Draw a map, and give it rules"),
                Job(Action("Print the atlas", "ctrl+p", self._print_atlas), "All these maps in one PDF"),
            ],
            "play": [
                Job(Action("Learn to play", "ctrl+l", self.learn), "A guided game of five minutes"),
                Job(Action("Free table", "ctrl+n", self._free_table), "Move and measure, with no referee"),
                Job(Action("Campaigns", "ctrl+k", self._campaign_menu), "The X-Cam and Oznam’derf"),
                Job(Action("Rulebooks", "ctrl+r", self._show_rulebooks), "Teach it your own game"),
                Job(paste_action(self.window), "Your army, copied as text"),
            ],
            "tables": [
                Job(Action("New table", "ctrl+g", self._new_table), "Generated, bare or published"),
                Job(Action("Design terrain", "ctrl+d", self.design), "Place the pieces yourself"),
                Job(Action("Plan an event", "ctrl+t", self.window.plan_event), "Rounds, tables and a pack"),
            ],
        }

    def file_actions(self) -> list[Action]:
        return [
            Action("Open a file…", "ctrl+o", partial(choose_file, self.window)),
            Action("Import a list or a map…", "ctrl+i", partial(choose_import, self.window)),
        ]

    def _new_scenario(self) -> None:
        self.window.show(NewScenario(self.window))

    def _choose_table(self, title: str, chosen: Callable[[Layout], object]) -> TerrainDialog:
        dialog = TerrainDialog(self.window, title, Scene(layout=Layout(table=PLAIN_TABLE)), chosen)
        self.window.show(dialog)
        return dialog

    def _free_table(self) -> None:
        def start(layout: Layout) -> None:
            self.window.show(TableScreen(self.window, Match.sandbox(own_map(layout), layout=layout)))

        self._choose_table("A free table", start)

    def _new_table(self) -> None:
        self._choose_table("A new table", self.design).layouts.clear()  # The library itself shows them.

    def learn(self) -> None:
        self.window.prefer(is_newcomer=False)
        self._turn_to("play")  # Where the next game is found.
        self.window.show(GameScreen(self.window, first_game()))

    def _show_rulebooks(self) -> None:
        show_rulebooks(self.window)

    def design(self, layout: Layout | None = None) -> None:
        self.window.edit_terrain(Scene(layout=layout or Layout(table=PLAIN_TABLE)))

    def _print_atlas(self) -> None:
        scenarios, units = self._maps(), self.window.settings.units
        about = f"{len(scenarios)} deployment maps with their briefings, and a page of contents."
        export_pdf(
            self.window,
            "Atlas",
            about,
            lambda paper, report: atlas(scenarios, units, paper, lambda done, of: report(done / of)),
        )

    def _campaign_menu(self) -> None:
        new = [
            Action(f"A new {campaign.title} campaign…", "", partial(self._new_campaign, kind))
            for kind, campaign in KINDS.items()
        ]
        own = [
            Action(name, "", partial(self.window.open_file, path)) for path, name in own_campaigns().items()
        ]
        other = Action("Open a campaign’s file…", "", partial(choose_file, self.window))
        self.window.show(Menu(self.window, [*new, other, *(["Yours"] if own else []), *own]))

    def _new_campaign(self, kind: Kind) -> None:
        self.window.show(NewCampaign(self.window, kind))
