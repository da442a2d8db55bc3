"""Which army each model on a free table came in, so that a picture can name it."""

from collections.abc import Iterable, Mapping

from battlemap.model.frozen import Side
from battlemap.model.game.events import Set
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import FACTS, State
from battlemap.model.game.things import Model
from battlemap.rules.engine.referee import Referee

_ARMIES = Fact[object]("armies", None)
"""The name of each model's force, by `_known_as`."""


def _armies(state: State) -> Mapping[str, object]:
    return kept if isinstance(kept := state.fact(_ARMIES), Mapping) else {}


def _known_as(model: Model) -> str:
    """An id alone is used again, once its model is deleted."""
    return f"{model.id} {model.name}"


def army_names(state: State, side: Side) -> list[str]:
    """Of the forces that the side's models on the table came in."""
    names = (_armies(state).get(_known_as(model)) for model in state.models if model.side == side)
    return list(dict.fromkeys(str(name) for name in names if name))


def remember_army(referee: Referee, models: Iterable[Model], name: str) -> None:
    armies = {**_armies(referee.state), **{_known_as(model): name for model in models}}
    referee.record(Set(id=FACTS, values={_ARMIES.key: armies}))
