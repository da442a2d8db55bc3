"""A side has gun towers in proportion to the enemy's squadrons."""

from typing import ClassVar

from battlemap.model.english import counted
from battlemap.model.forces.force import Gun, Ship
from battlemap.model.game.state import State
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.special.dystopian_wars.extra_models import (
    attach,
    counted_by_trait,
    fortification,
    one_for_every,
    typed_count,
)

EMPLACEMENT = "gun-emplacement"
TOWER = fortification(
    "Gun tower",
    1.5,
    3,
    Ship(dr=5, cr=7, ap=2, aa=2, guns=(Gun(name="Turret", dice=(7, 6, 4)),)),
    EMPLACEMENT,
    "small",
)
"""The mission leaves a tower's figures to the rulebook, so these are house rules."""


class Emplacements(Rule):
    per_squadrons: Count = 2

    is_for_one_side: ClassVar[bool] = True

    @runs_at(Moment.PREPARATION)
    def build_towers(self, game: Game) -> None:
        for side in self.sides(game.state):
            enemies = (each for each in game.state.scene.sides if each != side)
            count = one_for_every(game.state, self.per_squadrons, enemies)
            for _ in range(count):
                attach(game, side, TOWER)
            game.note(f"{side.capitalize()} has {counted(count, 'gun emplacement')}", side=side)

    def items(self, state: State, what: str) -> list[Item] | None:
        return counted_by_trait(state, what) if what == EMPLACEMENT else None

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        return {"emplacements_destroyed": typed_count(self.side, TOWER, "killed")}
