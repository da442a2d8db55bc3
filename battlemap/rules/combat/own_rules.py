"""By own rules an attack is only measured and announced, and the players say what came of it."""

from collections.abc import Sequence

from battlemap.geometry.ranges import distance
from battlemap.model.english import joined
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.rules.combat.damage import deal_wounds
from battlemap.rules.combat.parties import Target, title_of
from battlemap.rules.combat.volleys import Volley
from battlemap.rules.engine.game import Game

_ROLL = "roll"


def is_for_the_players(state: State, victims: Sequence[Target]) -> bool:
    """So is an attack on a scenario's own, by a rulebook that does not say how they are wounded."""
    lacks_stand_in = victims[0].from_scenario and state.scene.book.stand_ins.wound is None
    return not state.clock.quick_rules or lacks_stand_in


def measured(volley: Volley, size: int) -> str:
    """Such as: Rifle, at 10″, in soft cover. 4 of 5 can fire. The unit has `size` models."""
    count = f" {len(volley.firers)} of {size} can {'fight' if volley.attack.is_close else 'fire'}." * (
        size > 1
    )
    if volley.attack.is_close:
        return count.strip()
    weapons = joined([*dict.fromkeys(pool.weapon for pool in volley.pools)])
    inches, cover = distance(volley.firers[0].figure, volley.target.figure), volley.lead.situation.cover
    ground = {"none": "with no cover", "fortified": "in a fortification"}.get(cover, f"in {cover} cover")
    return f"{weapons}, at {spell_length(inches)}, {ground}.{count}"


def _leaving(state: State) -> str:
    return "Roll it with the usual stats" if state.clock.quick_rules else "Roll it by the house rules"


def settles_a_duel(
    game: Game, what: str, facts: str, attacker: Model, victims: Sequence[Target], how: str
) -> bool:
    """Of single models. False if the players leave it to the dice."""
    choices = {"none": "No harm done"}
    for victim in victims:
        name = "It" if len(victims) == 1 else victim.title
        fate = "wounded" if victim.wounds - victim.damage > 1 else "killed"
        choices[f"wound/{victim.id}"] = f"{name} is {fate}"
    if len(victims) == 1 and isinstance(victims[0], Model):
        choices[f"shock/{victims[0].id}"] = "It is shocked"
    choices[_ROLL] = _leaving(game.state)
    detail = f"{facts} Resolve it by your rules. Anything else that it does, report afterwards.".strip()
    about = (attacker.id, *(victim.id for victim in victims))
    asked = game.person(victims[0].side or attacker.side)
    result, _, key = game.choose(asked, what, choices, detail, default=_ROLL, about=about).partition("/")
    if result == "wound":
        deal_wounds(game, key, 1, attacker.id if key != attacker.id else victims[0].id, how)
    elif result == "shock":
        game.mark(game.token(key), "shocked", text=f"{game.token(key).title} is shocked")
    elif result == "none":
        game.note("No harm is done", side=attacker.side)
    return result != _ROLL


def wounds_reported(
    game: Game, what: str, facts: str, attacker: Model, victims: Sequence[Target]
) -> int | None:
    """Of a unit. None if the players leave it to the dice."""
    name = title_of(game.state, victims[0])
    detail = f"{facts} Resolve it by your rules. How many wounds does {name} lose?".strip()
    most = sum(token.wounds - token.damage for token in victims)
    choices = {str(number): str(number) for number in range(most + 1)} | {_ROLL: _leaving(game.state)}
    about = attacker.id, victims[0].id
    choice = game.choose(game.person(victims[0].side), what, choices, detail, default=_ROLL, about=about)
    return None if choice == _ROLL else int(choice)
