"""Close combat: charging, fighting and breaking off."""

from collections.abc import Iterator, Sequence

from battlemap.geometry.ranges import in_contact
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import note_activation
from battlemap.rules.play.harm import command_check
from battlemap.rules.rulesets.skirmish.odds import HOUSE, chance_of, to_outfight, to_wound
from battlemap.rules.rulesets.skirmish.wounding import is_left_to_players, take_hits

BROKE_OFF_IN = Fact[Sequence[int]]("broke-off", ())
"""By model: the turn and the action."""
FIGHT = "fight"


def _charge_bonus(state: State, model: Model) -> int:
    """It has charged if it has moved in this action."""
    return HOUSE.charge if state.clock.activation(model.id).moved else 0


def fights_back(token: Model | Marker) -> bool:
    return isinstance(token, Model) and not token.from_scenario


def fight_of(token: Model | Marker) -> int:
    return token.fight if isinstance(token, Model) and fights_back(token) else 0


def fights_of(state: State, model: Model, targets: list[Model | Marker]) -> Iterator[Strike]:
    bonus = _charge_bonus(state, model)
    charging = f" + {bonus} for charging" if bonus else ""
    for target in targets:
        if in_contact(model.figure, target.figure):
            lead, needed = model.fight + bonus - fight_of(target), to_wound(model.strength, target.toughness)
            working = [
                f"Fight {model.fight}{charging} against {fight_of(target)}",
                f"Hits {to_outfight(lead):.0%} of the time, and wounds on {needed}+",
            ]
            if fights_back(target):
                working.append(f"Is hit {to_outfight(-lead):.0%} of the time")
            yield Strike(target.id, FIGHT, "Fight", fight, to_outfight(lead) * chance_of(needed), (*working,))


@task("fight")
def fight(game: Game, model: str, target: str, how: str) -> None:
    attacker, defender = game.model(model), game.token(target)
    bonus = _charge_bonus(game.state, attacker)
    what = f"{attacker.title} {'charges' if bonus else 'fights'} {defender.title}"
    game.note(what, side=attacker.side, actor=model, target=target)
    if is_left_to_players(
        game, what, attacker, [defender, attacker] if fights_back(defender) else [defender], how
    ):
        return
    lead = cross_blades(game, attacker, defender)
    if lead > 0:
        game.later(take_hits, target, 1, attacker.strength, None, model, how)
    elif lead < 0 and isinstance(defender, Model) and fights_back(defender):
        game.later(take_hits, model, 1, defender.strength, None, target, how)
    else:
        game.note("Nobody is hit")


def cross_blades(game: Game, attacker: Model, defender: Model | Marker) -> int:
    """Both roll. Returns the attacker's lead."""
    bonus = _charge_bonus(game.state, attacker)

    def score(token: Model | Marker, added: int) -> int:
        return added + game.throw(
            "d10",
            Purpose("fight", f"{token.title} fights", token.side, token.id),
            needs=f"adds {added}, and the higher hits",
            outcome=lambda total: f"making {total + added}",
        )

    return score(attacker, attacker.fight + bonus) - score(defender, fight_of(defender))


def _this_action(state: State, model: Model) -> list[int]:
    return [state.clock.turn, state.clock.activation(model.id).action]


def has_broken_off(state: State, model: Model) -> bool:
    return state.fact(BROKE_OFF_IN.of(model.id)) == _this_action(state, model)


@task("break_off")
def break_off(game: Game, model: str) -> None:
    """To fail is to waste the action."""
    fighter = game.model(model)
    if command_check(game, fighter, "break-off", "to break off"):
        game.remember(BROKE_OFF_IN.of(model), _this_action(game.state, fighter))
    else:
        note_activation(game, fighter, has_acted=True)
