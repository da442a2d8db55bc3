"""The command to attack, in any ruleset."""

from dataclasses import dataclass, replace

from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.attempts import Attacking
from battlemap.rules.engine.dispatch import all_answers, notify
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import activate


def strikes_of(state: State, model: Model, target: str = "") -> list[Strike]:
    """The attacks open to a model, each with any objection that the referee has. The best come first."""
    if state.clock.stage != "play":
        return []
    further = (s for s in all_answers(Rule.further_strikes, state, model) if target in ("", s.target))

    def judged(strike: Strike) -> Strike:
        return replace(strike, objection=objection_to(state, Attacking(model, strike)) or strike.objection)

    strikes = map(judged, (*ruleset_in(state).strikes(state, model, target), *further))
    return sorted(strikes, key=lambda strike: (bool(strike.objection), -strike.chance))


@dataclass(frozen=True)
class Attack:
    """A model shoots, fights or boards: by the weapon or action named in `how`, or else in the best way."""

    model: Model | str
    target: Model | Marker | str
    how: str = ""

    def carry_out(self, game: Game) -> None:
        model = game.model(self.model)
        target = self.target if isinstance(self.target, str) else self.target.id
        strikes = strikes_of(game.state, model, target) if target else []
        how = self.how.lower()
        exact = (each for each in strikes if how in ("", each.how.lower()))
        like = (each for each in strikes if how in (each.action, each.weapon.lower()))
        strike = next(exact, None) or next(like, None)
        if strike is None:
            raise Refusal(f"{model.title} cannot attack that" + (f" with {self.how}" if self.how else ""))
        activate(game, model)
        if strike.objection:
            game.object(strike.objection)
        notify(Rule.attacks, game, model, strike)
        means = (strike.action, strike.weapon) if strike.action else (strike.how,)
        game.later(strike.task, model.id, strike.target, *means)
