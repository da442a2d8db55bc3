"""How a game's models move and fight."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Protocol, cast

from battlemap.geometry.plane import EPSILON, Point
from battlemap.model.game.clock import Activation
from battlemap.model.game.questions import Question
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.rulebooks.turns import Turn
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.registry import ruleset_rule
from battlemap.rules.engine.rule import Rule


class MoveRequest(Command, Protocol):
    """The command `Move`, as a ruleset sees it."""

    @property
    def model(self) -> Model | str: ...

    @property
    def stops(self) -> list[Point]:
        """Its waypoints, and then its end."""

    @property
    def rush(self) -> bool: ...

    def walk(self, referee: Game) -> None: ...


Walks = Mapping[str, Iterable[MoveRequest]]
MovesByKind = Mapping[str, Iterable[Command]]


class Ruleset(Rule):
    """A rule that is in every game of its kind, after the scenario's own. It lists what it `honours`.

    By own rules an attack is only announced, and the players are asked what came of it.
    """

    title: ClassVar[str]
    summary: ClassVar[Sequence[tuple[str, str]]]
    """The quick rules on one page, as headings and their text."""
    turn: ClassVar[Turn] = Turn(initiative="d10", passing=True)
    wounds_are: ClassVar[str] = "wounds"
    killed_is: ClassVar[str] = "killed"
    tells_wounds_first: ClassVar[bool] = False
    """Whether what is left of a model comes before all else that is said of it."""
    is_on_hexes: ClassVar[bool] = False
    deploys_its_own_way: ClassVar[bool] = False
    """Whether its `set_up` carries out the steps that deploy."""
    enters_its_own_way: ClassVar[bool] = False
    """Whether it brings on the models of an `enter` step itself."""
    has_close_combat: ClassVar[bool] = True
    turns_freely: ClassVar[bool] = True
    """Whether a model may be turned to face any way, at any time."""

    def page(self, scene: Scene) -> tuple[str, Sequence[tuple[str, str]]]:
        """The title and the summary of the rules in force."""
        return self.title, self.summary

    def turn_in(self, state: State) -> Turn:
        return self.turn

    def conditions(self, state: State) -> Iterable[str]:
        """The marks that players may report, besides those of every game."""
        return ()

    def inches_left(self, state: State, model: Model, is_rush: bool) -> float:
        return max(0.0, speed_of(state, model) - state.clock.activation(model.id).moved)

    def objection_to_going(self, state: State, model: Model, inches: float, is_rush: bool) -> str:
        """So much further, wherever that may be."""
        return "" if inches <= self.inches_left(state, model, is_rush) + EPSILON else "That is too far"

    def after_going(self, state: State, model: Model, inches: float, is_rush: bool) -> Activation:
        return state.clock.activation(model.id).gone(inches, is_rush)

    def is_a_rush(self, state: State, model: Model, inches: float) -> bool:
        """Whether to go so much further, as if rushing, is one. Two plain moves and a disengage are not."""
        return True

    def objection_to_an_action(self, state: State, model: Model) -> str:
        """To one that the scenario offers."""
        return f"{model.title} has used its action" if state.clock.activation(model.id).has_acted else ""

    def after_an_action(self, state: State, model: Model) -> Activation:
        """What the model will have done, once it has taken one that the scenario offers."""
        return state.clock.activation(model.id).but(has_acted=True)

    def can_attack(self, state: State, unit: Sequence[Model]) -> bool:
        """Whether any of them has an action left to do so with, whatever the targets."""
        return not all(state.clock.activation(model.id).has_acted for model in unit)

    def has_business(self, state: State, model: Model) -> bool:
        """Whether it has anything to do in this phase."""
        return True

    def passes_command(self, game: Game, token: Model | Marker, purpose: Purpose, bonus: int) -> bool | None:
        """A scenario's Command check. None leaves it to a d10."""
        return None

    def next_go(self, state: State, usual: Question) -> Question:
        """What the game asks while the players act. The last choice is to end the turn."""
        return usual

    def take_choice(self, game: Game, choice: str) -> None:
        """For one that `next_go` has added."""

    def move(self, game: Game, move: MoveRequest) -> None:
        move.walk(game)

    def some_moves(self, state: State, model: Model, luck: Random, walks: Walks) -> MovesByKind:
        """A sample of its legal moves, by kind, in a random order. `walks` are those of a model on foot."""
        return walks

    def is_clear_ahead(self, state: State, model: Model) -> bool:
        """Whether a model that came on like this could then move off."""
        return True

    def end_activation(self, game: Game, models: Sequence[Model]) -> None:
        """As those models, if any, finish acting. It may not ask."""

    def strikes(self, state: State, model: Model, target: str = "") -> Iterable[Strike]:
        """On that target, or on every one that is worth showing. The model may be a copy, somewhere else."""
        return ()

    def suffer(self, game: Game, token: Model | Marker, strength: int, cause: str) -> bool:
        """True if the quick rules have a way of their own to settle a hit that the scenario deals."""
        return False


def ruleset_of(scenario: Scenario | None) -> Ruleset:
    return cast(Ruleset, ruleset_rule(scenario))


def ruleset_in(state: State) -> Ruleset:
    return ruleset_of(state.scene.scenario)
