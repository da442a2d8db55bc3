"""The rolls of the hex rules."""

from battlemap.model.dice import Dice
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose, Reader
from battlemap.rules.rulesets.hexes.counters import marines_in, readiness


def faces(
    game: Game, dice: Dice, purpose: Purpose, needs: str, read: Reader | None = None
) -> tuple[int, ...]:
    """Real dice are typed in one by one. The caller logs what the roll came to."""
    if not game.state.clock.own_dice:
        return game.roll(dice, purpose, is_quiet=True, read=read)
    typed, count = [], len(dice.faces)
    for number, size in enumerate(dice.faces, 1):
        text = f"{purpose.text}, die {number} of {count}" if count > 1 else purpose.text
        typed.append(
            game.throw(f"d{size}", purpose._replace(text=text, side=marines_in(game.state)), needs=needs)
        )
    return tuple(typed)


def passes(game: Game, model: Model, action: str, doing: str, needed: int, tries: int = 1) -> bool:
    """Any of so many rolls of a d6."""
    purpose, needs = (
        Purpose(action, f"{model.title} {doing}", model.side, model.id),
        f"needs {needed} or more",
    )
    return any(game.succeeds("d6", purpose, needed, needs, ("success", "failure")) for _ in range(tries))


def needed_by(state: State, model: Model, needed: int) -> int:
    """A Stunned unit needs one more, but a 6 always does."""
    return min(6, needed + (readiness(state, model) == "stunned"))
