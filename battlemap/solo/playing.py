"""How a match asks a computer player for its next command, and plays on with it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from battlemap.model.frozen import Side
from battlemap.model.game.clock import ORDERS, Activation, Order
from battlemap.model.game.history import Step
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import FEW_ANSWERS, Answer, DoItForMe, refuse_if_endless
from battlemap.rules.engine.commands import Command, Together
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.play.activation import Forgo, GiveOrder, has_one_ready, unit_of
from battlemap.rules.play.moving import Move
from battlemap.solo.player import Decision, Player
from battlemap.solo.registry import player_for

LEAST_MOVE = 0.01


def _order_in(decision: Decision) -> tuple[object, Order]:
    """Whom a decision activates, and under which order. To do nothing can wait for the last phase."""
    parts = decision.command.commands if isinstance(decision.command, Together) else (decision.command,)
    usual: Order = "lock-fire" if isinstance(parts[-1], Forgo) else "snap-fire"
    order = next((part.order for part in parts if isinstance(part, GiveOrder)), usual)
    return getattr(parts[-1], "model", None), order


def _in_phase(view: State, side: Side, player: Player) -> Iterator[Decision]:
    """It chooses as if there were no phases, and holds back the models whose orders belong to another."""
    free = replace(view, clock=view.clock.model_copy(update={"phase": None}))
    while has_one_ready(free, side) and (decision := next(player.decisions(free), None)):
        who, order = _order_in(decision)
        model = view.things.get(who) if isinstance(who, str) else who
        if not isinstance(model, Model) or model.id in free.clock.activations:
            break
        if order == view.clock.phase:
            yield decision
        held = {**free.clock.activations, **{each.id: Activation() for each in unit_of(view, model)}}
        free = replace(free, clock=free.clock.model_copy(update={"activations": held}))
    yield Decision(Answer("pass"))


def _goes_nowhere(view: State, command: Command) -> bool:
    """Such a move costs nothing, so a player that wanted it once would want it for ever."""
    if not isinstance(command, Move) or command.via:
        return False
    model = view.things.get(command.model) if isinstance(command.model, str) else command.model
    if not isinstance(model, Model) or model.state != "table":
        return False
    return command.level in (None, model.level) and math.dist(model.at, command.to) < LEAST_MOVE


def _answers_here(match: Match, side: Side) -> int:
    """The side's answers in this turn, with as many models activated and as many off the table as now.

    A turn has only so many such points, so any loop, however long, comes back to one of them for ever.
    """

    def point(view: State) -> tuple[Side | None, int, int]:
        return view.question.who if view.question else None, len(view.clock.activations), len(view.aside)

    now = match.view(side)
    earlier = (match.view(side, after) for after in reversed(range(match.length)))
    this_turn = takewhile(lambda view: view.clock.turn == now.clock.turn, earlier)
    return [*map(point, this_turn)].count(point(now))


def _wishes(match: Match, player: Player) -> Iterator[Decision]:
    question = match.question
    if question is None:
        raise Refusal("The game is over")
    view = match.view(question.who)
    long_ago = match.length - FEW_ANSWERS
    if long_ago >= 0 and match.view(question.who, long_ago).clock.turn == view.clock.turn:
        refuse_if_endless(view, _answers_here(match, question.who))
    if question.kind == "activate" and view.clock.phase in ORDERS[:-1] and not view.clock.acting:
        yield from _in_phase(view, question.who, player)
    yield from (wish for wish in player.decisions(view) if not _goes_nowhere(view, wish.command))
    yield Decision(DoItForMe())


def decide(match: Match, player: Player) -> Decision:
    """The best that the referee would allow. It changes nothing, so it also serves as a hint."""
    return next(filter(match.check, _wishes(match, player)), Decision(DoItForMe()))


def play(match: Match, player: Player) -> Step:
    """Does what `decide` would say, without having the referee try it twice."""
    stuck = Refusal("The computer has found nothing to do")
    for decision in _wishes(match, player):
        try:
            if step := match.do(decision):
                return step
        except Refusal as refusal:
            stuck = refusal
    raise stuck


def play_out(match: Match, seed: int = 0, most_turns: int = 30) -> None:
    """Plays the computer's sides until a person is asked, or the game or its last allowed turn is over."""
    computers = match.view().clock.computers
    players = {side: player_for(match.view(side), side, level, seed) for side, level in computers.items()}
    while (question := match.question) and question.who in players and match.view().clock.turn <= most_turns:
        play(match, players[question.who])
