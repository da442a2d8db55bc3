"""The things that one unit could do next, each with what it would gain over standing still."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from battlemap.geometry.arrays import Floats, best_apart
from battlemap.geometry.plane import EPSILON, between
from battlemap.geometry.ranges import distance
from battlemap.rules.combat.actions import break_off, offers_of
from battlemap.rules.combat.checks import chance_to_pass
from battlemap.rules.combat.parties import is_in_units
from battlemap.rules.combat.volleys import sees
from battlemap.rules.engine.commands import Together
from battlemap.rules.play.activation import Act, GiveOrder
from battlemap.rules.table.units import stragglers
from battlemap.solo.player import Decision
from battlemap.solo.troops.attack_choice import Blow, best_blows, gain_in_fitness
from battlemap.solo.troops.goal_assignment import Job
from battlemap.solo.troops.narrow_gaps import FREEDOM, is_off_the_grid
from battlemap.solo.troops.nav_grid import SHUFFLE, touching
from battlemap.solo.troops.place_values import WORTHWHILE, PlaceValues
from battlemap.solo.troops.routine_actions import buttons
from battlemap.solo.troops.situation import Foe, Situation
from battlemap.solo.troops.threat_map import Prospects
from battlemap.solo.troops.units import Gait, Unit

RUNNERS_UP = 3
"""How many places are kept for each kind of move, in case the best proves no good."""
CLOSE_LOOKS = 6
"""And how many for the referee's sight, to shoot from and to stop at."""
EVEN_TRADE = 1.3
"""How much more its own wounds count in a fight that it picks, which also spoils its friends' aim."""
TIED_UP = 0.3
"""The share of an enemy's menace that engaging it takes away."""


@dataclass(frozen=True)
class Candidate:
    gain: float
    decide: Callable[[], Decision | None]
    """None if a closer look shows that it would not work."""
    progress: float = 0.0
    """The part of the gain that would still be there later in the turn, such as ground made."""


class _Prelude(NamedTuple):
    """A button, which is worth what the unit can do after it."""

    name: str
    then: Unit
    chance: float
    reason: str


class Candidates:
    def __init__(self, situation: Situation, unit: Unit, job: Job | None) -> None:
        self.situation, self.unit, self.job = situation, unit, job
        self.blows = best_blows(situation, unit)
        self._preludes = [*self._buttons()]
        gaits = [gait for each in (unit, *(p.then for p in self._preludes)) for gait in each.gaits]
        self.values = near = PlaceValues(situation, unit, job, gaits)
        self.model, self.places, self.threats = near.model, near.places, near.threats

    def _buttons(self) -> Iterator[_Prelude]:
        unit, view, rule = self.unit, self.unit.state, self.situation.book.behaviours.break_off
        for action in buttons(unit):
            if (
                action.move
                or action.gain
                or action.clear
                or action.action in self.situation.tables.asked_about
            ):
                chance = chance_to_pass(view, unit.models, action.test)
                yield _Prelude(action.action, unit.after(action), chance, f"chooses “{action.title}”")
        for offer in offers_of(view, unit.model) if rule and unit.is_engaged else ():
            if rule and offer.task is break_off:
                chance = chance_to_pass(view, unit.models, rule.test)
                yield _Prelude(offer.action, unit.broken_off(), chance, "wants to get out of the fight")

    def all(self) -> list[Candidate]:
        unit, found = self.unit, self._open_to(self.unit, self.blows)
        for name, then, chance, reason in self._preludes:
            options = self._open_to(then, best_blows(self.situation, then, unit, self.blows))
            best = max([self.values.waiting(then), *(option.gain for option in options)])
            gain = chance * (best + gain_in_fitness(self.situation, unit, then, self.job)) - WORTHWHILE
            found.append(
                Candidate(gain, partial(Decision, Act(unit.model.id, name), f"{unit.title} {reason}"))
            )
        done = unit.budget.done
        is_fresh = not (done.order or done.moved or unit.is_engaged)
        if self.blows and is_fresh and self.situation.book.behaviours.lock_fire:
            found += self._locked_on(self.blows[0])
        if unit.gaits and not self.values.has_arrived and is_off_the_grid(self.places.grid, self.model):
            found.append(Candidate(FREEDOM * self.situation.worth(unit), self._way_out))
        return found

    def _open_to(self, unit: Unit, blows: list[Blow]) -> list[Candidate]:
        found, least = [self._attack(unit, blow) for blow in blows], 0.0
        for gait in unit.gaits:
            found += [*self._moves(gait, least), *self._contacts(gait)]
            least = gait.inches / 2
        return found

    def _locked_on(self, blow: Blow) -> Iterator[Candidate]:
        unit, tables = self.unit, self.situation.tables
        if blow.foe and not tables.is_close(blow.action):
            away = distance(self.model.figure, blow.foe.unit.token.figure)
            ways = (tables.of(blow.action, each, blow.foe.unit) for each in (unit, unit.locked_on()))
            plain, steady = (table.in_the_open(max(0.0, away - 2 * unit.spread)).dealt for table in ways)
            locked = Together([GiveOrder(unit.model.id, "lock-fire"), blow.decision.command])
            decision = Decision(locked, f"{unit.title} stands and takes aim at {blow.target}")
            yield Candidate(blow.worth * (steady / plain if plain else 1), lambda: decision)

    def _way_out(self) -> Decision | None:
        reason = f"{self.unit.title} makes for more open ground"
        return next((Decision(command, reason) for command in self.places.ways_out()), None)

    def _attack(self, unit: Unit, blow: Blow) -> Candidate:
        """With whatever could follow it."""
        if blow.foe and blow.is_charge:
            figure = min((t.figure for t in blow.foe.unit.tokens), key=partial(distance, self.model.figure))
            share = (figure.base.reach + unit.spread + 0.5) / max(
                abs(self.threats.at[0] - complex(*figure.at)), 1
            )
            node = self.places.grid.nearest(figure.moved_to(between(figure.at, self.model.at, min(1, share))))
            return Candidate(blow.worth + blow.arrives * self.values.of_a_fight(node), lambda: blow.decision)
        then = unit.after(blow.action)
        gain, progress = self.threats.prospects(then, then.attacks).worth[0], 0.0
        for gait in then.gaits[:1]:
            values = (
                self.values.of_ending(gait.then, gait.inches)
                - self.threats.ambushed(gait.then)
                - self.values.standing
            )
            if values.max() > gain:
                gain, progress = values.max(), self.values.progress(int(values.argmax()), gait)
        return Candidate(blow.worth + gain, lambda: blow.decision, progress)

    def _worth_of_going(self, gait: Gait) -> tuple[Floats, Prospects]:
        prospects = self.threats.prospects(gait.then, gait.then.attacks)
        values = self.values.of_ending(gait.then, gait.inches)
        if self.situation.skill.peeks and self.situation.book.turn.split_moves:
            values = self.values.with_a_step_back(values, prospects, gait.inches)
        return values + prospects.worth - self.threats.ambushed(gait.then), prospects

    def look_closely(self) -> None:
        """With foresight, a single model makes sure of sight and cover at the likeliest places."""
        if self.situation.skill.foresight and not self.unit.spread and self.threats.foes:
            places = {0}
            for gait in self.values.gaits:
                for values in (self._worth_of_going(gait)[0], self.values.of_ending(gait.then, gait.inches)):
                    places.update(best_apart(values, self.threats.at, 0.8, CLOSE_LOOKS))
            self.values.look_closely(np.array(sorted(places)))

    def _moves(self, gait: Gait, least: float) -> Iterator[Candidate]:
        """One that is all but touching its goal may make the smallest of moves."""
        values, prospects = self._worth_of_going(gait)
        values -= self.values.standing + WORTHWHILE
        values += FREEDOM * self.situation.worth(self.unit) * bool(stragglers(self.unit.models))
        is_a_move = self.values.spent > max(least, SHUFFLE / 2, min(1.0, self.unit.spread))
        is_a_move[1:] |= self.values.arrives(gait.inches)[1:] & (not least and not self.values.has_arrived)
        apart = 0.8 + self.unit.spread
        for best in best_apart(np.where(is_a_move, values, -np.inf), self.threats.at, apart, RUNNERS_UP):
            move = partial(self._move, best, gait, prospects)
            bared = max(0.0, self.values.cost(gait.then)[best] - self.values.cost(self.unit)[0]) * (
                not prospects.worth[best]
            )
            yield Candidate(values[best], move, self.values.progress(best, gait) + bared)

    def _move(self, place: int, gait: Gait, prospects: Prospects) -> Decision | None:
        situation, job, node = self.situation, self.job, int(self.values.nodes[place])
        end = self.places.grid.figure_at(node, self.model.figure)
        target = self.threats.foes[prospects.target[place]].unit if prospects.worth[place] else None
        is_a_duel = target and prospects.is_shot[place] and len(target.tokens) == len(self.unit.tokens) == 1
        if target and is_a_duel and not sees(situation.view, [end], [target.token.figure])[0][0]:
            return None
        is_sliding = bool(job and 0 < job.way.slide[node] <= gait.inches - self.values.spent[place])
        is_nearer = is_sliding or self.values.pull[place] > self.values.pull[0] + EPSILON
        to = "to" if gait.is_rush or self.values.arrives(gait.inches)[place] else "on its way to"
        aims = [f"{to} {job.goal.purpose}"] if job and is_nearer else []
        if target:  # Only in a duel has the referee vouched for the shot.
            shot = "get a shot at" if is_a_duel else "look for a shot at"
            aims.append(f"to {shot if prospects.is_shot[place] else 'charge'} {target.title}")
        aim = " and ".join(aims) or ("to close with the enemy" if is_nearer else "to be safer")
        shelter = ", keeping in cover" if self.threats.has_cover[place] else ""
        shelter = shelter or (", trying to keep out of sight" if not self.threats.is_seen[place] else "")
        move = self.places.go(
            node, gait.is_rush, touching(end, job.goal.place) if job and is_sliding else None
        )
        return Decision(move, f"{self.unit.title} {'hurries' if gait.is_rush else 'moves'} {aim}{shelter}")

    def _contacts(self, gait: Gait) -> Iterator[Candidate]:
        """A single model walks into a fight, by any route. The referee offers a unit that as an attack."""
        situation, places, model = self.situation, self.places, self.model
        if is_in_units(situation.view) or self.unit.is_engaged:
            return
        near = [f for f in self.threats.foes if distance(model.figure, f.unit.token.figure) < gait.inches]
        fights = [a for a in gait.then.attacks if situation.tables.is_close(a) and not a.move] if near else []
        for foe in (foe for foe in near if fights and foe.can_be_hurt and foe.worth > 0):
            enemy = foe.unit.token.figure
            gaps = places.grid.gaps(places.nodes, enemy) - model.base.reach
            can = (gaps <= SHUFFLE) & (places.spent + gaps <= gait.inches)
            can &= abs(places.grid.level[places.nodes] - enemy.level) <= 1
            if can.any():
                node = int(places.nodes[np.where(can, places.spent, np.inf).argmin()])
                own = EVEN_TRADE * situation.worth(self.unit) / self.unit.wounds
                blows = (situation.tables.exchange(action, gait.then, foe.unit) for action in fights)
                worth = max(dealt * foe.worth - taken * own for dealt, taken, _ in blows)
                if situation.skill.foresight and foe.unit.models:
                    worth += TIED_UP * situation.appraisal.menace(foe.unit.model)
                yield Candidate(worth + self.values.of_a_fight(node), partial(self._contact, node, gait, foe))

    def _contact(self, node: int, gait: Gait, foe: Foe) -> Decision:
        to = touching(self.places.grid.figure_at(node, self.model.figure), foe.unit.token.figure)
        reason = f"{self.unit.title} fancies its chances hand to hand with {foe.unit.title}"
        return Decision(self.places.go(node, gait.is_rush, to), reason)
