"""A stronghold of unknown strength that is nobody's, and fires on the costliest model near it."""

from collections.abc import Iterable
from typing import ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import distance, is_within
from battlemap.model.dice import Dice as Roll
from battlemap.model.forces.force import Stat
from battlemap.model.forces.ships import BAND
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count, Dice
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields, TypedFact
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.rulesets.fleet.gunnery import damage, fire_at, gunfire, hull_left, salvo
from battlemap.rules.table.conditions import HARMED_BY

ROLLED_DR = Fact[int | None]("dr", None)
"""By stronghold."""
FINISHED_OFF = "finished-off"


class NeutralStronghold(MarkerRule):
    marker: MarkerKind = "stronghold"
    dr: Dice = "d6"
    cr_above: Stat = 2
    hp: Dice = "2d6"
    attack: Dice = "2d6"
    band: Count = 2

    states: ClassVar = (FINISHED_OFF,)

    def ratings(self, state: State, stronghold: Marker) -> tuple[int, int]:
        """Its DR and CR, or middling ones until they are known."""
        totals = Roll.parse(self.dr).totals
        rolled = state.fact(ROLLED_DR.of(stronghold.id))
        dr = totals[len(totals) // 2] if rolled is None else rolled
        return dr, dr + self.cr_above

    def establish(self, game: Game, target: str, side: Side) -> None:
        stronghold = game.marker(target)
        if not game.state.knows(ROLLED_DR.of(target)):
            dr = game.throw(
                self.dr, Purpose("stronghold-dr", f"The DR of {the(stronghold.title)}", side, target)
            )
            hp = min(
                99,
                max(
                    1,
                    game.throw(
                        self.hp, Purpose("stronghold-hp", f"The HP of {the(stronghold.title)}", side, target)
                    ),
                ),
            )
            game.remember(ROLLED_DR.of(target), dr)
            text = f"{stronghold.title} has DR {dr}, CR {dr + self.cr_above} and {hp} HP"
            game.change(stronghold, text, wounds=hp)

    def further_strikes(self, state: State, model: Model) -> Iterable[Strike]:
        for stronghold in state.markers(self.marker):
            yield gunfire(state, model, stronghold, *self.ratings(state, stronghold), self.bombard)

    @rule_task("bombard")
    def bombard(self, game: Game, model: str, target: str, how: str) -> None:
        self.establish(game, target, game.model(model).side)
        game.later(self.take_fire, model, target)

    @rule_task("take_fire")
    def take_fire(self, game: Game, model: str, target: str) -> None:
        firer, stronghold = game.model(model), game.marker(target)
        lost = salvo(game, firer, stronghold, *self.ratings(game.state, stronghold), hull_left(stronghold))
        damage(game, stronghold, lost, firer.side, model)

    def victim(self, state: State, stronghold: Marker) -> Model | None:
        near = (m for m in state.troops() if is_within(m.figure, stronghold.figure, BAND * self.band))
        return min(near, key=lambda m: (-m.cost, distance(m.figure, stronghold.figure)), default=None)

    @runs_at(Moment.BLASTS)
    def fire_on_the_costliest(self, game: Game) -> None:
        for stronghold in game.state.markers(self.marker):
            if victim := self.victim(game.state, stronghold):
                purpose = f"The attack dice of {the(stronghold.title)}, at {victim.title}"
                game.later(
                    self.open_fire,
                    stronghold.id,
                    victim.id,
                    game.throw(self.attack, Purpose("stronghold-dice", purpose, actor=stronghold.id)),
                )

    @rule_task("open_fire")
    def open_fire(self, game: Game, source: str, target: str, dice: int) -> None:
        victim = game.model(target)
        fire_at(game, None, dice, victim, f"{game.token(source).title} fires at {victim.title}")

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        """Its fall ends the game and earns nothing, so the computer leaves it be."""
        return -1.0 * (self.is_marker(token))

    def hazards(self, state: State, side: Side) -> Iterable[tuple[BaseGeometry, float]]:
        return [(region, 1.0) for _, region in self.areas(state)]

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        has_fallen = self.is_marker(token) and token.state == "killed"
        return [FINISHED_OFF] if has_fallen and state.fact(HARMED_BY.of(token.id)) == side else []

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {"destroyed": {"state": "killed"}} if self.is_marker(token) else {}

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        def take(game: Game, side: Side) -> None:
            if side not in game.state.scene.sides:
                raise ValueError(f"names {side}, which does not play")
            for stronghold in game.state.markers(self.marker, anywhere=True):
                game.remember(HARMED_BY.of(stronghold.id), side)
                game.change(stronghold, state="killed")

        return {"destroyed_by": TypedFact(Side, take)}

    def accept_position(self, game: Game) -> None:
        for stronghold in game.state.markers(self.marker, anywhere=True):
            if stronghold.state == "killed" and not game.state.fact(HARMED_BY.of(stronghold.id)):
                raise ValueError(
                    f"say who destroyed {the(stronghold.title)}: `facts: {{destroyed_by: blue}}`"
                )

    def badge(self, state: State, token: Model | Marker) -> str:
        if isinstance(token, Marker):
            is_known = token.kind == self.marker and state.knows(ROLLED_DR.of(token.id))
            return "DR {}, CR {}".format(*self.ratings(state, token)) if is_known else ""
        strongholds = state.markers(self.marker) if state.clock.stage == "play" else ()
        return "under its guns" if any(self.victim(state, each) == token for each in strongholds) else ""

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        for stronghold in state.markers(self.marker):
            reach = stronghold.figure.radius + BAND * self.band
            yield f"Range of {the(stronghold.title)}", shapely.Point(stronghold.at).buffer(reach)
