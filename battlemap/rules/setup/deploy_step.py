"""The step of set-up in which the sides deploy, picking the members of any group by placing them."""

import math
from dataclasses import dataclass
from functools import cached_property, partial

from battlemap.geometry.plane import Point, bearing
from battlemap.model.english import joined, words
from battlemap.model.frozen import Side
from battlemap.model.game.things import Model
from battlemap.model.scenarios.deployment import Zone
from battlemap.model.scenarios.preparation import SENTRIES, Limit, Step
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.setup import deployment_terms
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.best_spots import beside
from battlemap.rules.placement.bringing_on import bring_on, reserves, rest_of_unit, wholly_in
from battlemap.rules.placement.placing import Placing
from battlemap.rules.setup.choice_steps import rotated, sides_in
from battlemap.rules.setup.force_limits import amount, is_over, is_short, limits_on, spell_amount
from battlemap.rules.table.map_features import zones_for
from battlemap.rules.table.units import leader_of, unit_among

LEADER = "leader"


def sides_on_foot(game: Game, step: Step) -> list[Side]:
    """Those of the step's sides that no rule brings on in a way of its own."""
    sides = sides_in(game, step)
    return [side for side in sides if not deployment_terms(game.state, side).is_by_rule]


@dataclass(frozen=True)
class _Go:
    """A side's go at a step, in which it has so far placed `batch`."""

    game: Game
    step: Step
    side: Side
    batch: list[str]

    @cached_property
    def limits(self) -> list[Limit]:
        return limits_on(self.game.terms, self.side, self.step.group) if self.step.group else []

    @property
    def group(self) -> str:
        """The trait that the models placed now will have."""
        return str(self.step.group) if self.limits or self.is_settled else ""

    @cached_property
    def is_settled(self) -> bool:
        """Whether a roster or a special rule says who is in the group, so that the side picks nobody."""
        is_added = any(self.step.group in rule.counts for rule in self.game.terms.rules)
        return is_added or any(limit.roster for limit in self.limits)

    @cached_property
    def members(self) -> list[Model]:
        return [model for model in self.game.state.troops(self.side) if self.group in model.traits]

    @cached_property
    def points(self) -> float:
        return sum(model.cost for model in self.game.state.force(self.side))

    @property
    def size(self) -> int:
        return deployment_terms(self.game.state, self.side).at_a_time.get(self.group, 1)

    @property
    def last(self) -> str:
        return self.batch[-1] if self.batch else ""

    @cached_property
    def zones(self) -> list[Zone]:
        return zones_for(self.game.state, self.side, self.step.into)

    def emptiest_zones(self) -> list[Zone]:
        troops = self.game.state.troops(self.side)
        counts = [sum(zone.contains(model.figure) for model in troops) for zone in self.zones]
        return [zone for zone, count in zip(self.zones, counts, strict=True) if count == min(counts)]

    def candidates(self) -> list[Model]:
        waiting = reserves(self.game.state, self.side)
        if self.step.group == LEADER:
            return [model for model in waiting if model == leader_of(self.game.state, self.side)]
        if not self.group:
            return waiting
        if self.is_settled:
            return [model for model in waiting if self.group in model.traits]
        waiting.sort(key=lambda model: (model.leader, bool(model.unit), model.cost))
        joining = [model.but(traits=tuple(dict.fromkeys([*model.traits, self.group]))) for model in waiting]
        musts = [mate for model in joining if self._must_join(model) for mate in unit_among(model, joining)]
        rest = rest_of_unit(self.game.state, self.last, joining)
        return rest or musts or [model for model in joining if self._can_join(model, joining)]

    def _must_join(self, model: Model) -> bool:
        return any(trait in model.traits for limit in self.limits for trait in limit.including)

    def _can_join(self, model: Model, waiting: list[Model]) -> bool:
        """With its unit, and with the cheapest others that would make up the go."""
        party = unit_among(model, waiting)
        loners = sorted((m for m in waiting if m not in party and not m.unit), key=lambda each: each.cost)
        short = -(len(self.batch) + len(party)) % self.size
        grown = [*self.members, *party, *loners[:short]]
        return short <= len(loners) and not any(is_over(limit, grown, self.points) for limit in self.limits)

    def placing(self, left: int) -> Placing:
        step, state, title = self.step, self.game.state, self.side.capitalize()
        is_free = self.group and not (self.batch or step.count or self.is_settled)
        is_free = is_free and not any(map(self._must_join, reserves(state, self.side)))
        can_stop = is_free and not any(is_short(limit, self.members, self.points) for limit in self.limits)
        what = f"its {words(self.group)}" if self.group else "a model"
        zones = self.emptiest_zones() if step.evenly and not self.batch else self.zones
        told = [wholly_in(zones)]
        told += [f"At least {inches(step.apart)} from its friends."] if step.apart else []
        told += ["The emptiest zones fill first."] if step.evenly else []
        room = [
            spell_amount(limit, max(0, limit.most - amount(limit, self.members, self.points)))
            for limit in self.limits
            if limit.most is not None
        ]
        if room:
            told.append(f"Each model that you place joins them: there is room for {joined(room)}.")
        elif step.group != LEADER:
            told.append(f"{left} to go.")
        friends = [model for model in state.troops(self.side) if step.apart and model.id not in self.batch]
        partner = self.game.model(self.last).figure if self.batch else None
        return Placing(
            self.side,
            f"{title} deploys {'its leader' if step.group == LEADER else what}",
            " ".join([*told, step.note]),
            zones=[zone.id for zone in zones],
            keep_out=[(model.at, model.base.reach + step.apart) for model in friends],
            stop="That is all of them" if can_stop else "",
            suggest=lambda model: beside(model.figure, partner) if partner else [],
            facing=self.lookout,
        )

    def lookout(self, at: Point) -> float | None:
        """A sentry has its back to the nearest thing that there is to guard."""
        posts = [marker.at for marker in self.game.map.markers if self.group == SENTRIES]
        return round(bearing(min(posts, key=partial(math.dist, at)), at)) % 360 if posts else None

    def unevenness(self, model: Model) -> str:
        if not self.step.evenly or self.batch:
            return ""
        is_in_one = any(zone.contains(model.figure) for zone in self.zones)
        is_even = not is_in_one or any(zone.contains(model.figure) for zone in self.emptiest_zones())
        return "" if is_even else "The zones fill evenly, and another has fewer models than this one"


@task("deploy_step")
def deploy_step(game: Game, index: int) -> None:
    if ruleset_in(game.state).deploys_its_own_way:
        ruleset_in(game.state).set_up(game, index)
    else:
        game.later(deploy_one, index, sides_on_foot(game, game.terms.setup[index]), {}, [])


@task("deploy_one")
def deploy_one(game: Game, index: int, sides: list[Side], counts: dict[Side, int], batch: list[str]) -> None:
    """The first of the sides has its go, or goes on with it. One that has finished drops out of the list."""
    if not sides:
        return
    step, side = game.terms.setup[index], sides[0]
    go, count = _Go(game, step, side, batch), counts.get(side, 0)
    waiting = go.candidates() if go.zones or not step.into else []
    if batch and not rest_of_unit(game.state, go.last, waiting) and len(batch) % go.size == 0:
        game.later(deploy_one, index, rotated(sides), counts, [])
        return
    is_done = not waiting or (step.count and count >= step.count and not batch)
    placed = None if is_done else bring_on(game, go.placing(len(waiting)), waiting, go.last, go.unevenness)
    if placed:
        game.later(deploy_one, index, sides, {**counts, side: count + 1}, [*batch, placed.id])
        return
    if go.limits and not step.count:
        names = joined([model.title for model in go.members]) or "nobody"
        cost = f"{sum(model.cost for model in go.members):g} points"
        game.note(f"{side.capitalize()}’s {words(go.group)}: {cost}", names[:1000], side)
    game.later(deploy_one, index, sides[1:], counts, [])
