"""At night, a unit that shoots first rolls for how far it can see."""

from collections.abc import Iterable
from functools import cache

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import distance
from battlemap.model.dice import Dice as Roll
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent, spell_length
from battlemap.model.scenarios.clauses import Dice
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.combat import Spotting
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.special.warhammer_40k.flares import is_lit
from battlemap.rules.table.units import unit_key
from battlemap.rules.units.squad import name_of, squad_of


@cache
def _chances(dice: str) -> dict[int, float]:
    return Roll.parse(dice).chances()


def _is_shown_up(state: State, target: Model | Marker) -> bool:
    """A flare on any of a unit shows where all of it is."""
    if (key := ("shown up", target.id, target.figure)) not in state.memo:
        unit = squad_of(state, target) if isinstance(target, Model) else [target]
        state.memo[key] = any(is_lit(state, each) for each in unit)
    return bool(state.memo[key])


class NightFighting(Rule):
    dice: Dice = "2d6"
    times: Extent = 3

    def _peer(self, game: Game, firer: Model, away: float | None = None) -> float:
        def outcome(total: int) -> str:
            is_short = away is not None and total * self.times < away - EPSILON
            return f"it sees {inches(total * self.times)}" + (", and the shot is lost" if is_short else "")

        needs = f"{inches(self.times)} a pip" + (
            f", and the target is {spell_length(away)} away" if away else ""
        )
        purpose = f"{name_of([firer])} peers into the night"
        return self.times * game.throw(
            self.dice, Purpose("spotting", purpose, firer.side, unit_key(firer)), needs=needs, outcome=outcome
        )

    def spotting(self, state: State, firer: Model, target: Model | Marker) -> Iterable[Spotting]:
        away, chances = distance(firer.figure, target.figure), _chances(self.dice)
        short = sum(chance for total, chance in chances.items() if total * self.times < away - EPSILON)
        if short and not _is_shown_up(state, target):
            yield Spotting(max(0.0, 1 - short), lambda game: self._peer(game, firer, away) >= away - EPSILON)

    @rule_task("peer")
    def peer(self, game: Game, model: str) -> None:
        self._peer(game, game.model(model))

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        """Two people with their own rules announce no attacks, so they ask for the roll."""
        if not (state.clock.quick_rules or state.clock.computers):
            yield Offer("Roll for how far it sees", self.peer, is_free=True)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if state.clock.turn:  # Until then the light may still have to be rolled for.
            yield f"Night: a unit sees {self.dice} × {inches(self.times)}"
