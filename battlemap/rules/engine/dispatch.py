"""The one way to put a hook to every rule in force, as in `all_answers(Rule.offers, state, model)`."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Concatenate, ParamSpec, TypeVar

from battlemap.model.game.state import State
from battlemap.rules.engine.referee import Referee
from battlemap.rules.engine.registry import rules_in

P = ParamSpec("P")
T = TypeVar("T")
Where = TypeVar("Where", bound=State | Referee)


def ask_rules(
    hook: Callable[Concatenate[Any, Where, P], T], where: Where, /, *arguments: P.args, **_: P.kwargs
) -> Iterator[T]:
    """One from each rule that has the hook. A rule is asked only when its answer is wanted."""
    state = where.state if isinstance(where, Referee) else where
    for method in rules_in(state).methods_for(hook):
        yield method(where, *arguments)


def first_answer(
    hook: Callable[Concatenate[Any, Where, P], T | None],
    where: Where,
    /,
    *arguments: P.args,
    **named: P.kwargs,
) -> T | None:
    """The first that is not empty."""
    return next(filter(None, ask_rules(hook, where, *arguments, **named)), None)


def all_answers(
    hook: Callable[Concatenate[Any, State, P], Iterable[T]],
    state: State,
    /,
    *arguments: P.args,
    **_: P.kwargs,
) -> list[T]:
    return [each for method in rules_in(state).methods_for(hook) for each in method(state, *arguments)]


def refined(
    hook: Callable[Concatenate[Any, State, T, P], T],
    state: State,
    usual: T,
    /,
    *arguments: P.args,
    **_: P.kwargs,
) -> T:
    """Each rule is given the value as the one before it left it."""
    for method in rules_in(state).methods_for(hook):
        usual = method(state, usual, *arguments)
    return usual


def notify(
    hook: Callable[Concatenate[Any, Where, P], None], game: Where, /, *arguments: P.args, **named: P.kwargs
) -> None:
    """At once, as part of what is being done. `Game.tell_rules` queues a hook as tasks instead."""
    for _ in ask_rules(hook, game, *arguments, **named):
        pass


def first_of(objections: Iterable[str]) -> str:
    return next(filter(None, objections), "")
