"""Carries an attack out: its dice, any answer to it, the casualties, and the effects that follow."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from battlemap.geometry.ranges import distance
from battlemap.model.game.events import Tag
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.model.rulebooks.expressions import TooManyDice
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.damage import queue_damage, standing
from battlemap.rules.combat.effects import befall, effects_at
from battlemap.rules.combat.hits import burst, pass_on
from battlemap.rules.combat.own_rules import is_for_the_players, measured, settles_a_duel, wounds_reported
from battlemap.rules.combat.parties import (
    Target,
    fellows_of,
    group_of,
    is_in_units,
    key_of,
    title_of,
    troops_among,
)
from battlemap.rules.combat.rolling import Defence, Handful
from battlemap.rules.combat.shock_and_panic import check_for_shock
from battlemap.rules.combat.volleys import Occasion, Volley, volley_of
from battlemap.rules.engine.dispatch import first_answer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.combat import spots
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task

FIGHT = "fight"
"""What special rules are told that a wound was dealt with, in any close combat."""


class Showing(TypedDict):
    """One side's part in an attack, as it is passed from task to task."""

    wounds: dict[str, int]
    """What each of its models had left as the attack began."""
    hits: int
    dice: int
    ones: int | None
    arms: list[list[str]]


class Blows(NamedTuple):
    damage: list[int]
    answered: list[int]
    """What the attacker takes from opposed rolls that it lost."""


def _showing(unit: Sequence[Target]) -> Showing:
    return Showing(wounds={t.id: t.wounds - t.damage for t in unit}, hits=0, dice=0, ones=0, arms=[])


def _how(volley: Volley) -> str:
    return FIGHT if volley.attack.is_close else volley.pools[0].weapon


def _roll(game: Game, volley: Volley, ours: Showing, theirs: Showing) -> Blows:
    """Hits that fall on others than the target, or that stray, are queued here and not returned."""
    firer, attack, blows = volley.firers[0], volley.attack, Blows([], [])
    defence = Defence(volley.pools)
    for pool in volley.pools:
        handful = Handful(game, pool, firer, volley.target)
        dice, rolls = handful.take_up(), list(pool.rolls)
        count = handful.hits = len(dice)
        if rolls and rolls[0].id == attack.steps[0].step and attack.steps[0].is_for_each_die:
            dice = handful.step(rolls.pop(0), dice, is_first=True)
        ours["dice"] += count
        bearers = (model for model in volley.firers if any(arm.name == pool.weapon for arm in model.arms))
        ours["arms"] += [[model.id, pool.weapon] for model in bearers][: bool(handful.hits)]
        ours["ones"] = None if handful.ones is None or ours["ones"] is None else ours["ones"] + handful.ones
        lead = volley.lead._replace(
            weapon=next((arm for arm in firer.arms if arm.name == pool.weapon), volley.lead.weapon)
        )
        is_single_shot = not (attack.is_close or is_in_units(game.state))
        if is_single_shot and attack.scatter and lead.weapon.blast:
            for die in [*dice, *[None] * (count - handful.hits)]:
                burst(game, volley, lead, die)
        elif (
            is_single_shot and dice and (guard := first_answer(Rule.shield_from, game, firer, volley.target))
        ):
            lead = lead._replace(situation=lead.situation._replace(cover="none"))
            pass_on(game, volley, lead, guard, dice)
        else:
            ours["hits"] += handful.hits
            blows.damage.extend(handful.damage(dice, rolls, defence))
        if pool.answer and handful.lost and not volley.target.from_scenario:
            theirs["hits"] += len(handful.lost)
            answer = Handful(game, pool.answer, volley.target, firer)
            blows.answered.extend(answer.damage(handful.lost, pool.answer.rolls[1:]))
        if attack.steps[0].both_ways and not (handful.hits or theirs["hits"]):
            game.note("Nobody is hit")
    return blows


def _strike(game: Game, volley: Volley, what: str, ours: Showing, theirs: Showing) -> Blows:
    if is_in_units(game.state) and is_for_the_players(game.state, volley.victims):
        firer, facts = volley.firers[0], measured(volley, len(ours["wounds"]))
        what = f"Close combat: {title_of(game.state, firer)} strikes" if volley.attack.is_close else what
        if (wounds := wounds_reported(game, what, facts, firer, volley.victims)) is not None:
            return Blows([1] * wounds, [])
    return _roll(game, volley, ours, theirs)


def _measure(
    game: Game, group: Sequence[Model], victims: Sequence[Target], action: Action, weapon: str, why: Occasion
) -> Volley | None:
    """An attack that has been declared goes ahead, even if the players overruled the referee to make it."""
    try:
        is_sure = not is_in_units(game.state) and why != "answer"
        volley = volley_of(game.state, group, victims, action, weapon, why, is_forced=is_sure)
        if volley or why != "plain":
            return volley
        return volley_of(game.state, group, victims, action, weapon, why, is_forced=True)
    except TooManyDice as error:
        raise Refusal(str(error)) from None


def _answer(game: Game, victims: Sequence[Target], group: Sequence[Target], action: Action) -> Volley | None:
    troops = troops_among(victims)
    volley = _measure(game, troops, group, action, "", "answer") if troops and group else None
    return volley if volley and not volley.bar else None


def _announce(game: Game, volley: Volley, what: str, detail: str = "") -> None:
    firer, state = volley.firers[0], game.state
    actor, target = key_of(state, firer), key_of(state, volley.target)
    game.note(what, detail, firer.side, tag=Tag.ATTACK, actor=actor, target=target)


@task("attack")
def attack(
    game: Game, model: str, target: str, action: str, weapon: str = "", place: list[float] | None = None
) -> None:
    """A shot in reaction has a `place`: the x, y and level where its target was seen, or none for a unit."""
    state = game.state
    attacker, token = state.things.get(model), state.things.get(target)
    if not isinstance(attacker, Model) or token is None:
        return
    group, victims = group_of(state, attacker), fellows_of(state, game.token(target))
    if effects_at(state, "before-attacking") or effects_at(state, "before-being-attacked"):
        book = state.scene.book
        tally = {"melee": int(book.attack_of(action).is_close)}
        befall(game, "before-attacking", group, victims[0], tally)
        befall(game, "before-being-attacked", troops_among(victims), attacker, tally)
        game.later(press_on, [m.id for m in group], [t.id for t in victims], action, weapon, place)
    else:
        press_on(game, [m.id for m in group], [t.id for t in victims], action, weapon, place)


@task("press_on")
def press_on(
    game: Game, unit: list[str], targets: list[str], name: str, weapon: str, place: list[float] | None
) -> None:
    state, action = game.state, game.state.scene.book.actions_by_id[name]
    group, victims = troops_among(standing(state, unit)), standing(state, targets)
    if not (group and victims) or state.clock.activation(group[0].id).is_stopped:
        return
    if place:
        victims = [victims[0].model_copy(update={"at": (place[0], place[1]), "level": place[2]})]
    volley = _measure(game, group, victims, action, weapon, "plain" if place is None else "reaction")
    if volley is None:
        game.note(f"{title_of(state, group[0])} has nothing to attack with", side=group[0].side)
        return
    firer, rules, how = volley.firers[0], volley.attack, _how(volley)
    has_run_in = not is_in_units(state) and volley.lead.party.value("charged")
    verb = "shoots at" if not rules.is_close else "charges" if has_run_in else "fights"
    what = f"{title_of(state, firer)} {verb} {title_of(state, volley.target)}"
    away = f"at {spell_length(distance(firer.figure, volley.target.figure))}"
    detail = "" if rules.is_close else away if is_in_units(state) else f"{how}, {away}"
    _announce(game, volley, what, detail)
    if not (rules.is_close or spots(game, firer, volley.target)):
        return
    if not is_in_units(state) and is_for_the_players(state, victims):
        at_risk = [*victims, firer] if rules.is_close and troops_among(victims) else victims
        if settles_a_duel(game, what, measured(volley, 1), firer, at_risk, how):
            return
    ours, theirs = _showing(group), _showing(victims)
    blows = _strike(game, volley, what, ours, theirs)
    if rules.strikes_back == "together" and (answer := _answer(game, victims, group, action)):
        blows.answered.extend(_strike(game, answer, what, theirs, ours).damage)
    queue_damage(game, victims, blows.damage, firer.id, how, rules.spill)
    queue_damage(game, group, blows.answered, volley.target.id, how, rules.spill)
    game.later(strike_back if rules.strikes_back == "survivors" else aftermath, name, ours, theirs)


@task("strike_back")
def strike_back(game: Game, name: str, ours: Showing, theirs: Showing) -> None:
    state, action = game.state, game.state.scene.book.actions_by_id[name]
    group, victims = (standing(state, list(each["wounds"])) for each in (ours, theirs))
    if answer := _answer(game, victims, group, action):
        firer = answer.firers[0]
        what = f"{title_of(state, firer)} strikes back"
        _announce(game, answer, what)
        damage = _strike(game, answer, what, theirs, ours).damage
        queue_damage(game, group, damage, firer.id, _how(answer), answer.attack.spill)
    game.later(aftermath, name, ours, theirs)


def _losses(game: Game, showing: Showing) -> tuple[int, int]:
    """In wounds and in models."""
    left = {t.id: t.wounds - t.damage for t in standing(game.state, list(showing["wounds"]))}
    return max(0, sum(showing["wounds"].values()) - sum(left.values())), len(showing["wounds"]) - len(left)


@task("aftermath")
def aftermath(game: Game, name: str, ours: Showing, theirs: Showing) -> None:
    book = game.state.scene.book
    is_close = book.attack_of(name).is_close
    for own, other in ((theirs, ours), (ours, theirs)):
        if other["hits"] and book.behaviours.shock:
            game.later(check_for_shock, list(own["wounds"]))
        (wounds_lost, models_lost), (wounds_dealt, models_killed) = _losses(game, own), _losses(game, other)
        tally = {
            "melee": int(is_close),
            "hits_scored": own["hits"],
            "hits_taken": other["hits"],
            "dice": own["dice"],
            "ones": own["ones"],
            "wounds_dealt": wounds_dealt,
            "wounds_lost": wounds_lost,
            "models_killed": models_killed,
            "models_lost": models_lost,
        }
        group = troops_among(standing(game.state, list(own["wounds"])))
        enemy = game.token(next(iter(other["wounds"])))
        befall(
            game,
            "after-attacking" if own is ours else "after-being-attacked",
            group,
            enemy,
            tally,
            ours["arms"],
        )
