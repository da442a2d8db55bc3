"""What the terrain editor and the hex painter share: a draft to change, and the ways out with it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from battlemap.app.board.workbench import Workbench
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.table_export import export_scene
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.shell.window import Window
from battlemap.app.studio.draft import LAYOUT, Draft
from battlemap.app.table.screen import TableScreen
from battlemap.app.ui.controls import Run
from battlemap.app.ui.top_bar import Entry
from battlemap.files.default_set_up import forces_for
from battlemap.model.game.history import Step
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.match import Match
from battlemap.rules.sandbox.terrain_changes import LayTerrain


class LayoutScreen(Workbench):
    work: Draft
    noun: ClassVar[str]

    def __init__(self, window: Window, draft: Draft, hand_back: Callable[[Layout], object] | None) -> None:
        """With `hand_back`, it is editing the layout of the screen beneath, which takes the result."""
        super().__init__(window, draft.match, LAYOUT, None)
        self.work, self.hand_back = draft, hand_back

    @property
    def scene(self) -> Scene:
        return self.work.scene

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    def lay(self, layout: Layout, wording: str) -> Step:
        return self.do(LayTerrain(layout, wording))

    def before_handing_back(self, then: Run) -> None:
        """Runs `then` if the layout may go, which may take a question."""
        then()

    def use_it(self, then: Run) -> None:
        def hand_back() -> None:
            if self.hand_back:
                self.hand_back(self.layout.but(tracing=None) if self.layout.tracing else self.layout)
            then()

        self.before_handing_back(hand_back)

    def offer_to_use(self, what: str, then: Run) -> None:
        choices: dict[str, Run] = {"Use it": partial(self.use_it, then), "Discard the changes": then}
        self.work.keep()
        self.window.show(Message(self.window, f"Use this {what}?", "It has been changed.", choices))

    def export(self) -> None:
        export_scene(self.window, self.scene)

    def last_entry(self, play: Run) -> Entry:
        if self.hand_back:
            return f"Use this {self.noun}", partial(self.use_it, self.close), "Take it back with you"
        return "Play on it", play, f"Open this {self.noun} for a game"

    def play(self) -> None:
        """Under the referee if it can run the scenario, and otherwise by hand."""
        window, scene = self.window, self.scene.but(layout=self.layout.but(tracing=None))
        if scene.scenario and not unrefereed(scene.scenario):
            window.show(NewGame(window, scene.scenario, scene.options, scene.layout))
            return
        forces = forces_for(scene.scenario, scene.sides) if scene.scenario else None
        match = Match.sandbox(scene.scenario, layout=scene.layout, options=scene.options, forces=forces)
        window.show(TableScreen(window, match))
