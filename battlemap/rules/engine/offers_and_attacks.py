"""What a rule can let a model do besides moving: an offer, or an attack."""

from collections.abc import Callable
from dataclasses import dataclass

from battlemap.geometry.plane import Point
from battlemap.model.game.things import Model
from battlemap.rules.engine.tasks import id_of

LONGEST_LABEL = 36
"""The characters of an offer that fit on its button."""


def short_title(model: Model) -> str:
    """Such as orange 3, for an offer's label."""
    return model.title if model.from_scenario else f"{model.side} {model.number}"


@dataclass(frozen=True)
class Offer:
    """Something that a model may do now. It runs `task(game, model_id)`, with the target's id if any."""

    label: str
    task: Callable[..., None]
    target: str = ""
    objection: str = ""
    """Why the referee would advise against it."""
    takes_action: bool = False
    """Whether it uses up the model's action."""
    is_free: bool = False
    """Whether it can be done at any time, without activating the model."""
    name: str = ""
    """In an `Act` command, if not its task's id."""
    arguments: tuple[str, ...] = ()
    """Further ones for the task."""
    tip: str = ""

    @property
    def action(self) -> str:
        """Its name in an `Act` command."""
        return self.name or id_of(self.task).replace("_", "-")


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
    """The odds step by step, such as: Hit on 7+ (−1 beyond 12″)."""
    objection: str = ""
    action: str = ""
    """The rulebook's that it spends. The task is then given this and the weapon, in place of `how`."""
    weapon: str = ""
    wounds: float = 0.0
    """How many the target loses on average, by a rulebook."""
    run: tuple[Point, Point] | None = None
    """For a charge, the way that its first model goes."""
