"""The district is falling down: each turn a die picks a civilian, who is lost unless someone saves it."""

from collections.abc import Iterable

from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Side
from battlemap.model.game.events import Removed, Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Dice, Turn
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.harm import command_check, hit
from battlemap.rules.scoring.objectives import troops_at


class UrbanDecay(MarkerRule):
    marker: MarkerKind = "civilian"
    first_turn: Turn = 2
    dice: Dice = "d10"
    strength: Stat = 6

    asks_for = ("command", "hit")

    def _numbered(self, state: State, number: int) -> Marker | None:
        return next((marker for marker in state.markers(self.marker) if marker.label == str(number)), None)

    @runs_at(Moment.TURN_BEGINS)
    def bring_ruins_down(self, game: Game) -> None:
        if game.turn < self.first_turn or not game.state.markers(self.marker):
            return

        def outcome(total: int) -> str:
            civilian = self._numbered(game.state, total)
            return f"the ruins fall on {civilian.title}" if civilian else "nobody is there"

        needs = f"picks the {self.marker} with that number"
        total = game.throw(
            self.dice, Purpose("urban-decay", self.name or "Urban decay"), needs=needs, outcome=outcome
        )
        if civilian := self._numbered(game.state, total):
            touching = troops_at(game.state, civilian)
            is_disputed = len({model.side for model in touching}) > 1
            rescuers = [*civilian.carriers, *(model.id for model in touching if is_disputed)]
            game.later(self.rescue, civilian.id, list(dict.fromkeys(rescuers)), False)

    @rule_task("rescue")
    def rescue(self, game: Game, marker: str, rescuers: list[str], is_saved: bool) -> None:
        """Each rescuer checks in turn, even once another has passed."""
        civilian, rescuers = game.marker(marker), [key for key in rescuers if key in game.state.things]
        if rescuers:
            has_passed = command_check(game, game.token(rescuers[0]), "rescue", f"to save {civilian.title}")
            if not has_passed:
                game.later(hit, rescuers[0], self.strength, "the falling ruins")
            game.later(self.rescue, marker, rescuers[1:], is_saved or has_passed)
        elif is_saved:
            game.note(f"{civilian.title} is saved", actor=civilian.id, tag=Tag.MISSION)
        else:
            game.record(Removed(id=marker, text=f"{civilian.title} is lost under the ruins"))

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {"lost": {"state": "lost"}} if self.is_marker(token) else {}

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if state.markers(self.marker):
            yield f"Ruins fall as each turn begins, from turn {self.first_turn}"
