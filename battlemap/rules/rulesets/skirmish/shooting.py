"""A shot: who can be shot at, what the dice need, and where a blast lands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import EPSILON, Point, polar
from battlemap.geometry.ranges import distance, is_within
from battlemap.model.force import Weapon
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_HEIGHT, spell_length
from battlemap.rules.engine.attempts import Harming
from battlemap.rules.engine.dispatch import first_answer, refined
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.combat import spots
from battlemap.rules.engine.hooks.turn import objection_to, sight_limit
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.rulesets.skirmish.odds import HOUSE, at_least, chance_of, range_penalty, to_hit, to_wound
from battlemap.rules.rulesets.skirmish.wounding import is_left_to_players, makes, take_hits
from battlemap.rules.table.conditions import is_engaged

RUSHED = "rushed"
"""The mark of a model that rushed in its last activation."""

Target = Model | Marker


def cover_save(state: State, firer: Figure, target: Target) -> int | None:
    shelter = state.scene.field.sightlines.shelter(firer, target.figure)
    save = HOUSE.saves[shelter.cover] if shelter else None
    return refined(Rule.cover_save, state, save, target, shelter.cover if shelter else "none")


@dataclass(frozen=True)
class Shot:
    weapon: Weapon
    modifiers: tuple[tuple[int, str], ...]
    to_hit: int
    to_wound: int
    save: int | None

    @classmethod
    def of(cls, state: State, firer: Model, target: Target, weapon: Weapon) -> "Shot":
        penalty = range_penalty(distance(firer.figure, target.figure))
        is_locked = (state.clock.activation(firer.id).order or state.clock.phase) == "lock-fire"
        every = (
            (HOUSE.lock_fire * is_locked, "for Lock-fire"),
            (penalty, f"beyond {HOUSE.range_steps[-penalty - 1]:g}″"),
            (HOUSE.at_rusher * (RUSHED in target.marks), "as it rushed"),
        )
        modifiers = tuple((amount, why) for amount, why in every if amount)
        return cls(
            weapon,
            modifiers,
            to_hit(firer.shoot, sum(amount for amount, _ in modifiers)),
            to_wound(weapon.strength, target.toughness),
            cover_save(state, firer.figure, target),
        )

    @property
    def why(self) -> str:
        return ", ".join(f"{'+−'[amount < 0]}{abs(amount)} {why}" for amount, why in self.modifiers)

    @property
    def chance(self) -> float:
        """Of at least one wound, leaving out what a stray blast may do."""
        each = chance_of(self.to_hit) * chance_of(self.to_wound) * (1 - chance_of(self.save))
        return at_least(1, self.weapon.shots, each)

    @property
    def working(self) -> tuple[str, ...]:
        shots = f"{self.weapon.shots} shots hit" if self.weapon.shots > 1 else "Hits"
        return (
            f"{shots} on {self.to_hit}+" + (f" ({self.why})" if self.why else ""),
            f"Wounds on {self.to_wound}+",
            f"Cover saves on {self.save}+" if self.save else "No cover",
            *([f"A blast {spell_length(self.weapon.blast)} across"] if self.weapon.blast else []),
        )


def targets_of(state: State, model: Model) -> list[Target]:
    """Enemies, and any marker that can be hurt and is not its own side's."""
    tokens = (thing for thing in state.things.values() if isinstance(thing, Model | Marker))
    return [token for token in tokens if token.wounds and token.side != model.side]


def protection(state: State, token: Target) -> str:
    return objection_to(state, Harming(token))


def sees(
    state: State, viewers: list[Figure], targets: list[Figure], arc: float | None = None
) -> list[list[bool]]:
    """A row for each viewer. Without an `arc`, they look all round."""
    if not (viewers and targets):
        return [[] for _ in viewers]
    rows: list[list[bool]] = state.scene.field.sightlines.in_sight(
        viewers, targets, max_range=sight_limit(state), front_arc=arc
    ).tolist()
    return rows


def _objection(state: State, firer: Model, target: Target, weapon: Weapon) -> str:
    if (away := distance(firer.figure, target.figure)) > weapon.range + EPSILON:
        return f"{target.title} is {spell_length(away, places=2)} away: the range is {weapon.range:g}″"
    if isinstance(target, Model) and is_engaged(state, target):
        return f"{target.title} is engaged, and cannot be shot"
    for token in _under(state, target.at, weapon) if weapon.blast else ():
        if isinstance(token, Marker) and token.id != target.id and protection(state, token):
            return f"No blast may be aimed to cover {token.title}"
    return ""


def shots_of(state: State, firer: Model, targets: list[Target], with_hopeless: bool) -> Iterator[Strike]:
    """Those out of sight or range are left out, unless the player has asked and should be told why."""
    near = [t for t in targets if with_hopeless or is_within(firer.figure, t.figure, firer.reach)]
    for target, is_seen in zip(near, sees(state, [firer.figure], [t.figure for t in near])[0], strict=True):
        for weapon in firer.arms if is_seen or with_hopeless else ():
            shot = Shot.of(state, firer, target, weapon)
            objection = _objection(state, firer, target, weapon)
            objection = objection or ("" if is_seen else f"{firer.title} cannot see {target.title}")
            if with_hopeless or is_within(firer.figure, target.figure, weapon.range):
                label = f"Shoot with {weapon.name}"
                yield Strike(target.id, weapon.name, label, shoot, shot.chance, shot.working, objection)


@task("shoot")
def shoot(game: Game, model: str, target: str, how: str, place: list[float] | None = None) -> None:
    """`place` is the x, y and level where the target was seen, if it has moved on since."""
    firer, token = game.model(model), game.token(target)
    seen = token.model_copy(update={"at": (place[0], place[1]), "level": place[2]}) if place else token
    weapon = next(weapon for weapon in firer.arms if weapon.name == how)
    what, away = f"{firer.title} shoots at {token.title}", distance(firer.figure, seen.figure)
    game.note(what, f"{weapon.name}, at {spell_length(away)}", firer.side, actor=model, target=target)
    if not spots(game, firer, seen):
        return
    if is_left_to_players(game, what, firer, [token], how):
        return
    shot = Shot.of(game.state, firer, seen, weapon)
    hitting = Purpose("to-hit", f"To hit {token.title}", firer.side, model, target)
    rolls = [makes(game, shot.to_hit, hitting, shot.why, ("a hit", "a miss")) for _ in range(weapon.shots)]
    if weapon.blast:
        for is_hit in rolls:
            _burst(game, firer, seen, weapon, is_hit)
    elif any(rolls):
        if guard := first_answer(Rule.shield_from, game, firer, token):
            shot, target = replace(shot, save=None), guard.id
        game.later(take_hits, target, sum(rolls), weapon.strength, shot.save, model, how)


def _under(state: State, at: Point, weapon: Weapon) -> list[Target]:
    tokens = (thing for thing in state.things.values() if isinstance(thing, Model | Marker) and thing.wounds)
    return [token for token in tokens if is_within(token.figure, shapely.Point(at), weapon.blast / 2)]


def _burst(game: Game, firer: Model, target: Target, weapon: Weapon, is_hit: bool) -> None:
    at = target.at
    if not is_hit:
        angle = game.throw(
            "direction", Purpose("blast-direction", "The way that the blast scatters", firer.side, firer.id)
        )
        far = game.throw(
            "d10",
            Purpose("blast-scatter", "The blast scatters", firer.side, firer.id),
            needs="half that many inches",
        )
        at = polar(at, angle, far / 2)
    field = game.state.scene.field
    centre = field.standing(Figure(Base("round", 0.1, 0.1), at, height=TROOPER_HEIGHT, level=target.level))
    state = replace(game.state, things={**game.state.things, target.id: target})
    near = [
        token for token in _under(state, at, weapon) if abs(token.level - centre.level) <= weapon.blast / 2
    ]
    exposed = sees(state, [centre], [token.figure for token in near])[0]
    caught = [
        token
        for token, is_exposed in zip(near, exposed, strict=True)
        if is_exposed and (isinstance(token, Marker) or token.id == target.id or not protection(state, token))
    ]
    game.note(f"The blast catches {len(caught) or 'nobody'}", ", ".join(t.title for t in caught)[:2000])
    for token in caught:
        save = cover_save(state, firer.figure, token)
        game.later(take_hits, token.id, 1, weapon.strength, save, firer.id, weapon.name)
