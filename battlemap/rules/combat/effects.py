"""What a rulebook does to a unit at set moments, and how its conditions wear off."""

from collections.abc import Mapping, Sequence
from functools import cache

from battlemap.model.english import counted, words
from battlemap.model.game.events import Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.effects import Effect, Outcome, When
from battlemap.model.rulebooks.expressions import Expression, Scope, Thrower
from battlemap.model.rulebooks.parties import Armament
from battlemap.model.rulebooks.pools import BARE_HANDS
from battlemap.rules.combat.checks import passes
from battlemap.rules.combat.damage import queue_damage
from battlemap.rules.combat.fleeing import flee
from battlemap.rules.combat.parties import Target, key_of, party_of, scope_of, title_of, troops_among
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import finish_activation
from battlemap.rules.play.harm import MOST_OF_A_CONDITION, kill, shift_condition, withdraw
from battlemap.rules.table.conditions import has_withdrawn
from battlemap.rules.units.squad import ids_of, note_squad

Tally = Mapping[str, int | None]
"""The names that an effect knows about an attack. `ones` is None if real dice were rolled."""
Arms = Sequence[Sequence[str]]
"""The weapons of an attack, each as the id of a model that has it and its name."""


def effects_at(state: State, moment: When) -> list[Effect]:
    return [each for each in state.scene.book.effects if moment in each.at] if state.clock.quick_rules else []


def befall(
    game: Game,
    moment: When,
    group: Sequence[Model],
    enemy: Target | None = None,
    tally: Tally | None = None,
    arms: Arms = (),
) -> None:
    """Queues each effect of that moment. One may change whether the next applies."""
    for effect in effects_at(game.state, moment) if group else ():
        game.later(
            take_effect, effect.effect, ids_of(group), enemy.id if enemy else "", dict(tally or {}), arms
        )


def _scopes(
    game: Game, effect: Effect, group: Sequence[Model], enemy: str, tally: Tally, arms: Arms
) -> list[Scope]:
    state = game.state

    @cache
    def ones() -> int:
        """Asked for only if the effect gets as far as needing it."""
        asking = Purpose("ones", f"{effect.title}, for {title_of(state, group[0])}", group[0].side)
        most = tally.get("dice") or 1
        return (
            game.typed_count("d6", most, asking, "How many 1s did it roll in the attack’s first step?") or 0
        )

    known: dict[str, object] = {name: ones if value is None else value for name, value in tally.items()}
    known |= {"round": game.turn} | ({"enemy": party_of(state, game.token(enemy))} if enemy else {})
    bearers = ((game.token(key), name) for key, name in arms)
    weapons = [arm for each, name in bearers for arm in getattr(each, "arms", ()) if arm.name == name]
    return [
        known | {"model": party, "weapon": Armament(state.scene.book, weapon)}
        for party in (party_of(state, model) for model in group)
        for weapon in weapons or [BARE_HANDS]
    ]


@task("take_effect")
def take_effect(game: Game, name: str, unit: list[str], enemy: str, tally: Tally, arms: Arms = ()) -> None:
    effect = next(each for each in game.state.scene.book.effects if each.effect == name)
    tokens = (game.state.things.get(key) or game.state.aside.get(key) for key in unit)
    group = [each for each in tokens if isinstance(each, Model) and each.state in ("table", "reserve")]
    scopes = _scopes(game, effect, group, enemy, tally, arms)
    if not (scope := next((each for each in scopes if effect.when.holds(each)), None)):
        return
    outcomes: list[Outcome | None] = [effect]
    if effect.test:
        has_passed = passes(game, group, effect.test, name, f"for {words(name)}", of_nerve=True)
        outcomes.append(effect.passed if has_passed else effect.failed)
    if effect.roll:
        total = effect.roll.whole(scope, _thrower(game, effect, group[0]))
        rows = (row for row in effect.results[:-1] if row.up_to is not None and total <= row.up_to)
        outcomes.append(next(rows, effect.results[-1]))
    for outcome in filter(None, outcomes):
        _carry_out(game, effect, outcome, group, scope)


def _thrower(game: Game, effect: Effect, model: Model) -> Thrower:
    title, key = title_of(game.state, model), key_of(game.state, model)
    purpose = Purpose(effect.effect, f"{effect.title}, for {title}", model.side, key)
    return lambda dice: game.throw(str(dice), purpose)


def _carry_out(game: Game, effect: Effect, outcome: Outcome, group: Sequence[Model], scope: Scope) -> None:
    first, state = group[0], game.state
    title, key = title_of(state, first), key_of(state, first)

    def tell(what: str, tag: str = effect.effect) -> None:
        game.note(what, effect.title, first.side, actor=key, tag=tag)

    throw = _thrower(game, effect, first)

    def amount(expression: Expression | None) -> int:
        return max(0, expression.whole(scope, throw)) if expression else 0

    count = amount(outcome.count) if outcome.gain or outcome.lose else 0
    for names, by in ((outcome.clear, -MOST_OF_A_CONDITION), (outcome.lose, -count), (outcome.gain, count)):
        for name in names:
            shift_condition(game, group, name, by)
    here = [game.model(model) for model in group if model.id in game.state.things]
    if healed := amount(outcome.heal):
        for model in (model for model in here if model.damage):
            text = f"{model.title} recovers {counted(min(healed, model.damage), 'wound')}"
            game.change(model, text, effect.title, damage=max(0, model.damage - healed))
    if here and (wounds := amount(outcome.wounds)):
        tell(f"{title} takes {counted(wounds, 'wound')}")
        queue_damage(game, here, [wounds], "", effect.title, spills=True)
    if here and outcome.flee:
        flee(game, here, outcome.flee.value(scope, throw))
    if here and outcome.rout:
        if "last-wound" in effect.at:
            tell(f"{first.title} is out of action", Tag.LOSSES)
        else:
            tell(f"{title} is routed", Tag.ROUTED)
        for model in here:
            kill(game, game.model(model), verb="")
    if outcome.stop and game.state.clock.stage == "play":
        tell(f"{title} can do nothing more this turn")
        _stop(game, group)
    if lost := outcome.lose_actions:
        tell(f"{title} loses {counted(lost, 'action')}")
        clock = game.state.clock
        note_squad(game, {m.id: {"lost": clock.activation(m.id).lost + lost} for m in group})
    if outcome.withdraw and not has_withdrawn(game.state, first.side):
        withdraw(game, first.side)
    if outcome.say:
        game.later(remind, f"{effect.title}: {title}", outcome.say, ids_of(here), first.id)


def _stop(game: Game, group: Sequence[Model]) -> None:
    clock = game.state.clock
    stopped = {model.id: clock.activation(model.id).but(is_stopped=True, part=clock.part) for model in group}
    game.set_clock(activations={key: done.model_dump(exclude_defaults=True) for key, done in stopped.items()})
    if stopped.keys() >= {key for key in clock.acting if key in game.state.things} and clock.acting:
        finish_activation(game)


@task("remind")
def remind(game: Game, what: str, text: str, about: list[str], model: str) -> None:
    """A rule that is only text. It waits for a person, if one is playing."""
    side = game.token(model).side
    game.show_a_person(side, what, text, about)
    game.note(what, text, side)


def is_spared(game: Game, token: Target) -> bool:
    """From its last wound, by effects that take the place of that. They are queued."""
    state, effects = game.state, effects_at(game.state, "last-wound")
    if not effects or token.wounds - token.damage > 1 or not (troops := troops_among([token])):
        return False
    if is_kept := any(effect.when.holds(scope_of(state, token)) for effect in effects):
        befall(game, "last-wound", troops)
    return is_kept


def wear_off(game: Game, group: Sequence[Model], *spans: str) -> None:
    """Takes off the conditions that last so long."""
    conditions = game.state.scene.book.conditions
    for name in dict.fromkeys(mark for model in group for mark in model.marks):
        if name in conditions and conditions[name].lasts in spans and game.state.clock.quick_rules:
            shift_condition(game, group, name, -MOST_OF_A_CONDITION, is_told=False)
