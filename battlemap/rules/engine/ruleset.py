"""How a game's models move and fight."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Protocol, cast

from battlemap.geometry.plane import Point
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Strike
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
    summary: ClassVar[tuple[tuple[str, str], ...]]
    """The quick rules on one page, as headings and their text."""
    initiative_dice: ClassVar[str] = "d10"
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

    def suffer(self, game: Game, token: Model | Marker, strength: int) -> bool:
        """True if the quick rules have a way of their own to settle a hit that the scenario deals."""
        return False


def ruleset_of(scenario: Scenario | None) -> Ruleset:
    return cast(Ruleset, ruleset_rule(scenario))


def ruleset_in(state: State) -> Ruleset:
    return ruleset_of(state.scene.scenario)
