"""Results that players give in one answer, from a handful of their own dice or by their own rules."""

from collections.abc import Sequence

from battlemap.model.frozen import Side
from battlemap.rules.engine.game import Game

_ROLL = "roll"


def is_by_own_rules(game: Game, side: Side | None) -> bool:
    """The computer knows only the quick rules."""
    return not game.state.clock.quick_rules and side not in game.state.clock.computers


def players_word(
    game: Game, side: Side | None, what: str, detail: str, results: Sequence[str], about: Sequence[str] = ()
) -> int | None:
    """The index of the result that the players give, or None if they leave it to the referee's dice."""
    leaving = "Roll it for me" if game.state.clock.quick_rules else "Roll it by the house rules"
    choices = {**{str(index): result for index, result in enumerate(results)}, _ROLL: leaving}
    who = side or game.state.scene.sides[0]
    choice = game.choose(who, what, choices, detail, default=_ROLL, about=tuple(about))
    return None if choice == _ROLL else int(choice)
