"""Requested reinforcements land in a zone that a die picks. The garrison starts out of ammo."""

from typing import Annotated

from pydantic import Field

from battlemap.model.game.things import Model
from battlemap.model.hexmap import hex_name
from battlemap.model.scenarios.clauses import Dice
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.counters import OUT_OF_AMMO, marines_in
from battlemap.rules.rulesets.hexes.deploying import put_in
from battlemap.rules.rulesets.hexes.reinforcement_requests import Requests

WHICH_ZONE = "landing-zone"
"""The id of a question."""


class LandingZones(Requests):
    dice: Dice = "d6"
    free_above: Annotated[int, Field(ge=0, le=99)] = 3
    garrison_has_ammo: bool = False

    def placed(self, game: Game, token: str) -> None:
        model = game.token(token)
        if model.side == marines_in(game.state) and not self.garrison_has_ammo:
            game.mark(model, OUT_OF_AMMO)

    def send(self, game: Game, key: str) -> None:
        zones, model = board_of(game.state).map.places("landing-zone"), game.token(key)
        numbered = range(1, min(self.free_above, len(zones)) + 1)
        total = game.throw(
            self.dice,
            Purpose("landing-zone", f"The roll for where {model.title} lands", model.side, key),
            needs=f"up to {len(numbered)} is that zone; on more, you choose",
            outcome=lambda total: zones[total - 1].name if total in numbered else "your choice",
        )
        game.later(self.land, key, [total - 1] if total in numbered else list(range(len(zones))))

    @rule_task("land")
    def land(self, game: Game, key: str, allowed: list[int]) -> None:
        board, model = board_of(game.state), game.token(key)
        zones, empty = board.map.places("landing-zone"), board.empty(game.state)
        free = {zones[n].id: zones[n] for n in allowed if zones[n].hex in empty}
        if not (free and isinstance(model, Model)):
            why = f"{zones[allowed[0]].name} is occupied" if len(allowed) == 1 else "No landing zone is free"
            game.note(f"The landing of {model.title} is cancelled", why, model.side)
            return
        choices = {each: f"{zone.name} ({hex_name(zone.hex)})" for each, zone in free.items()}
        zone = free[
            game.choose(model.side, "Where does it land?", choices, default=next(iter(free)), id=WHICH_ZONE)
        ]
        put_in(game, model, zone.hex, "lands in", f"{zone.name}. It acts from next turn")
        game.set_clock(activations={key: {"has_acted": True}})
