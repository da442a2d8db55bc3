"""All that the game screen says of one state, worked out once and not in every frame."""

from functools import cached_property

from battlemap.app.game.session.automatic_actions import follow_ons
from battlemap.draw.core.shapes import Shape
from battlemap.draw.maps.whole_table import ruin_shapes
from battlemap.draw.table.holding_ranges import holding_ranges
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import Act, offers_to, side_to_act
from battlemap.rules.play.status_labels import conditions_of
from battlemap.rules.scoring.score import ending_met, score


class ViewCache:
    def __init__(self, state: State) -> None:
        self.state = state
        self.score = score(state)
        self.ending = ending_met(state) if state.clock.stage == "play" else ""
        self.conditions = {token.id: conditions_of(state, token) for token in state.tokens}
        common = {badge for rule in rules_in(state) for badge in rule.common_badges}
        self.tags = {key: [w for w in words if w not in common] for key, words in self.conditions.items()}
        """Those worth writing on the table."""
        self.reminders = {side: all_answers(Rule.reminders, state, side) for side in state.scene.sides}
        self.areas = all_answers(Rule.areas, state)
        self.objectives = [*holding_ranges(state), *ruin_shapes(state)]
        self._offers: dict[str, list[Offer]] = {}
        self.reaches: dict[tuple[str, int], list[Shape]] = {}
        """By model, and by step of zoom."""

    def offers_to(self, model: Model) -> list[Offer]:
        if model.id not in self._offers:
            self._offers[model.id] = offers_to(self.state, model)
        return self._offers[model.id]

    @cached_property
    def follow_on(self) -> Act | None:
        """One that costs nothing to try, as by the quick rules."""
        return next(follow_ons(self.state), None) if self.state.clock.quick_rules else None

    @cached_property
    def passed_over(self) -> set[str]:
        """The models whose phase it is, but for which it holds nothing."""
        state, ruleset = self.state, ruleset_in(self.state)
        if state.clock.stage != "play" or not ruleset.turn_in(state).phases:
            return set()
        waiting = (model for model in state.troops(state.clock.active) if not state.clock.has_begun(model.id))
        return {model.id for model in waiting if not ruleset.has_business(state, model)}

    @cached_property
    def must_wait_for_others(self) -> bool:
        """People who alternate can agree to end a turn early. Otherwise the others are owed their goes."""
        state = self.state
        turn = ruleset_in(state).turn_in(state)
        if turn.order != "alternate" or turn.phases:
            return bool(state.clock.acting or side_to_act(state))
        return bool(state.clock.computers) and side_to_act(state) is not None
