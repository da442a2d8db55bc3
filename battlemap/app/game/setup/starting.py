"""The ways from a scenario's map to a refereed game, or to many."""

from collections.abc import Callable

from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.simulation_dialog import SimulationDialog
from battlemap.app.shell.window import Window
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.checks.support_check import advice
from battlemap.rules.engine.referee import Refusal


def _require_referee(scenario: Scenario) -> None:
    if advice(scenario):
        raise Refusal(f"The referee cannot run {scenario.name}. Open the table to play it by hand.")


def simulate(window: Window, scenario: Scenario, options: dict[str, str], layout: Layout | None) -> None:
    _require_referee(scenario)
    window.show(SimulationDialog(window, scenario, options, layout))


def play(
    window: Window,
    scenario: Scenario,
    options: dict[str, str],
    layout: Layout | None,
    keep: Callable[[Layout], object] = lambda _: None,
    dialog: Callable[[Window, Scenario, dict[str, str], Layout], NewGame] = NewGame,
) -> None:
    """With no layout it generates one, which `keep` is given."""
    _require_referee(scenario)
    scene = Scene(
        layout=layout or Layout(table=scenario.table_for(options)), scenario=scenario, options=options
    )

    def play_on(generated: Layout) -> None:
        keep(generated)
        play(window, scenario, options, generated, dialog=dialog)

    if layout or not scene.board.takes_terrain:
        window.show(dialog(window, scenario, options, scene.layout))
    else:  # A ready layout might not leave the TROL a road, or might let a sniper win in turn 1.
        generate_for(window, scene, play_on)
