"""The campaign's second chapter: set up by what the first left, with help marching in from the west."""

from collections.abc import Iterable

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.rulesets.hexes.arrivals import ENTERED_IN, EXPECTED, DueUnit, EntryRule
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.chapters import GARRISON, Sequel
from battlemap.rules.rulesets.hexes.counters import OUT_OF_AMMO, marines_in, set_ammo
from battlemap.rules.rulesets.hexes.deploying import announce, strew
from battlemap.rules.rulesets.hexes.reinforcement_requests import on_call
from battlemap.rules.table.units import enemy_troops


class SecondChapter(Sequel, EntryRule):
    @runs_at(Moment.PREPARATION)
    def apply_what_was_carried(self, game: Game) -> None:
        names = {model.id: model.name for model in game.state.force(marines_in(game.state))}
        if any(names.get(unit.id) != unit.name for unit in (*self.carried.exited, *self.carried.lost)):
            raise Refusal("The second chapter needs the same Marine force as the first")
        for unit in self.carried.lost:
            game.change(game.token(unit.id), state="unavailable")
        for unit in self.carried.exited:
            game.mark(game.token(unit.id), EXPECTED)

    def set_up(self, game: Game, step: int) -> None:
        side = marines_in(game.state)
        announce(
            game, "What the first chapter left", " ".join(self.carried.lines)[:5000], "Set the Marines up"
        )
        deployed = enemy_troops(game.state, side)
        for alien in shuffled(game, deployed, "removed")[: self.carried.aliens_removed]:
            game.change(
                alien, f"{alien.title} is removed", "It does not count as eliminated", state="removed"
            )
        eligible = shuffled(game, on_call(game.state, side), "garrison")[:GARRISON]
        strew(game, eligible, board_of(game.state).empty(game.state))
        game.later(self.supply)

    @rule_task("supply")
    def supply(self, game: Game) -> None:
        for number, model in enumerate(shuffled(game, game.state.troops(marines_in(game.state)), "supplied")):
            game.mark(model, OUT_OF_AMMO)
            if number < self.carried.supplied:
                set_ammo(game, model, True)

    def arrivals(self, state: State) -> Iterable[DueUnit]:
        force, board = state.force(marines_in(state)), board_of(state)
        if all(state.fact(ENTERED_IN.of(model.id)) != state.clock.turn for model in force):
            west = tuple(of for of in board.map.edge("west") if of in board.costs)
            yield from (DueUnit(model, west, is_optional=True) for model in force if EXPECTED in model.marks)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if waiting := sum(EXPECTED in model.marks for model in state.force(side)):
            yield f"{waiting} to come from the west, one a turn"
