"""Units that were kept back roll to arrive as each turn begins, and come on by their own edge."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

import shapely
from pydantic import Field

from battlemap.model.english import counted
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import Extent
from battlemap.model.scenarios.clauses import Count, Dice, Turn
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.attempts import Attempt, Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import Modifiable
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.placement.placing import Placing
from battlemap.rules.rulesets.squads.deploying import forward, place_squad, squads_waiting
from battlemap.rules.special.warhammer_40k.deep_strike import DeepStrike
from battlemap.rules.special.warhammer_40k.line_of_retreat import own_edge
from battlemap.rules.table.units import unit_key
from battlemap.rules.units.squad import ids_of, name_of, roll_by

ARRIVED_IN = Fact[int | None]("arrived", None)
"""By unit: the turn."""


class Reserves(Rule):
    first_turn: Turn = 2
    dice: Dice = "d6"
    needs: Annotated[tuple[Count, ...], Field(min_length=1)] = (4, 3, 2)
    """In successive turns, and the last of them from then on."""
    within: Extent = 4
    """Some of each base is put this near to the edge."""

    fields_reserves: ClassVar = True

    def _needed(self, turn: int) -> int:
        return self.needs[min(max(0, turn - self.first_turn), len(self.needs) - 1)]

    @runs_at(Moment.TURN_BEGINS)
    def roll_for_each(self, game: Game) -> None:
        for side in self.sides(game.state) if game.turn >= self.first_turn else ():
            for squad in squads_waiting(game.state, side):
                game.later(self.call_up, ids_of(squad))

    def _squad(self, game: Game, unit: list[str]) -> list[Model]:
        return [t for t in map(game.token, unit) if isinstance(t, Model) and t.state == "reserve"]

    @rule_task("call_up")
    def call_up(self, game: Game, unit: list[str]) -> None:
        if not (squad := self._squad(game, unit)):
            return
        needed = self._needed(game.turn)
        purpose = roll_by(squad[0], "reserves", f"The reserve roll for {name_of(squad)}")
        if game.succeeds(self.dice, purpose, needed, f"needs {needed}+", ("it arrives", "not yet")):
            game.remember(ARRIVED_IN.of(unit_key(squad[0])), game.turn)
            game.later(self.choose_a_way, unit)

    @rule_task("choose_a_way")
    def choose_a_way(self, game: Game, unit: list[str]) -> None:
        squad = self._squad(game, unit)
        drop = next((r for r in game.rules.of_kind(DeepStrike) if squad and r.is_open_to(squad)), None)
        if drop and game.agrees(
            squad[0].side, f"How does {name_of(squad)} arrive?", "By deep strike", "By its own edge"
        ):
            game.later(drop.drop, unit)
        else:
            game.later(self.march_on, unit)

    @rule_task("march_on")
    def march_on(self, game: Game, unit: list[str]) -> None:
        if not (squad := self._squad(game, unit)):
            return
        side, state = squad[0].side, game.state
        edge = own_edge(state, side) or state.scene.table.region.exterior
        strip = edge.buffer(self.within).intersection(state.scene.table.region)
        placing = Placing(
            side,
            f"{name_of(squad)} comes on",
            f"Within {inches(self.within)} of its own edge. That is its move for this turn.",
            area=[(x, y) for x, y in shapely.get_coordinates(strip.envelope).tolist()],
            facing=lambda _: forward(state, side),
        )
        place_squad(game, placing, [squad], "comes on")

    def _has_just_come(self, state: State, model: Model) -> bool:
        return state.fact(ARRIVED_IN.of(unit_key(model))) == state.clock.turn

    def modify(self, state: State, value: float, model: Model, stat: Modifiable) -> float:
        return 0.0 if stat == "move" and self._has_just_come(state, model) else value

    def objection(self, state: State, attempt: Attempt) -> str:
        if isinstance(attempt, Moving) and self._has_just_come(state, attempt.model):
            return f"{name_of([attempt.model])} used its move in arriving"
        return ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        turn, limit = (
            max(self.first_turn, state.clock.turn + 1),
            state.scene.terms and state.scene.terms.turns,
        )
        if state.clock.stage == "play" and (waiting := squads_waiting(state, side)):
            when = f": {self._needed(turn)}+ in turn {turn}" if not limit or turn <= limit else ""
            yield f"{counted(len(waiting), 'unit')} in reserve{when}"
