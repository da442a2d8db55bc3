"""The ways from a scenario's map to a refereed game, or to many."""

from collections.abc import Callable, Mapping

from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.simulation_dialog import SimulationDialog, TermsTakers
from battlemap.app.shell.window import Window
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.checks.support_check import advice
from battlemap.rules.engine.referee import Refusal


def _require_referee(scenario: Scenario) -> None:
    if advice(scenario):
        raise Refusal(f"The referee cannot run {scenario.name}. Open the table to play it by hand.")


def simulate(
    window: Window,
    scenario: Scenario,
    options: dict[str, str],
    layout: Layout | None,
    keep: Callable[[EvenTerms], None] | None = None,
) -> None:
    """`keep` writes even terms into the scenario's file, if it is the user's own."""

    def play_on(terms: EvenTerms, forces: Mapping[Side, Force]) -> None:
        def dialog(window: Window, scenario: Scenario, options: dict[str, str], layout: Layout) -> NewGame:
            game = NewGame(window, scenario, options, layout)
            game.forces.update(forces)
            game.chooser.play_on(terms, True)
            return game

        play(window, scenario, options, layout, dialog=dialog)

    _require_referee(scenario)
    window.show(SimulationDialog(window, scenario, options, layout, TermsTakers(play_on, keep)))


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
