"""Command checks, hits, wounds and withdrawal. By own rules, the players say what a hit does."""

from dataclasses import dataclass
from typing import Literal

from battlemap.model.frozen import Side
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.attempts import Harming
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import nerve_of, objection_to
from battlemap.rules.engine.referee import Purpose, Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.engine.tasks import task
from battlemap.rules.table.conditions import CONDITIONS, WITHDRAWN, Condition, has_withdrawn
from battlemap.rules.table.units import in_play


def passes_check(game: Game, purpose: Purpose, command: int) -> bool:
    needs = f"needs {command} or less"
    return not game.succeeds("d10", purpose, command + 1, needs, ("failed", "passed"))


def command_check(
    game: Game, token: Model | Marker, check: str, purpose: str, *, of_nerve: bool = False
) -> bool:
    """`check` is the roll's id, and `purpose` its wording, such as: to rally."""
    command = nerve_of(game.state, token) if of_nerve and isinstance(token, Model) else token.command
    return passes_check(
        game, Purpose(check, f"{token.title} checks {purpose}", token.side, token.id), command
    )


@task("hit")
def hit(game: Game, target: str, strength: int, cause: str) -> None:
    """A hit that the scenario deals."""
    token = game.state.things.get(target)
    if not isinstance(token, Model | Marker) or not token.wounds:
        return
    what = f"{token.title} takes a Strength {strength} hit"
    if game.state.clock.quick_rules and ruleset_in(game.state).suffer(game, token, strength):
        game.note(what, f"from {cause}", token.side, actor=target)
        return
    needed = max(2, min(10, 6 + token.toughness - strength))
    choices = {"roll": f"Roll it (house rule: {needed}+)", "wound": "It is wounded", "none": "No harm done"}
    detail = f"From {cause}. Its Toughness is {token.toughness}: resolve the hit by your rules."
    result = game.choose(game.person(token.side), what, choices, detail, default="roll", about=(target,))
    game.note(
        what, f"from {cause}" + (", and is unharmed" if result == "none" else ""), token.side, actor=target
    )
    if result == "roll":
        wounding = Purpose("to-wound", f"To wound {token.title}", token.side, target=target)
        needs = f"needs {needed} or more, by the house rule"
        result = "wound" if game.succeeds("d10", wounding, needed, needs, ("wounded", "unharmed")) else "none"
    if result == "wound":
        wound(game, token)


def wound(game: Game, token: Model | Marker) -> None:
    left = token.wounds - token.damage - 1
    if left > 0:
        game.change(
            token, f"{token.title} is wounded", f"{left} of {token.wounds} left", damage=token.damage + 1
        )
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


@dataclass(frozen=True)
class Report:
    """The players' word for what their own rules did to a model, or to a marker that can be hurt."""

    token: Model | Marker | str
    what: Literal["wounded", "healed", "killed"] | Condition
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
        else:
            raise Refusal(
                f"A model is wounded, healed, killed, shocked, panicked or engaged, not {self.what}"
            )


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
