"""How a game's models move and fight. Each ruleset is a package of `rules`, with a module `ruleset`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from battlemap.model.questions import Question
from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.rules.rule import Rule

if TYPE_CHECKING:
    from battlemap.rules.game import Game
    from battlemap.rules.table.moving import Move


@dataclass(frozen=True)
class Strike:
    """An attack that a model could make now. It runs `task(game, model_id, target, how)`."""

    target: str
    how: str
    """The weapon's name, or a word such as `fight` or `board`."""
    label: str
    task: Callable[..., None]
    chance: float = 0.0
    """Of harming the target, by the quick rules."""
    working: tuple[str, ...] = ()
    """The odds step by step, such as: Hits on 7+ (−1 beyond 12″)."""
    objection: str = ""


class Ruleset(Rule):
    """A rule that is in every game of its kind, after the scenario's own.

    By own rules an attack is only announced, and the players are asked what came of it.
    """

    title: ClassVar[str]
    summary: ClassVar[tuple[tuple[str, str], ...]]
    """The quick rules on one page, as headings and their text."""
    initiative_dice: ClassVar[str] = "d10"
    wounds_are: ClassVar[str] = "wounds"
    killed_is: ClassVar[str] = "killed"
    deploys_its_own_way: ClassVar[bool] = False
    """Whether its `set_up` carries out the steps that deploy."""
    has_close_combat: ClassVar[bool] = True
    turns_freely: ClassVar[bool] = True
    """Whether a model may be turned to face any way, at any time."""

    def next_go(self, state: State, usual: Question) -> Question:
        """What the game asks while the players act. The last choice is to end the turn."""
        return usual

    def take_choice(self, game: "Game", choice: str) -> None:
        """For one that `next_go` has added."""

    def move(self, game: "Game", move: "Move") -> None:
        move.walk(game)

    def end_activation(self, game: "Game", models: Sequence[Model]) -> None:
        """As those models, if any, finish acting. It may not ask."""

    def strikes(self, state: State, model: Model, target: str = "") -> Iterable[Strike]:
        """On that target, or on every one that is worth showing. The model may be a copy, somewhere else."""
        return ()

    def before_striking(self, game: "Game", model: Model, strike: Strike) -> None:
        """Notes what the attack uses up."""

    def suffer(self, game: "Game", token: Model | Marker, strength: int) -> bool:
        """True if the quick rules have a way of their own to settle a hit that the scenario deals."""
        return False
