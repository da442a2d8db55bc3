"""A rulebook's order of play within a round: whole sides, phases, or goes drawn from a bag."""

from collections.abc import Sequence

from battlemap.model.dice import Dice
from battlemap.model.english import counted, joined
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import in_this_phase, is_ready, side_to_act
from battlemap.rules.play.entry_schedule import due
from battlemap.rules.table.units import unit_key


def unrolled_order(state: State) -> Sequence[Side]:
    """The order of the sides in this round, if it needs no roll."""
    turn, last = ruleset_in(state).turn_in(state), state.clock.initiative
    if turn.order == "bag":
        return state.scene.sides
    first = turn.who_begins
    return last if first == "rolled-once" else (*last[1:], *last[:1]) if first == "takes-turns" else ()


def goes_left(state: State, side: Side) -> int:
    return len({unit_key(model) for model in state.troops(side) if is_ready(state, model)})


def has_fewer_goes(state: State, side: Side) -> bool:
    """Left in this turn or phase, than some other side has."""
    goes = {each: goes_left(state, each) for each in state.scene.sides}
    return goes[side] < max(goes.values())


def _steps_after(state: State) -> list[tuple[Side | None, int]]:
    """What is left of the round: each phase, with the side whose it is if sides act in turn."""
    turn, clock = ruleset_in(state).turn_in(state), state.clock
    sides: Sequence[Side | None] = clock.initiative if turn.order == "sides" else [None]
    steps = [(side, part) for side in sides for part in range(len(turn.phases) or 1)]
    now = (clock.active if turn.order == "sides" else None, clock.part)
    return steps[steps.index(now) + 1 :] if now in steps else steps


def way_to_end_phase(state: State) -> str:
    """The label of the choice to go on before everyone has acted, if there is anything to go on to."""
    if not (later := _steps_after(state)) or (state.clock.computers and not later[0][0]):
        return ""
    return "Next phase" if later[0][1] else f"Over to {later[0][0]}"


def end_phase(game: Game) -> None:
    """Whoever has yet to act in it forgoes that."""
    state = game.state
    waiting = [model for model in state.troops() if is_ready(state, model)]
    if waiting and not ruleset_in(state).turn_in(state).phases:
        game.set_clock(activations={model.id: in_this_phase(state.clock, model) for model in waiting})
    _begin_next(game)


def _begin_next(game: Game) -> bool:
    if not (later := _steps_after(game.state)):
        return False
    (side, part), phases = later[0], ruleset_in(game.state).turn_in(game.state).phases
    game.set_clock(active=side, part=part, next_side=side or game.state.clock.initiative[0])
    whose = f"{side.capitalize()}’s" if side else "The"
    if side_to_act(game.state) or not side:
        game.note(f"{whose} {f'{phases[part].title} phase' if phases else 'turn'} begins", side=side)
    return True


def _draw(game: Game) -> bool:
    state = game.state
    if state.clock.active:
        game.set_clock(active=None)
    tokens = {
        side: goes_left(game.state, side) + len({unit_key(model) for _, model in due(state, side)})
        for side in state.scene.sides
    }
    bag = [side for side, count in tokens.items() for _ in range(count)]
    if not bag:
        return False
    drawn, left = bag[0], "The bag held " + joined([f"{n} {side}" for side, n in tokens.items() if n])
    if bag[0] != bag[-1]:
        choices = {side: f"{side.capitalize()}’s" for side in dict.fromkeys(bag)} | {"draw": "Draw it for me"}
        what, detail = "Whose token is drawn?", f"{counted(len(bag), 'token')} to draw from. {left}."
        is_typed = state.clock.own_dice
        typed = game.choose(game.person(None), what, choices, detail, default="draw") if is_typed else "draw"
        if typed in bag:
            drawn = next(side for side in bag if side == typed)
        else:
            drawn = bag[game.roll(Dice((len(bag),)), Purpose("bag", ""), is_quiet=True)[0] - 1]
    game.set_clock(f"{drawn.capitalize()}’s token is drawn", left, active=drawn)
    return True


def move_on(game: Game) -> bool:
    """Between activations: draws a go, or begins the next phase once this is spent. True if it did either."""
    turn = ruleset_in(game.state).turn_in(game.state)
    if (turn.order == "alternate" and not turn.phases) or side_to_act(game.state):
        return False
    return (turn.order == "bag" and _draw(game)) or _begin_next(game)
