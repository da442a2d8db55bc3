"""From an editor to a game."""

from typing import TYPE_CHECKING

from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.table.screen import TableScreen
from battlemap.files.default_set_up import forces_for
from battlemap.model.game.scene import Scene
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.match import Match

if TYPE_CHECKING:
    from battlemap.app.shell.window import Window


def play_on(window: "Window", scene: Scene) -> None:
    """Under the referee if it can run the scenario, and otherwise by hand."""
    if scene.scenario and not unrefereed(scene.scenario):
        window.show(NewGame(window, scene.scenario, scene.options, scene.layout))
        return
    forces = forces_for(scene.scenario, scene.sides) if scene.scenario else None
    match = Match.sandbox(scene.scenario, layout=scene.layout, options=scene.options, forces=forces)
    window.show(TableScreen(window, match))
