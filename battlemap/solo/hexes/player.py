"""The computer player of the hex rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.play.activation import acting, is_ready
from battlemap.rules.rulesets.hexes.arrivals import arrivals_in
from battlemap.rules.rulesets.hexes.counters import HQ, LOGISTICS, is_a
from battlemap.rules.rulesets.hexes.reinforcement_requests import WHICH_UNIT
from battlemap.rules.special.dimension_x.landing_zones import WHICH_ZONE
from battlemap.solo.hexes.action_choice import Candidates, firepower
from battlemap.solo.hexes.appraisal import Appraisal, Skill
from battlemap.solo.hexes.escort import Convoy
from battlemap.solo.hexes.goal_assignment import assign_goals
from battlemap.solo.player import Decision, Player, best_first
from battlemap.solo.questions import answers

SKILLS: dict[Level, Skill] = {
    "easy": Skill(caution=0, plans_ahead=False, counts_cards=False),
    "normal": Skill(caution=0.5, plans_ahead=True, counts_cards=False),
    "hard": Skill(caution=0.7, plans_ahead=True, counts_cards=True, escort=0.1, foresight=1.5),
}


def _able(view: State, side: Side) -> list[Model]:
    """The unit that is acting, then those that have yet to, on the map and off it."""
    ready = [model for model in view.troops(side) if is_ready(view, model)]
    due = [arrival.model for arrival in arrivals_in(view).values() if arrival.model.side == side]
    return [*acting(view), *ready, *due]


@dataclass(frozen=True)
class HexesPlayer:
    side: Side
    skill: Skill

    def decisions(self, view: State) -> Iterator[Decision]:
        question = view.question
        if question and question.kind == "activate":
            yield from self._orders(view)
            yield Decision(Answer("end-turn"))
        elif question and question.id == WHICH_UNIT:
            yield self._request(view, question)
        elif question and question.id == WHICH_ZONE:
            yield self._landing(view, question)
        yield from answers(view, self.side)

    def _orders(self, view: State) -> Iterator[Decision]:
        """Ammunition goes out first, and an HQ waits in case it is wanted to assist."""
        able = _able(view, self.side)
        if not able:
            return
        appraisal = Appraisal(view, self.side, self.skill)
        units = [*view.troops(self.side), *(model for model in able if model.state != "table")]
        jobs = assign_goals(appraisal, units)
        convoy = Convoy(appraisal, units, jobs)

        def turn_of(unit: Model) -> tuple[float, ...]:
            is_runner = any(job.is_ripe for job in jobs[unit.id])
            rank = 3 if is_a(unit, HQ) else 0 if not is_a(unit, LOGISTICS) else 2 if is_runner else -1
            return unit.id not in view.clock.acting, rank, -unit.reach

        for unit in sorted(able, key=turn_of):
            yield from best_first(Candidates(appraisal, unit, jobs[unit.id], convoy).plans())

    def _request(self, view: State, question: Question) -> Decision:
        """A kind that some goal lacks; ammunition; a second HQ while there is time; or the best gun."""
        appraisal, present = Appraisal(view, self.side, self.skill), view.troops(self.side)
        offered = [model for model in view.force(self.side) if model.id in (c.id for c in question.choices)]
        unmanned = [goal for goal in appraisal.goals if goal.who and goal.who.isdisjoint(appraisal.friends)]
        is_hungry = not any(is_a(model, LOGISTICS) for model in present)

        def use(model: Model) -> float:
            wanted = 4 * sum(goal.worth for goal in unmanned if goal.who and model.id in goal.who)
            wanted += 3 * (is_hungry and is_a(model, LOGISTICS)) + appraisal.turns_left / 4 * is_a(model, HQ)
            return wanted + firepower(model) * (model.reach + model.move) / 12

        best = max(offered, key=use)
        return Decision(Answer(best.id), f"{best.name} would be the most use")

    def _landing(self, view: State, question: Question) -> Decision:
        appraisal = Appraisal(view, self.side, self.skill)
        zones = [place for place in appraisal.board.map.named if place.id in (c.id for c in question.choices)]
        far = appraisal.board.costs_to(frozenset(appraisal.friends.values()))
        best = min(zones, key=lambda zone: far.get(zone.hex, 0))
        return Decision(Answer(best.id), f"{best.name} is nearest to the others")


def player_at(side: Side, level: Level) -> Player:
    return HexesPlayer(side, SKILLS[level])
