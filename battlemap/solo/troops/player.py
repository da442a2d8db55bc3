"""The player that weighs its options: `normal` and `hard`."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import chain

from battlemap.geometry.plane import EPSILON, bearing
from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.commands import Command, Together
from battlemap.rules.engine.hooks.turn import allowances_in
from battlemap.rules.play.activation import Forgo, GiveOrder, acting
from battlemap.rules.play.turn_order import has_fewer_goes
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.solo.activating import able_to_act, is_shaken, stepping_aside
from battlemap.solo.goals import is_at, is_for
from battlemap.solo.player import Decision, Player
from battlemap.solo.questions import answers, counsel
from battlemap.solo.troops.action_choice import Candidate, Candidates
from battlemap.solo.troops.appraisal import Appraisal, appraised
from battlemap.solo.troops.attack_choice import best_blows
from battlemap.solo.troops.deploying import places_for
from battlemap.solo.troops.easy_player import EasyPlayer
from battlemap.solo.troops.goal_assignment import Job, assign_goals, is_its_own, job_for
from battlemap.solo.troops.level_settings import HARD, NORMAL, Skill
from battlemap.solo.troops.nav_grid import SHUFFLE
from battlemap.solo.troops.routine_actions import buttons, deeds, follow_on
from battlemap.solo.troops.situation import MOST_FOES, Situation
from battlemap.solo.troops.units import Unit

WATCHFULNESS = 0.03
"""What Overwatch is worth, as a share of a wound on an enemy that could yet come into range."""
UNHURRIED = 1.0
"""With foresight, it passes if it may, while no unit would lose this many points by waiting."""


class TroopsPlayer:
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
            yield from chain.from_iterable(map(go.carry_on, go.able)) if acting(view) else go.begin()
            yield from stepping_aside(view, self.side)
        elif question and question.kind == "place":
            yield from counsel(view)
            yield from places_for(self._situation(view), question)
        yield from answers(view, self.side)


class _Go:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view = situation, situation.view
        able = {model.id for model in able_to_act(self.view, situation.appraisal.side)}
        self.able = [unit for unit in situation.own if unit.model.id in able]

    @cached_property
    def jobs(self) -> dict[str, Job]:
        """By each unit's key, as they stood when the goals were last shared out."""
        appraisal = self.situation.appraisal
        if (key := ("jobs", appraisal.errands)) not in appraisal.kept:
            jobs = assign_goals(dict.fromkeys(self.situation.own), appraisal.goals, appraisal.posts)
            appraisal.kept[key] = {unit.key: job for unit, job in jobs.items()}
        return dict(appraisal.kept[key])

    def _job(self, unit: Unit) -> Job | None:
        """Once a friend is there to light a fuse, the rest keep away."""
        if not (job := self.jobs.get(unit.key)):
            return None
        if job.goal.then_turns and not (is_its_own(unit, job.goal) or is_at(job.model, job.goal)):
            friends = (m for m in self.view.troops(unit.model.side) if m not in unit.models)
            if any(is_for(m, job.goal) and is_at(m, job.goal) and not is_shaken(m) for m in friends):
                return None
        return job_for(unit, job.goal, None)

    def _candidates(self, unit: Unit) -> Candidates:
        return Candidates(self.situation.for_unit(unit), unit, self._job(unit))

    def _deeds(self, unit: Unit) -> Iterator[Candidate]:
        """It takes up a load only if it is the one chosen to carry it."""
        for goal, decision in deeds(unit, self.situation.appraisal.goals):
            if not goal.then_to or (unit.key in self.jobs and self.jobs[unit.key].is_about(goal)):
                yield Candidate(goal.worth, partial(Decision, decision.command))

    def begin(self) -> Iterator[Decision]:
        """With the unit that would lose most by waiting, of those that it has the budget to weigh."""
        weighed = [*self._within_budget()]
        if weighed and self.situation.skill.foresight:
            hastes = {more: self._haste(more) for more in weighed}
            weighed.sort(key=lambda more: -hastes[more])
            if hastes[weighed[0]] < UNHURRIED and self._may_bide_its_time():
                side = self.situation.appraisal.side.capitalize()
                yield Decision(Answer("pass"), f"{side} waits for the enemy to commit")
        for more in weighed:
            more.look_closely()
            yield from _in_order(self._options(more))

    def _within_budget(self) -> Iterator[Candidates]:
        left = self.situation.skill.budget
        for unit in sorted(self.able, key=self._urgency, reverse=True):
            if left > 0:
                yield (more := self._candidates(unit))
                left -= len(more.values.nodes)

    def _options(self, more: Candidates) -> list[Candidate]:
        return [*self._deeds(more.unit), *more.all(), *self._waiting(more.unit, more)]

    def _haste(self, more: Candidates) -> float:
        """What the unit would lose by waiting."""
        best = max(self._options(more), key=lambda option: option.gain)
        return best.gain - best.progress + (best.gain * more.values.peril if self.able[1:] else 0)

    def _may_bide_its_time(self) -> bool:
        view, side = self.view, self.situation.appraisal.side
        if view.clock.uses_phases or not view.question:
            return False
        is_offered = any(choice.id == "pass" for choice in view.question.choices)
        return is_offered and has_fewer_goes(view, side)

    @cached_property
    def _under_fire(self) -> set[str]:
        """By their keys. In a crowd it looks only once a turn."""
        foes, kept = self.situation.foes, self.situation.appraisal.kept
        if len(foes) <= MOST_FOES or "under fire" not in kept:
            kept["under fire"] = {unit.key for foe in foes if foe.unit.models for unit in foe.in_sight}
        return set(kept["under fire"])

    def _urgency(self, unit: Unit) -> float:
        """Those under fire go first, led by the costliest, and then those with most to do."""
        job = self.jobs.get(unit.key)
        return 1000 + unit.cost if unit.key in self._under_fire else job.merit if job else 0.0

    @property
    def _is_anyone_to_move(self) -> bool:
        return any(foe.is_to_act for foe in self.situation.foes)

    def _waiting(self, unit: Unit, more: Candidates) -> Iterator[Candidate]:
        situation, job, clock = self.situation, more.job, self.view.clock
        is_last = situation.book.turn.order == "sides" and clock.initiative[-1:] == (unit.model.side,)
        if (
            situation.book.behaviours.overwatch
            and not (unit.is_engaged or is_last)
            and self._is_anyone_to_move
        ):
            is_there = job and job.turns <= job.goal.then_turns + 0.1
            why = f"to {job.goal.purpose}" if job and is_there else "for the enemy to come"
            coming = (f for f in more.threats.foes if f.is_to_act and _may_come_into_range(f.unit, unit))
            worth = WATCHFULNESS * max((foe.worth for foe in coming), default=0.0)
            watch = Decision(self._watch(unit.model), f"{unit.title} waits {why}")
            yield Candidate(max(more.threats.ambush(), worth), lambda: watch)
        yield Candidate(more.values.waiting(unit), partial(Decision, Forgo(unit.model.id)))

    def _watch(self, model: Model) -> Command:
        """Where facing matters, it first turns to the nearest enemy that has yet to move."""
        order, view = GiveOrder(model.id, "overwatch"), self.view
        coming = [enemy for enemy in view.enemies_of(model) if enemy.id not in view.clock.activations]
        if not (allowances_in(view).front_arc and coming and model.base.is_round):
            return order
        nearest = min(coming, key=lambda enemy: distance(model.figure, enemy.figure))
        return Together([Arrange([model.but(facing=round(bearing(model.at, nearest.at)))], "turned"), order])

    def carry_on(self, unit: Unit) -> Iterator[Decision]:
        """One that has moved has chosen its place, and only attacks from it, unless it means to step back.

        One that has picked something up goes on with what is left of its move.
        """
        view, done, model = self.view, unit.budget.done, unit.model
        yield from _in_order(list(self._deeds(unit)))
        if done.has_acted and self._would_shoot_again(unit):
            yield from follow_on(view, model)
        deeds = [view.clock.activation(each.id) for each in unit.models]
        has_moved = any(each.moved and abs(each.moved - each.paid_for) > EPSILON for each in deeds)
        if has_moved and not (unit.is_laden or buttons(unit) or self._may_step_back(unit)):
            yield from (blow.decision for blow in best_blows(self.situation, unit))
        elif unit.gaits or unit.attacks or not done.has_acted:
            more = self._candidates(unit)
            more.look_closely()
            least = more.values.waiting(unit)
            yield from _in_order([option for option in more.all() if option.gain > least])
        yield from follow_on(view, model)
        if not (done.moved or done.has_acted) and allowances_in(view).actions > 1 and self._is_anyone_to_move:
            yield Decision(self._watch(model))

    def _may_step_back(self, unit: Unit) -> bool:
        has_shot = any(each.attack for each in unit.budget.paid) and self.situation.for_unit(unit).skill.peeks
        return has_shot and any(gait.inches > SHUFFLE for gait in unit.gaits)

    def _would_shoot_again(self, unit: Unit) -> bool:
        """Then it tries for its next action first. It can still duck if it fails, and need not step back."""
        if not any(follow_on(self.view, unit.model)) or self._is_in_a_hurry(unit):
            return False
        return bool(best_blows(self.situation, unit.next_round()))

    def _is_in_a_hurry(self, unit: Unit) -> bool:
        job = self._job(unit)
        return job is not None and job.haste == 1 and not is_at(job.model, job.goal)


def _may_come_into_range(enemy: Unit, unit: Unit) -> bool:
    return distance(enemy.model.figure, unit.model.figure) <= unit.model.reach + 2 * enemy.model.move


def _in_order(options: list[Candidate]) -> Iterator[Decision]:
    return filter(None, (option.decide() for option in sorted(options, key=lambda option: -option.gain)))


def player_at(side: Side, level: Level) -> Player:
    return EasyPlayer(side) if level == "easy" else TroopsPlayer(side, HARD if level == "hard" else NORMAL)
