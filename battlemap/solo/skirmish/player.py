"""The player that weighs its options: `normal` and `hard`."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from battlemap.geometry.plane import bearing
from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.commands import Command, Together
from battlemap.rules.engine.hooks.turn import allowances_in
from battlemap.rules.play.activation import Forgo, GiveOrder, acting, inches_left
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.table.conditions import is_engaged
from battlemap.solo.activating import able_to_act, stepping_aside
from battlemap.solo.player import Decision, Player
from battlemap.solo.questions import answers
from battlemap.solo.skirmish.action_choice import Candidate, Candidates, attack, best_strike
from battlemap.solo.skirmish.appraisal import Appraisal, appraised
from battlemap.solo.skirmish.deploying import places_for
from battlemap.solo.skirmish.easy_player import EasySkirmishPlayer
from battlemap.solo.skirmish.goal_assignment import Job, assign_goals, nodes_under
from battlemap.solo.skirmish.level_settings import HARD, NORMAL, Skill
from battlemap.solo.skirmish.routine_actions import deeds, follow_on
from battlemap.solo.skirmish.threat_map import Situation

WATCHFULNESS = 0.03
"""What Overwatch is worth, as a share of the model, while the enemy has models to move."""
WORTHWHILE = 0.2
"""The least gain in points for which a model that has begun its activation does more."""


class SkirmishPlayer:
    def __init__(self, side: Side, skill: Skill) -> None:
        self.side, self.skill = side, skill
        self._appraisal: Appraisal | None = None

    def _situation(self, view: State) -> Situation:
        self._appraisal = appraised(view, self.side, self._appraisal)
        return Situation(view, self._appraisal, self.skill)

    def decisions(self, view: State) -> Iterator[Decision]:
        question = view.question
        if question and question.kind == "activate":
            go = _Go(self._situation(view))
            if acting(view):
                for model in able_to_act(view, self.side):
                    yield from go.carry_on(model)
            else:
                yield from go.begin()
            yield from stepping_aside(view, self.side)
        elif question and question.kind == "place":
            yield from places_for(self._situation(view), question)
        yield from answers(view, self.side)


class _Go:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view = situation, situation.view

    @cached_property
    def jobs(self) -> dict[str, Job]:
        starts, appraisal = nodes_under(self.view, self.situation.own), self.situation.appraisal
        return assign_goals(self.view, starts, appraisal.goals, appraisal.posts)

    def _deeds(self, model: Model) -> Iterator[Candidate]:
        """It takes up a load only if it is the one chosen to carry it."""
        for goal, decision in deeds(self.view, model, self.situation.appraisal.goals):
            if not goal.then_to or (model.id in self.jobs and self.jobs[model.id].goal is goal):
                yield Candidate(goal.worth, lambda decision=decision: decision)  # type: ignore[misc]

    def begin(self) -> Iterator[Decision]:
        """With the model that would lose most by waiting, of those that it has the budget to weigh."""
        able = sorted(able_to_act(self.view, self.situation.appraisal.side), key=self._urgency, reverse=True)
        choices: list[list[Candidate]] = []
        weighed = 0
        for model in able:
            if weighed >= self.situation.skill.budget:
                break
            if is_engaged(self.view, model):
                choices.append([*self._deeds(model), *self._fight(model), *self._waiting(model)])
                weighed += 1
            else:
                more = Candidates(self.situation.for_model(model), model, self.jobs.get(model.id))
                choices.append([*self._deeds(model), *more.all(), *self._waiting(model, more.threats.ambush)])
                weighed += len(more.nodes)

        def haste(options: list[Candidate]) -> float:
            best = max(options, key=lambda option: option.gain)
            return best.gain - best.progress

        return chain.from_iterable(map(_in_order, sorted(choices, key=haste, reverse=True)))

    def _urgency(self, model: Model) -> float:
        """Those that are under fire go first, and then those with most to do."""
        index = self.situation.own.index(model)
        watchers = sum(foe.others_seen[index] for foe in self.situation.foes)
        job = self.jobs.get(model.id)
        return float(bool(watchers) * (100 + model.cost) + (job.merit if job else 0) / 2)

    def _fight(self, model: Model) -> Iterator[Candidate]:
        if best := best_strike(self.situation, model):
            yield Candidate(best[0] / 2, lambda: attack(self.situation, model, best[1]))

    def _waiting(self, model: Model, ambush: float = 0.0) -> Iterator[Candidate]:
        job = self.jobs.get(model.id)
        why = (
            f"to {job.goal.purpose}"
            if job and job.turns <= job.goal.then_turns + 0.1
            else "for the enemy to come"
        )
        is_anyone_to_move = any(
            foe.token.id not in self.view.clock.activations for foe in self.situation.foes
        )
        worth = max(ambush, WATCHFULNESS * self.situation.appraisal.worth(model) * is_anyone_to_move)
        yield Candidate(worth, lambda: Decision(self._watch(model), f"{model.title} waits {why}"))
        yield Candidate(0.0, lambda: Decision(Forgo(model.id)))

    def _watch(self, model: Model) -> Command:
        """Where facing matters, it first turns to the nearest enemy that has yet to move."""
        order, view = GiveOrder(model.id, "overwatch"), self.view
        coming = [enemy for enemy in view.enemies_of(model) if enemy.id not in view.clock.activations]
        if not (allowances_in(view).front_arc and coming and model.base.is_round):
            return order
        nearest = min(coming, key=lambda enemy: distance(model.figure, enemy.figure))
        return Together([Arrange([model.but(facing=round(bearing(model.at, nearest.at)))], "turned"), order])

    def carry_on(self, model: Model) -> Iterator[Decision]:
        view, done = self.view, self.view.clock.activation(model.id)
        yield from _in_order(list(self._deeds(model)))
        is_fresh = not (done.moved or done.has_acted)
        is_free = done.order != "lock-fire" and not is_engaged(view, model) and inches_left(view, model) >= 1
        if not done.has_acted and not (is_fresh and is_free) and (best := best_strike(self.situation, model)):
            yield attack(self.situation, model, best[1])
        if is_free and (not done.moved or self._is_laden(model)):
            options = Candidates(self.situation.for_model(model), model, self.jobs.get(model.id)).all()
            yield from _in_order([option for option in options if option.gain > WORTHWHILE])
        yield from follow_on(view, model)
        if is_fresh and allowances_in(view).actions > 1:
            yield Decision(self._watch(model))

    def _is_laden(self, model: Model) -> bool:
        """One that has picked something up goes on with what is left of its move."""
        return any(model.id in getattr(thing, "carriers", ()) for thing in self.view.things.values())


def _in_order(options: list[Candidate]) -> Iterator[Decision]:
    return filter(None, (option.decide() for option in sorted(options, key=lambda option: -option.gain)))


def player_at(side: Side, level: Level) -> Player:
    return (
        EasySkirmishPlayer(side)
        if level == "easy"
        else SkirmishPlayer(side, HARD if level == "hard" else NORMAL)
    )
