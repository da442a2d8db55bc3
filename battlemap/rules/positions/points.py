"""The points of a position that its table does not show: those banked, and those that the players awarded."""

import math

from pydantic import JsonValue

from battlemap.model.english import joined
from battlemap.model.frozen import as_word
from battlemap.model.game.events import Scored
from battlemap.model.lengths import spell_number
from battlemap.rules.engine.game import Game
from battlemap.rules.positions.state_words import PositionFault, playing
from battlemap.rules.scoring.awards import MOST_AWARDED
from battlemap.rules.scoring.score import award_fact, claims, is_in_span, lines_of


def bank(game: Game, typed: str, points: float) -> None:
    side = playing(game, typed, "banked", typed)
    lines = [each.line for each in claims(game.state) if each.side == side and each.line.every_turn]
    most = 0.0
    for line in lines:
        turns = sum(is_in_span(turn, line) for turn in range(1, game.turn + 1))
        most += min(sum([line.turn_cap or math.inf] * turns), line.game_cap or math.inf)
    has_cap = any(line.turn_cap or line.game_cap for line in lines)
    if has_cap and abs(points) > most:
        cause = f"the caps let {side} bank {spell_number(most, 2)} at most by turn {game.turn}"
        raise PositionFault(cause, "banked", side)
    reasons = [line.reason for line in lines_of(game.state, every_turn=True) if line.side == side]
    is_told = reasons and not (has_cap and len(lines) > 1)  # One line's cap must not seem to be broken.
    game.record(Scored(side=side, points=points, reason=reasons[0] if is_told else "Points already scored"))


def award(game: Game, words: str, who: JsonValue) -> None:
    """`words` are all or part of one award's. `who` is a side, a list of them, or points by side."""
    address = ("awarded", words)
    every = [claim for claim in claims(game.state) if claim.line.award]
    texts = list(dict.fromkeys(claim.line.award or "" for claim in every))
    found = [text for text in texts if as_word(words) == as_word(text)]
    found = found or [text for text in texts if as_word(words) in as_word(text)]
    if len(found) != 1:
        listed = joined([f"“{text}”" for text in found or texts], "or")
        cause = f"“{words}” should name one award: {listed}" if texts else "the players award nothing here"
        raise PositionFault(cause, *address)
    sides = who if isinstance(who, dict) else dict.fromkeys(map(str, who if isinstance(who, list) else [who]))
    for typed, points in sides.items():
        side = playing(game, as_word(typed), *address)
        own = [claim for claim in every if (claim.line.award, claim.side) == (found[0], side)]
        claim = next((each for each in own if not each.line.every_turn), None)
        if claim is None:
            cause = "is scored turn by turn, so count it in `banked`" if own else f"is not for {side}"
            raise PositionFault(f"“{found[0]}” {cause}", *address)
        worth = claim.line.points
        if worth is None:
            if isinstance(points, bool) or not (
                isinstance(points, int | float) and abs(points) <= MOST_AWARDED
            ):
                raise PositionFault(f"say how many points, as in {{{side}: 4}}", *address)
            worth = points
        elif points is False or points == 0:
            worth = 0
        elif not (points is None or points is True or points == worth):
            raise PositionFault(f"“{found[0]}” is worth {spell_number(worth, 2)} or nothing", *address)
        game.remember(award_fact(game.state, claim), worth)
