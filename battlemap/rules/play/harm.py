"""Command checks, hits, wounds and withdrawal. By own rules, the players say what a hit does."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.model.english import joined, words
from battlemap.model.frozen import Side
from battlemap.model.game.events import Reading
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.attempts import Harming
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import nerve_of, objection_to
from battlemap.rules.engine.referee import Purpose, Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.engine.tasks import task
from battlemap.rules.table.conditions import CONDITIONS, WITHDRAWN, has_withdrawn
from battlemap.rules.table.units import in_play, name_of_actor, unit_among, unit_key

MOST_OF_A_CONDITION = 99


def passes_check(game: Game, purpose: Purpose, command: int) -> bool:
    needs = f"needs {command} or less"
    total = game.throw(
        "d10",
        purpose,
        needs=needs,
        outcome=lambda total: "passed" if total <= command else "failed",
        shown_as=Reading(name=purpose.name, needs=f"{command} or less"),
        grade=lambda total: int(total <= command),
    )
    return total <= command


def nerve_bonus(state: State, token: Model | Marker) -> int:
    """What the scenario adds to its checks of nerve."""
    return nerve_of(state, token) - token.command if isinstance(token, Model) else 0


def command_check(
    game: Game, token: Model | Marker, check: str, purpose: str, *, of_nerve: bool = False, bonus: int = 0
) -> bool:
    """`check` is the roll's id, and `purpose` its wording, such as: to rally."""
    checking = Purpose(check, f"{token.title} checks {purpose}", token.side, token.id)
    bonus += nerve_bonus(game.state, token) if of_nerve else 0
    has_passed = ruleset_in(game.state).passes_command(game, token, checking, bonus)
    return passes_check(game, checking, token.command + bonus) if has_passed is None else has_passed


@task("hit")
def hit(game: Game, target: str, strength: int, cause: str) -> None:
    """A hit that the scenario deals."""
    token = game.state.things.get(target)
    if not isinstance(token, Model | Marker) or not token.wounds:
        return
    what = f"{token.title} takes a Strength {strength} hit"
    if game.state.clock.quick_rules and ruleset_in(game.state).suffer(game, token, strength, cause):
        game.note(what, f"from {cause}", token.side, actor=target)
        return
    needed = max(2, min(10, 6 + token.toughness - strength))
    choices = {"roll": f"Roll it (house rule: {needed}+)", "wound": "It is wounded", "none": "No harm done"}
    book = game.state.scene.rulebook
    lack = f"{book.name} has no stand-in for it" if book else f"Its Toughness is {token.toughness}"
    detail = f"From {cause}. {lack}: resolve the hit by your rules."
    result = game.choose(game.person(token.side), what, choices, detail, default="roll", about=(target,))
    game.note(
        what, f"from {cause}" + (", and is unharmed" if result == "none" else ""), token.side, actor=target
    )
    if result == "roll":
        wounding = Purpose("to-wound", f"To wound {token.title}", token.side, target=target)
        needs = f"needs {needed} or more, by the house rule"
        result = "wound" if game.succeeds("d10", wounding, needed, needs, ("wounded", "unharmed")) else "none"
    if result == "wound":
        wound(game, token, 1 if token.from_scenario or not book else book.stand_ins.wound or 1)


def wound(game: Game, token: Model | Marker, count: int = 1) -> None:
    left = token.wounds - token.damage - count
    if left > 0:
        text, detail = f"{token.title} is wounded", f"{left} left of {token.wounds}"
        game.change(token, text, detail, damage=token.damage + count)
    else:
        kill(game, token)


def kill(game: Game, token: Model | Marker, detail: str = "", *, verb: str | None = None) -> None:
    """With an empty `verb` the log does not tell of it."""
    tally = {"deaths": token.deaths + 1, "died_in": game.turn} if isinstance(token, Model) else {}
    marks = [mark for mark in token.marks if mark not in CONDITIONS]
    if verb is None:
        verb = "destroyed" if isinstance(token, Model) and token.from_scenario else "killed"
    text = f"{token.title} is {verb}" if verb else ""
    game.change(token, text, detail, state="killed", damage=token.wounds, marks=marks, **tally)


def withdraw(game: Game, side: Side) -> None:
    """The side's models leave the table alive, but for any that a rule holds there."""
    game.note(f"{side.capitalize()} withdraws", side=side)
    game.remember(WITHDRAWN.of(side), True)
    for model in in_play(game.state, side):
        if not any(ask_rules(Rule.spares, game.state, model, "withdrawn")):
            game.change(model, state="withdrawn")


@task("withdrawal_check")
def withdrawal_check(game: Game, side: Side, why: str) -> None:
    """On the side's best Command."""
    able = game.state.troops(side) or [m for m in game.state.force(side) if m.state == "reserve"]
    able = able or game.state.force(side)
    if not able or has_withdrawn(game.state, side):
        return
    best = max(able, key=lambda model: nerve_of(game.state, model))
    if not command_check(game, best, "withdrawal", f"against withdrawal, {why}", of_nerve=True):
        withdraw(game, side)


def shift_condition(
    game: Game, unit: Sequence[Model | Marker], name: str, by: int, *, is_told: bool = True
) -> None:
    """Gives a unit so many more of one of the rulebook's conditions, or fewer."""
    counts = game.state.scene.book.conditions[name].counts
    tokens = [game.token(token.id) for token in unit]
    had = max(token.marks.count(name) for token in tokens)
    count = max(0, min(had + by, MOST_OF_A_CONDITION if counts else 1))
    for token in tokens:
        if token.marks.count(name) != count:
            game.change(token, marks=[*(mark for mark in token.marks if mark != name), *[name] * count])
    if is_told and count != had:
        actor = unit_key(tokens[0]) if tokens[1:] and isinstance(tokens[0], Model) else tokens[0].id
        state = (
            f"has {words(name)}: {count}" if counts else f"is {'' if count else 'no longer '}{words(name)}"
        )
        game.note(f"{name_of_actor(game.state, actor)} {state}", side=tokens[0].side, actor=actor)


@dataclass(frozen=True)
class Report:
    """The players' word for what their own rules did to a model, or to a marker that can be hurt."""

    token: Model | Marker | str
    what: str
    """`wounded`, `healed`, `killed`, `shocked`, `panicked`, `engaged`, or a condition of the rulebook's."""
    is_so: bool = True
    """False takes a condition off again."""

    def carry_out(self, game: Game) -> None:
        token = game.token(game.thing(self.token).id)
        if game.state.clock.stage not in ("play", "sandbox"):
            game.object("Nobody is hurt before the first turn or after the last")
        if not token.wounds:
            raise Refusal(f"{token.title} cannot be hurt")
        if self.what in ("wounded", "killed"):
            if reason := objection_to(game.state, Harming(token)):
                game.object(reason)
            (wound if self.what == "wounded" else kill)(game, token)
        elif self.what == "healed":
            if not token.damage:
                raise Refusal(f"{token.title} is not wounded")
            game.change(token, f"{token.title} recovers a wound", damage=token.damage - 1)
        elif self.what in CONDITIONS:
            game.mark(
                token,
                self.what,
                self.is_so,
                f"{token.title} is {'' if self.is_so else 'no longer '}{self.what}",
            )
        elif self.what in (own := [*ruleset_in(game.state).conditions(game.state)]):
            is_unit = isinstance(token, Model) and game.state.scene.book.turn.activates == "unit"
            unit = unit_among(token, game.state.troops(token.side)) if isinstance(token, Model) else []
            shift_condition(game, unit if is_unit and unit else [token], self.what, 1 if self.is_so else -1)
        else:
            known = joined(["wounded", "healed", "killed", *CONDITIONS, *own], "or")
            raise Refusal(f"A model is {known}, not {self.what}")


@dataclass(frozen=True)
class Withdraw:
    """A side gives up the field of its own accord."""

    side: Side

    def carry_out(self, game: Game) -> None:
        if (
            game.state.clock.stage != "play"
            or self.side not in game.state.scene.sides
            or has_withdrawn(game.state, self.side)
        ):
            raise Refusal(f"{self.side.capitalize()} has no game to withdraw from")
        game.object("A side withdraws only when it fails a check")
        withdraw(game, self.side)
