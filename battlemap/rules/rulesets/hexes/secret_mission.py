"""The aliens' secret Mission Goal, and the Recon that narrows down what it can be."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from battlemap.model.english import capital, joined
from battlemap.model.frozen import Id, Several, Side, as_word
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.rulesets.hexes.cards import MissionGoal
from battlemap.rules.rulesets.hexes.chart import HexRule, chart_in
from battlemap.rules.rulesets.hexes.counters import SCOUT, is_a, marines_in
from battlemap.rules.rulesets.hexes.rolls import needed_by, passes
from battlemap.rules.rulesets.hexes.special_actions import begin_action, with_help
from battlemap.rules.scoring.score import wording_for
from battlemap.rules.scoring.tally import holds

DRAWN = Fact[int | None]("mission-goal/drawn", None)
"""Nobody is told."""
RULED_OUT = Fact[Sequence[int]]("mission-goal/ruled-out", ())
ACHIEVED = Fact[bool]("mission-goal/achieved", False)
"""It is settled as the game ends, so that no score gives the goal away before."""


class MissionGoals(HexRule):
    mission_goals: Annotated[Several[MissionGoal], Field(max_length=20)] = ()

    def aliens(self, state: State) -> Side:
        return self.side or state.scene.sides[-1]

    def possible_goals(self, state: State) -> list[MissionGoal]:
        """As far as the Marines know."""
        return [goal for n, goal in enumerate(self.mission_goals) if n not in state.fact(RULED_OUT)]

    def goal_wording(self, state: State, goal: MissionGoal) -> str:
        say = wording_for(state)
        return goal.text or f"{capital(joined([say.condition(each, 'it') for each in goal.given]))}."

    def is_met(self, state: State, goal: MissionGoal) -> bool:
        """As the map stands. One that the player judges never is."""
        return bool(goal.given) and all(holds(state, each, self.aliens(state)) for each in goal.given)

    def draw_goal(self, game: Game) -> None:
        if self.mission_goals:
            game.remember(DRAWN, shuffled(game, range(len(self.mission_goals)), "goals")[0], seen_by=[])
            game.note("A Mission Goal is drawn face down", side=self.aliens(game.state))

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if (
            state.scene.hexes
            and self.mission_goals
            and model.side == marines_in(state)
            and is_a(model, SCOUT)
        ):
            known = "The Mission Goal is known" if len(self.possible_goals(state)) < 2 else ""
            label = f"Recon ({needed_by(state, model, chart_in(state).recon)}+)"
            yield from with_help(state, model, label, self.recon, known)

    @rule_task("recon")
    def recon(self, game: Game, key: str, helper: str = "") -> None:
        model = begin_action(game, key, helper)
        needed = needed_by(game.state, model, chart_in(game.state).recon)
        seen = game.state.fact(RULED_OUT)
        others = [n for n in range(len(self.mission_goals)) if n not in (*seen, game.state.fact(DRAWN))]
        if passes(game, model, "recon", "makes a Recon", needed, 1 + bool(helper)) and others:
            shown = shuffled(game, others, f"recon/{len(seen)}")[0]
            game.remember(RULED_OUT, [*seen, shown])
            left = joined([goal.name for goal in self.possible_goals(game.state)], "or")
            game.note(
                f"The Mission Goal is not {self.mission_goals[shown].name}", f"It is {left}", model.side
            )

    @runs_at(Moment.GAME_ENDS)
    def show_the_goal(self, game: Game) -> None:
        if (drawn := game.state.fact(DRAWN)) is None:
            return
        goal = self.mission_goals[drawn]
        what, wording = f"The Mission Goal was {goal.name}", self.goal_wording(game.state, goal)
        is_met = self.is_met(game.state, goal)
        if goal.text:
            choices = {"no": "The aliens failed", "yes": "They achieved it"}
            is_met = game.choose(marines_in(game.state), what, choices, wording, default="no") == "yes"
        self._show(game, drawn, is_met)
        needed = f"It needed this: {wording}"
        game.note(f"{what}: {'achieved' if is_met else 'not achieved'}", needed, self.aliens(game.state))

    def _show(self, game: Game, drawn: int, is_met: bool) -> None:
        game.remember(RULED_OUT, [n for n in range(len(self.mission_goals)) if n != drawn])
        game.remember(ACHIEVED, is_met)

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != "mission-goal":
            return None
        states = frozenset(("achieved",) if state.fact(ACHIEVED) else ())
        return [Item("The Mission Goal", states, self.aliens(state))]

    def typed_facts(self, state: State) -> Mapping[str, TypedFact]:
        return {"mission_goal": TypedFact(Id, self._take_goal)}

    def _take_goal(self, game: Game, word: str) -> None:
        names = {as_word(goal.name): n for n, goal in enumerate(self.mission_goals) if goal.given}
        if word in names:
            self._show(game, names[word], self.is_met(game.state, self.mission_goals[names[word]]))
        elif word in ("achieved", "failed"):
            game.remember(ACHIEVED, word == "achieved")
        else:
            raise ValueError(f"is {joined(['achieved', 'failed', *names], 'or')}, and not “{word}”")

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side == self.aliens(state) and (goals := self.possible_goals(state)):
            yield f"Goal: {joined([goal.name for goal in goals], 'or')}"
            if state.clock.stage == "play" and (met := [g.name for g in goals if self.is_met(state, g)]):
                yield f"Would win now by {joined(met, 'or')}"
