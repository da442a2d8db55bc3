"""The ways from a scenario's map to a refereed game, or to many."""

from collections.abc import Callable, Mapping
from pathlib import Path

from battlemap.app.dialogs.scenario_picker import ScenarioPicker
from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.simulation_dialog import SimulationDialog, TermsTakers
from battlemap.app.rulebooks.screen import Rulebooks
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.files.default_set_up import own_layout
from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.checks.support_check import advice, objection_to_a_rulebook
from battlemap.rules.engine.referee import Refusal

GameDialog = Callable[[Window, Scenario, dict[str, str], Layout], NewGame]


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
    dialog: GameDialog = NewGame,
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


class MissionPicker(ScenarioPicker):
    """Leads from one of the scenarios that suit to that dialog."""

    def __init__(
        self, window: Window, title: str, suits: Callable[[Scenario], bool], dialog: GameDialog
    ) -> None:
        super().__init__(window, self._play)
        self.title, self._dialog = title, dialog
        self.scenarios = tuple(each for each in self.scenarios if suits(each) and not advice(each))

    def put_first(self, system: str | None) -> None:
        """The user's own, and then those of that system."""
        ours = {each.id for each in bundled_scenarios()}
        self.scenarios = tuple(sorted(self.scenarios, key=lambda s: (s.id in ours, s.system != system)))

    def buttons(self) -> Mapping[str, Run]:
        return super().buttons() if self.search.text.strip() else {}

    def _play(self, scenario: Scenario | None) -> None:
        if scenario:
            options = scenario.choices()
            play(self.window, scenario, options, own_layout(scenario, options), dialog=self._dialog)


def show_rulebooks(window: Window, path: Path | None = None) -> None:
    def play_by(path: Path) -> None:
        def dialog(window: Window, scenario: Scenario, options: dict[str, str], layout: Layout) -> NewGame:
            game = NewGame(window, scenario, options, layout)
            game.rules.choose_file(path)
            return game

        book = load_rulebook(path)
        title = f"A mission for {book.name}"
        picker = MissionPicker(window, title, lambda each: not objection_to_a_rulebook(each), dialog)
        picker.put_first(book.system)
        window.show(picker)

    window.show(Rulebooks(window, path, play_by, "Play by it…"))
