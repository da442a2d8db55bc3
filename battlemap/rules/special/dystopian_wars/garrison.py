"""An island whose base cannot be damaged, and whose garrison may sally out against the landing parties."""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.clauses import Count, Dice, Points
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.rulesets.fleet.boarding import assault
from battlemap.rules.special.dystopian_wars.landings import (
    GARRISON,
    Landings,
    Site,
    Typed,
    as_side,
    rivals_of,
    strongest,
)

TROOPER = "garrison-trooper"
WORTH = 400.0
"""To the computer. Nothing else decides the game."""


class Garrison(Landings):
    marker: MarkerKind = "forward-base"
    levels: tuple[Points, Points] = (600, 800)
    """The least and the most force points at which it is of its middle size."""
    ap: tuple[Stat, Stat, Stat] = (5, 6, 7)
    aa: tuple[Stat, Stat, Stat] = (3, 4, 5)
    dice: Dice = "d6"
    sallies_on: Count = 6

    is_crowded: ClassVar[bool] = True

    def _size(self, state: State) -> int:
        parties = state.scene.deployment.sides if state.scene.deployment else ()
        points = max((party.points or 0 for party in parties), default=0)
        return (points >= self.levels[0]) + (points > self.levels[1])

    def garrison(self, state: State) -> int:
        return self.ap[self._size(state)]

    def flak(self, state: State, site: Site, side: Side) -> int:
        return self.aa[self._size(state)] if GARRISON in self.ashore(state, site) else 0

    def worth(self, state: State, site: Site, side: Side) -> float:
        return WORTH

    def fought_over(self, game: Game, site: str, side: Side, has_cleared: bool) -> None:
        ashore = self.ashore(game.state, game.token(site))
        if GARRISON in ashore and len(ashore) > 1:
            game.later(self.sally, site, side)

    @rule_task("sally")
    def sally(self, game: Game, target: str, side: Side) -> None:
        site = game.token(target)
        purpose, needs = (
            Purpose("sally", "The roll for the garrison", side),
            f"it attacks on {self.sallies_on} or more",
        )
        does_sally = game.succeeds(
            self.dice, purpose, self.sallies_on, needs, ("it attacks", "it stays dug in")
        )
        ashore = self.ashore(game.state, site)
        victims = strongest(rivals_of(GARRISON, ashore)) if does_sally else []
        for number, victim in enumerate(victims):
            share = len(range(number, ashore.get(GARRISON, 0), len(victims)))
            game.later(self.attack_party, target, victim, share)

    @rule_task("attack_party")
    def attack_party(self, game: Game, target: str, victim: str, share: int) -> None:
        site = game.token(target)
        ashore = self.ashore(game.state, site)
        if share and victim in ashore:
            game.note(f"{share} AP of the garrison attack {victim}’s {ashore[victim]}", side=as_side(victim))
            left, holding = assault(
                game, None, share, as_side(victim), ashore[victim], 0, site, the(site.title)
            )
            self.leave_ashore(game, site, {GARRISON: ashore[GARRISON] - share + left, victim: holding})

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != TROOPER:
            return super().items(state, what)
        return [
            Item("Garrison AP", frozenset(["surviving"] if number < left else ["killed", "destroyed"]))
            for site in self.sites(state)
            for left in [self.ashore(state, site).get(GARRISON, 0)]
            for number in range(self.garrison(state))
        ]

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        def take(game: Game, left: int) -> None:
            for site in self.sites(game.state):
                self.leave_ashore(game, site, {GARRISON: left})

        return {**super().typed_facts(state), GARRISON: TypedFact(Typed, take)}

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        for site in self.sites(state) if state.clock.turn else ():
            ashore = self.ashore(state, site)
            yield f"{ashore.get(side, 0)} AP ashore · garrison {ashore.get(GARRISON, 0)} AP"
