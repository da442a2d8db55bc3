"""A base that fights as a model of its side, and that the enemy can destroy or storm."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from battlemap.geometry.ranges import Measurable
from battlemap.model.forces.force import Gun, Ship, Stat
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.attempts import Attacking, Attempt
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.rule import SelfStartingRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.rulesets.fleet.boarding import BOARD, MARINES, marines_of
from battlemap.rules.special.dystopian_wars.extra_models import (
    Dice,
    counted_by_trait,
    fortification,
    man,
    with_trait,
)
from battlemap.rules.special.dystopian_wars.landings import (
    ASHORE,
    Ashore,
    Landings,
    Site,
    rivals_of,
    spell_ashore,
)

GAME = 3000.0
"""What the computer reckons the base is worth, since it decides the game."""


class Fortress(Landings, SelfStartingRule):
    """A step may name it, since no terrain can be changed once a model is on the table."""

    marker: MarkerKind = "home-base"
    dr: Stat = 8
    cr: Stat = 12
    hp: Count = 10
    ap: Stat = 12
    aa: Stat = 8
    cc: Stat = 7
    rr: Stat = 0
    turret_360: Dice = (13, 8, 6, 3)
    turret_270: Dice = (14, 10, 8, 6)

    is_crowded: ClassVar[bool] = True

    def set_up(self, game: Game, step: int) -> None:
        guns = (
            Gun(name="360° turret", arc="all-round", dice=self.turret_360),
            Gun(name="270° turret", arc="fore-270", dice=self.turret_270),
        )
        ship = Ship(dr=self.dr, cr=self.cr, ap=self.ap, aa=self.aa, guns=guns)
        for marker in game.state.markers(self.marker):
            hp = min(self.hp, 99)
            man(game, marker, fortification(marker.title, marker.diameter, hp, ship, self.marker, "massive"))

    def sites(self, state: State) -> list[Site]:
        """A typed-in position has only the marker."""
        return [*(m for m in state.models if self.marker in m.traits), *state.markers(self.marker)]

    def shore(self, state: State, site: Site) -> Measurable:
        under = (piece.region for piece in state.scene.deployment.terrain) if state.scene.deployment else ()
        return next((region for region in under if region.contains(site.figure.core)), site.figure)

    def flak(self, state: State, site: Site, side: Side) -> int:
        return self.aa if side != site.side and site.side in self.ashore(state, site) else 0

    def ashore(self, state: State, site: Site) -> Ashore:
        there = state.fact(ASHORE.of(site.id))
        own = marines_of(state, site) if isinstance(site, Model) else there.get(str(site.side), self.ap)
        return {holder: count for holder, count in {**there, str(site.side): own}.items() if count}

    def leave_ashore(self, game: Game, site: Site, changes: Mapping[str, int]) -> None:
        """The defenders are the model's own assault points."""
        there = game.state.fact(ASHORE.of(site.id))
        game.remember(ASHORE.of(site.id), {**there, **changes})
        if isinstance(site, Model) and site.side in changes:
            game.remember(MARINES.of(site.id), changes[site.side])

    def objection(self, state: State, attempt: Attempt) -> str:
        if not isinstance(attempt, Attacking) or attempt.strike.how != BOARD:
            return ""
        if self.marker in attempt.model.traits:
            return f"The assault points of {attempt.model.title} stay to hold it"
        if attempt.strike.task != self.land and self.site(state, attempt.strike.target):
            return "It is never a prize: boarders stay and fight for it"
        return ""

    def further_strikes(self, state: State, model: Model) -> Iterable[Strike]:
        return () if self.marker in model.traits else super().further_strikes(state, model)

    def worth(self, state: State, site: Site, side: Side) -> float:
        is_stormed = bool(rivals_of(str(site.side), self.ashore(state, site)))
        return GAME / 4 if side != site.side or is_stormed else 0.0

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        yield from super().goals(state, side)
        for site in (site for site in self.sites(state) if site.side != side):
            yield Goal(f"bombard {site.name}", site.figure, GAME / 10, within=16, takers=99, is_held=True)

    def items(self, state: State, what: str) -> list[Item] | None:
        if what == self.marker and with_trait(state, what):
            return counted_by_trait(state, what)
        return super().items(state, what)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {"destroyed": {"state": "destroyed"}} if self.is_marker(token) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        boarders = rivals_of(str(token.side), self.ashore(state, token)) if self.site(state, token.id) else {}
        return f"boarded by {spell_ashore(boarders)}" if boarders else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        for site in self.sites(state):
            count = self.ashore(state, site).get(side, 0)
            if site.side == side and site.wounds:
                yield f"{site.name}: {site.wounds - site.damage} HP · {count} AP"
            elif count:
                yield f"{count} AP in {site.name}"
