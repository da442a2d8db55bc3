"""Markers that models pick up and carry, at half speed unless they are strong or share the load."""

from collections.abc import Iterable

from battlemap.geometry.ranges import in_contact
from battlemap.model.events import Moved
from battlemap.model.frozen import Id
from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.rules.game import Game
from battlemap.rules.rule import Offer, Rule


class Loot(Rule):
    marker: Id = "loot"
    full_speed_strength: int = 5

    def load_of(self, state: State, model: Model) -> Marker | None:
        return next((loot for loot in state.markers(self.marker) if model.id in loot.carriers), None)

    def unfitness(self, state: State, model: Model) -> str:
        if model.size <= 1 or "impetuous" in model.traits:
            return f"{model.title} is {'too small' if model.size <= 1 else 'too impetuous'} to carry anything"
        if "panicked" in model.marks:
            return f"{model.title} is panicked"
        return f"{model.title} has its hands full" if self.load_of(state, model) else ""

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        for loot in state.markers(self.marker) if not model.from_scenario else ():
            if model.id in loot.carriers:
                yield Offer(f"Put down {loot.title}", self.put_down, loot.id)
            elif not loot.carriers and in_contact(model.figure, loot.figure):
                yield Offer(f"Pick up {loot.title}", self.pick_up, loot.id, self.unfitness(state, model))

    def pick_up(self, game: Game, model: str, loot: str) -> None:
        carrier, marker = game.model(model), game.token(loot)
        is_slow = carrier.strength < self.full_speed_strength
        game.change(marker, carriers=[model])
        game.note(
            f"{carrier.title} picks up {marker.title}", "and moves at half speed" * is_slow, carrier.side
        )

    def put_down(self, game: Game, model: str, loot: str) -> None:
        carrier, marker = game.model(model), game.token(loot)
        game.change(marker, carriers=[])
        game.note(f"{carrier.title} puts down {marker.title}", side=carrier.side)

    def speed(self, state: State, model: Model, inches: float) -> float:
        load = self.load_of(state, model)
        return (
            inches / 2
            if load and len(load.carriers) == 1 and model.strength < self.full_speed_strength
            else inches
        )

    def changed(self, game: Game) -> None:
        for loot in game.state.markers(self.marker):
            able = [m for m in game.state.models if m.id in loot.carriers and "panicked" not in m.marks]
            if len(able) < len(loot.carriers):
                game.change(loot, "" if able else f"{loot.title} is dropped", carriers=[m.id for m in able])
            elif able and (loot.at, loot.level) != (able[0].at, able[0].level):
                game.record(Moved(id=loot.id, path=(able[0].at,), level=able[0].level))

    def badge(self, state: State, token: Model | Marker) -> str:
        return f"carries {self.marker}" if isinstance(token, Model) and self.load_of(state, token) else ""
