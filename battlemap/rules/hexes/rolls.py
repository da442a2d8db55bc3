"""The rolls of the hex rules."""

from battlemap.model.dice import Dice
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.game import Game
from battlemap.rules.hexes.counters import marines_in, readiness


def faces(game: Game, model: Model, dice: Dice, purpose: str, needs: str) -> tuple[int, ...]:
    """Real dice are typed in one by one. The caller logs what the roll came to."""
    if not game.state.clock.own_dice:
        return game.roll(dice, purpose, model.id, model.side, is_quiet=True).faces
    who, count = marines_in(game.state), len(dice.faces)
    return tuple(
        game.throw(
            f"d{size}", purpose + f", die {n} of {count}" * (count > 1), who, actor=model.id, needs=needs
        )
        for n, size in enumerate(dice.faces, 1)
    )


def passes(game: Game, model: Model, purpose: str, needed: int, tries: int = 1) -> bool:
    """Any of so many rolls of a d6."""
    return any(
        game.throw(
            "d6",
            f"{model.title} {purpose}",
            model.side,
            actor=model.id,
            needs=f"needs {needed} or more",
            outcome=lambda total: "success" if total >= needed else "failure",
        )
        >= needed
        for _ in range(tries)
    )


def needed_by(state: State, model: Model, needed: int) -> int:
    """A Stunned unit needs one more, but a 6 always does."""
    return min(6, needed + (readiness(state, model) == "stunned"))
