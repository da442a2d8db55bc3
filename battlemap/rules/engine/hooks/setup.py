"""What a rule can do about forces and deployment."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from battlemap.geometry.plane import Point
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.base_rule import BaseRule
from battlemap.rules.engine.dispatch import refined
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.tasks import rule_task


@dataclass(frozen=True)
class DeploymentTerms:
    """How a side's models come on to the table."""

    is_by_rule: bool = False
    """Whether a rule brings them on, so that they take no part in steps that deploy or scatter."""
    at_a_time: Mapping[str, int] = field(default_factory=dict)
    """How many of a group are deployed in one go, where that is more than one."""
    scattered_with: int | None = None
    """How many of its unit land with the first to be scattered, if not all."""
    need_not_scatter: frozenset[str] = frozenset()
    """The traits of those that their player may place instead."""


class SetupHooks(BaseRule):
    def force_faults(self, side: Side, force: Force) -> Iterable[str]:
        """What makes a force unfit for this rule, beyond the scenario's limits."""
        return ()

    def enlist(self, game: Game, side: Side, force: Force) -> bool:
        """True if the rule has put the force in reserve in some way of its own. It may not ask or roll."""
        return False

    @rule_task("set_up")
    def set_up(self, game: Game, step: int) -> None:
        """For a step that names this rule: `game.terms.setup[step]`."""

    def deployment(self, state: State, usual: DeploymentTerms, side: Side) -> DeploymentTerms:
        return usual

    def good_places(self, state: State, token: Model | Marker) -> Iterable[Point]:
        """For the referee to try first, when deploying is left to it."""
        return ()

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        """`token` stands where it is wanted, with the trait of any group that it is being placed as."""
        return ""

    @rule_task("placed")
    def placed(self, game: Game, token: str) -> None:
        """After a side has put a model or a marker down."""


def deployment_terms(state: State, side: Side) -> DeploymentTerms:
    return refined(SetupHooks.deployment, state, DeploymentTerms(), side)
