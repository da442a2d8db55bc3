"""A wanted model can be knocked out instead of killed, and is then carried as loot.

`wanted` is the `leader` or a trait. In close combat, the attacker chooses whether to capture it.
"""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.model.english import capital, words
from battlemap.model.frozen import Id, Several, as_word
from battlemap.model.game.events import Placed
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.combat.attacking import FIGHT
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Offer, short_title
from battlemap.rules.engine.setting_types import Names
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.play.harm import wound
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.special.urban_war.loot import Loot
from battlemap.rules.table.conditions import CONDITIONS
from battlemap.rules.table.units import picked_by

CAPTURED = "captured"


class CapturingModels(Loot):
    marker: Annotated[Id, Names.NEW_MARKER] = "captive"
    wanted: Id = "leader"
    """`leader`, or a trait. With a `side`, only that side's models are wanted."""
    weapons: Annotated[Several[Id], Field(min_length=1)] = (
        "force-baton",
        "ironglass-earsplitter",
        "improvised",
    )

    states: ClassVar = (*Loot.states, CAPTURED)
    is_for_one_side: ClassVar = True

    def _quarry(self, state: State) -> list[Model]:
        picked = (model for side in self.sides(state) for model in picked_by(state, side, self.wanted))
        return [model for model in picked if model.state == "table"]

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        yield from super().offers(state, model)
        for quarry in () if state.clock.quick_rules else self._quarry(state):
            if quarry.side != model.side and not model.from_scenario:
                yield Offer(f"Knock out {short_title(quarry)}", self.knock_out, quarry.id, is_free=True)

    @rule_task("knock_out")
    def knock_out(self, game: Game, model: str, quarry: str) -> None:
        captor, victim = game.model(model), game.model(quarry)
        weapon = game.choose(
            captor.side,
            f"What has {captor.title} wounded {victim.title} with?",
            {**{weapon: capital(words(weapon)) for weapon in self.weapons}, "any-other": "Another weapon"},
            "Only the weapons named here knock a model out. Any other wounds it as usual.",
            default=self.weapons[-1],
            about=(model, quarry),
        )
        if weapon not in self.weapons:
            wound(game, victim)
        else:
            self._take(game, captor, victim)

    def absorbs(self, game: Game, token: Model | Marker, attacker: str, how: str) -> bool:
        """Anyone may opt to improvise a weapon in close combat."""
        weapon = "improvised" if how == FIGHT else as_word(how)
        if not (attacker and weapon in self.weapons and token in self._quarry(game.state)):
            return False
        captor, victim = game.token(attacker), game.model(token.id)
        if how == FIGHT and not self._opts_to_capture(game, captor, victim):
            return False
        self._take(game, captor, victim)
        return True

    def _opts_to_capture(self, game: Game, captor: Model | Marker, victim: Model) -> bool:
        """Left to the referee it does, unless the captive scores nothing and a death scores more."""
        side = captor.side or game.person(None)
        dead, alive = (
            gain(game.state, side, supposing(game.state, victim, state=fate)) for fate in ("killed", CAPTURED)
        )
        is_wanted_dead = dead > alive and all(line.each != self.marker for line in game.terms.scoring)
        choice = game.choose(
            side,
            f"Does {captor.title} knock {victim.title} out?",
            {"yes": "Knock it out", "no": "Wound it as usual"},
            "Any model may opt for an improvised weapon. One that is knocked out is carried as loot.",
            default="no" if is_wanted_dead else "yes",
            about=(captor.id, victim.id),
            id="capture",
        )
        return choice == "yes"

    def _take(self, game: Game, captor: Model | Marker, victim: Model) -> None:
        marks = [mark for mark in victim.marks if mark not in CONDITIONS]
        text, detail = f"{victim.title} is knocked out", f"by {captor.title}, and can be carried as loot"
        game.change(victim, text, detail, state=CAPTURED, marks=marks)
        body = Marker(
            id=game.new_id(self.marker)[0],
            kind=self.marker,
            name=victim.title[:120],
            at=victim.at,
            level=victim.level,
            side=victim.side,
            from_scenario=True,
        )
        game.record(Placed(thing=body))

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {CAPTURED: {"state": CAPTURED}} if isinstance(token, Model) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        return super().badge(state, token) or ("wanted alive" if token in self._quarry(state) else "")
