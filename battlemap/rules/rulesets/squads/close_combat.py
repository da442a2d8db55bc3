"""Close combat between units: the charge, the fight, and breaking away."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from battlemap.geometry.ranges import in_contact
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import objection_to_moving
from battlemap.rules.rulesets.skirmish.close_combat import FIGHT
from battlemap.rules.rulesets.skirmish.odds import HOUSE, chance_of, to_wound
from battlemap.rules.rulesets.squads.casualties import (
    check_morale,
    holds_its_nerve,
    successes,
    take_wounds,
    wounds_by_own_rules,
)
from battlemap.rules.rulesets.squads.volleys import alert_watchers
from battlemap.rules.table.units import unit_key
from battlemap.rules.units.marching import routes_of, take_ground
from battlemap.rules.units.squad import (
    Squad,
    are_coherent,
    ids_of,
    is_falling_back,
    name_of,
    note_squad,
    rank_and_file,
    roll_by,
    squad_now,
    squad_of,
)

BROKE_AWAY_IN = Fact[int | None]("broke-away", None)
"""By unit: the turn."""
CHARGE = "charge"


@dataclass(frozen=True)
class Blows:
    """All the dice of one kind that a unit throws in a fight."""

    dice: int
    to_hit: int
    to_wound: int

    @property
    def chance(self) -> float:
        """That one of them wounds."""
        return chance_of(self.to_hit) * chance_of(self.to_wound)


def blows_of(fighters: Squad, enemies: Squad, bonus: int) -> list[Blows]:
    """A die for each wound that a model has left. Fight against Fight is as Strength against Toughness."""
    enemy, dice = rank_and_file(enemies), Counter[tuple[int, int]]()
    for model in fighters:
        needs = to_wound(model.fight + bonus, enemy.fight), to_wound(model.strength, enemy.toughness)
        dice[needs] += model.wounds - model.damage
    return [Blows(count, *needs) for needs, count in dice.items()]


def expected(blows: list[Blows]) -> float:
    """In wounds."""
    return sum(each.dice * each.chance for each in blows)


def _within_reach(squad: Squad, enemies: Squad) -> list[Model]:
    return [model for model in squad if any(are_coherent(model, enemy) for enemy in enemies)]


def _bonus(state: State, squad: Squad) -> int:
    return HOUSE.charge * any(state.clock.activation(model.id).moved for model in squad)


def _odds(ours: list[Blows], theirs: list[Blows]) -> tuple[float, tuple[str, ...]]:
    return 1 - math.prod((1 - each.chance) ** each.dice for each in ours), (
        *(f"{each.dice} × hits on {each.to_hit}+, wounds on {each.to_wound}+" for each in ours),
        f"Deals {expected(ours):.1f} wounds and takes {expected(theirs):.1f}, on average",
    )


def assaults_on(state: State, squad: Squad, enemies: Squad, target: str) -> Iterator[Strike]:
    """A fight if the units are in contact, or else a charge if one would get home."""
    name, near = enemies[0].unit or enemies[0].name, _within_reach(enemies, squad)
    touched = (enemy for enemy in near if any(in_contact(enemy.figure, model.figure) for model in squad))
    if enemy := next(touched, None):
        ours = blows_of(_within_reach(squad, enemies), enemies, _bonus(state, squad))
        odds = _odds(ours, blows_of(near, squad, 0))
        yield Strike(target or enemy.id, FIGHT, f"Fight {name}", fight_it_out, *odds)
    elif (
        min(math.dist(m.at, e.at) - m.base.reach - e.base.reach - 2 * m.move for m in squad for e in enemies)
        < 0
    ):
        if objection_to_moving(state, squad[0], squad[0], 0, True):
            return
        if lead := routes_of(state, squad, True).first_contact(enemies):
            nearest = min(enemies, key=lambda enemy: math.dist(enemy.at, lead.end.at))
            chance, working = _odds(blows_of(squad, enemies, HOUSE.charge), blows_of(enemies, squad, 0))
            working = (*working, "If every model gets into the fight")
            yield Strike(target or nearest.id, CHARGE, f"Charge {name}", sound_the_charge, chance, working)


@task("sound_the_charge")
def sound_the_charge(game: Game, model: str, target: str, how: str) -> None:
    """Any on Overwatch shoot first."""
    state = game.state
    if state.clock.quick_rules:
        alert_watchers(game, game.model(model))
    game.later(charge_home, *(ids_of(squad_of(state, game.model(key))) for key in (model, target)))


@task("charge_home")
def charge_home(game: Game, unit: list[str], targets: list[str]) -> None:
    squad, enemies = squad_now(game.state, unit), squad_now(game.state, targets)
    if not (squad and enemies) or is_falling_back(squad):
        return
    if not (advances := routes_of(game.state, squad, True).into(enemies)):
        game.note(f"The charge of {name_of(squad)} falls short", side=squad[0].side)
        return
    take_ground(game, advances, "charges")
    note_squad(game, {model.id: {"moved": 2 * model.move} for model in squad})
    game.later(fight_it_out, squad[0].id, enemies[0].id, FIGHT)


def _strike(game: Game, squad: Squad, enemies: Squad, bonus: int, what: str) -> int:
    told = wounds_by_own_rules(
        game, f"{what}: {name_of(squad)} strikes", enemies, (squad[0].id, enemies[0].id)
    )
    if told is not None:
        return told
    name, wounds = squad[0].unit or squad[0].name, 0
    for blows in blows_of(_within_reach(squad, enemies), enemies, bonus):
        why = f"+{bonus} for charging" if bonus else ""
        hits = successes(
            game, roll_by(squad[0], "to-hit", f"{name}, to hit"), blows.dice, blows.to_hit, "hit", why
        )
        wounds += successes(
            game, roll_by(squad[0], "to-wound", f"{name}, to wound"), hits, blows.to_wound, "wound"
        )
    return wounds


@task("fight_it_out")
def fight_it_out(game: Game, model: str, target: str, how: str) -> None:
    """Both units strike at once, and the one that takes more wounds checks its morale."""
    squad, enemies = squad_of(game.state, game.model(model)), squad_of(game.state, game.model(target))
    game.note(f"{name_of(squad)} fights {name_of(enemies)}", side=squad[0].side, actor=unit_key(squad[0]))
    dealt = _strike(game, squad, enemies, _bonus(game.state, squad), "Close combat")
    taken = _strike(game, enemies, squad, 0, "Close combat")
    note_squad(game, {each.id: {"moved": 2 * each.move} for each in squad})
    take_wounds(game, enemies, dealt, model, how)
    take_wounds(game, squad, taken, target, how)
    if dealt != taken:
        game.later(check_morale, ids_of(enemies if dealt > taken else squad))


def has_broken_away(state: State, model: Model) -> bool:
    return state.fact(BROKE_AWAY_IN.of(unit_key(model))) == state.clock.turn


@task("break_away")
def break_away(game: Game, model: str) -> None:
    """To fail is to waste the action."""
    squad = squad_of(game.state, game.model(model))
    if holds_its_nerve(game, squad, "break-off", "to break off"):
        game.remember(BROKE_AWAY_IN.of(unit_key(squad[0])), game.turn)
    else:
        note_squad(game, {each.id: {"has_acted": True} for each in squad})
