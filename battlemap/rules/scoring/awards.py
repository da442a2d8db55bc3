"""Scoring lines that the players judge, since the table does not show whether they are earned."""

import math

from battlemap.model.english import capital, joined
from battlemap.model.game.questions import Choice, Question
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.scoring.score import Claim, award_fact, room, wording_for

MOST_AWARDED = 100_000


def ask_for_award(game: Game, claim: Claim) -> None:
    """A person judges the computer's side too. With nobody to judge, or if it is left, nothing is awarded."""
    _, line, side = claim
    judge, points = game.person(side), 0.0
    if judge not in game.state.clock.computers:
        is_open, most = line.points is None, room(game.state, claim)
        choices = [] if is_open else [Choice(id="yes", label=f"Yes: {spell_number(line.points or 0, 2)}")]
        question = Question(
            id=f"award-{claim.number}",
            kind="choice",
            who=judge,
            what=f"{f'What does {side} score' if is_open else f'Does {side} score'} for “{line.award}”?",
            detail=wording_for(game.state).scoring_line(line),
            choices=(*choices, Choice(id="no", label="Nothing" if is_open else "No")),
            or_typed=f"Points{f', up to {spell_number(most, 2)}' if most < math.inf else ''}" * is_open,
        )
        reply = game.ask(question, subject=side).choice or "no"
        points = 0.0 if reply == "no" else _typed(reply) if line.points is None else line.points
    game.remember(award_fact(game.state, claim), points)
    if not (points and line.every_turn):  # Or else the log is about to say what was scored.
        awarded = spell_number(points, 2) if points else "nothing"
        why = "Only a person can judge it" if judge in game.state.clock.computers else ""
        game.note(f"{capital(side)} is awarded {awarded} for “{line.award}”", why, side)


def _typed(text: str) -> float:
    try:
        points = float(text.replace("−", "-").replace(",", "."))
    except ValueError:
        points = math.nan
    if not abs(points) <= MOST_AWARDED:
        raise Refusal("Type the points as a number, such as 4")
    return points


def unjudged(scenario: Scenario) -> list[str]:
    """What to say of games that the computer plays by itself."""
    awards = [f"“{award}”" for award in dict.fromkeys(line.award for line in scenario.scoring if line.award)]
    return [f"Nobody scores for {joined(awards, 'or')}, which only players can judge."] if awards else []
