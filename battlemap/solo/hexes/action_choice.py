"""Weighs everything that one Marine unit could do with the rest of its turn."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property

from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.model.game.things import Model
from battlemap.model.hexmap import hex_name
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.hexes.arrivals import reachable
from battlemap.rules.rulesets.hexes.board import HexPath
from battlemap.rules.rulesets.hexes.counters import LOGISTICS, is_a, readiness, standing_of
from battlemap.rules.rulesets.hexes.fire import chance_to_hit, chance_to_run_dry, dice_of
from battlemap.rules.rulesets.hexes.movement import SLACK, full_move, points_left
from battlemap.rules.rulesets.hexes.special_actions import in_need
from battlemap.solo.hexes.appraisal import Appraisal
from battlemap.solo.hexes.escort import Convoy
from battlemap.solo.hexes.goal_assignment import FAR, Job
from battlemap.solo.player import Decision, Plan

AMMO_WORTH = 0.15
"""For each of a unit's dice."""
HUNT = 0.02
"""For each hex nearer to having an alien in range."""
HELP = 1.85
"""About how much likelier a long shot is with a second roll."""
LEAVE = "leave-map"


def firepower(model: Model) -> float:
    return max((arm.mean_shots for arm in model.arms), default=0)


class Candidates:
    def __init__(self, appraisal: Appraisal, unit: Model, jobs: list[Job], convoy: Convoy) -> None:
        self.appraisal, self.unit, self.jobs, self.convoy = appraisal, unit, jobs, convoy
        self.view, self.board = appraisal.view, appraisal.board
        self.here = self.board.hex_of(unit) if unit.state == "table" else None
        self.done = self.view.clock.activation(unit.id)
        self.has_ammo = standing_of(self.view, unit).has_ammo
        self.step_worth = appraisal.step_worth(unit)
        self._bounty = cache(lambda of: appraisal.bounty(appraisal.aliens[of]) + convoy.threat(of))

    def plans(self) -> Iterator[Plan]:
        unit, ways = self.unit, reachable(self.view, self.unit)
        half = full_move(self.view, unit) / 2 - self.done.moved + SLACK
        standing = {of: self._standing(of) - 0.001 * way.cost for of, way in ways.items()}
        if self.here is not None:
            stay = self._standing(self.here)
            yield Plan(stay, None)
            yield from self._actions(stay)
            if half >= 0 and (shot := self._best_shot(self.here)):
                after = max([stay, *(standing[of] for of, way in ways.items() if way.cost <= half)])
                yield Plan(after + shot.worth, shot.decision)
        shots = {
            of: shot.worth for of, way in ways.items() if way.cost <= half and (shot := self._best_shot(of))
        }
        if ways:
            best = max(ways, key=lambda of: standing[of] + shots.get(of, 0))
            purpose = "to take a shot" if best in shots else self._purpose(best)
            yield Plan(standing[best] + shots.get(best, 0), self._move(best, purpose))
        yield from self._dashes(ways)

    def _move(self, to: Hex, purpose: str) -> Decision:
        why = f"{self.unit.title} makes for {hex_name(to)} {purpose}"
        return Decision(Move(self.unit.id, self.board.map.centre(to)), why)

    def _dashes(self, ways: Mapping[Hex, HexPath]) -> Iterator[Plan]:
        """To an edge hex with the MP left to leave by it, however dangerous it would be to stay there."""
        left = points_left(self.view, self.unit) + SLACK
        for job in (each for each in self.jobs if each.is_ripe and each.goal.action == LEAVE):
            for of, way in ways.items():
                if job.costs.get(of) == 0 and way.cost + self.board.costs[of] <= left:
                    yield Plan(job.goal.worth - 0.001 * way.cost, self._move(of, f"to {job.goal.purpose}"))

    def _purpose(self, of: Hex) -> str:
        here, danger = self.here, self.appraisal.hits_expected
        for job in self.jobs:
            if here is None or job.costs.get(of, FAR) < job.costs.get(here, FAR):
                return f"on its way to {job.goal.purpose}"
        if here is not None and danger(self.unit, of) < danger(self.unit, here):
            return "to be safer"
        if here is not None and self.convoy.straying(self.unit, of) < self.convoy.straying(self.unit, here):
            return "to screen the convoy"
        if self._meetings:
            return "to bring ammo" if is_a(self.unit, LOGISTICS) else "to fetch ammo"
        return "to close with the aliens"

    @cached_property
    def _meetings(self) -> list[Model]:
        """Those that it should be near: Logistics if it needs ammo, and the needy if it is Logistics."""
        friends = [model for model in self.view.troops(self.unit.side) if model.id != self.unit.id]
        if not self.appraisal.skill.plans_ahead:
            return []
        if is_a(self.unit, LOGISTICS):
            return [model for model in friends if not standing_of(self.view, model).has_ammo]
        return [model for model in friends if is_a(model, LOGISTICS) and not self.has_ammo]

    def _standing(self, of: Hex) -> float:
        """The worth of ending the turn there."""
        appraisal, worth = self.appraisal, -self.convoy.straying(self.unit, of)
        if appraisal.skill.caution:
            worth -= appraisal.skill.caution * self.step_worth * appraisal.hits_expected(self.unit, of)
        for job in self.jobs:
            cost = job.costs.get(of, FAR)
            worth += job.goal.worth * (job.goal.is_held and not cost) - job.pull * cost
        if self._meetings:
            apart = min(hex_distance(of, appraisal.friends[model.id]) for model in self._meetings)
            worth -= 0.04 * firepower(self.unit) * max(0, apart - self.board.chart.resupply_range)
        elif self.has_ammo and appraisal.aliens and firepower(self.unit) > 1:
            apart = min(hex_distance(of, there) for there in appraisal.aliens)
            worth -= HUNT * max(0, apart - self.unit.reach)
        return worth

    def _best_shot(self, of: Hex) -> Plan | None:
        if self.done.has_acted or not self.has_ammo or readiness(self.view, self.unit) == "paralyzed":
            return None
        shots = []
        for arm in self.unit.arms:
            seen, dice = self.board.in_sight(of, int(arm.range)), dice_of(self.view, self.unit, arm)
            for there in filter(seen.__contains__, self.appraisal.aliens):
                needed = self.board.to_hit(there)
                chance = sum(share * chance_to_hit(count, needed) for count, share in dice)
                dry = sum(share * chance_to_run_dry(count, needed) for count, share in dice)
                dry = dry * AMMO_WORTH * sum(share * count for count, share in dice)
                worth = chance * self._bounty(there) - dry * (self.appraisal.turns_left > 1)
                shots.append((worth, chance, there, arm.name))
        if not shots or max(shots)[0] <= 0:
            return None
        worth, chance, there, how = max(shots)
        alien = self.appraisal.aliens[there]
        reason = f"{self.unit.title} has a shot at {alien.title}: {chance:.0%} to hit"
        return Plan(worth, Decision(Attack(self.unit.id, alien.id, how), reason))

    def _actions(self, stay: float) -> Iterator[Plan]:
        for offer in offers_to(self.view, self.unit):
            if not offer.objection and (self.appraisal.skill.plans_ahead or not offer.target):
                worth, why = self._appeal(offer)
                if worth > 0:
                    act = Act(self.unit.id, offer.action, offer.target)
                    yield Plan(
                        worth + stay * (offer.action != LEAVE), Decision(act, f"{self.unit.title} {why}")
                    )

    def _appeal(self, offer: Offer) -> tuple[float, str]:
        appraisal, chart = self.appraisal, self.board.chart
        for job in self.jobs:
            if job.goal.action == offer.action and job.is_ripe:
                helped = " with an HQ’s help" if offer.target else ""
                return job.goal.worth * (HELP if offer.target else 1), f"means to {job.goal.purpose}{helped}"
        future = min(1.0, (appraisal.turns_left - 1) / 6)
        match offer.action:
            case "recover":
                return (7 - chart.recover) / 6 * self.step_worth * max(0.5, future), "needs to recover"
            case "resupply":
                needy = in_need(self.view, self.unit)
                each = AMMO_WORTH * (1 + appraisal.skill.foresight * future)
                return each * sum(map(firepower, needy)), f"has {len(needy)} to resupply"
            case "request-reinforcements" if appraisal.skill.plans_ahead:
                return (7 - chart.request) / 6 * min(1.0, (appraisal.turns_left - 2) / 8), "wants more units"
            case "recon" if appraisal.skill.counts_cards and not offer.target:
                return 0.05 * future, "has time to learn what the aliens want"
        return 0.0, ""
