"""Once the home dimension is known, a unit on the wormhole may roll its number to warp there."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from battlemap.geometry.hexes import Hex
from battlemap.model import dice
from battlemap.model.frozen import Id, Several, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Dice
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.chapters import carried_into
from battlemap.rules.rulesets.hexes.chart import HexRule
from battlemap.rules.rulesets.hexes.computer_goals import place_of, wants_of, worth_in
from battlemap.rules.rulesets.hexes.counters import HQ, is_a, marines_in, unless_active
from battlemap.rules.rulesets.hexes.movement import end_at_once
from battlemap.rules.rulesets.hexes.special_actions import active_hqs, begin_action, with_help
from battlemap.rules.special.dimension_x.home_dimension import dimension_in

WARPED, WORMHOLE = "warped", "wormhole"


def _wormholes(state: State) -> list[Hex]:
    return [place.hex for place in state.scene.hexes.places(WORMHOLE)] if state.scene.hexes else []


class Warp(HexRule):
    dice: Dice = "2d6"
    units: Several[Id] = ("marine-squad", "scout", "special-ops", "hq")

    states: ClassVar[tuple[str, ...]] = (WARPED,)

    def tries(self, state: State, is_assisted: bool) -> int:
        return 1 + is_assisted + carried_into(state).warp_rolls

    def chance(self, state: State, is_assisted: bool) -> float:
        once = dice.Dice.parse(self.dice).chances().get(dimension_in(state) or 0, 0.0)
        return 1 - (1 - once) ** self.tries(state, is_assisted)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        holes = _wormholes(state)
        if holes and model.side == marines_in(state) and board_of(state).hex_of(model) in holes:
            yield from with_help(state, model, "Warp", self.warp, self._objection(state, model), within=1)

    def _objection(self, state: State, model: Model) -> str:
        if not is_a(model, *self.units):
            return f"{model.title} is too cumbersome to warp"
        if not dimension_in(state):
            return "The home dimension has not been found"
        is_watched = active_hqs(state, model, board_of(state).hex_of(model), 1)
        return unless_active(state, model) or (
            "" if is_watched else "An Active HQ must be next to the wormhole"
        )

    @rule_task("warp")
    def warp(self, game: Game, key: str, helper: str = "") -> None:
        model, tries = begin_action(game, key, helper), self.tries(game.state, bool(helper))
        dimension = dimension_in(game.state)
        for attempt in range(1, tries + 1):
            total = game.throw(
                self.dice,
                Purpose(
                    "warp",
                    f"{model.title} tries to warp" + (f", roll {attempt} of {tries}" if tries > 1 else ""),
                    model.side,
                    key,
                ),
                needs=f"needs exactly {dimension or 'the home dimension'}",
                outcome=lambda total: "success" if total == dimension else "failure",
            )
            if total == dimension:
                game.change(model, f"{model.title} warps to dimension {dimension}", state=WARPED)
                end_at_once(game)
                return

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        able = [model for model in state.force(side) if is_a(model, *self.units)]
        if not (able and side == marines_in(state) and (holes := _wormholes(state))):
            return
        # Until the dimension is known, the odds are those of an average one, and there is no hurry.
        chance = self.chance(state, False) if dimension_in(state) else 1 / 24
        worth = worth_in(wants_of(state, side), side, able[0], WARPED) * chance
        hqs = frozenset(model.id for model in state.force(side) if is_a(model, HQ))
        around = [near for hole in holes for near in board_of(state).map.neighbours(hole)]
        yield Goal("stand by the wormhole", place_of(state, around), 2 * worth, who=hqs, is_held=True)
        who = frozenset(model.id for model in able)
        yield Goal("warp", place_of(state, holes), worth, who=who, action="warp", is_held=True)

    def typed_states(self, state: State, token: Model | Marker) -> Mapping[str, Fields]:
        return {WARPED: {"state": WARPED}} if isinstance(token, Model) else {}

    def objection_to_typed(self, state: State, token: Model | Marker) -> str:
        if token.state != WARPED or not isinstance(token, Model):
            return ""
        can_warp = token.side == marines_in(state) and is_a(token, *self.units)
        return (
            ""
            if can_warp
            else f"{token.name} cannot warp: only Marines named or marked {', '.join(self.units)} can"
        )

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side == marines_in(state) and (dimension := dimension_in(state)):
            alone, assisted = self.chance(state, False), self.chance(state, True)
            warped = sum(model.state == WARPED for model in state.force(side))
            yield f"Dimension {dimension} · {warped} warped"
            yield f"Warp: {alone:.0%} a try, {assisted:.0%} with an HQ"
