"""From an editor to a game."""

from typing import TYPE_CHECKING

from battlemap.app.game.new_game import NewGame
from battlemap.app.table.screen import TableScreen
from battlemap.files.ready import forces_for
from battlemap.model.scene import Scene
from battlemap.rules.match import Match
from battlemap.rules.remit import unrefereed

if TYPE_CHECKING:
    from battlemap.app.window import Window


def play_on(window: "Window", scene: Scene) -> None:
    """Under the referee if it can run the scenario, and otherwise by hand."""
    if scene.scenario and not unrefereed(scene.scenario):
        window.show(NewGame(window, scene.scenario, scene.options, scene.layout))
        return
    forces = forces_for(scene.scenario, scene.sides) if scene.scenario else None
    match = Match.sandbox(scene.scenario, layout=scene.layout, options=scene.options, forces=forces)
    window.show(TableScreen(window, match))
