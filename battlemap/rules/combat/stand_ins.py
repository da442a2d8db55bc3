"""What a rulebook puts in the place of the checks and stats that scenarios ask for."""

from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.house import house_rulebook
from battlemap.model.rulebooks.parties import Party, Situation
from battlemap.model.rulebooks.pools import BARE_HANDS, Attacker, Pool, pool_of
from battlemap.rules.combat.checks import best_roll, is_passed
from battlemap.rules.combat.parties import Target, party_of
from battlemap.rules.combat.rolling import Handful
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose


def passes_command(game: Game, token: Target, purpose: Purpose, bonus: int) -> bool | None:
    """None if the rulebook has no such test, and the players leave it to a d10."""
    book = game.state.scene.book
    if book.stand_ins.command:
        return is_passed(game, best_roll(game.state, [token], book.stand_ins.command, bonus), purpose)
    rolled = f"Roll a d10 for {token.command + bonus} or less"
    choices = {"pass": "It passes", "fail": "It fails", "roll": rolled}
    detail = f"The scenario asks for a Command check, and {book.name} has no stand-in for one."
    asked = game.person(token.side)
    result = game.choose(
        asked, purpose.text, choices, detail, default="roll", about=(token.id,), id=purpose.id
    )
    if result != "roll":
        game.note(f"{purpose.text}: {result}ed", side=token.side, actor=token.id)
    return None if result == "roll" else result == "pass"


def chance_of_command(state: State, token: Target) -> float:
    if not (test := state.scene.book.stand_ins.command):
        return min(1.0, token.command / 10)
    return roll.chance if (roll := best_roll(state, [token], test)) else 1.0


def strength_of(state: State, model: Model) -> float:
    """With no stand-in, what its force file says."""
    book = state.scene.book
    if model.from_scenario or not book.stand_ins.strength:
        return model.strength
    party = Party(
        book, model, model.marks, damage=model.damage
    )  # Off the table, as its Move may hang on this.
    return book.stand_ins.strength.value({"model": party, "round": state.clock.turn})


def _wrestling(state: State, model: Model, enemy: Model) -> Pool:
    """The rulebook's opposed close combat, or the house rules' if it has none."""
    ours, theirs = party_of(state, model), party_of(state, enemy)
    attack = next(
        (a for a in state.scene.book.attacks.values() if a.is_close and a.steps[0].is_opposed), None
    )
    if attack is None:
        house = house_rulebook("skirmish")
        attack, theirs = house.attacks["fight"], Party(house, enemy)
        ours = Party(house, model, charged=bool(ours.value("charged")))
    return pool_of(attack, Attacker(ours, BARE_HANDS, Situation(round=state.clock.turn)), theirs)


def chance_to_outfight(state: State, model: Model, enemy: Model) -> float:
    return _wrestling(state, model, enemy).rolls[0].chance


def wrestle(game: Game, model: Model, enemy: Model) -> int:
    """Both roll. Returns the first one's lead."""
    pool = _wrestling(game.state, model, enemy)
    ours, theirs = Handful(game, pool, model, enemy).contest(pool.rolls[0])
    return ours - theirs
