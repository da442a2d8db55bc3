"""Each side secretly marks some of the enemy as its targets, perhaps without knowing who they are.

Without `blind`, they are picked by name. They have the trait `target`, shown at a kill and at the end.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from battlemap.model.english import joined
from battlemap.model.frozen import Side
from battlemap.model.game.events import Revealed
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.rule import SelfStartingRule
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at

SHOWN_HUNTERS = Fact[Sequence[Side]]("hunters", ())
"""By model, once everyone knows."""
SHOWN_NUMBER = Fact[int | None]("number", None)
"""By model, once everyone knows."""
TARGETS = Fact[Sequence[int]]("targets", ())
"""By side, whose secret it is, and enemy: the numbers that it picked."""
NUMBERS = Fact[Mapping[str, int]]("numbers", {})
"""By side, whose secret it is: each model's number."""
TARGET = "target"
SHORT_LIST = 3
"""Left to the referee, a target that is picked by name is one of so many of the costliest."""


class SecretTargets(SelfStartingRule):
    count: Count = 2
    blind: bool = True
    """Whether the targets are picked by secret numbers, and not by name."""

    keeps_secrets: ClassVar[bool] = True

    def _feuds(self, state: State) -> list[tuple[Side, Side]]:
        return [(side, enemy) for side in self.sides(state) for enemy in state.scene.sides if enemy != side]

    def set_up(self, game: Game, step: int) -> None:
        feuds = self._feuds(game.state)
        for side in game.state.scene.sides:
            if self.blind and any(enemy == side for _, enemy in feuds):
                game.later(self.number_models, side)
        for side, enemy in feuds:
            game.later(self.pick_targets, side, enemy)

    @rule_task("number_models")
    def number_models(self, game: Game, side: Side) -> None:
        force, ways = (
            game.state.force(side),
            {"shuffle": "Shuffle the numbers", "choose": "Number them myself"},
        )
        why = "The enemy will pick its targets by number, and learn who has which only as they deploy."
        what = f"{side.capitalize()} numbers its models in secret"
        left, order = shuffled(game, [model.id for model in force], "numbers", side), list[str]()
        if game.choose(side, what, ways, why, default="shuffle", is_secret=True) == "choose":
            while left:
                choices = {model.id: model.title for model in force if model.id in left}
                what = f"Which is number {len(order) + 1}?"
                order.append(game.choose(side, what, choices, why, default=left[0], is_secret=True))
                left.remove(order[-1])
        game.remember(NUMBERS.of(side), {key: n for n, key in enumerate(order + left, 1)}, seen_by=[side])
        game.note(f"{side.capitalize()} has numbered its models from 1 to {len(force)}", side=side)

    @rule_task("pick_targets")
    def pick_targets(self, game: Game, side: Side, enemy: Side) -> None:
        force = game.state.force(enemy)
        left = {str(m.number): f"Number {m.number}" if self.blind else m.title for m in force}
        picked: dict[int, str] = {}
        count = min(self.count, len(force))
        for nth in range(1, count + 1):
            what = f"{side.capitalize()} picks target {nth} of {count} from {enemy}’s models"
            worthiest = [str(m.number) for m in sorted(force, key=lambda m: -m.cost) if str(m.number) in left]
            likely = list(left) if self.blind else worthiest[:SHORT_LIST]
            default = shuffled(game, likely, f"targets/{enemy}/{nth}", side)[0]
            number = game.choose(side, what, left, "Nobody else is told.", default=default, is_secret=True)
            picked[int(number)] = left.pop(number)
        game.remember(TARGETS.of(side, enemy), list(picked), seen_by=[side])
        game.note(f"{side.capitalize()} has picked its targets", side=side)
        game.note(f"{side.capitalize()}’s targets", joined(list(picked.values())), side, secret=True)

    def _number(self, state: State, model: Model) -> int | None:
        if not self.blind:
            return model.number
        number = state.fact(SHOWN_NUMBER.of(model.id))
        return number or state.fact(NUMBERS.of(model.side)).get(model.id)

    def _hunters(self, state: State, model: Model) -> list[Side]:
        """The sides whose target it is known to be."""
        number, shown = self._number(state, model), state.fact(SHOWN_HUNTERS.of(model.id))
        return [
            side
            for side in state.scene.sides
            if side in shown or number in state.fact(TARGETS.of(side, model.side))
        ]

    def placed(self, game: Game, token: str) -> None:
        model = game.token(token)
        if not self.blind or not isinstance(model, Model) or game.state.knows(SHOWN_NUMBER.of(token)):
            return
        if number := self._number(game.state, model):
            game.remember(SHOWN_NUMBER.of(token), number)
            game.record(Revealed(thing=model, side=model.side, text=f"{model.title} is number {number}"))
            for side in self._hunters(game.state, model):
                game.note(f"{model.title} is one of {side}’s targets", side=side, secret=True, actor=model.id)

    def _show(self, game: Game, model: Model) -> None:
        self.placed(game, model.id)
        if not game.state.knows(SHOWN_HUNTERS.of(model.id)) and (hunters := self._hunters(game.state, model)):
            game.remember(SHOWN_HUNTERS.of(model.id), hunters)
            text = f"{model.title} was a target of {joined(tuple(hunters))}"
            game.record(Revealed(thing=model, side=hunters[0], text=text))

    def changed(self, game: Game) -> None:
        for side in game.state.scene.sides:
            for model in game.state.force(side):
                if model.state in ("killed", "prize"):
                    self._show(game, model)
                elif model.state == "table":
                    self.placed(game, model.id)

    @runs_at(Moment.GAME_ENDS)
    def show_all_targets(self, game: Game) -> None:
        for side in game.state.scene.sides:
            for model in game.state.force(side):
                self._show(game, model)

    def traits_of(self, state: State, model: Model, side: Side) -> Iterable[str]:
        return [TARGET] if side in self._hunters(state, model) else []

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {TARGET: {"traits": [*token.traits, TARGET]}} if isinstance(token, Model) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model):
            return ""
        is_wanted = state.clock.stage == "set-up" or not state.clock.quick_rules
        number = self._number(state, token) if self.blind and is_wanted else None
        return " · ".join(
            ([f"no. {number}"] if number else []) + ([TARGET] if self._hunters(state, token) else [])
        )

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        for enemy in state.scene.sides:
            if numbers := state.fact(TARGETS.of(side, enemy)):
                known = {self._number(state, model): model.title for model in state.force(enemy)}
                yield f"Targets: {joined([known.get(n, f'{enemy}’s number {n}') for n in numbers])}"
