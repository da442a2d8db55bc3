"""Commands that answer whatever the game is asking."""

from dataclasses import dataclass
from itertools import count

from battlemap.geometry.plane import Point
from battlemap.model.dice import Dice
from battlemap.model.english import joined
from battlemap.model.frozen import Side
from battlemap.model.game.clock import LEVELS, Level
from battlemap.model.game.questions import Question, Reply
from battlemap.model.game.state import State
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal

LONGEST_TYPED = 60
FEW_ANSWERS = 200
"""So many are never taken for a loop."""


def refuse_if_endless(state: State, answers: int) -> None:
    """For whatever answers in place of a person, given how many times it has done so without getting on."""
    if answers > FEW_ANSWERS + 10 * (len(state.things) + len(state.aside)):
        when = f"turn {state.clock.turn}" if state.clock.turn else "set-up"
        asked = f", at “{state.question.what}”" if state.question else ""
        raise Refusal(f"The computer is going round in a circle in {when}{asked}")


def _question(game: Game) -> Question:
    if game.state.question is None:
        raise Refusal("Nothing is being asked")
    return game.state.question


@dataclass(frozen=True)
class Answer:
    """A choice's id; or the id of what to place, and where; or a point; or what real dice came to."""

    choice: str = ""
    at: Point | None = None
    facing: float | None = None
    level: float | None = None
    total: int | None = None

    def carry_out(self, game: Game) -> None:
        question = _question(game)
        if question.count and self.choice:  # The numbers were once a list to choose from.
            given = Answer(total=int(self.choice) if self.choice.isdecimal() else None)
            (DoItForMe() if self.choice == "roll" else given).carry_out(game)
            return
        if self.choice not in (choice.id for choice in question.choices):
            self._check(question)
        game.reply(
            Reply(choice=self.choice, at=self.at, facing=self.facing, level=self.level, total=self.total)
        )

    def _check(self, question: Question) -> None:
        if question.count:
            if self.total is None or not 0 <= self.total <= question.count:
                raise Refusal(f"Say how many, from 0 to {question.count}")
        elif question.kind == "dice":
            totals = Dice.parse(question.dice).totals
            if self.total is None or not totals[0] <= self.total <= totals[-1]:
                raise Refusal(f"A roll of {question.dice} comes to between {totals[0]} and {totals[-1]}")
            if self.total not in totals:
                raise Refusal(f"A roll of {question.dice} cannot come to {self.total}")
        elif question.kind in ("place", "point"):
            if question.kind == "place" and self.choice not in question.about:
                raise Refusal("That is not one of those to be placed now")
            if self.at is None:
                raise Refusal("Say where on the table")
        elif question.or_typed:
            if not (self.choice.strip() and self.choice.isprintable() and len(self.choice) <= LONGEST_TYPED):
                raise Refusal(f"Type one line, of up to {LONGEST_TYPED} characters")
        else:
            raise Refusal(f"The answer is {joined([choice.id for choice in question.choices], 'or')}")


@dataclass(frozen=True)
class DoItForMe:
    """The referee rolls, chooses or places, once."""

    def carry_out(self, game: Game) -> None:
        _question(game)
        game.reply(Reply(is_left_to_referee=True))


@dataclass(frozen=True)
class SetUpEverything:
    """The referee does all that remains of set-up."""

    def carry_out(self, game: Game) -> None:
        if game.state.clock.stage != "set-up":
            raise Refusal("Set-up is over")
        answers = count()
        while game.state.clock.stage == "set-up":
            refuse_if_endless(game.state, next(answers))
            DoItForMe().carry_out(game)
            game.run()


@dataclass(frozen=True)
class UseOwnDice:
    """Whether rolls are typed in from real dice, from now on."""

    is_on: bool = True

    def carry_out(self, game: Game) -> None:
        if game.state.clock.own_dice != self.is_on:
            game.set_clock(
                "The players roll their own dice" if self.is_on else "The referee rolls", own_dice=self.is_on
            )


@dataclass(frozen=True)
class ChooseCasualties:
    """Whether people pick which models of their units fall, from now on."""

    is_on: bool = True

    def carry_out(self, game: Game) -> None:
        if game.state.clock.chooses_casualties != self.is_on:
            who = "The players choose" if self.is_on else "The referee chooses"
            game.set_clock(f"{who} the casualties", chooses_casualties=self.is_on)


@dataclass(frozen=True)
class Delegate:
    """The computer plays the side from now on, at that level. With none, a person does."""

    side: Side
    level: Level | None = "normal"

    def carry_out(self, game: Game) -> None:
        if self.side not in game.state.scene.sides or self.level not in (*LEVELS, None):
            raise Refusal(f"The computer plays one of the game’s sides, at {joined(LEVELS, 'or')}")
        computers = {**game.state.clock.computers, self.side: self.level}
        who = f"The computer, at {self.level}," if self.level else "A person"
        game.set_clock(
            f"{who} plays {self.side}", computers={s: each for s, each in computers.items() if each}
        )
