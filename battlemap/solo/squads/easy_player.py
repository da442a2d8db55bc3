"""The two levels that weigh nothing: `random`, a yardstick, and `easy`."""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.engine.answers import Answer, DoItForMe
from battlemap.rules.engine.commands import Command
from battlemap.rules.play.activation import Act, GiveOrder, acting, offers_to
from battlemap.rules.play.attacks import Attack
from battlemap.rules.rulesets.squads.squad import Squad, name_of
from battlemap.solo.player import Decision
from battlemap.solo.skirmish.random_player import TRIES
from battlemap.solo.skirmish.routine_actions import stepping_aside
from battlemap.solo.squads.routine_actions import (
    Places,
    is_fresh,
    likely_targets,
    open_strikes,
    replies,
    squads_to_play,
)


class Rabble:
    """It picks evenly among the kinds of thing that a unit may do."""

    def __init__(self, side: Side, seed: int) -> None:
        self.side, self._random = side, Random(f"{seed}/{side}")

    def decisions(self, view: State) -> Iterator[Decision]:
        question, random = view.question, self._random
        if question and question.kind == "activate":
            squads = squads_to_play(view, self.side)
            kinds = self._kinds(view, random.choice(squads)) if squads else []
            random.shuffle(kinds)
            for commands in (kind() for kind in kinds):
                yield from map(Decision, random.sample(commands, min(TRIES, len(commands))))
            yield from stepping_aside(view, self.side)
        elif question and question.kind == "choice":
            yield Decision(Answer(random.choice(question.choices).id))
        yield Decision(DoItForMe())

    def _kinds(self, view: State, squad: Squad) -> list[Callable[[], list[Command]]]:
        key = squad[0].id
        return [
            lambda: self._marches(view, squad, is_rush=False),
            lambda: self._marches(view, squad, is_rush=True),
            lambda: self._attacks(view, squad),
            lambda: [Act(key, o.action) for o in offers_to(view, squad[0]) if not (o.objection or o.is_free)],
            lambda: (
                [Answer("done")]
                if acting(view)
                else [GiveOrder(key, "lock-fire"), GiveOrder(key, "overwatch")]
            ),
        ]

    def _attacks(self, view: State, squad: Squad) -> list[Command]:
        targets = likely_targets(view, squad)
        self._random.shuffle(targets)
        strikes = next(filter(None, (open_strikes(view, squad, target) for target, _ in targets)), [])
        return [Attack(squad[0].id, strike.target, strike.how) for strike in strikes]

    def _marches(self, view: State, squad: Squad, is_rush: bool) -> list[Command]:
        if not is_fresh(view, squad):
            return []
        places = Places(view, squad)
        near = np.flatnonzero(places.spent <= (places.rush if is_rush else places.walk))[1:].tolist()
        return [places.march_to(place, is_rush) for place in self._random.sample(near, min(TRIES, len(near)))]


class Corporal:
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
