"""Checks that every name in a rulebook is known where it is used. A fault carries its place in the file."""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError
from pydantic_core import InitErrorDetails

from battlemap.model.dice import Dice
from battlemap.model.english import did_you_mean, joined
from battlemap.model.forces.statlines import stat_value
from battlemap.model.frozen import Address, Fault, as_key
from battlemap.model.rulebooks import vocabulary as known
from battlemap.model.rulebooks.attacks import MOST_DICE
from battlemap.model.rulebooks.expressions import Expression
from battlemap.model.rulebooks.turns import SCENARIO_ACTION

Book = Any
"""A `Rulebook`, which imports this module to check itself."""

_ROLLED = {"dice", "extra_dice", "damage", "move", "scatter", "heal", "wounds", "flee", "count", "roll"}
"""The keys whose expressions may hold dice."""
_COUNTS = {"dice", "extra_dice", "extra", "each"}
_MODELS = ("attacker", "target", "model", "enemy")
MOST_OFFERED = 12
"""With more names than these to choose from, a fault does not list them."""


class Usage(NamedTuple):
    address: Address
    expression: Expression

    @property
    def key(self) -> str:
        return [step for step in self.address if isinstance(step, str) and step != "then"][-1]

    @property
    def may_roll(self) -> bool:
        if self.address[0] == "stand_ins":
            return self.address[1:3] == ("hit", "weapon")
        return self.key in _ROLLED and not (self.key == "dice" and "steps" in self.address)


def uses_in(part: object, address: Address = ()) -> Iterator[Usage]:
    """Every expression in that part of a rulebook."""
    if isinstance(part, Expression):
        yield Usage(address, part)
    elif isinstance(part, BaseModel):
        for key in type(part).model_fields:
            yield from uses_in(getattr(part, key), (*address, key))
    elif isinstance(part, dict | tuple):
        for step, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from uses_in(inner, (*address, step))


def _unknown(word: str | None, among: Collection[str], what: str, *address: str | int) -> Iterator[Fault]:
    if word is None or word in among:
        return
    owner, _, name = word.rpartition(".")
    # Where the owner is right, its name would make any two of its stats look alike.
    own = [each.rpartition(".")[2] for each in among if owner and each.startswith(f"{owner}.")]
    near = [f"{owner}.{each}" for each in get_close_matches(name, own)] if own else among
    listed = f"this rulebook has {joined([*among]) or 'none'}" if len(among) <= MOST_OFFERED else ""
    hint = did_you_mean(word, near, listed)
    yield Fault(f"“{word}” is not {what}{hint}", address)


def _names_at(book: Book, address: Address) -> tuple[tuple[str, ...], Mapping[str, str]]:
    """The owners and the bare names that an expression at that place may use."""
    match address:
        case ("attacks", attack, *rest):
            is_damage = rest[0] == "damage" and "when" not in rest
            totals = known.OPPOSED if is_damage and book.attacks[attack].steps[0].is_opposed else {}
            return ("attacker", "target", "weapon"), known.GAME_FACTS | known.SITUATION | totals
        case ("effects", int(index), *_):
            moments = book.effects[index].at
            if all(moment.startswith("after-") for moment in moments):
                results = known.BEFORE_AN_ATTACK | known.AFTER_AN_ATTACK
                return ("model", "enemy", "weapon"), known.GAME_FACTS | results
            if all("attack" in moment for moment in moments):
                return ("model", "enemy"), known.GAME_FACTS | known.BEFORE_AN_ATTACK
        case ("stand_ins", "hit", *_):
            return (), {"strength": ""}
        case ("stand_ins", "bystanders", *_):
            return (), {"toughness": "", "command": ""}
    return ("model",), known.GAME_FACTS


def _check_use(book: Book, use: Usage) -> Iterator[Fault]:
    address, expression = use
    owners, bare = _names_at(book, address)
    conditions = [*book.conditions, *known.BUILT_IN_CONDITIONS]
    of_models = [*book.stats, *map(as_key, conditions), *known.MODEL_FACTS]
    of_weapons = [*book.weapon_stats, *known.WEAPON_FACTS]
    names = [*bare, *(f"{o}.{name}" for o in owners for name in (of_models if o in _MODELS else of_weapons))]
    for name in expression.names:
        # A stat without its owner is the likeliest slip, and spelling alone would not find it.
        meant = [each for each in names if each.endswith("." + name.rpartition(".")[2])]
        if meant and name not in names and not get_close_matches(name, meant, cutoff=0.9):
            yield Fault(f"“{name}” is not a name known here; did you mean {joined(meant, 'or')}?", address)
            continue
        yield from _unknown(name, names, "a name known here", *address)
        owner, _, stat = name.partition(".")
        default = (book.weapon_stats if owner == "weapon" else book.stats).get(stat)
        if default is not None and isinstance(stat_value(default), Dice) and not use.may_roll:
            yield Fault(f"{name} is dice, and a number is needed here", address)
    if expression.dice and not use.may_roll:
        yield Fault(f"cannot roll {expression.dice[0]} here: it needs a number", address)
    is_plain_count = use.key in _COUNTS and not (expression.names or expression.questions)
    if is_plain_count and (most := max(expression.chances({}))) > MOST_DICE:
        yield Fault(f"comes to {most:,.0f} dice, and the limit is {MOST_DICE:,}", address)
    questions = [
        f"{o}.{q}"
        for o in owners
        for q in (known.MODEL_QUESTIONS if o in _MODELS else known.WEAPON_QUESTIONS)
    ]
    for question, word in expression.questions:
        yield from _unknown(question, questions, "a question that can be asked here", *address)
        if not question.endswith(".has"):
            yield from _unknown(word, [*book.actions_by_id, *known.ORDERS], "an action", *address)
        elif get_close_matches(word, listed := [*book.traits, *conditions], cutoff=0.85):
            # Only a near miss, since a force may bring others of its own.
            yield from _unknown(word, listed, "among the traits", *address)


def _check_defaults(book: Book) -> Iterator[Fault]:
    for key in ("stats", "weapon_stats"):
        for name, default in getattr(book, key).items():
            if not name.isidentifier():
                yield Fault(
                    f"“{name}” cannot be written in an expression: use letters, digits and _", (key, name)
                )
            try:
                if stat_value(default) is None:
                    raise ValueError("needs a default, such as 0, or 7+ for a save that is never made")
            except ValueError as error:
                yield Fault(str(error), (key, name))


def _check_stats(book: Book) -> Iterator[Fault]:
    for name in book.also_called:
        stats = [*book.stats, *book.weapon_stats, "move", "wounds", *known.WEAPON_FACTS]
        yield from _unknown(name, stats, "a stat", "also_called", name)
    for name in book.default_weapon.statline if book.default_weapon else ():
        yield from _unknown(name, book.weapon_stats, "a weapon's stat", "default_weapon", "statline", name)
    for name in book.conditions:
        if as_key(name) in (*book.stats, *known.MODEL_FACTS):
            yield Fault(f"“{name}” is already something that a model has", ("conditions", name))


def _check_unique(names: list[str], *address: str | int) -> Iterator[Fault]:
    for index, name in enumerate(names):
        if name in names[:index]:
            yield Fault(f"there is already one called “{name}”", (*address, index))


def _check_conditions(book: Book, entry: object, *address: str | int) -> Iterator[Fault]:
    for key in ("gain", "lose", "clear"):
        for condition in getattr(entry, key, ()):
            yield from _unknown(condition, book.conditions, "a condition", *address, key)


def _check_actions(book: Book) -> Iterator[Fault]:
    yield from _check_unique([action.action for action in book.actions], "actions")
    actions = book.actions_by_id
    for index, action in enumerate(book.actions):
        at = "actions", index
        yield from _unknown(action.attack, book.attacks, "an attack", *at, "attack")
        yield from _unknown(action.test, book.tests, "a test", *at, "test")
        yield from _check_conditions(book, action, *at)
        if action.action in known.ORDERS:
            yield Fault(f"“{action.action}” is taken: see `behaviours`, or call it something else", at)
        if action.cost > book.turn.actions:
            yield Fault(f"costs {action.cost}, and `turn` gives only {book.turn.actions}", (*at, "cost"))
        if action.is_charge and action.attack in book.attacks and not book.attacks[action.attack].is_close:
            yield Fault("a move with an attack is a charge, so the attack needs a `reach`", at)
        if action.action == SCENARIO_ACTION:
            if action.move or action.attack or action.test or action.gain or action.clear:
                yield Fault("a scenario says what this does: give it only its cost and its limits", at)
        elif not (action.distance or action.attack or action.gain or action.clear or action.text):
            said = (word for use in uses_in(book) for _, word in use.expression.questions)
            if action.action not in said:
                if get_close_matches(action.action, ["move"]):
                    yield from _unknown(
                        action.action, ["move"], "an action that does anything by itself", *at
                    )
                yield Fault(
                    "does nothing: give it a `move`, an `attack`, a `gain`, a `clear` or a `text`", at
                )
    phases = book.turn.phases
    for index, phase in enumerate(phases):
        for name in phase.actions:
            yield from _unknown(name, actions, "an action", "turn", "phases", index, "actions")
    placed = {SCENARIO_ACTION, *(name for phase in phases for name in phase.actions)}
    if phases and (lost := [name for name in actions if name not in placed]):
        yield Fault(f"no phase has {joined(lost, 'or')}", ("turn", "phases"))
    for name, condition in book.conditions.items():
        for action in condition.bars:
            yield from _unknown(action, actions, "an action", "conditions", name, "bars")


def _check_attacks(book: Book) -> Iterator[Fault]:
    for name, attack in book.attacks.items():
        at, steps = ("attacks", name, "steps"), [step.step for step in attack.steps]
        yield from _check_unique(steps, *at)
        for index, step in enumerate(attack.steps):
            later = [each.step for each in attack.steps[index + 1 :] if each.is_for_each_die]
            for skipped in (
                skipped for critical in step.critical for skipped in (*critical.skip, *critical.through)
            ):
                yield from _unknown(
                    skipped, later, "a later step that each die goes through", *at, index, "critical"
                )
        if attack.scatter and book.turn.activates == "unit":
            yield Fault(
                "is for single models; for units, give the first step `each: caught`", (*at[:2], "scatter")
            )


def _check_effects(book: Book) -> Iterator[Fault]:
    yield from _check_unique([effect.effect for effect in book.effects], "effects")
    for index, effect in enumerate(book.effects):
        yield from _unknown(effect.test, book.tests, "a test", "effects", index, "test")
        yield from _check_conditions(book, effect, "effects", index)
        for key in ("passed", "failed"):
            yield from _check_conditions(book, getattr(effect, key), "effects", index, key)
        for row, result in enumerate(effect.results):
            yield from _check_conditions(book, result, "effects", index, "results", row)
    for key, block in book.behaviours:
        yield from _unknown(getattr(block, "test", None), book.tests, "a test", "behaviours", key, "test")
    if book.behaviours.overwatch and not book.overwatch_action:
        yield Fault("needs an action that shoots, and does not move", ("behaviours", "overwatch"))


def _check_stand_ins(book: Book) -> Iterator[Fault]:
    at = "stand_ins"
    yield from _unknown(book.stand_ins.command, book.tests, "a test", at, "command")
    for stat in book.stand_ins.bystanders:
        yield from _unknown(stat, book.stats, "a stat", at, "bystanders", stat)
    if hit := book.stand_ins.hit:
        yield from _unknown(hit.attack, book.attacks, "an attack", at, "hit", "attack")
        if attack := book.attacks.get(hit.attack):
            steps = [step.step for step in attack.steps]
            yield from _unknown(hit.from_step, steps, f"a step of {hit.attack}", at, "hit", "from_step")
        for stat in hit.weapon:
            yield from _unknown(
                stat, [*book.weapon_stats, "shots"], "a weapon's stat", at, "hit", "weapon", stat
            )


def _faults_in(book: Book) -> Iterator[Fault]:
    if faults := [*_check_defaults(book), *_check_actions(book)]:  # The rest take these on trust.
        yield from faults
        return
    for check in (_check_stats, _check_attacks, _check_effects, _check_stand_ins):
        yield from check(book)
    for use in uses_in(book):
        yield from islice(_check_use(book, use), 1)


def check_references(book: Book) -> None:
    """Every fault is given, since a stat that is taken out leaves one wherever it was named."""
    errors: list[InitErrorDetails] = [
        {"type": "value_error", "loc": address, "input": None, "ctx": {"error": cause}}
        for cause, address in _faults_in(book)
    ]
    if errors:
        raise ValidationError.from_exception_data("Rulebook", errors)


def doubts_about(book: Book) -> Iterator[str]:
    """What is allowed, and can have no effect."""
    steps = [(f"{name}, {step.step}", step) for name, each in book.attacks.items() for step in each.steps]
    for name, check in (*steps, *book.tests.items()):
        faces = {"fails_on": check.fails_on, "passes_on": check.passes_on}.items()
        ons = [("on", int(each.on)) for each in getattr(check, "critical", ()) if each.on.isdecimal()]
        for key, face in (*faces, *ons):
            if face is not None and not any(face in Dice.parse(each.then).totals for each in check.roll):
                dice = joined([each.then for each in check.roll], "or")
                yield f"{name}: `{key}` is {face}, which {dice} never shows."
    used = {action.attack for action in book.actions} | {getattr(book.stand_ins.hit, "attack", None)}
    yield from (f"No action makes the attack “{name}”." for name in book.attacks if name not in used)
