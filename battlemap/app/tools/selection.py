"""Which things on the table are selected."""

from collections.abc import Callable, Sequence

from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Movable, Thing


class Selection(list[str]):
    """Their ids, in the order that they were picked. Some may since have left the table."""

    def __init__(self, state: Callable[[], State]) -> None:
        self._state = state

    def things_in(self, state: State) -> list[Thing]:
        return [state.things[key] for key in self if key in state.things]

    @property
    def things(self) -> list[Thing]:
        return self.things_in(self._state())

    @property
    def movable(self) -> list[Movable]:
        return [thing for thing in self.things if isinstance(thing, Movable)]

    @property
    def models(self) -> list[Model]:
        return [thing for thing in self.things if isinstance(thing, Model)]

    @property
    def model(self) -> Model | None:
        """If one model is selected, and nothing else."""
        things = self.things
        return things[0] if len(things) == 1 and isinstance(things[0], Model) else None

    def set(self, *things: Thing, add: bool = False) -> None:
        self[:] = dict.fromkeys([*(self if add else ()), *(thing.id for thing in things)])

    def toggle(self, thing: Thing) -> None:
        (self.remove if thing.id in self else self.append)(thing.id)

    def next_among(self, models: Sequence[Model]) -> None:
        after = max((index for index, model in enumerate(models) if model.id in self), default=-1)
        self.set(*[*models[after + 1 :], *models][:1])
