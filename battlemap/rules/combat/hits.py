"""Hits that no longer need aiming: under a blast, on a bodyguard, or dealt by the scenario."""

from dataclasses import replace
from typing import Any

import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, polar
from battlemap.geometry.ranges import is_within
from battlemap.model.dice import Dice
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.game.events import Reading
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_HEIGHT, spell_length
from battlemap.model.rulebooks.parties import Party, Situation, attack_scope
from battlemap.model.rulebooks.pools import Attacker, Pool, pool_of
from battlemap.rules.combat.damage import queue_damage
from battlemap.rules.combat.parties import Target, party_of
from battlemap.rules.combat.rolling import Die, Handful
from battlemap.rules.combat.shock_and_panic import check_for_shock
from battlemap.rules.combat.volleys import Volley, protection, sees, shelter_of
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.harm import hit


def _land(game: Game, pool: Pool, token: Target, dice: list[Die], by: Target | None, how: str) -> None:
    damage = Handful(game, pool, by, token, "" if by else how).damage(dice, pool.rolls)
    queue_damage(game, [token], damage, by.id if by else "", how, pool.spill)
    game.later(check_for_shock, [token.id])


def pass_on(game: Game, volley: Volley, attacker: Attacker, token: Target, dice: list[Die]) -> None:
    """Queues dice that have passed the first step, for whoever they have come to fall on."""
    kept = [[sorted(die.skip), *die[1:]] for die in dice]
    weapon, situation = attacker.weapon.name, list(attacker.situation)
    game.later(land_hits, volley.firers[0].id, token.id, volley.action.action, weapon, situation, kept)


@task("land_hits")
def land_hits(
    game: Game, model: str, target: str, action: str, weapon: str, situation: list[Any], dice: list[list[Any]]
) -> None:
    state, firer, token = game.state, game.token(model), game.token(target)
    if isinstance(firer, Model) and token.state == "table":
        book, arm = state.scene.book, next(arm for arm in firer.arms if arm.name == weapon)
        attacker = Attacker(party_of(state, firer, action), arm, Situation(*situation))
        pool = pool_of(book.attack_of(action), attacker, party_of(state, token), 1)
        _land(game, pool, token, [Die(frozenset(skip), *rest) for skip, *rest in dice], firer, weapon)


def under_blast(state: State, at: Point, weapon: Weapon) -> list[Target]:
    tokens = (thing for thing in state.things.values() if isinstance(thing, Model | Marker) and thing.wounds)
    return [token for token in tokens if is_within(token.figure, shapely.Point(at), weapon.blast / 2)]


def _strayed(game: Game, volley: Volley, attacker: Attacker) -> Point:
    firer, scatter = volley.firers[0], volley.attack.scatter

    scope = attack_scope(attacker.party, party_of(game.state, volley.target), *attacker[1:])
    thrown: list[int] = []

    def distance(total: int) -> str:
        """Nothing, while there are more dice to come."""
        inches = scatter.value_after(scope, (*thrown, total)) if scatter else None
        return "" if inches is None else f"so {spell_length(inches)}"

    def throw(dice: Dice) -> int:
        purpose = Purpose("blast-scatter", "The blast scatters", firer.side, firer.id)
        needs, row = f"it goes {scatter} inches", Reading(name="Blast scatters")
        thrown.append(game.throw(str(dice), purpose, needs=needs, outcome=distance, shown_as=row))
        return thrown[-1]

    angle = game.throw(
        "direction", Purpose("blast-direction", "The way that the blast scatters", firer.side, firer.id)
    )
    return polar(volley.target.at, angle, scatter.value(scope, throw) if scatter else 0)


def burst(game: Game, volley: Volley, attacker: Attacker, die: Die | None) -> None:
    """One blast from a single model. With no die it has missed, and strays."""
    firer, target, weapon = volley.firers[0], volley.target, attacker.weapon
    at = target.at if die else _strayed(game, volley, attacker)
    point = Figure(Base("round", 0.1, 0.1), at, height=TROOPER_HEIGHT, level=target.level)
    centre = game.state.scene.field.standing(point)
    state = replace(game.state, things={**game.state.things, target.id: target})
    near = [t for t in under_blast(state, at, weapon) if abs(t.level - centre.level) <= weapon.blast / 2]
    exposed = sees(state, [centre], [token.figure for token in near])[0]
    caught = [
        token
        for token, is_exposed in zip(near, exposed, strict=True)
        if is_exposed and (isinstance(token, Marker) or token.id == target.id or not protection(state, token))
    ]
    game.note(f"The blast catches {len(caught) or 'nobody'}", ", ".join(t.title for t in caught)[:2000])
    for token in caught:
        situation = attacker.situation._replace(**shelter_of(state, firer.figure, token)._asdict())
        pass_on(game, volley, attacker._replace(situation=situation), token, [die or Die()])


def starts_again(game: Game) -> bool:
    """Whether the task holds dice that an earlier release asked for in another order. The log says so."""
    if game.has_older_replies:
        game.note("The attack starts again", "It was saved half rolled, by an earlier version")
    return game.has_older_replies


@task("take_hits")
def take_hits(
    game: Game, target: str, hits: int, strength: int, save: int | None, attacker: str = "", how: str = ""
) -> None:
    """Of a Strength that a scenario gives, with any save on a d10, by the rulebook's stand-in."""
    token, book = game.token(target), game.state.scene.book
    if token.state != "table":
        return
    if starts_again(game):
        game.later(take_hits, target, hits, strength, save, attacker, how)
        return
    if not (stand_in := book.stand_ins.hit):
        for _ in range(hits):
            game.later(hit, target, strength, how or "the scenario")
        return
    attack = book.attacks[stand_in.attack]
    purpose = Purpose("hit-strength", f"The hit on {token.title}", token.side, target)
    stats = {
        name: each.whole({"strength": strength}, lambda dice: game.throw(str(dice), purpose))
        for name, each in stand_in.weapon.items()
    }
    count = hits * max(0, stats.pop("shots", 1))
    situation = Situation(cover="fortified" if save else "none", fortified_save=save or 0, round=game.turn)
    source = Attacker(Party(book, Profile(name="Hit")), Weapon(name="Hit", statline=stats), situation)
    first_step = [step.step for step in attack.steps].index(stand_in.from_step) if stand_in.from_step else 0
    by = game.token(attacker) if attacker else None
    pool = pool_of(attack, source, party_of(game.state, token), first_step)
    _land(game, pool, token, [Die()] * count, by, how)
