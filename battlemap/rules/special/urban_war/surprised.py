"""A garrison caught off guard wakes a few models at a time, and only those can act."""

from collections.abc import Iterable, Sequence

from battlemap.geometry.ranges import distance
from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Several, Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.attempts import Activating, Attempt
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.table.units import enemy_troops, unit_among

AWAKE = Fact[Sequence[str]]("awake", ())
"""By side: the ids of those that have woken."""


class Surprised(Rule):
    wakes: Several[Stat] = (2, 2, 4)
    """How many wake in each of the first turns. After those, all do."""

    def is_surprised(self, state: State, model: Model) -> bool:
        is_early = state.clock.stage == "play" and state.clock.turn <= len(self.wakes)
        is_bound = self.side in (None, model.side) and not model.from_scenario
        return is_early and is_bound and model.id not in state.fact(AWAKE.of(model.side))

    def sleepers(self, state: State, side: Side) -> list[Model]:
        return [model for model in state.troops(side) if self.is_surprised(state, model)]

    @runs_at(Moment.TURN_BEGINS)
    def wake_some(self, game: Game) -> None:
        for side in self.sides(game.state):
            if game.turn <= len(self.wakes):
                game.later(self.wake, side, self.wakes[game.turn - 1])
            elif game.turn == len(self.wakes) + 1:
                game.note(f"All of {side}’s models are awake", "The surprise has worn off", side)

    @rule_task("wake")
    def wake(self, game: Game, side: Side, left: int) -> None:
        sleepers = sorted(self.sleepers(game.state, side), key=lambda model: model.number)
        if not left or not sleepers:
            return
        woken = sleepers
        if len(sleepers) > left:
            enemies = [enemy.figure for enemy in enemy_troops(game.state, side)]
            nearest = min(sleepers, key=lambda m: min((distance(m.figure, e) for e in enemies), default=0))
            chosen = game.choose(
                side,
                f"{side.capitalize()} wakes a model",
                {model.id: model.title for model in sleepers},
                f"Only those that have woken can act, and nobody replaces a casualty. {left} more this turn.",
                default=nearest.id,
                about=tuple(model.id for model in sleepers),
            )
            woken = unit_among(game.model(chosen), sleepers)
        key = AWAKE.of(side)
        game.remember(key, [*game.state.fact(key), *(model.id for model in woken)])
        for model in woken:
            game.note(f"{model.title} wakes", "and can act from now on", side, actor=model.id)
        game.later(self.wake, side, left - 1)

    def objection(self, state: State, attempt: Attempt) -> str:
        if isinstance(attempt, Activating) and self.is_surprised(state, attempt.model):
            return f"{attempt.model.title} is still surprised"
        return ""

    def badge(self, state: State, token: Model | Marker) -> str:
        return "surprised" if isinstance(token, Model) and self.is_surprised(state, token) else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if sleepers := self.sleepers(state, side):
            coming = self.wakes[state.clock.turn :]
            waking = coming[0] if coming and coming[0] < len(sleepers) else "all"
            yield f"{len(sleepers)} surprised · {waking} wake next turn"
