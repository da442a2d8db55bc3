"""What a computer player is, and how a match asks one for its next command."""

import importlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from battlemap.model.clock import Level
from battlemap.model.frozen import Side
from battlemap.model.history import Step
from battlemap.model.state import State
from battlemap.rules.answers import DoItForMe
from battlemap.rules.book import ruleset_in
from battlemap.rules.game import Game
from battlemap.rules.match import Match
from battlemap.rules.referee import Command, Refusal


@dataclass(frozen=True)
class Decision:
    """A command, with its reason for the log."""

    command: Command
    reason: str = ""
    """Everyone reads it, so it must give no secret away."""

    def carry_out(self, game: Game) -> None:
        question = game.state.question
        if self.reason and question:
            game.note(self.reason, side=question.who, secret=question.is_secret)
        self.command.carry_out(game)


class Together:
    """Commands that stand or fall as one, such as an order and the shot that it is for."""

    def __init__(self, *commands: Command) -> None:
        self.commands = commands

    def carry_out(self, game: Game) -> None:
        for command in self.commands:
            command.carry_out(game)


class Player(Protocol):
    """It is given only its side's view. It may keep its reckonings, but must bear an undo."""

    def decisions(self, view: State) -> Iterator[Decision]:
        """What it would do about the view's question, the best first. The referee may refuse some."""
        ...


def player_for(view: State, side: Side, level: Level, seed: int = 0) -> Player:
    """Each ruleset has a package here, whose `players` module has a `player`. Only `random` uses the seed."""
    players = importlib.import_module(f"battlemap.solo.{ruleset_in(view).key}.players")
    player: Player = players.player(side, level, seed)
    return player


def _wishes(match: Match, player: Player) -> Iterator[Decision]:
    question = match.question
    if question is None:
        raise Refusal("The game is over")
    yield from player.decisions(match.view(question.who))
    yield Decision(DoItForMe())


def decide(match: Match, player: Player) -> Decision:
    """The best that the referee would allow. It changes nothing, so it also serves as a hint."""
    return next(filter(match.check, _wishes(match, player)), Decision(DoItForMe()))


def play(match: Match, player: Player) -> Step:
    """Does what `decide` would say, without having the referee try it twice."""
    for decision in _wishes(match, player):
        try:
            return match.do(decision)
        except Refusal as refusal:
            stuck = refusal
    raise stuck


def play_out(match: Match, seed: int = 0, most_turns: int = 30) -> None:
    """Plays the computer's sides until a person is asked, or the game or its last allowed turn is over."""
    computers = match.view().clock.computers
    players = {side: player_for(match.view(side), side, level, seed) for side, level in computers.items()}
    while (question := match.question) and question.who in players and match.view().clock.turn <= most_turns:
        play(match, players[question.who])
