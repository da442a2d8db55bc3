"""A wanted model can be knocked out instead of killed, and is then carried as loot."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.model.events import Placed
from battlemap.model.frozen import Id, as_word
from battlemap.model.scenarios.clauses import Several
from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.model.words import capital, words
from battlemap.rules.game import Game
from battlemap.rules.harm import CONDITIONS, picked_by, wound
from battlemap.rules.names import Names
from battlemap.rules.rule import Fields, Offer, short_title
from battlemap.rules.skirmish.fighting import FIGHT
from battlemap.rules.special.loot import Loot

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
        """Anyone can improvise a weapon in close combat."""
        weapon = "improvised" if how == FIGHT else as_word(how)
        is_taken = bool(attacker) and weapon in self.weapons and token in self._quarry(game.state)
        if is_taken:
            self._take(game, game.model(attacker), game.model(token.id))
        return is_taken

    def _take(self, game: Game, captor: Model, victim: Model) -> None:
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

    def typed_states(self, token: Model | Marker) -> dict[str, Fields]:
        return {CAPTURED: {"state": CAPTURED}} if isinstance(token, Model) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        return super().badge(state, token) or ("wanted alive" if token in self._quarry(state) else "")
