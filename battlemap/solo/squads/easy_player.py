"""The `easy` player of squads, which weighs nothing."""

from collections.abc import Iterator

import numpy as np

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.play.attacks import Attack
from battlemap.rules.units.squad import Squad, name_of
from battlemap.solo.activating import stepping_aside
from battlemap.solo.player import Decision
from battlemap.solo.squads.routine_actions import (
    Places,
    is_fresh,
    likely_targets,
    open_strikes,
    replies,
    squads_to_play,
)


class EasySquadsPlayer:
    """It attacks if it can, and otherwise walks at the nearest enemy and tries again."""

    def __init__(self, side: Side) -> None:
        self.side = side

    def decisions(self, view: State) -> Iterator[Decision]:
        if not (view.question and view.question.kind == "activate"):
            yield from replies(view, self.side)
            return
        for squad in squads_to_play(view, self.side)[:1]:
            for strike in (
                s for each, _ in likely_targets(view, squad) for s in open_strikes(view, squad, each)
            ):
                reason = f"{name_of(squad)} goes for the nearest target"
                yield Decision(Attack(squad[0].id, strike.target, strike.how), reason)
            if is_fresh(view, squad) and not view.clock.activation(squad[0].id).has_acted:
                yield from self._advance(view, squad)
        yield from stepping_aside(view, self.side)

    def _advance(self, view: State, squad: Squad) -> Iterator[Decision]:
        places = Places(view, squad)
        if enemies := [complex(*model.at) for model in view.troops() if model.side != self.side]:
            quarry = min(enemies, key=lambda at: abs(at - places.at[0]))
            if best := int(np.where(places.spent <= places.walk, abs(places.at - quarry), np.inf).argmin()):
                yield Decision(places.march_to(best, False), f"{name_of(squad)} heads for the nearest enemy")
