"""The course of a turn, and the end of the game."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.geometry.plane import EPSILON
from battlemap.model.english import capital, joined
from battlemap.model.frozen import Side
from battlemap.model.game.clock import ORDERS
from battlemap.model.game.events import Scored, Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Choice, Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.scoring import Ending
from battlemap.rules.engine.dispatch import first_answer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import settle
from battlemap.rules.engine.referee import Purpose, Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.engine.tasks import Moment, task
from battlemap.rules.play.activation import (
    acting,
    finish_activation,
    has_one_ready,
    inches_left,
    is_ready,
    objection_to_moving,
    side_after,
    side_to_act,
)
from battlemap.rules.play.attacks import strikes_of
from battlemap.rules.play.entering import enter_the_rest, enter_unit
from battlemap.rules.play.entry_schedule import due
from battlemap.rules.play.status_labels import ENDED
from battlemap.rules.play.turn_order import (
    end_phase,
    has_fewer_goes,
    move_on,
    unrolled_order,
    way_to_end_phase,
)
from battlemap.rules.scoring.awards import ask_for_award
from battlemap.rules.scoring.score import (
    awaiting,
    ending_met,
    is_in_span,
    lines_of,
    roll_fact,
    score,
    wording_for,
)

INITIATIVE_ROLL = Fact[Sequence[Side]]("initiative", ())
"""The sides from the highest roll to the lowest."""
PASSED_AT = Fact[str]("passed", "")
"""By side: the point of the turn at which it last passed."""
FIRST_INITIATIVE = Fact[Side | None]("first-initiative", None)


@task("roll_off")
def roll_off(game: Game, purpose: str, dice: str, fact: str) -> None:
    """Remembers the sides from the highest roll to the lowest, under that key. Those that tie roll again."""

    def ranked(sides: list[Side], is_again: bool) -> list[Side]:
        rolls = {
            side: game.throw(
                dice,
                Purpose(
                    Tag.ROLL_OFF,
                    f"{side.capitalize()} {'rolls again' if is_again else 'rolls'} for {purpose}",
                    side,
                ),
                needs="the highest wins",
            )
            for side in sides
        }
        ties = (
            [side for side in sides if rolls[side] == total]
            for total in sorted(set(rolls.values()), reverse=True)
        )
        return [side for tied in ties for side in (ranked(tied, True) if len(tied) > 1 else tied)]

    game.remember(Fact[Sequence[Side]](fact, ()), ranked(list(game.state.scene.sides), False))


@task("begin_turn")
def begin_turn(game: Game) -> None:
    turn = game.turn + 1
    phase = ORDERS[0] if game.state.clock.uses_phases else None
    afresh = {"active": None, "part": 0} if game.state.clock.active or game.state.clock.part else {}
    game.set_clock(
        f"Turn {turn} begins", stage="play", turn=turn, phase=phase, acting=[], activations={}, **afresh
    )
    game.later(settle)
    game.reach(Moment.TURN_BEGINS)
    if not (_fixed_initiative(game.state) or unrolled_order(game.state)):
        dice = ruleset_in(game.state).turn_in(game.state).initiative
        game.later(roll_off, "initiative", dice, INITIATIVE_ROLL.key)
    game.later(take_initiative)
    game.later(activations)


def _fixed_initiative(state: State) -> Side | None:
    first = state.fact(FIRST_INITIATIVE) if state.clock.turn == 1 else None
    return first or first_answer(Rule.initiative, state)


@task("take_initiative")
def take_initiative(game: Game) -> None:
    fixed = _fixed_initiative(game.state)
    order = (
        sorted(game.state.scene.sides, key=lambda side: side != fixed)
        if fixed
        else unrolled_order(game.state) or game.state.fact(INITIATIVE_ROLL)
    )
    why = "by the scenario’s rules" if fixed else ""
    is_drawn = ruleset_in(game.state).turn_in(game.state).order == "bag"
    text = "" if is_drawn and not fixed else f"{order[0].capitalize()} has the initiative"
    game.set_clock(text, why, initiative=order, next_side=order[0], **({"active": fixed} if is_drawn else {}))


def _may_pass(state: State, side: Side) -> bool:
    """Or a person could let the computer use up its activations, and then act unopposed."""
    clock = state.clock
    if not ruleset_in(state).turn_in(state).passing:
        return False
    if not (clock.quick_rules and clock.computers) or clock.phase in ORDERS[:-1]:
        return True
    return has_fewer_goes(state, side)


def _left_to_do(state: State, unit: Sequence[Model]) -> str:
    done = state.clock.activation(unit[0].id)
    can_move = any(
        inches_left(state, model) > EPSILON and not objection_to_moving(state, model, model, 0, False)
        for model in unit
    )
    attackers = unit[:1] if state.scene.book.turn.activates == "unit" else unit  # It attacks as one.
    strikes = (strike for model in attackers for strike in strikes_of(state, model))
    has_target = ruleset_in(state).can_attack(state, unit) and any(not each.objection for each in strikes)
    ways = ["drag it to move"] * can_move + ["click a target to attack"] * has_target
    is_again = done.follow_ons and done.action and not (done.moved or done.has_acted)
    ways += ["press Done"] * (len(ways) == 1)
    to_do = f"{capital(', or '.join(ways))}." if ways else "Done ends its go."
    return ("It has another action. " if is_again else "") + to_do


def _next_go(state: State) -> Question:
    clock, side, unit = state.clock, side_to_act(state), acting(state)
    choices = {}
    if unit:
        who, what = unit[0].side, f"{unit[0].unit or unit[0].title} is acting"
        detail = "Move it, use your own rules, and report what they did."
        if clock.quick_rules:
            detail = "" if who in clock.computers else _left_to_do(state, unit)
        choices["done"] = "Done"
    elif side:
        count = sum(is_ready(state, model) for model in state.troops(side))
        who, what = side, f"{side.capitalize()} to act"
        detail = f"Drag a model, or select one and give it an order. {count} still to act."
        if due(state, side):
            choices["bring-on"] = "Bring a unit on"
        if _may_pass(state, side):
            choices["pass"] = "Pass"
    else:
        who, what = clock.initiative[0], "Everyone has acted"
        detail = "" if clock.quick_rules else "Report any last wounds, and end the turn."
    if clock.phase in ORDERS[:-1] and side and not clock.computers:
        choices["next-phase"] = "Next phase"
    elif label := way_to_end_phase(state):
        choices["next-phase"] = label
    choices["end-turn"] = "End the turn"
    listed = tuple(Choice(id=key, label=label) for key, label in choices.items())
    return Question(
        kind="activate", who=who, what=what, detail=detail, choices=listed, about=tuple(m.id for m in unit)
    )


@task("activations")
def activations(game: Game) -> None:
    """Waits while the players move and act, which they do by commands of their own."""
    if game.state.clock.acting and not acting(game.state):  # They died in their own go.
        finish_activation(game)
    if not game.state.clock.acting and move_on(game):
        game.later(activations)
        return
    state = game.state
    entering = None if acting(state) or not state.aside else side_to_act(state)
    if entering and not has_one_ready(state, entering):
        game.later(enter_unit, entering, True)
        game.later(activations)
        return
    if "next go" not in state.memo:  # To take an answer, the task is run twice on one state.
        state.memo["next go"] = ruleset_in(state).next_go(state, _next_go(state))
    question: Question = state.memo["next go"]
    choice = game.ask(question).choice or ("done" if question.about else "end-turn")
    if game.state.clock.acting:
        finish_activation(game)
    if choice == "end-turn":
        _end_turn(game)
        return
    if choice == "bring-on":
        game.later(enter_unit, question.who, True)
    elif choice == "pass":
        _pass(game, question.who)
    elif choice == "next-phase":
        _next_phase(game)
    else:
        ruleset_in(state).take_choice(game, choice)
    game.later(activations)


def _pass(game: Game, side: Side) -> None:
    """The computer cannot agree that a phase is over, so there it ends when all have passed in a row."""
    state, clock = game.state, game.state.clock
    game.set_clock(f"{side.capitalize()} passes", next_side=side_after(state, side))
    if clock.computers and clock.phase in ORDERS[:-1]:
        moment = f"{clock.turn}/{clock.phase}/{len(clock.activations)}"
        game.remember(PASSED_AT.of(side), moment)
        waiting = (each for each in state.scene.sides if has_one_ready(state, each))
        if all(game.state.fact(PASSED_AT.of(each)) == moment for each in waiting):
            _next_phase(game)


def _next_phase(game: Game) -> None:
    clock = game.state.clock
    if clock.phase:
        phase = ORDERS[ORDERS.index(clock.phase) + 1]
        game.set_clock(f"The {phase.capitalize()} phase begins", phase=phase, next_side=clock.initiative[0])
    else:
        end_phase(game)


def _end_turn(game: Game) -> None:
    game.later(enter_the_rest)
    for moment in (Moment.ACTIONS_END, Moment.LAST_MOVES, Moment.BLASTS, Moment.TURN_ENDS):
        game.reach(moment)
    game.later(score_turn)
    game.reach(Moment.MORALE)
    game.later(close_turn)


def _roll_for_points(game: Game, every_turn: bool) -> None:
    for claim in awaiting(game.state, every_turn):
        _, line, side = claim
        if line.award:
            ask_for_award(game, claim)
            continue
        purpose = f"{side.capitalize()} rolls for points"
        total = game.throw(
            line.times or "",
            Purpose("points", purpose, side),
            needs=wording_for(game.state).scoring_line(line),
        )
        game.remember(roll_fact(line, side), total)


@task("score_turn")
def score_turn(game: Game) -> None:
    _roll_for_points(game, True)
    for line in lines_of(game.state, every_turn=True):
        if line.points:
            text = f"{line.side.capitalize()} scores {spell_number(line.points)}"
            game.record(
                Scored(
                    side=line.side,
                    points=line.points,
                    line=line.line,
                    reason=line.reason,
                    text=text,
                    detail=line.detail or line.reason,
                )
            )


@task("close_turn")
def close_turn(game: Game) -> None:
    reason = ending_met(game.state)
    if not reason and game.terms.turns and game.turn >= game.terms.turns:
        reason = f"Turn {game.turn} was the last."
    for ending in game.terms.endings:
        if not reason and ending.roll and is_in_span(game.turn, ending) and _rolls_to_end(game, ending):
            reason = wording_for(game.state).ending(ending)
    if reason:
        end_game(game, reason)
    else:
        game.later(begin_turn)


def _rolls_to_end(game: Game, ending: Ending) -> bool:
    needed = (ending.needs or 0) - game.turn * ending.add_turn
    purpose, needs = Purpose("game-end", "The roll for the end of the game"), f"ends it on {needed} or more"
    return game.succeeds(ending.roll or "", purpose, needed, needs, ("it ends", "play on"))


def end_game(game: Game, reason: str) -> None:
    game.clear_agenda()
    game.reach(Moment.GAME_ENDS)
    game.later(declare_result, reason)


@task("declare_result")
def declare_result(game: Game, reason: str) -> None:
    _roll_for_points(game, False)
    game.remember(ENDED, reason)
    game.set_clock("The game is over", reason, stage="over", acting=[])
    result = score(game.state)
    totals = joined([f"{side} {spell_number(points)}" for side, points in result.totals.items()])
    game.note(result.headline, totals if result.lines else "", result.winner)


@dataclass(frozen=True)
class EndGame:
    """Stops now, and scores the table as it stands."""

    def carry_out(self, game: Game) -> None:
        if game.state.clock.stage != "play":
            raise Refusal("No game is being played")
        game.object("None of the scenario’s endings has come")
        end_game(game, "The players stopped here.")
