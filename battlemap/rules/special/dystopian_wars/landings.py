"""Assault points that go ashore and stay there: on a platform, an objective, an island or in a base."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.geometry.ranges import Measurable, is_within
from battlemap.model.forces.ships import ship_of
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields, TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import LONGEST_LABEL, Offer, Strike
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.rulesets.fleet.boarding import (
    BOARD,
    BOARDING_RANGE,
    MARINES,
    assault,
    boarding,
    launch,
    marines_in,
    marines_of,
    party_for,
    spend_marines,
)
from battlemap.rules.rulesets.fleet.odds import capture_chance
from battlemap.rules.rulesets.fleet.squadrons import squadron_of
from battlemap.rules.scoring.objectives import ground_of
from battlemap.rules.scoring.tally import was_in
from battlemap.rules.table.units import in_play

GARRISON = "garrison"
"""Holds assault points that are no player's."""
ASSAULT_POINT = "assault-point"

Site = Model | Marker
Ashore = dict[str, int]
"""Assault points by side, or by `GARRISON`. Nobody is listed with none."""

ASHORE = Fact[Mapping[str, int]]("ashore", {})
"""By site, once anyone has landed there."""
ALONGSIDE = Fact[Sequence[str]]("alongside", ())
"""By site: the models that began the turn within boarding range of it."""
DUG_IN = Fact[Sequence[str]]("dug-in", ())
"""By site: whose assault points began the turn there."""

Typed = Annotated[int, Field(ge=0, le=999)]


def as_side(holder: str) -> Side | None:
    return next((side for side in SIDES if side == holder), None)


def strongest(ashore: Mapping[str, int]) -> list[str]:
    return [holder for holder, count in ashore.items() if count == max(ashore.values())]


def rivals_of(side: str, ashore: Mapping[str, int]) -> Ashore:
    return {holder: count for holder, count in ashore.items() if holder != side}


def spell_ashore(ashore: Mapping[str, int]) -> str:
    return ", ".join(f"{holder} {count} AP" for holder, count in ashore.items())


class Landings(MarkerRule):
    """What the rules for such places share."""

    slow_landings: bool = False
    """By the quick rules, a squadron may land only if it began the turn within boarding range, and the
    first of a side to land do not assault again in that turn."""

    is_crowded: ClassVar[bool] = False
    """Whether every assault point there counts, so that boarders would rather all stay."""

    # What each rule settles for itself

    def sites(self, state: State) -> list[Site]:
        return [*state.markers(self.marker)]

    def shore(self, state: State, site: Site) -> Measurable:
        """What boarders measure to."""
        return ground_of(state, site) if isinstance(site, Marker) else site.figure

    def garrison(self, state: State) -> int:
        return 0

    def flak(self, state: State, site: Site, side: Side) -> int:
        """The AA dice that meet that side's boarders."""
        return 0

    def worth(self, state: State, site: Site, side: Side) -> float:
        """Of the side landing there, for the computer."""
        return 0.0

    def fought_over(self, game: Game, site: str, side: Side, has_cleared: bool) -> None:
        """After the side's assault points have landed or been activated. It may not ask."""

    # Who is there

    def ashore(self, state: State, site: Site) -> Ashore:
        fact = ASHORE.of(site.id)
        there = state.fact(fact) if state.knows(fact) else {GARRISON: self.garrison(state)}
        return {holder: count for holder, count in there.items() if count}

    def leave_ashore(self, game: Game, site: Site, changes: Mapping[str, int]) -> None:
        game.remember(ASHORE.of(site.id), {**self.ashore(game.state, site), **changes})

    def site(self, state: State, key: str) -> Site | None:
        return next((site for site in self.sites(state) if site.id == key), None)

    def outcomes(self, before: State, after: State, token: Model | Marker) -> Iterable[str]:
        key, is_own = ASHORE.of(token.id), self.is_marker(token)
        return ["Boarded"] if is_own and before.fact(key) != after.fact(key) else []

    # Landing

    @runs_at(Moment.TURN_BEGINS)
    def see_who_is_alongside(self, game: Game) -> None:
        for site in self.sites(game.state) if self.slow_landings else ():
            shore = self.shore(game.state, site)
            near = [m.id for m in game.state.troops() if is_within(m.figure, shore, BOARDING_RANGE)]
            game.remember(ALONGSIDE.of(site.id), near)
            game.remember(DUG_IN.of(site.id), [*self.ashore(game.state, site)])

    def _is_slow(self, state: State) -> bool:
        return self.slow_landings and state.clock.quick_rules

    def _has_just_come(self, state: State, model: Model, site: Site) -> bool:
        if not self._is_slow(state):
            return False
        return not any(each.id in state.fact(ALONGSIDE.of(site.id)) for each in squadron_of(state, model))

    def further_strikes(self, state: State, model: Model) -> Iterable[Strike]:
        for site in self.sites(state):
            shore = self.shore(state, site)
            if is_within(model.figure, shore, 4 * BOARDING_RANGE):
                defenders = max(rivals_of(model.side, self.ashore(state, site)).values(), default=0)
                aa = self.flak(state, site, model.side) if defenders else 0
                strike = boarding(state, model, site, defenders, aa, self.land, shore)
                if not strike.objection and self._has_just_come(state, model, site):
                    strike = replace(strike, objection="Its boats can land next turn, if it stays this close")
                yield strike

    def _pick_foe(self, game: Game, side: Side, site: Site, what: str, boarders: int = 0) -> str:
        """With no `boarders` it is those ashore who fight, and they need not."""
        ashore = self.ashore(game.state, site)
        rivals = rivals_of(side, ashore)
        choices = {
            holder: f"Assault {'the garrison' if holder == GARRISON else holder} ({count} AP)"
            for holder, count in rivals.items()
        }
        # The fall of the garrison settles the matter, so only a side that is ahead should hasten it.
        parties, own = rivals_of(GARRISON, rivals), ashore.get(side, 0) + boarders // 2
        is_leading = own > max(parties.values(), default=-1)
        best = GARRISON if GARRISON in rivals and is_leading else strongest(parties)[0]
        if not boarders:
            choices["hold"] = "Hold their ground"
            is_ahead = best != GARRISON and strongest(ashore) == [side] and self.is_crowded
            is_hopeless = ashore[side] < rivals[best] and capture_chance(ashore[side], rivals[best], 0) < 0.1
            best = "hold" if is_ahead or is_hopeless else best
        return game.choose(
            side, what, choices, f"There: {spell_ashore(ashore)}.", default=best, about=(site.id,)
        )

    @rule_task("land")
    def land(self, game: Game, model: str, target: str, how: str = BOARD) -> None:
        leader, site = game.model(model), self.site(game.state, target)
        if site is None:
            return
        side, ashore, title = leader.side, self.ashore(game.state, site), the(site.title)
        party = launch(game, leader, self.shore(game.state, site), title)
        sent = left = marines_in(game.state, party)
        if rivals_of(side, ashore):
            foe = self._pick_foe(game, side, site, f"Whom do the boarders of {title} fight?", sent)
            aa = self.flak(game.state, site, side)
            left, ashore[foe] = assault(game, side, sent, as_side(foe), ashore[foe], aa, site, title)
            self.leave_ashore(game, site, {foe: ashore[foe]})
        spend_marines(game, party, sent - left)
        game.later(self.stay, side, target, [each.id for each in party], left)

    @rule_task("stay")
    def stay(self, game: Game, side: Side, target: str, party: list[str], left: int) -> None:
        site = game.token(target)
        ashore, title = self.ashore(game.state, site), the(site.title)
        is_clear = not rivals_of(side, ashore)
        usual = left if self.is_crowded or not is_clear else min(left, max(0, 1 - ashore.get(side, 0)))
        choices = {str(n): f"Leave {n} AP" if n else "All return" for n in range(left, -1, -1)}
        what, detail = f"How many AP stay on {title}?", f"Of the {left} that landed, the rest go back aboard."
        staying = int(game.choose(side, what, choices, detail, default=str(usual), about=(target,)))
        spend_marines(game, [model for model in game.state.force(side) if model.id in party], staying)
        self.leave_ashore(game, site, {side: ashore.get(side, 0) + staying})
        there = spell_ashore(self.ashore(game.state, site)) or "nobody"
        game.note(f"{side.capitalize()} leaves {staying} AP on {title}", f"Now there: {there}", side)
        self.fought_over(game, target, side, is_clear and bool(left or ashore.get(side)))

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        """A side's own place is no target to click on, so landing there is offered too."""
        for site in self.sites(state):
            is_own = site.side == model.side and site.id != model.id
            is_own = is_own and not self._has_just_come(state, model, site)
            if is_own and party_for(state, model, self.shore(state, site)):
                yield Offer(f"Land AP on {the(site.title)}"[:LONGEST_LABEL], self.land, site.id)
        for site in self.sites(state) if marines_of(state, model) < ship_of(model).ap else ():
            is_near = is_within(model.figure, self.shore(state, site), BOARDING_RANGE)
            if is_near and isinstance(site, Marker) and model.side in self.ashore(state, site):
                yield Offer(
                    f"Fetch an AP from {the(site.title)}"[:LONGEST_LABEL], self.fetch_marines, site.id
                )

    @rule_task("fetch_marines")
    def fetch_marines(self, game: Game, model: str, target: str) -> None:
        ship, site = game.model(model), game.token(target)
        self.leave_ashore(game, site, {ship.side: self.ashore(game.state, site).get(ship.side, 1) - 1})
        game.remember(MARINES.of(model), marines_of(game.state, ship) + 1)
        game.note(f"{ship.title} takes 1 AP back from {the(site.title)}", side=ship.side, actor=ship.id)

    # Fighting on

    @runs_at(Moment.LAST_MOVES)
    def activate_those_ashore(self, game: Game) -> None:
        """Those ashore are activated after the squadrons, in order of initiative."""
        for site in self.sites(game.state):
            state = game.state
            ready = state.fact(DUG_IN.of(site.id)) if self._is_slow(state) else self.ashore(state, site)
            for side in state.clock.initiative:
                if side in ready:
                    game.later(self.fight_on, side, site.id)

    @rule_task("fight_on")
    def fight_on(self, game: Game, side: Side, target: str) -> None:
        site = self.site(game.state, target)
        if site is None or side not in (ashore := self.ashore(game.state, site)) or len(ashore) < 2:
            return
        title = the(site.title)
        foe = self._pick_foe(game, side, site, f"{side.capitalize()}’s AP on {title} are activated")
        if foe != "hold":
            game.note(
                f"{side.capitalize()}’s {ashore[side]} AP on {title} attack", f"{foe}’s {ashore[foe]}", side
            )
            left, holding = assault(game, side, ashore[side], as_side(foe), ashore[foe], 0, site, title)
            self.leave_ashore(game, site, {side: left, foe: holding})
        self.fought_over(game, target, side, [*self.ashore(game.state, site)] == [side])

    # Scoring and showing

    def items(self, state: State, what: str) -> list[Item] | None:
        """Those afloat count too, but are inside nothing."""
        if what != ASSAULT_POINT:
            return None
        here = frozenset(("surviving", was_in(self.marker)))
        parties = (party for site in self.sites(state) for party in self.ashore(state, site).items())
        items = [Item("AP", here, side) for who, n in parties if (side := as_side(who)) for _ in range(n)]
        for side in state.scene.sides:
            afloat = [m for m in in_play(state, side) if m.move]
            items += [Item("AP", frozenset(["surviving"]), side)] * marines_in(state, afloat)
        return items

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        able = frozenset(model.id for model in state.troops(side) if model.move and marines_of(state, model))
        for site in self.sites(state) if able else ():
            if (worth := self.worth(state, site, side)) > 0:
                yield Goal(
                    f"board {the(site.title)}",
                    self.shore(state, site),
                    worth,
                    within=BOARDING_RANGE,
                    who=able,
                    takers=len(able) if self.is_crowded else 1,
                    action=BOARD,
                    target=site.id,
                )

    def badge(self, state: State, token: Model | Marker) -> str:
        return spell_ashore(self.ashore(state, token)) if self.site(state, token.id) else ""

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        """A side's name says that it has the marker to itself."""
        return {side: {"marks": [*token.marks, side]} for side in SIDES if self.is_marker(token)}

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        def take(game: Game, parties: dict[Side, int]) -> None:
            if strangers := parties.keys() - {*game.state.scene.sides}:
                raise ValueError(f"names {min(strangers)}, which does not play")
            for site in self.sites(game.state):
                self.leave_ashore(game, site, {str(side): count for side, count in parties.items()})

        return {"assault_points": TypedFact(dict[Side, Typed], take)} if self.is_crowded else {}

    def accept_position(self, game: Game) -> None:
        for site in self.sites(game.state):
            for side in (side for side in SIDES if side in site.marks):
                if side not in game.state.scene.sides:
                    raise ValueError(f"{site.title} cannot be {side}’s, since {side} does not play")
                self.leave_ashore(game, site, {GARRISON: 0, side: self.ashore(game.state, site).get(side, 1)})
                self.fought_over(game, site.id, side, True)
