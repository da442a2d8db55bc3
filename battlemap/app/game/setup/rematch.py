"""Another game with the forces, rules and players of one that is over."""

from collections.abc import Mapping
from functools import partial

from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.starting import MissionPicker
from battlemap.app.shell.window import Again, Window
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.checks.support_check import objection_to_a_rulebook
from battlemap.rules.past_forces import forces_in


class Rematch(NewGame):
    """Anything can still be changed. The game that is over stays open until this one starts."""

    remembers_forces = False

    def __init__(
        self,
        window: Window,
        scenario: Scenario,
        options: Mapping[str, str],
        layout: Layout,
        *,
        after: GameScreen,
        swaps: bool = False,
    ) -> None:
        super().__init__(window, scenario, options, layout)
        self._after, state, forces = after, after.state, forces_in(after.match.history)
        clock, sides = state.clock, state.scene.sides
        self.rules.adopt(state.scene.rulebook)
        self.quick_rules, self.own_dice, self.phases = clock.quick_rules, clock.own_dice, clock.uses_phases
        self.chooses_casualties, self.are_sharing = clock.chooses_casualties, after.session.seats.are_sharing
        seats = dict(zip(self.players, sides[swaps:] + sides[:swaps], strict=False))
        if not self.handling.is_solitaire:
            self.players |= {side: clock.computers.get(was) for side, was in seats.items()}
        brought = {side: forces[was] for side, was in seats.items() if was in forces}
        if swaps:
            self.title += ": sides swapped"
            if any(
                self.chooser.faults(side, each) and not self.chooser.faults(seats[side], each)
                for side, each in brought.items()
            ):
                self.title, brought = f"Play {scenario.name}: only the players can swap", forces
        self.forces.update(brought)

    def _start(self, at_once: bool) -> None:
        start = super()._start

        def change_over() -> None:
            start(at_once)
            self._after.close()

        self._after.leave(change_over)


def _can_follow(scenario: Scenario, scene: Scene) -> bool:
    """Whether the forces of that scene could play it."""
    last = scene.scenario
    if last is None or scenario.id == last.id:
        return False
    is_alike = not objection_to_a_rulebook(scenario) if scene.rulebook else scenario.ruleset == last.ruleset
    is_as_wet = (scenario.table.surface == "sea") == (last.table.surface == "sea")
    return is_alike and is_as_wet


def play_again(after: GameScreen, how: Again) -> None:
    window, scene = after.window, after.match.history.opening
    if how == "mission":
        title, dialog = "Another mission for the same forces", partial(Rematch, after=after)
        picker = MissionPicker(window, title, partial(_can_follow, scene=scene), dialog)
        picker.put_first(scene.scenario.system if scene.scenario else None)
        window.show(picker)
    elif scene.scenario:
        window.show(
            Rematch(window, scene.scenario, scene.options, scene.layout, after=after, swaps=how == "swap")
        )
