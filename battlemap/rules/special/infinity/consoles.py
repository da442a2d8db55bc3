"""Specialists connect consoles, and take them from each other. A console has the side that holds it.

The `quick` traits may try a roll for it, in place of an Entire Order.
"""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.geometry.ranges import in_contact
from battlemap.model.frozen import Id, Several, Side
from battlemap.model.game.events import Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields, TypedFact
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.scoring.goal_values import gain, going_rate, supposing
from battlemap.rules.special.infinity.orders import objection_to_skill, spend_entire_order, wip_roll
from battlemap.rules.special.infinity.specialists import is_specialist

CONNECTED, FIRST = "connected", "connected-first"
LEAST_WORTH = 0.8
"""The points that the computer takes any console to be worth, since the last may decide who has most."""


def _first(side: Side) -> str:
    """The mark of a console that this side connected before any other did."""
    return f"{FIRST}-by-{side}"


def _marks_after(console: Marker, side: Side) -> tuple[str, ...]:
    is_untouched = not any(mark.startswith(FIRST) for mark in console.marks)
    return (*console.marks, *([_first(side)] if is_untouched else []))


class Consoles(MarkerRule):
    marker: MarkerKind = "console"
    quick: Several[Id] = ("engineer", "forward-observer")
    """The traits of those that may try it as a Short Skill."""

    states: ClassVar = (CONNECTED, FIRST)
    asks_for = ("command",)

    def _is_quick(self, model: Model) -> bool:
        return any(trait in self.quick for trait in model.traits)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        for console in state.markers(self.marker):
            if console.side != model.side and in_contact(model.figure, console.figure):
                unskilled = (
                    "Only a specialist can connect a console" if not is_specialist(state, model) else ""
                )
                objection = unskilled or objection_to_skill(state, model, is_entire=True)
                yield Offer("Connect: Entire Order", self.connect, console.id, objection, takes_action=True)
                if self._is_quick(model) and not unskilled:
                    objection = objection_to_skill(state, model, is_entire=False)
                    yield Offer(
                        "Connect: WIP roll", self.try_console, console.id, objection, takes_action=True
                    )

    @rule_task("connect")
    def connect(self, game: Game, model: str, console: str) -> None:
        spend_entire_order(game, game.model(model))
        self._take(game, game.model(model), game.marker(console))

    @rule_task("try_console")
    def try_console(self, game: Game, model: str, console: str) -> None:
        specialist, wanted = game.model(model), game.marker(console)
        if wip_roll(game, specialist, f"to connect {wanted.title}"):
            self._take(game, specialist, wanted)

    def _take(self, game: Game, model: Model, console: Marker) -> None:
        detail = f"It is no longer {console.side}’s" if console.side else "Nobody had connected it before"
        game.note(
            f"{model.title} connects {console.title}", detail, model.side, actor=model.id, tag=Tag.MISSION
        )
        game.change(console, side=model.side, marks=_marks_after(console, model.side))

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        if not self.is_marker(token):
            return ()
        return ([CONNECTED] if token.side == side else []) + ([FIRST] if _first(side) in token.marks else [])

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        skilled = [model for model in state.force(side) if is_specialist(state, model)]
        everyone, quick = (
            frozenset(m.id for m in each) for each in (skilled, filter(self._is_quick, skilled))
        )
        for console in state.markers(self.marker):
            if console.side != side:
                taken = supposing(state, console, side=side, marks=_marks_after(console, side))
                worth = going_rate(state, side) * (LEAST_WORTH + gain(state, side, taken) / 2)
                purpose, place, key = f"connect {console.title}", console.figure, console.id
                yield Goal(purpose, place, 0.9 * worth, who=quick, action="try-console", target=key)
                yield Goal(purpose, place, worth, who=everyone, action="connect", target=key, then_turns=0.5)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        if not self.is_marker(token):
            return {}
        return {CONNECTED: {"marks": [*token.marks, "taken"]}}

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        return {"centre_connected_first": TypedFact(Side, self._credit)}

    def _credit(self, game: Game, side: Side) -> None:
        if side not in game.state.scene.sides:
            raise ValueError(f"cannot be {side}, which is not playing")
        x, y = game.state.scene.table.centre
        consoles = sorted(game.state.markers(self.marker), key=lambda m: abs(complex(*m.at) - complex(x, y)))
        for console in consoles[:1]:
            game.mark(console, _first(side))

    def accept_position(self, game: Game) -> None:
        """With no word of who came first, it was whoever has the console now."""
        for console in game.state.markers(self.marker):
            if console.side:
                game.change(console, marks=_marks_after(console, console.side))
            elif console.marks:
                raise ValueError(f"{console.title} has been connected: give it the `side` that has it now")

    def badge(self, state: State, token: Model | Marker) -> str:
        return f"{token.side}’s" if self.is_marker(token) and bool(token.side) else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if state.clock.turn and (consoles := state.markers(self.marker)):
            yield f"{sum(console.side == side for console in consoles)} of {len(consoles)} consoles connected"
