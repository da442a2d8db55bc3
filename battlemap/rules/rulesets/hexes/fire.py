"""Fire from hex to hex, with its exact odds."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import comb

from battlemap.geometry.hexes import hex_distance
from battlemap.model.dice import Dice
from battlemap.model.english import counted, joined
from battlemap.model.forces.force import Weapon
from battlemap.model.game.events import Reading, Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.hexmap import hex_name
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.counters import (
    marines_in,
    readiness,
    set_ammo,
    standing_of,
    take_hits,
    unless_active,
)
from battlemap.rules.rulesets.hexes.movement import full_move, spell_points
from battlemap.rules.rulesets.hexes.rolls import faces


def chance_to_hit(dice: int, needed: int) -> float:
    """Of one hit or more."""
    return 1 - ((needed - 1) / 6) ** dice


@cache
def chance_to_run_dry(dice: int, needed: int) -> float:
    """Of more 1s than hits."""
    hit, blank = 7 - needed, needed - 2
    ways: int = sum(
        comb(dice, ones) * comb(dice - ones, hits) * hit**hits * blank ** (dice - ones - hits)
        for ones in range(dice + 1)
        for hits in range(min(ones, dice - ones + 1))
    )
    return ways / float(6**dice)


def _dice_for(state: State, model: Model, shots: int) -> int:
    return shots - (shots > 1 and readiness(state, model) == "stunned")


def dice_of(state: State, model: Model, weapon: Weapon) -> list[tuple[int, float]]:
    """Each number of dice that it may fire, with its chance."""
    return [(_dice_for(state, model, shots), chance) for shots, chance in weapon.shot_chances.items()]


def spell_dice(shots: int | str) -> str:
    return counted(shots, "die", "dice") if isinstance(shots, int) else f"{shots} dice"


def _objection_to_firing(state: State, model: Model) -> str:
    done, half = state.clock.activation(model.id), full_move(state, model) / 2
    if readiness(state, model) == "paralyzed":
        return unless_active(state, model)
    if not standing_of(state, model).has_ammo:
        return f"{model.title} is out of ammo"
    if done.has_acted:
        return f"{model.title} has used its action"
    if done.moved > half:
        return f"{model.title} has spent more than half a move ({spell_points(half)}), and cannot fire"
    return ""


def _objection_to_shot(state: State, model: Model, target: Model, weapon: Weapon) -> str:
    board = board_of(state)
    here, there = board.hex_of(model), board.hex_of(target)
    if (apart := hex_distance(here, there)) > weapon.range:
        return f"{target.title} is {apart} hexes away, and the range is {weapon.range:g}"
    if blockers := board.blockers(here, there):
        ground = [f"the {board.map.terrain(of)} in {hex_name(of)}" for of in blockers]
        return f"Sight of {target.title} is blocked by {joined(ground)}"
    return ""


def shots_of(state: State, model: Model, target: str = "") -> Iterator[Strike]:
    """On that target, or on every enemy in range and sight."""
    board, standing = board_of(state), standing_of(state, model)
    for enemy in (each for each in state.enemies_of(model) if target in ("", each.id)):
        for weapon in model.arms:
            blocked = _objection_to_shot(state, model, enemy, weapon)
            if blocked and not target:
                continue
            there, dice = board.hex_of(enemy), dice_of(state, model, weapon)
            needed = board.to_hit(there)
            thrown = spell_dice(weapon.shots if dice[1:] else dice[0][0])
            is_fewer = dice[-1][0] < max(weapon.shot_chances)
            working = [
                thrown + (" (one fewer while Stunned)" if is_fewer else ""),
                f"Each hits on {needed}+" + (" (in cover)" if there in board.cover else ""),
            ]
            if standing.is_marine:
                dry = sum(chance * chance_to_run_dry(count, needed) for count, chance in dice)
                working.append(f"{dry:.0%} to run out of ammo")
            objection = _objection_to_firing(state, model) or blocked
            label = f"Fire {thrown} at {needed}+"
            yield Strike(
                enemy.id,
                weapon.name,
                label,
                fire_on_hex,
                sum(chance * chance_to_hit(count, needed) for count, chance in dice),
                tuple(working),
                objection,
            )


@task("fire_on_hex")
def fire_on_hex(game: Game, firer: str, target: str, how: str) -> None:
    model, enemy = game.state.things.get(firer), game.state.things.get(target)
    if not (isinstance(model, Model) and isinstance(enemy, Model)):
        return
    what = f"{model.title} fires at {enemy.title}"
    weapon = next(arm for arm in model.arms if arm.name == how)
    game.note("", tag=Tag.ATTACK, actor=firer, target=target)
    told = None if game.state.clock.quick_rules else _reported(game, model, enemy, what)
    hits, is_dry = told or _rolled(game, model, enemy, weapon, what)
    take_hits(game, enemy, hits)
    if is_dry and standing_of(game.state, model).is_marine:
        set_ammo(game, model, False)
    if hits:
        game.tell_rules(Rule.harmed, target, firer)


def _spell_hits(hits: int) -> str:
    return counted(hits, "hit") if hits else "no hits"


def _rolled(game: Game, model: Model, enemy: Model, weapon: Weapon, what: str) -> tuple[int, bool]:
    board = board_of(game.state)
    needed = board.to_hit(board.hex_of(enemy))
    needs = f"each hits on {needed} or more"
    if isinstance(shots := weapon.shots, str):
        text, side = f"{model.title} rolls for its dice", marines_in(game.state)
        shots = game.throw(shots, Purpose("shots", text, side, model.id, enemy.id), outcome=spell_dice)
    if not shots:
        game.note(f"{what}: no hits", "It has no dice", model.side, actor=model.id, target=enemy.id)
        return 0, False
    dice = Dice((6,) * _dice_for(game.state, model, shots))

    def read(thrown: Sequence[int]) -> Reading:
        grades = tuple(int(face >= needed) for face in thrown)
        return Reading(name="Fire", needs=f"{needed}+", result=_spell_hits(sum(grades)), grades=grades)

    rolled = faces(game, dice, Purpose("fire", what, model.side, model.id, enemy.id), needs, read)
    hits = sum(face >= needed for face in rolled)
    game.note(
        f"{what}: {_spell_hits(hits)}",
        f"{', '.join(map(str, rolled))}; {needs}",
        model.side,
        actor=model.id,
        target=enemy.id,
    )
    return hits, rolled.count(1) > hits


def _reported(game: Game, model: Model, enemy: Model, what: str) -> tuple[int, bool] | None:
    """By own rules. None if the players would rather have it rolled."""
    choices = {"0": "No effect"}
    for hits in range(1, enemy.wounds - enemy.damage):
        word = readiness(game.state, enemy.but(damage=enemy.damage + hits))
        choices[str(hits)] = _spell_hits(hits) if word == "active" else f"It is {word.capitalize()}"
    choices[str(enemy.wounds - enemy.damage)] = "It is eliminated"
    if model.side == marines_in(game.state):
        choices |= {f"{hits}-dry": f"{label}; firer out of ammo" for hits, label in choices.items()}
    choices["roll"] = "Roll it by the house rules"
    detail = "Resolve it by your own rules, and say what came of it."
    reply = game.choose(
        marines_in(game.state), what, choices, detail, default="roll", about=(model.id, enemy.id)
    )
    if reply == "roll":
        return None
    game.note(what, f"By your own rules: {choices[reply]}", model.side, actor=model.id, target=enemy.id)
    return int(reply.removesuffix("-dry")), reply.endswith("-dry")
