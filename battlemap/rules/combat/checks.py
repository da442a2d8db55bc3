"""A rulebook's tests, such as morale. A unit takes one by whichever of its models has the best chance."""

import re
from collections.abc import Sequence
from functools import partial

from battlemap.model.game.events import CRITICAL, FAILED, PASSED, Reading
from battlemap.model.game.state import State
from battlemap.model.rulebooks.rolls import Roll, roll_of
from battlemap.rules.combat.parties import Target, key_of, scope_of, title_of
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.play.harm import nerve_bonus


def best_roll(
    state: State, group: Sequence[Target], test: str, bonus: int = 0, *, of_nerve: bool = False
) -> Roll | None:
    """None if one of them passes without a roll."""
    rolls = []
    for token in group:
        more = bonus + (nerve_bonus(state, token) if of_nerve else 0)
        reasons = ((more, "by the scenario"),) if more else ()
        if (roll := roll_of(test, state.scene.book.tests[test], scope_of(state, token), reasons)) is None:
            return None
        rolls.append(roll)
    return max(rolls, key=lambda roll: roll.chance)


def chance_to_pass(state: State, group: Sequence[Target], test: str | None) -> float:
    roll = best_roll(state, group, test) if test else None
    return roll.chance if roll else 1.0


def grade_of(roll: Roll, face: int) -> int:
    return FAILED if face not in roll.passing else CRITICAL if face in dict(roll.criticals) else PASSED


def final_face(game: Game, roll: Roll, purpose: Purpose) -> int:
    """Of one die, after any second roll."""
    needs = (f"needs {roll.needs}" if roll.passing else "cannot pass") + (
        f" ({roll.why})" if roll.why else ""
    )

    def throw(name: str) -> int:
        return game.throw(
            str(roll.dice),
            purpose,
            needs=needs,
            outcome=lambda face: "passed" if face in roll.passing else "failed",
            shown_as=Reading(name=name, needs=roll.needs if roll.passing else "cannot pass"),
            grade=partial(grade_of, roll),
        )

    return throw(f"{purpose.name} again") if roll.is_rolled_again(face := throw(purpose.name)) else face


def is_passed(game: Game, roll: Roll | None, purpose: Purpose) -> bool:
    return roll is None or final_face(game, roll, purpose) in roll.passing


def passes(
    game: Game, group: Sequence[Target], test: str | None, check: str, purpose: str, *, of_nerve: bool = False
) -> bool:
    """`check` is the roll's id, and `purpose` its wording, such as: to rally. With no test, it passes."""
    state, first = game.state, group[0]
    purpose = re.sub(r"(?<!^for) (test|check|roll)$", "", purpose, flags=re.IGNORECASE)  # As in: rout test.
    text = f"{title_of(state, first)} checks {purpose}"
    checking = Purpose(check, text, first.side, key_of(state, first), title=purpose)
    return not test or is_passed(game, best_roll(state, group, test, of_nerve=of_nerve), checking)
