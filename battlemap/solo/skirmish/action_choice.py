"""The things that one model could do with an action, each with what it would gain."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats, Ints, best_apart
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import distance, is_within
from battlemap.model.game.things import Marker, Model
from battlemap.rules.combat.volleys import sees
from battlemap.rules.engine.commands import Together
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.play.activation import GiveOrder, inches_left, objection_to_moving
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.moving import Move
from battlemap.rules.table.routes import in_the_way_of
from battlemap.solo.goals import is_at
from battlemap.solo.house_odds import HOUSE, chance_of, to_outfight, to_wound
from battlemap.solo.player import Decision
from battlemap.solo.skirmish.goal_assignment import ARRIVAL, Job
from battlemap.solo.skirmish.narrow_gaps import FREEDOM, is_off_the_grid, ways_out
from battlemap.solo.skirmish.nav_grid import SHUFFLE, nav_grid_for, touching
from battlemap.solo.skirmish.progress_scores import pull_on
from battlemap.solo.skirmish.threat_map import Situation, ThreatMap

RUNNERS_UP = 3
"""How many places are kept for each kind of move, in case the best proves no good."""
MOST_DIRECT = 6
GOLDEN = 0.618034
"""Steps of this share spread a few picks evenly, however the list is ordered."""
ONE_STEP = 1.5
"""Just over the cost from a node to its diagonal neighbour, in difficult ground."""
LOCKED_ON = 1.2
"""Roughly what Lock-fire makes of a shot."""


@dataclass(frozen=True)
class Candidate:
    gain: float
    decide: Callable[[], Decision | None]
    """None if a closer look shows that it would not work."""
    progress: float = 0.0
    """The part of the gain that is ground made, and so would still be there later in the turn."""


def worth_of_strike(situation: Situation, model: Model, strike: Strike) -> float:
    """A blast also counts for whoever else is under it."""
    target = next((foe for foe in situation.foes if foe.token.id == strike.target), None)
    if target is None:
        return strike.chance
    token = target.token
    worth = target.worth / (token.wounds - token.damage)
    if blast := next((weapon.blast for weapon in model.arms if weapon.name == strike.how), 0):
        for other in situation.view.troops():
            if other.id != token.id and is_within(other.figure, shapely.Point(token.at), blast / 2):
                worth += situation.appraisal.worth(other) * (-1.5 if other.side == model.side else 1)
    return strike.chance * worth


def best_strike(situation: Situation, model: Model) -> tuple[float, Strike] | None:
    allowed = (strike for strike in strikes_of(situation.view, model) if not strike.objection)
    best = max(((worth_of_strike(situation, model, s), s) for s in allowed), key=lambda s: s[0], default=None)
    return best if best and best[0] > 0 else None


def attack(situation: Situation, model: Model, strike: Strike) -> Decision:
    target = situation.view.find(strike.target).title
    reason = f"{model.title} picks {target}, with {strike.chance:.0%} to wound"
    return Decision(Attack(model.id, strike.target, strike.how), reason)


class Candidates:
    """The first of its places is where the model already stands."""

    def __init__(self, situation: Situation, model: Model, job: Job | None) -> None:
        self.situation, self.model, self.job, view = situation, model, job, situation.view
        self.done = view.clock.activation(model.id)
        self.walk, self.rush = (
            0.0 if objection_to_moving(view, model, model, 0, is_rush) else inches_left(view, model, is_rush)
            for is_rush in (False, True)
        )
        self.grid = grid = nav_grid_for(view.scene.field, model.figure)
        others = [other for other in view.models if other.id != model.id]
        self.reach = grid.reach(model.figure, max(self.walk, self.rush), in_the_way_of(view, model))
        nodes, spent = self.reach.nodes, self.reach.spent
        is_free = ~grid.under(nodes, model.figure, [other.figure for other in others], 0.03)
        nodes, spent = (
            np.append(grid.nearest(model.figure), nodes[is_free]),
            np.append(0.0, spent[is_free]),
        )
        pull = pull_on(situation, model, job, nodes)
        kept = self._shortlist(pull - (job.way.slide[nodes].clip(0, 1) if job else 0), spent)
        self.nodes, self.spent, self._pull = nodes[kept], spent[kept], pull[kept]
        places = np.append(complex(*model.at), grid.at[self.nodes[1:]])
        self.threats = ThreatMap(situation, model, self.nodes, places)
        self._standing = self._place_value(has_rushed=self.done.rushed)

    def _shortlist(self, pull: Floats, spent: Floats) -> Ints:
        """As many places as its skill allows: the most direct for each kind of move, and others all round."""
        if len(spent) <= self.situation.skill.places:
            return np.arange(len(spent))
        kept = [np.zeros(1, dtype=int)]
        for allowance in (self.walk, self.rush):
            within = np.flatnonzero(spent <= allowance)
            kept.append(within[np.argsort(0.01 * spent[within] - pull[within], kind="stable")[:MOST_DIRECT]])
            kept.append(
                within[(GOLDEN * np.arange(self.situation.skill.places // 2) % 1 * len(within)).astype(int)]
            )
        return np.unique(np.concatenate(kept))

    def _arrives(self, allowance: float) -> Floats:
        """The bonus at each place for getting to the goal from there."""
        if self.job is None or self.job.goal.needs_sight:
            return np.zeros(len(self.nodes))
        is_there = self.spent + self.job.way.slide[self.nodes] <= allowance
        is_there[0] = is_at(self.model, self.job.goal) and self.job.way.inches[self.nodes[0]] < ONE_STEP
        return np.asarray(is_there * ARRIVAL * self.job.goal.worth)

    def _place_value(self, has_rushed: bool) -> Floats:
        allowance = max(self.walk, self.rush * has_rushed)
        stake = self.job.goal.worth if self.job else 0.0
        value = self._pull + self._arrives(allowance)
        value -= self.threats.cost(has_rushed, self.situation.caution, stake)
        return np.where(self.spent <= allowance, value - 0.01 * self.spent, -np.inf)

    def all(self) -> list[Candidate]:
        """Gains are over standing still and doing nothing."""
        can_strike = not (self.done.has_acted or self.done.rushed)
        options = list(
            self._moves(self._standing + self.threats.shot * can_strike, self.done.rushed, can_strike)
        )
        if self.rush > self.walk:
            options += self._moves(
                np.where(self.spent > self.walk / 2, self._place_value(True), -np.inf), True, False
            )
        if can_strike:
            options += [*self._shots(), *self._charges()]
        has_arrived = self.job and is_at(self.model, self.job.goal)
        if self.rush and not has_arrived and is_off_the_grid(self.grid, self.model):
            options.append(Candidate(FREEDOM * self.situation.appraisal.worth(self.model), self._way_out))
        return options

    def _way_out(self) -> Decision | None:
        model = self.model
        for end, cost in ways_out(self.situation.view, self.grid, model, self.rush):
            move = Move(model.id, end.at, level=end.level, rush=cost > self.walk)
            return Decision(move, f"{model.title} makes for more open ground")
        return None

    def _moves(self, values: Floats, is_rush: bool, will_shoot: bool) -> Iterator[Candidate]:
        values = np.where(self.spent > SHUFFLE / 2, values, np.where(self._slides(), values, -np.inf))
        for best in best_apart(values, self.threats.at, 0.8, RUNNERS_UP):
            move = partial(self._move, best, is_rush, will_shoot)
            yield Candidate(values[best] - self._standing[0], move, self._pull[best] - self._pull[0])

    def _slides(self) -> Floats:
        """A model that is all but touching its goal may make the smallest of moves."""
        arrives = self._arrives(max(self.walk, self.rush))
        return arrives if not arrives[0] else np.zeros(len(arrives))

    def _move(self, place: int, is_rush: bool, will_shoot: bool) -> Decision | None:
        situation, model, node = self.situation, self.model, int(self.nodes[place])
        end = self.grid.figure_at(node, model.figure)
        target = (
            situation.foes[self.threats.target[place]].token
            if will_shoot and self.threats.shot[place]
            else None
        )
        if target and not sees(situation.view, [end], [target.figure])[0][0]:
            return None
        slide = self.job.way.slide[node] if self.job else 0
        is_sliding = self.job and 0 < slide <= (self.rush if is_rush else self.walk) - self.spent[place]
        to = touching(end, self.job.goal.place) if self.job and is_sliding else end.at
        reason = self._reason(place, is_rush, target, bool(is_sliding))
        return Decision(self._walk(place, end, to, is_rush), reason)

    def _reason(self, place: int, is_rush: bool, target: Model | Marker | None, arrives: bool) -> str:
        is_nearer = arrives or self._pull[place] > self._pull[0] + EPSILON
        aims = [f"to {self.job.goal.purpose}"] if self.job and is_nearer else []
        aims += [f"to get a shot at {target.title}"] if target else []
        aim = " and ".join(aims) or ("to close with the enemy" if is_nearer else "to be safer")
        shelter = ", keeping in cover" if self.threats.has_cover[place] else ""
        shelter = shelter or (", keeping out of sight" if not self.threats.is_seen[place] else "")
        return f"{self.model.title} {'hurries' if is_rush else 'moves'} {aim}{shelter}"

    def _walk(self, place: int, end: Figure, to: Point, is_rush: bool) -> Move:
        course = self.grid.course(self.reach, int(self.nodes[place]), self.model.figure, to)
        return Move(self.model.id, to, level=end.level, rush=is_rush, course=course)

    def _shots(self) -> Iterator[Candidate]:
        situation, model = self.situation, self.model
        if not (best := best_strike(situation, model)):
            return
        worth, strike = best
        shot = attack(situation, model, strike)
        if self.done.order is None and not self.done.moved:
            locked = Together([GiveOrder(model.id, "lock-fire"), shot.command])
            reason = f"{model.title} stands and takes aim at {situation.view.find(strike.target).title}"
            yield Candidate(worth * LOCKED_ON, lambda: Decision(locked, reason))
        then = int(self._standing.argmax()) if situation.skill.ducks_back else 0
        gain = worth + self._standing[then] - self._standing[0]
        yield Candidate(gain, lambda: shot, self._pull[then] - self._pull[0])

    def _charges(self) -> Iterator[Candidate]:
        model, allowance = self.model, max(self.walk, self.rush)
        for foe in self.situation.foes if allowance else ():
            enemy = foe.token
            if (
                isinstance(enemy, Model)
                and foe.can_be_shot
                and foe.is_armed
                and distance(model.figure, enemy.figure) < allowance
            ):
                lead = model.fight + HOUSE.charge - enemy.fight
                won = to_outfight(lead) * chance_of(to_wound(model.strength, enemy.toughness))
                lost = to_outfight(-lead) * chance_of(to_wound(enemy.strength, model.toughness))
                worth = won * foe.worth / (enemy.wounds - enemy.damage)
                worth -= lost * self.situation.appraisal.worth(model) / (model.wounds - model.damage)
                worth += self.situation.skill.foresight * self.situation.appraisal.menace(
                    enemy
                )  # It is tied up.
                gaps = self.grid.gaps(self.nodes, enemy.figure) - model.base.reach
                can = (
                    (gaps <= SHUFFLE)
                    & (self.spent + gaps <= allowance)
                    & (abs(self.threats.level - enemy.level) <= 1)
                )
                # Nobody can shoot at it while it is engaged, but that may not last.
                value = self._pull + worth - 0.6 * self.threats.cost(False, self.situation.caution)
                if can.any():
                    best = int(np.where(can, value, -np.inf).argmax())
                    yield Candidate(
                        value[best] - self._standing[0], partial(self._charge, best, enemy.figure)
                    )

    def _charge(self, place: int, enemy: Figure) -> Decision:
        end = self.grid.figure_at(int(self.nodes[place]), self.model.figure)
        move = self._walk(place, end, touching(end, enemy), self.rush > 0)
        return Decision(move, f"{self.model.title} fancies its chances hand to hand with {enemy.name}")
