"""Each side hides some real loot and some false leads, face down.

They are dealt at a `rule` step, for a `place` step. Each side knows which of its own are false.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.geometry.ranges import in_contact
from battlemap.model.english import capital, words
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Revealed
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Dice
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.special.urban_war.loot import FACE_DOWN, Loot

FALSE_LEADS = Fact[Sequence[str]]("false-leads", ())
"""By side, whose secret it is: their ids."""
FALSE_LEAD = "false-lead"
MOST_REAL = 30


class FalseLeads(MarkerRule):
    marker: MarkerKind = "loot"
    dice: Dice = "d10"
    divisor: Annotated[int, Field(ge=1, le=100)] = 3
    decoys: Annotated[int, Field(ge=0, le=30)] = 2

    needs_a_step: ClassVar[bool] = True
    keeps_secrets: ClassVar[bool] = True

    def set_up(self, game: Game, step: int) -> None:
        for side in self.sides(game.state):
            game.later(self.deal, side)

    def _real(self, total: int) -> int:
        return max(0, min(MOST_REAL, math.ceil(total / self.divisor)))

    @rule_task("deal")
    def deal(self, game: Game, side: Side) -> None:
        total = game.throw(
            self.dice,
            Purpose("stashes", f"{side.capitalize()} rolls for its stashes", side),
            needs=f"divided by {self.divisor}, rounding up",
            outcome=lambda total: f"which makes {self._real(total)} real, to go with {self.decoys} false",
        )
        dealt = []
        for _ in range(self._real(total) + self.decoys):
            key, number = game.new_id(self.marker)
            name = f"{capital(words(self.marker))} marker {number}"
            marker = Marker(id=key, kind=self.marker, name=name, label=str(number), at=(0, 0), side=side)
            game.record(Placed(thing=marker.but(state="reserve", marks=[FACE_DOWN], from_scenario=True)))
            dealt.append(key)
        false = shuffled(game, dealt, "false-leads", side)[: self.decoys]
        game.remember(FALSE_LEADS.of(side), sorted(false), seen_by=[side])

    def _is_false(self, state: State, marker: Marker) -> bool:
        """As far as is known."""
        return marker.state == FALSE_LEAD or marker.id in state.fact(FALSE_LEADS.of(marker.side))

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        for marker in state.markers(self.marker) if not model.from_scenario else ():
            if FACE_DOWN in marker.marks and in_contact(model.figure, marker.figure):
                yield Offer(f"Turn over {marker.title}", self.turn_over, marker.id)

    @rule_task("turn_over")
    def turn_over(self, game: Game, model: str, marker: str) -> None:
        finder, found = game.model(model), game.token(marker)
        assert isinstance(found, Marker)
        if not self._show(game, found, f"{finder.title} turns over {found.title}", finder.side):
            return
        for rule in game.rules.of_kind(Loot):
            if rule.marker == self.marker:
                if reason := rule.unfitness(game.state, finder):
                    game.note(f"{found.title} stays where it is", reason, finder.side, actor=found.id)
                else:
                    rule.pick_up(game, model, marker)

    def _show(self, game: Game, marker: Marker, text: str, side: Side | None = None) -> bool:
        """Whether it is real."""
        is_false = self._is_false(game.state, marker)
        marks = [mark for mark in marker.marks if mark != FACE_DOWN]
        shown = marker.but(marks=marks, state=FALSE_LEAD if is_false else marker.state)
        game.record(
            Revealed(thing=shown, side=side, text=f"{text}: {'a false lead' if is_false else 'real'}")
        )
        return not is_false

    @runs_at(Moment.GAME_ENDS)
    def turn_the_rest_over(self, game: Game) -> None:
        for marker in game.state.markers(self.marker):
            if FACE_DOWN in marker.marks:
                self._show(game, marker, f"{marker.title} is turned over")

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != self.marker:
            return None
        real = (marker for marker in state.markers(what) if not self._is_false(state, marker))
        return [Item(marker.title, frozenset(["on-table"]), marker.side, token=marker) for marker in real]

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        if not self.is_marker(token):
            return {}
        return {"real": {}, **{word: {"state": FALSE_LEAD} for word in (FALSE_LEAD, "decoy")}}

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Marker) or token.kind != self.marker or FACE_DOWN not in token.marks:
            return ""
        if not state.knows(FALSE_LEADS.of(token.side)):
            return "face down"
        return f"face down · {'false' if self._is_false(state, token) else 'real'}"
