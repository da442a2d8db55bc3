"""An attack measured on the table: who can take part, from how far, into what cover, and with which dice."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal, get_args

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.ranges import distance, is_within
from battlemap.geometry.terrain_parts import Cover
from battlemap.model.battlefield import Battlefield
from battlemap.model.forces.force import Weapon
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.rulebooks.attacks import AttackRules
from battlemap.model.rulebooks.odds import Odds, odds_of
from battlemap.model.rulebooks.parties import Party, Situation, defender_among
from battlemap.model.rulebooks.pools import Attacker, Pool, gathered, usable_weapons
from battlemap.model.rulebooks.turns import Action
from battlemap.model.rulebooks.volleys import bar_to, pools_by
from battlemap.rules.combat.parties import Target, party_of
from battlemap.rules.engine.attempts import Harming
from battlemap.rules.engine.dispatch import refined
from battlemap.rules.engine.hooks.combat import Shelter
from battlemap.rules.engine.hooks.turn import objection_to, sight_limit
from battlemap.rules.engine.rule import Rule
from battlemap.rules.table.conditions import is_in_reach

Occasion = Literal["plain", "reaction", "answer", "charge"]
"""In a `charge`, that has yet to be made, every model is taken to get into the fight."""
VIEWERS_KEPT = 1000


def targets_of(state: State, model: Model) -> list[Target]:
    """Enemies, and any marker that can be hurt and is not its own side's."""
    tokens = (thing for thing in state.things.values() if isinstance(thing, Model | Marker))
    return [token for token in tokens if token.wounds and token.side != model.side]


def protection(state: State, token: Target) -> str:
    return objection_to(state, Harming(token))


@lru_cache(maxsize=4)
def _verdicts(field: Battlefield, limit: float | None, arc: float | None) -> dict[Figure, dict[Figure, bool]]:
    """By viewer and target. Only terrain blocks, so they hold for as long as the two stand still."""
    return defaultdict(dict)


def sees(
    state: State, viewers: Sequence[Figure], targets: Sequence[Figure], arc: float | None = None
) -> list[list[bool]]:
    """A row for each viewer. Without an `arc`, they look all round."""
    field, limit = state.scene.field, sight_limit(state)
    if len(verdicts := _verdicts(field, limit, arc)) > VIEWERS_KEPT:
        verdicts.clear()
    rows = [verdicts[viewer] for viewer in viewers]
    if new := [target for target in targets if not all(target in row for row in rows)]:
        found = field.sightlines.in_sight(viewers, new, max_range=limit, front_arc=arc)
        for row, answers in zip(rows, found.tolist(), strict=True):
            row.update(zip(new, answers, strict=True))
    return [[row[target] for target in targets] for row in rows]


def shelter_of(state: State, firer: Figure, target: Target) -> Shelter:
    part = state.scene.field.sightlines.shelter(firer, target.figure, state.scene.book.cover_by_touch)
    return refined(Rule.shelter, state, Shelter(part.cover if part else "none"), target)


def _unit_shelter(state: State, firer: Figure, seen: Sequence[Target]) -> Shelter:
    shelters = sorted(
        (shelter_of(state, firer, each) for each in seen),
        key=lambda each: (-get_args(Cover).index(each.cover), each.fortified_save),
    )
    count = len(shelters)
    return shelters[
        {"half": (count - 1) // 2, "most": count // 2, "all": -1}[state.scene.book.units.in_cover]
    ]


def in_falling_order(unit: Sequence[Target]) -> list[Target]:
    """The wounded first, then the cheapest, from the outside in."""
    middle = [sum(token.at[axis] for token in unit) / len(unit) for axis in (0, 1)] if unit else []
    return sorted(unit, key=lambda t: (not t.damage, getattr(t, "cost", 0), -math.dist(t.at, middle)))


def defender_of(state: State, unit: Sequence[Target]) -> Party:
    models = [token for token in unit if isinstance(token, Model)]
    return party_of(state, unit[defender_among(state.scene.book, models) if unit[1:] else 0])


@dataclass(frozen=True)
class Volley:
    action: Action
    attack: AttackRules
    firers: Sequence[Model]
    """Those that add dice, the nearest first."""
    target: Target
    """The nearest that the first of them can attack."""
    victims: Sequence[Target]
    pools: tuple[Pool, ...]
    lead: Attacker
    """The first firer's part."""
    bar: str
    """Why the rulebook forbids it, in words that follow the target's name."""

    @cached_property
    def odds(self) -> Odds:
        return odds_against(self.pools, self.victims)


def odds_against(pools: tuple[Pool, ...], victims: Sequence[Target]) -> Odds:
    return odds_of(pools, tuple(max(1, token.wounds - token.damage) for token in in_falling_order(victims)))


def _in_the_fight(
    attack: AttackRules, group: Sequence[Model], victims: Sequence[Target], is_forced: bool
) -> list[tuple[Model, Sequence[Target]]]:
    def is_near(model: Model, inches: float) -> bool:
        return any(is_in_reach(model, victim, inches) for victim in victims)

    if not (is_forced or any(is_near(model, attack.reach or 0) for model in group)):
        return []
    within = None if is_forced else attack.fighters_within
    return [(m, victims) for m in group if within is None or is_near(m, max(within, attack.reach or 0))]


def _in_sight(
    state: State, group: Sequence[Model], victims: Sequence[Target], is_forced: bool
) -> list[tuple[Model, Sequence[Target]]]:
    armed = [model for model in group if model.reach]
    if is_forced:
        return [(model, victims) for model in armed]
    near = [m for m in armed if any(is_in_reach(m, victim, m.reach) for victim in victims)]
    rows = sees(state, [model.figure for model in near], [victim.figure for victim in victims])
    seen = ([victim for victim, is_seen in zip(victims, row, strict=True) if is_seen] for row in rows)
    return [(model, each) for model, each in zip(near, seen, strict=True) if each]


def volley_of(
    state: State,
    group: Sequence[Model],
    victims: Sequence[Target],
    action: Action,
    weapon: str = "",
    occasion: Occasion = "plain",
    *,
    is_forced: bool = False,
) -> Volley | None:
    """None if nobody can attack. If it `is_forced`, range and sight are taken on trust.

    Raises `TooManyDice` past a limit.
    """
    attack, is_forced = state.scene.book.attack_of(action.action), is_forced or occasion == "charge"
    parties = {model.id: party_of(state, model, action.action * (occasion != "answer")) for model in group}
    able = [
        model
        for model in sorted(group, key=lambda model: model.number)
        if occasion == "answer" or action.when.holds({"model": parties[model.id], "round": state.clock.turn})
    ]
    sights = (
        _in_the_fight(attack, able, victims, is_forced)
        if attack.is_close
        else _in_sight(state, able, victims, is_forced)
    )
    lines = []
    for model, seen in sights:
        inches, index = min((distance(model.figure, each.figure), n) for n, each in enumerate(seen))
        reach = next((arm.range for arm in model.arms if arm.name == weapon), model.reach)
        inches = 0 if occasion == "charge" else min(inches, reach) if is_forced and reach else inches
        if usable_weapons(attack, model, inches):
            lines.append((inches, model, seen[index]))
    if not lines:
        return None
    least, first, target = min(lines, key=lambda line: line[0])
    in_view = [*{victim.id: victim for _, seen in sights for victim in seen}.values()]
    shelter = Shelter() if attack.is_close else _unit_shelter(state, first.figure, in_view)
    defender = defender_of(state, victims)

    def caught(arm: Weapon) -> int:
        return sum(is_within(victim.figure, shapely.Point(target.at), arm.blast / 2) for victim in victims)

    shares: list[tuple[Model, Attacker, str, list[Pool]]] = []
    for inches, model, nearest in sorted(lines, key=lambda line: line[1] is not first):
        situation = Situation(
            inches,
            least,
            model.level - nearest.level,
            *shelter,
            reaction=occasion == "reaction",
            striking_back=occasion == "answer",
            round=state.clock.turn,
        )
        party = parties[model.id]
        party = replace(party, charged=True) if occasion == "charge" else party
        if pools := pools_by(attack, party, defender, situation, weapon, caught):
            arms = usable_weapons(attack, model, inches)
            attacker = Attacker(
                party, next((a for a in arms if a.name == pools[0].weapon), arms[0]), situation
            )
            shares.append((model, attacker, bar_to(attack, attacker, defender), pools))
    shares = [share for share in shares if not share[2]] or shares
    if not (pools_in_all := gathered(attack, (pool for share in shares for pool in share[3]))):
        return None
    return Volley(
        action, attack, [share[0] for share in shares], target, victims, pools_in_all, *shares[0][1:3]
    )
