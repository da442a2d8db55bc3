"""A unit's shooting, which is one action at one enemy unit."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import distance, is_within
from battlemap.model.battlefield import Battlefield
from battlemap.model.force import Weapon
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.combat import chance_to_spot, spots
from battlemap.rules.engine.hooks.turn import sight_limit
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import is_watching
from battlemap.rules.rulesets.skirmish.odds import FACES, chance_of, to_wound
from battlemap.rules.rulesets.skirmish.shooting import Shot, cover_save
from battlemap.rules.rulesets.squads.casualties import (
    HEAVY_LOSSES,
    check_morale,
    holds_its_nerve,
    successes,
    take_wounds,
    wounds_by_own_rules,
)
from battlemap.rules.table.units import unit_key, units_among
from battlemap.rules.units.squad import (
    VEHICLE,
    Squad,
    ids_of,
    is_falling_back,
    is_locked,
    name_of,
    note_squad,
    rank_and_file,
    roll_by,
    squad_now,
    squad_of,
)

LAST_WATCHED = Fact[Sequence[int | str]]("watched", ())
"""By unit: the turn, and the unit that it was last offered a volley at."""
SHOOT = "shoot"


@lru_cache(maxsize=64)
def _sight(
    field: Battlefield, viewers: tuple[Figure, ...], targets: tuple[Figure, ...], limit: float | None
) -> list[list[bool]]:
    """The window asks this for each model of a unit in turn."""
    rows: list[list[bool]] = field.sightlines.in_sight(viewers, targets, max_range=limit).tolist()
    return rows


@dataclass(frozen=True)
class Fire:
    """All the shots of one kind."""

    shot: Shot
    dice: int
    caught: int
    """The models that each hit strikes: more than one under a blast."""


@dataclass(frozen=True)
class Volley:
    firer: Model
    target: Model
    """With `firer`, the nearest pair that can shoot and be shot."""
    fires: tuple[Fire, ...]
    save: int | None

    def _wounding(self, fire: Fire) -> float:
        return chance_of(fire.shot.to_wound) * (1 - chance_of(self.save))

    @property
    def expected(self) -> float:
        """In wounds."""
        return sum(f.dice * chance_of(f.shot.to_hit) * f.caught * self._wounding(f) for f in self.fires)

    @property
    def chance(self) -> float:
        """Of at least one wound."""
        each = ((f, 1 - (1 - self._wounding(f)) ** f.caught) for f in self.fires)
        return 1 - math.prod((1 - chance_of(f.shot.to_hit) * wounds) ** f.dice for f, wounds in each)

    @property
    def working(self) -> tuple[str, ...]:
        return (
            *(
                f"{fire.dice} × {fire.shot.weapon.name}: hits on {fire.shot.to_hit}+, "
                f"wounds on {fire.shot.to_wound}+" + (f", catches {fire.caught}" if fire.caught > 1 else "")
                for fire in self.fires
            ),
            *filter(None, [self.fires[0].shot.why]),
            f"Cover saves on {self.save}+" if self.save else "No cover",
            f"{self.expected:.1f} wounds on average",
        )


def _caught(weapon: Weapon, target: Model, victims: Squad) -> int:
    centre = shapely.Point(target.at)
    return sum(is_within(model.figure, centre, weapon.blast / 2) for model in victims) if weapon.blast else 1


def _weapons(firer: Model, target: Model, victims: Squad) -> list[Weapon]:
    """A vehicle fires all that are in range, and any other model its best."""

    def harm(weapon: Weapon) -> float:
        wounds = chance_of(to_wound(weapon.strength, rank_and_file(victims).toughness))
        return weapon.shots * wounds * _caught(weapon, target, victims)

    away = distance(firer.figure, target.figure)
    able = [weapon for weapon in firer.arms if away <= weapon.range + EPSILON]
    return able if VEHICLE in firer.traits or not able[1:] else [max(able, key=harm)]


def volley_of(state: State, squad: Squad, victims: Squad) -> Volley | None:
    """None if no model has any of them in range and in sight."""
    firers = [
        model
        for model in sorted(squad, key=lambda model: model.number)
        if model.arms and any(is_within(model.figure, each.figure, model.reach) for each in victims)
    ]
    if not firers:
        return None
    figures = tuple(m.figure for m in firers), tuple(m.figure for m in victims)
    rows = _sight(state.scene.field, *figures, sight_limit(state))
    dice, pairs = Counter[tuple[Weapon, int]](), []
    for firer, row in zip(firers, rows, strict=True):
        gaps = ((distance(firer.figure, victims[n].figure), n) for n, is_seen in enumerate(row) if is_seen)
        if (nearest := min(gaps, default=None)) and (arms := _weapons(firer, victims[nearest[1]], victims)):
            dice.update({(weapon, firer.shoot): weapon.shots for weapon in arms})
            pairs.append((nearest[0], firer, victims[nearest[1]]))
    if not pairs:
        return None
    _, firer, target = min(pairs, key=lambda pair: pair[0])
    typical = target.model_copy(update={"toughness": rank_and_file(victims).toughness})
    fires = (
        Fire(
            Shot.of(state, firer.model_copy(update={"shoot": shoot}), typical, w),
            count,
            _caught(w, target, victims),
        )
        for (w, shoot), count in dice.items()
    )
    seen = (victim for victim, column in zip(victims, zip(*rows, strict=True), strict=True) if any(column))
    saves = sorted(cover_save(state, firer.figure, victim) or FACES + 1 for victim in seen)
    save = saves[(len(saves) - 1) // 2]
    return Volley(firer, target, tuple(fires), save if save <= FACES else None)


def shot_at(state: State, squad: Squad, victims: Squad, target: str) -> Strike | None:
    """With a `target` among them, there is always one, which says why not if it must."""
    volley = volley_of(state, squad, victims)
    if volley is None:
        objection = f"Nobody in {name_of(squad)} has {name_of(victims)} in range and in sight"
        return Strike(target, SHOOT, "Shoot", shoot_volley, objection=objection) if target else None
    seen = chance_to_spot(state, volley.firer, volley.target)
    working = (*volley.working, *([f"If it makes them out, which is {seen:.0%} likely"] if seen < 1 else []))
    objection = (
        f"{name_of(victims)} is in close combat, and cannot be shot" if is_locked(state, victims) else ""
    )
    strike = Strike(
        target or volley.target.id, SHOOT, "", shoot_volley, volley.chance * seen, working, objection
    )
    return replace(strike, label=f"Shoot at {victims[0].unit or victims[0].name}")


@task("shoot_volley")
def shoot_volley(game: Game, model: str, target: str, how: str) -> None:
    squad, victims = squad_of(game.state, game.model(model)), squad_of(game.state, game.model(target))
    what, side = f"{name_of(squad)} shoots at {name_of(victims)}", squad[0].side
    volley = volley_of(game.state, squad, victims)
    firer, nearest = (volley.firer, volley.target) if volley else (squad[0], victims[0])
    game.note(
        what,
        f"at {spell_length(distance(firer.figure, nearest.figure))}",
        side,
        actor=unit_key(squad[0]),
        target=unit_key(victims[0]),
    )
    if not spots(game, firer, nearest):
        return
    wounds = wounds_by_own_rules(game, what, victims, (model, target))
    if wounds is None:
        wounds = _rolled(game, volley) if volley else 0
    if take_wounds(game, victims, wounds, model, how) >= HEAVY_LOSSES * len(victims):
        game.later(check_morale, ids_of(victims))


def _rolled(game: Game, volley: Volley) -> int:
    firer, wounds = volley.firer, 0
    for fire in volley.fires:
        shot, name = fire.shot, f"{firer.unit or firer.name}, {fire.shot.weapon.name}"
        hits = successes(
            game, roll_by(firer, "to-hit", f"{name}, to hit"), fire.dice, shot.to_hit, "hit", shot.why
        )
        why = f"each hit catches {fire.caught}" if fire.caught > 1 else ""
        wounds += successes(
            game,
            roll_by(firer, "to-wound", f"{name}, to wound"),
            hits * fire.caught,
            shot.to_wound,
            "wound",
            why,
        )
    if not volley.save:
        return wounds
    saving = roll_by(volley.target, "save", f"Cover for {name_of([volley.target])}")
    return wounds - successes(game, saving, wounds, volley.save, "save")


def alert_watchers(game: Game, mover: Model) -> None:
    """Each enemy unit on Overwatch is offered its volley at a unit that moves, once."""
    state = game.state
    for squad in units_among(m for m in state.troops() if m.side != mover.side and is_watching(state, m)):
        fact = LAST_WATCHED.of(unit_key(squad[0]))
        occasion: list[int | str] = [game.turn, unit_key(mover)]
        if state.fact(fact) != occasion and volley_of(state, squad, squad_of(state, mover)):
            game.remember(fact, occasion)
            game.later(react_with_volley, ids_of(squad), ids_of(squad_of(state, mover)))


@task("react_with_volley")
def react_with_volley(game: Game, unit: list[str], movers: list[str]) -> None:
    state = game.state
    squad, victims = squad_now(state, unit), squad_now(state, movers)
    if not (squad and victims) or is_falling_back(squad) or is_locked(state, squad):
        return
    strike = shot_at(state, squad, victims, "")
    if strike is None or strike.objection:
        return
    what, about = (
        f"Does {name_of(squad)} shoot at {name_of(victims)} as it moves?",
        (squad[0].id, strike.target),
    )
    detail = f"It needs a Command check, and then wounds {strike.chance:.0%} of the time."
    if game.agrees(squad[0].side, what, "Shoot", "Keep watching", detail, about=about):
        note_squad(game, {model.id: {"has_acted": True} for model in squad})
        if holds_its_nerve(game, squad, "react", "to react"):
            game.later(shoot_volley, *about, SHOOT)
