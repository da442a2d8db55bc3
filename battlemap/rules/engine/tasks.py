"""The ids under which a save stores the referee's work. They are part of the format, and never change."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., None])

_IDS: dict[Callable[..., None], str] = {}
FUNCTION_TASKS: dict[str, Callable[..., None]] = {}


class Moment(StrEnum):
    """The fixed points of a game at which a rule may act, in order."""

    PREPARATION = "prepare"
    """Before the first step of set-up."""
    SET_UP_ENDS = "end_set_up"
    TURN_BEGINS = "begin_turn"
    """Before the roll for initiative."""
    ACTIONS_END = "end_actions"
    """For the models that the players could not activate."""
    LAST_MOVES = "end_moves"
    BLASTS = "end_blasts"
    TURN_ENDS = "end_turn"
    """Before the turn is scored."""
    MORALE = "end_morale"
    """After it is scored, and before the endings are looked at."""
    GAME_ENDS = "end_game"
    """Before the final score, with any secrets still to be shown."""


def task(stored_id: str) -> Callable[[F], F]:
    """Lets a function go on the agenda."""

    def register(function: F) -> F:
        if FUNCTION_TASKS.setdefault(stored_id, function) is not function:
            raise TypeError(f"Two tasks have the id {stored_id}")
        return rule_task(stored_id)(function)

    return register


def rule_task(stored_id: str) -> Callable[[F], F]:
    """Lets a rule's method go on the agenda. The id need only differ from those of the rule's other tasks."""

    def mark(method: F) -> F:
        _IDS[method] = stored_id
        return method

    return mark


def runs_at(moment: Moment) -> Callable[[F], F]:
    """Runs a rule's method as a task whenever that moment comes. A rule has one at most for each."""
    return rule_task(moment.value)


def tasks_of(rule: object) -> dict[str, str]:
    """The names of its methods, by their stored ids. An override keeps the id of what it overrides."""
    kind: type = type(rule)
    return _tasks_of(kind)


@cache
def _tasks_of(kind: type) -> dict[str, str]:
    members = (member for base in reversed(kind.__mro__) for member in vars(base).items())
    return {_IDS[method]: name for name, method in members if callable(method) and method in _IDS}


def id_of(work: Callable[..., None]) -> str:
    """Of a function, or of a method that is bound to its rule."""
    if work in _IDS:
        return _IDS[work]
    for stored_id, name in tasks_of(getattr(work, "__self__", None)).items():
        if name == work.__name__:
            return stored_id
    raise TypeError(f"{work.__name__} is not marked as a task")
