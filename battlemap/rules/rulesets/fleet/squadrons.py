"""A squadron, and what its models have used up this turn."""

from collections.abc import Iterable, Sequence

from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.play.activation import unit_of
from battlemap.rules.table.units import unit_key

USED = Fact[Sequence[int | str]]("used", (0,))
"""By model: the turn, and then the words given to `use_up` in it."""


def squadron_of(state: State, model: Model) -> list[Model]:
    """The model as given, which may be a copy somewhere else, and then the rest of its squadron."""
    return [model, *(mate for mate in unit_of(state, model) if mate.id != model.id)]


def name_of(models: Sequence[Model]) -> str:
    """Such as: Cruisers (blue)."""
    first = models[0]
    return f"{first.unit} ({first.side})" if len(models) > 1 and first.unit else first.title


def actor_of(models: Sequence[Model]) -> str:
    """Whoever `name_of` names, for an event."""
    return unit_key(models[0]) if len(models) > 1 else models[0].id


def doing(models: Sequence[Model], verb: str) -> str:
    """Such as: Cruisers (blue) fire."""
    return f"{name_of(models)} {verb}{verb_ending(models)}"


def verb_ending(models: Sequence[Model]) -> str:
    return "" if len(models) > 1 and models[0].unit else "s"


def used_by(state: State, model: Model) -> list[str]:
    """The names of the guns that it has fired this turn, and any other word given to `use_up`."""
    turn, *used = state.fact(USED.of(model.id))
    return [*map(str, used)] if turn == state.clock.turn else []


def use_up(game: Game, models: Iterable[Model], what: str) -> None:
    for model in models:
        used: Sequence[int | str] = [game.turn, *used_by(game.state, model), what]
        game.remember(USED.of(model.id), used)
