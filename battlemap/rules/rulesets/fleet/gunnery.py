"""Arcs, range bands, sight and damage.

For other rules:

- `fire_at(game, side, dice, target, purpose)` fires attack dice at a model, and does the damage.
- `volleys_at(state, models, token)` says what bears on any model or marker, and `use_up` spends a volley.
- `gunfire(state, model, token, dr, cr, task)` is a `Strike` for `further_strikes`, with its odds. Its task
  calls `salvo`, which spends the guns and rolls them, by whichever rules are in use, and harms nothing.
- `damage(game, token, points, side, attacker)` takes hull points, and `HARMED_BY` says who last did.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import STEP, bearing
from battlemap.geometry.ranges import distance
from battlemap.model.battlefield import Battlefield
from battlemap.model.english import counted
from battlemap.model.forces.force import BANDS, Arc
from battlemap.model.forces.ships import BAND, SECTORS, band_of, element_of, guns_of, ship_of
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.reported_results import is_by_own_rules, players_word
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.harm import kill
from battlemap.rules.rulesets.fleet.courses import swing
from battlemap.rules.rulesets.fleet.dice import roll_attack
from battlemap.rules.rulesets.fleet.odds import damage_odds, volley_odds
from battlemap.rules.rulesets.fleet.squadrons import actor_of, doing, name_of, squadron_of, use_up, used_by
from battlemap.rules.table.conditions import HARMED_BY

FIRE = "fire"
LONGEST_RANGE = BAND * BANDS


@dataclass(frozen=True)
class Battery:
    """A squadron's guns of one name that bear on a target. Their dice are rolled together."""

    gun: str
    firers: tuple[Model, ...]
    dice: int
    bands: tuple[int, ...]


def bears(firer: Figure, arc: Arc, target: Figure) -> bool:
    """Whether any of the target lies in the arc, which spreads from the firer's centre."""
    ahead = bearing(firer.at, target.at)
    if _is_in_arc(firer, arc, ahead, 0):
        return True
    if target.base.is_round:
        half = math.degrees(math.asin(target.radius / max(target.radius, math.dist(firer.at, target.at))))
        left, right = half, -half
    else:
        corners = [swing(ahead, bearing(firer.at, corner)) for corner in target.rim.tolist()]
        left, right = max(corners), min(corners)
    return _is_in_arc(firer, arc, ahead + (left + right) / 2, (left - right) / 2)


def _is_in_arc(firer: Figure, arc: Arc, middle: float, half: float) -> bool:
    return any(abs(swing(firer.facing + to, middle)) <= half + spread + 1e-6 for to, spread in SECTORS[arc])


def is_aloft(token: Model | Marker) -> bool:
    """Flyers, whatever is on high ground, and the scenario's towers see over terrain and are seen over it."""
    return isinstance(token, Marker) or token.level > STEP or element_of(token) == "flyer"


def sees(state: State, firer: Model, target: Model | Marker) -> bool:
    return is_aloft(firer) or is_aloft(target) or _is_in_sight(state.scene.field, firer.figure, target.figure)


@lru_cache(maxsize=256)
def _is_in_sight(field: Battlefield, firer: Figure, target: Figure) -> bool:
    line = shapely.linestrings([firer.at, target.at])
    crossed = (
        part.sight != "clear" and part.outline.intersects(line) for part in field.levels.touching(line)
    )
    return not any(crossed) or bool(field.sightlines.in_sight([firer], [target]).any())


def volleys_at(state: State, models: Iterable[Model], target: Model | Marker) -> list[Battery]:
    """From those models' guns that have yet to fire this turn, the heaviest first."""
    mark, shares = target.figure, dict[str, list[tuple[Model, int, int]]]()
    for model in models:
        hull, used = model.figure, used_by(state, model)
        band = band_of(distance(hull, mark))
        ready = (gun for gun in guns_of(model) if gun.name not in used and gun.dice_in(band, model.damage))
        guns = [gun for gun in ready if bears(hull, gun.arc, mark)]
        for gun in guns if guns and sees(state, model, target) else ():
            shares.setdefault(gun.name, []).append((model, gun.dice_in(band, model.damage), band))
    volleys = []
    for name, share in shares.items():
        firers, dice, bands = zip(*share, strict=True)
        volleys.append(Battery(name, firers, sum(dice), tuple(sorted({*bands}))))
    return sorted(volleys, key=lambda volley: -volley.dice)


def why_no_shot(state: State, model: Model, target: Model | Marker) -> str:
    inches = distance(model.figure, target.figure)
    ready = [gun for gun in guns_of(model) if gun.name not in used_by(state, model)]
    in_range = [gun for gun in ready if gun.dice_in(band_of(inches), model.damage)]
    if not ready:
        return f"{model.title} has {'fired all its' if guns_of(model) else 'no'} guns"
    if not in_range:
        return f"No gun that {model.title} has left has any dice at {spell_length(inches)}"
    if not any(bears(model.figure, gun.arc, target.figure) for gun in in_range):
        return f"{target.title} is outside the arcs of the guns that {model.title} has left"
    return f"{model.title} cannot see {target.title}"


def hull_left(token: Model | Marker) -> int:
    return token.wounds - token.damage


def _bands(volley: Battery) -> str:
    return f"band {'–'.join(map(str, sorted({volley.bands[0], volley.bands[-1]})))}"


def gunfire(
    state: State, model: Model, target: Model | Marker, dr: int, cr: int, work: Callable[..., None]
) -> Strike:
    """The fire of the model's whole squadron. It has an objection if no gun bears."""
    volleys, hull = volleys_at(state, squadron_of(state, model), target), hull_left(target)
    if not state.clock.quick_rules and model.side not in state.clock.computers:
        inches = distance(model.figure, target.figure)
        where = f"{spell_length(inches)}: range band {band_of(inches)}"
        too_far = (
            f"{target.title} is beyond the last range band" if band_of(inches) > BANDS and not volleys else ""
        )
        return Strike(target.id, FIRE, "Fire", work, working=(where,), objection=too_far)
    if not volleys:
        return Strike(target.id, FIRE, "Fire", work, objection=why_no_shot(state, model, target))
    odds = damage_odds(tuple(volley.dice for volley in volleys), dr, cr, max(1, hull))
    working = [f"{dr} hits cost 1 HP, and {cr} cost 2"]
    for volley in volleys:
        miss, _, two = volley_odds(volley.dice, dr, cr)
        dice = counted(volley.dice, "die", "dice")
        working.append(f"{volley.gun}, {_bands(volley)}: {dice}, DR {1 - miss:.0%}, CR {two:.0%}")
    if hull > 0:
        mean = sum(lost * chance for lost, chance in enumerate(odds))
        working.append(f"Takes {mean:.1f} of {hull} HP on average; destroys it {odds[-1]:.0%}")
    label = f"Fire {counted(sum(volley.dice for volley in volleys), 'die', 'dice')}"
    return Strike(target.id, FIRE, label, work, 1 - odds[0], tuple(working))


def _reported_damage(
    game: Game, side: Side | None, what: str, target: Model | Marker, hull: int
) -> int | None:
    if not is_by_own_rules(game, side):
        return None
    losses = range(min(hull, 7))
    results = [*(f"It loses {lost} HP" if lost else "No damage" for lost in losses), "It is destroyed"]
    detail = f"Resolve it by your rules. {target.title} has {hull} HP left."
    said = players_word(game, side, what, detail, results, [target.id])
    return hull if said == len(losses) else said


def salvo(game: Game, model: Model, target: Model | Marker, dr: int, cr: int, hull: int) -> int:
    """The hull points that the squadron's fire takes. Once it has all of `hull`, the rest hold their fire."""
    squadron = squadron_of(game.state, model)
    volleys = volleys_at(game.state, squadron, target)
    firers = [each for each in squadron if any(each in volley.firers for volley in volleys)] or [model]
    inches = min(distance(each.figure, target.figure) for each in firers)
    what = f"{doing(firers, 'fire')} at {target.title}"
    game.note(
        what,
        f"{spell_length(inches)}, range band {band_of(inches)}",
        model.side,
        actor=actor_of(firers),
        target=target.id,
    )
    if (lost := _reported_damage(game, model.side, what, target, hull)) is not None:
        use_up(game, firers, FIRE)
        return lost
    lost = 0
    for volley in volleys:
        if lost < hull:
            use_up(game, volley.firers, volley.gun)
            text = f"{volley.gun} of {name_of(volley.firers)}"
            purpose = Purpose("gunfire", text, model.side, actor_of(volley.firers), target.id)
            lost += roll_attack(game, purpose, volley.dice, dr, cr, volley.gun)
    return min(lost, hull)


def damage(game: Game, token: Model | Marker, points: int, side: Side | None, attacker: str = "") -> None:
    """Takes hull points, to the credit of `side`, and then tells the rules with `harmed`."""
    if points < 1:
        game.note(f"{token.title} is undamaged", side=token.side, actor=token.id)
        return
    game.remember(HARMED_BY.of(token.id), side)
    if points < hull_left(token):
        left = f"{hull_left(token) - points} left of {token.wounds}"
        game.change(token, f"{token.title} loses {points} HP", left, damage=token.damage + points)
    else:
        kill(game, token, verb="destroyed")
    game.tell_rules(Rule.harmed, token.id, attacker)


def fire_at(game: Game, side: Side | None, dice: int, target: Model, purpose: str) -> None:
    """One roll of attack dice at a model, from something that is not a squadron. `side` may be nobody."""
    ship, what = ship_of(target), f"{purpose}: {counted(dice, 'attack die', 'attack dice')}"
    lost = _reported_damage(game, side or target.side, what, target, hull_left(target))
    if lost is None:
        why = Purpose("gunfire", purpose, side or target.side, "", target.id)
        lost = roll_attack(game, why, dice, ship.dr, ship.cr)
    else:
        game.note(what, side=side)
    damage(game, target, lost, side)


def shots_of(state: State, model: Model, targets: Sequence[Model]) -> list[Strike]:
    return [gunfire(state, model, each, ship_of(each).dr, ship_of(each).cr, fire_guns) for each in targets]


@task("fire_guns")
def fire_guns(game: Game, model: str, target: str, how: str) -> None:
    firer, victim = game.state.things.get(model), game.state.things.get(target)
    if isinstance(firer, Model) and isinstance(victim, Model):
        ship = ship_of(victim)
        damage(
            game, victim, salvo(game, firer, victim, ship.dr, ship.cr, hull_left(victim)), firer.side, model
        )
