"""A side escorts a squadron of transports to its exit."""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.geometry.bases import Base
from battlemap.model.english import counted
from battlemap.model.forces.force import Gun, Profile, Ship, Stat
from battlemap.model.forces.ships import BAND
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.activation import exit_reached, leave
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.special.dystopian_wars.extra_models import (
    AUXILIARY,
    Dice,
    attach,
    counted_by_trait,
    one_for_every,
    typed_count,
    with_trait,
)

TRANSPORT = "transport"
HULL = Base("rect", 3.0, 1.0)


class Transports(Rule):
    per_squadrons: Count = 2
    dr: Stat = 4
    cr: Stat = 6
    move: Extent = 8
    hp: Count = 4
    ap: Stat = 2
    aa: Stat = 4
    cc: Stat = 3
    rr: Stat = 0
    broadside: Dice = (3, 2, 1, 0)

    is_for_one_side: ClassVar[bool] = True

    def _profile(self, is_at_sea: bool = True) -> Profile:
        guns = (Gun(name="Broadside", arc="broadside", dice=self.broadside),)
        return Profile(
            name="Transport",
            unit="Transports",
            base=HULL,
            height=0.75,
            move=self.move,
            range=BAND * sum(map(bool, self.broadside)),
            wounds=min(self.hp, 99),
            traits=(AUXILIARY, TRANSPORT, "naval" if is_at_sea else "land", "medium"),
            ship=Ship(dr=self.dr, cr=self.cr, ap=self.ap, aa=self.aa, guns=guns),
        )

    @runs_at(Moment.PREPARATION)
    def add_transports(self, game: Game) -> None:
        for side in self.sides(game.state):
            count = one_for_every(game.state, self.per_squadrons, [side])
            for _ in range(count):
                attach(game, side, self._profile(game.state.scene.table.surface == "sea"))
            game.note(f"{side.capitalize()} has {counted(count, 'transport')}", side=side)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if TRANSPORT in model.traits and exit_reached(state, model, model.side):
            yield Offer("Escape off the table", leave)

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        """A transport that is sunk will never escape."""
        if not (isinstance(token, Model) and TRANSPORT in token.traits):
            return 0.0
        return -gain(state, side, supposing(state, token, state="exited"))

    def items(self, state: State, what: str) -> list[Item] | None:
        return counted_by_trait(state, what) if what == TRANSPORT else None

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        fates = {"destroyed": "killed", "sunk": "killed", "escaped": "exited", "exited": "exited"}
        return {f"transports_{w}": typed_count(self.side, self._profile(), fate) for w, fate in fates.items()}

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        where = [model.state for model in with_trait(state, TRANSPORT) if model.side == side]
        if where and state.clock.turn:
            yield f"Transports: {where.count('table')} afloat · {where.count('exited')} escaped"
