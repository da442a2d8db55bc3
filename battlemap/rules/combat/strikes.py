"""The attacks that a rulebook offers a model or its unit, each with its odds and their working."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import distance
from battlemap.model.forces.force import Weapon
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.model.rulebooks.attacks import AttackRules
from battlemap.model.rulebooks.expressions import TooManyDice
from battlemap.model.rulebooks.in_words.working import working_of
from battlemap.model.rulebooks.pools import answers_to
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.attacking import attack
from battlemap.rules.combat.budget import budget_of, has_action, objection_to_spending
from battlemap.rules.combat.charging import approach, charge
from battlemap.rules.combat.hits import under_blast
from battlemap.rules.combat.parties import Target, group_of, is_in_units, key_of, title_of, troops_among
from battlemap.rules.combat.volleys import Volley, odds_against, protection, sees, targets_of, volley_of
from battlemap.rules.engine.attempts import Moving
from battlemap.rules.engine.dispatch import first_of
from battlemap.rules.engine.hooks.combat import chance_to_spot
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.play.activation import objection_to_moving
from battlemap.rules.table.conditions import is_in_reach

NO_COVER = "No cover"


def _working(
    state: State, volley: Volley, group: Sequence[Model], action: Action, is_charge: bool
) -> list[str]:
    odds, lines = volley.odds, working_of(volley.pools)
    if len(volley.pools) == 1 and volley.pools[0].mean_dice == 1 and not is_in_units(state):
        del lines[0]
    if not volley.attack.is_close and volley.lead.situation.cover == "none":
        lines.append(NO_COVER)
    if volley.attack.scatter and volley.lead.weapon.blast:
        lines.append(f"A blast {spell_length(volley.lead.weapon.blast)} across")
    if len(odds.wounds) > 2:
        lines.append(f"{odds.mean_wounds:.1f} wounds and {odds.mean_kills:.1f} kills, on average")
    if not (troops := troops_among(volley.victims)):
        return lines
    if answers := answers_to(volley.pools):
        lines.append(f"Is wounded itself {odds_against(answers, group).chance:.0%} of the time")
    elif volley.attack.strikes_back != "never" and (
        answer := volley_of(state, troops, group, action, "", "answer", is_forced=is_charge)
    ):
        share = "At full strength it" if volley.attack.strikes_back == "survivors" else "It"
        lines.append(f"{share} strikes back for {answer.odds.mean_wounds:.1f} wounds")
    return lines


class _Aim:
    """One action of one model or unit, to be tried on each target."""

    def __init__(self, state: State, group: Sequence[Model], action: Action, is_asked: bool) -> None:
        self.state, self.group, self.action, self.is_asked = state, group, action, is_asked
        self.attack: AttackRules = state.scene.book.attack_of(action.action)
        self.objection = objection_to_spending(state, group, action)

    def _weapons(self) -> list[str]:
        """The choices. With an empty one the rulebook chooses, as it always does where it has a way to."""
        fit = [[w.name for w in m.arms if bool(w.range) != self.attack.is_close] for m in self.group]
        if is_in_units(self.state):
            others = () if self.attack.weapons else (name for names in fit for name in names[1:])
            return ["", *dict.fromkeys(others)]
        uses_all = any(case.then == "all" for case in self.attack.weapons)
        is_plain = uses_all or (self.attack.is_close and len(fit[0]) < 2)
        return [""] if is_plain else list(dict.fromkeys(fit[0]))

    def _blank(self, target: Target, weapon: str) -> Strike:
        state, action = self.state, self.action
        is_first = action is next(a for a, _ in state.scene.book.attacking)
        is_by_weapon = weapon and is_first and not (is_in_units(state) or self.attack.is_close)
        how = weapon if is_by_weapon else f"{action.action}: {weapon}" if weapon else action.action
        name = (target.unit or target.name) if isinstance(target, Model) else target.title
        whom = f"{'' if self.attack.is_close else ' at'} {name}" if is_in_units(state) and not weapon else ""
        label = action.title + whom + (f" with {weapon}" if weapon else "")
        return Strike(target.id, how, label, attack, action=action.action, weapon=weapon)

    def _told(self, volley: Volley, asked: Target | None, weapon: str, is_charge: bool = False) -> Strike:
        state, first = self.state, volley.firers[0]
        seen = 1.0 if self.attack.is_close else chance_to_spot(state, first, volley.target)
        working = _working(state, volley, self.group, self.action, is_charge)
        working += [f"If it makes them out, which is {seen:.0%} likely"] * (seen < 1)
        return replace(
            self._blank(asked or volley.target, weapon),
            chance=volley.odds.chance * seen,
            wounds=volley.odds.mean_wounds * seen,
            working=tuple(working),
            objection=self.objection or (volley.bar and f"{title_of(state, volley.target)} {volley.bar}"),
        )

    def _single_shot(self, target: Target, weapon: str, is_seen: bool) -> Strike | None:
        state, firer = self.state, self.group[0]
        arm = next((arm for arm in firer.arms if arm.name == weapon), Weapon(range=firer.reach))
        away, why = distance(firer.figure, target.figure), ""
        if away > arm.range + EPSILON:
            why = f"{target.title} is {spell_length(away, places=2)} away: the range is {arm.range:g}″"
        elif not is_seen:
            why = f"{firer.title} cannot see {target.title}"
        if why and not self.is_asked:
            return None
        for token in under_blast(state, target.at, arm) if arm.blast and self.attack.scatter else ():
            if isinstance(token, Marker) and token.id != target.id and protection(state, token):
                why = why or f"No blast may be aimed to cover {token.title}"
        volley = volley_of(state, self.group, [target], self.action, weapon, is_forced=True)
        if volley is None:
            return None
        strike = self._told(volley, target, weapon)
        return replace(strike, objection=self.objection or why or strike.objection)

    def _charge(self, enemies: Sequence[Model], asked: Target | None, weapon: str) -> Strike | None:
        state, group, action = self.state, self.group, self.action
        if self.objection and not self.is_asked:
            return None
        if not (way := approach(state, group, enemies, action)):
            return None
        mover, end = next(model for model in group if model.id == way.lead.end.id), way.lead.end
        if action.move:
            why = objection_to(state, Moving(mover, mover, True)) or _order_to_stay(state, mover)
        else:
            why = objection_to_moving(state, mover, end, way.lead.cost, False)
            why = why or first_of(
                budget_of(state, m).after_going(way.lead.cost).objection_to(action) for m in group
            )
        if why or not (volley := volley_of(state, group, enemies, action, weapon, "charge")):
            return None
        nearest = min(enemies, key=lambda enemy: math.dist(enemy.at, end.at))
        strike = self._told(volley, asked or nearest, weapon, is_charge=True)
        more = ["If every model gets into the fight"] * (len(group) > 1)
        more += [f"It gets there {way.chance:.0%} of the time"] * (way.chance < 1 - 1e-9)
        return replace(
            strike,
            task=charge,
            run=(mover.at, end.at),
            label=strike.label
            if action.move
            else f"Close in and {strike.label[0].lower()}{strike.label[1:]}",
            chance=strike.chance * way.chance,
            wounds=strike.wounds * way.chance,
            working=(*strike.working, *more),
        )

    def _strike(
        self, victims: Sequence[Target], asked: Target | None, weapon: str, is_seen: bool
    ) -> Strike | None:
        state, group, action = self.state, self.group, self.action
        if not (self.attack.is_close or is_in_units(state)):
            return self._single_shot(victims[0], weapon, is_seen)
        reach = self.attack.reach or 0
        if self.attack.is_close and not any(is_in_reach(m, each, reach) for m in group for each in victims):
            has_no_charge = not any(each.is_charge for each in state.scene.book.actions)
            may_close = action.move or (has_no_charge and is_in_units(state))
            enemies = troops_among(victims)
            return self._charge(enemies, asked, weapon) if may_close and enemies else None
        if action.move:
            return None
        if volley := volley_of(state, group, victims, action, weapon):
            return self._told(volley, asked, weapon)
        if not asked or weapon or self.attack.is_close:
            return None
        firer = title_of(state, group[0])
        lacks = f"Nobody in {firer} has" if group[1:] else f"{firer} does not have"
        why = f"{lacks} {title_of(state, asked)} in range and in sight"
        return replace(self._blank(asked, ""), objection=self.objection or why)

    def strikes(
        self, victims: Sequence[Target], asked: Target | None, is_seen: bool = True
    ) -> Iterator[Strike]:
        for weapon in self._weapons():
            try:
                strike = self._strike(victims, asked, weapon, is_seen)
            except TooManyDice as error:
                strike = replace(self._blank(asked or victims[0], weapon), objection=str(error))
            if strike:
                yield strike


def _order_to_stay(state: State, model: Model) -> str:
    order = state.clock.order_of(model.id)
    return f"{model.title} stays where it is" if order in ("lock-fire", "overwatch") else ""


def _aims(state: State, model: Model, is_asked: bool) -> list[_Aim]:
    """Unless a target is asked about, those that the model cannot afford are left out."""
    group = group_of(state, model)
    actions = (action for action, _ in state.scene.book.attacking if has_action(state, group, action))
    aims = (_Aim(state, group, action, is_asked) for action in actions)
    return [aim for aim in aims if is_asked or not aim.objection]


def strikes_by(state: State, model: Model, target: str = "") -> Iterator[Strike]:
    """With a `target`, even those that are out of sight or range, so that the player is told why."""
    if model.from_scenario or not (aims := _aims(state, model, bool(target))):
        return
    units: dict[str, list[Target]] = {}
    for token in targets_of(state, model):
        units.setdefault(key_of(state, token), []).append(token)
    aimed_at = [unit for unit in units.values() if not target or any(t.id == target for t in unit)]
    seen: set[str] = set()
    if not is_in_units(state) and not all(aim.attack.is_close for aim in aims):
        near = [unit[0] for unit in aimed_at if target or is_in_reach(model, unit[0], model.reach)]
        row = sees(state, [model.figure], [token.figure for token in near])[0]
        seen = {token.id for token, is_seen in zip(near, row, strict=True) if is_seen}
    for aim in sorted(aims, key=lambda aim: not aim.attack.is_close):
        for unit in aimed_at:
            yield from aim.strikes(unit, next((t for t in unit if t.id == target), None), unit[0].id in seen)


def fights_with(state: State, model: Model, token: Target) -> Iterator[Strike]:
    """For a special rule whose target can be struck somewhere other than where it stands."""
    for aim in _aims(state, model, True):
        if aim.attack.is_close and not aim.action.move:
            yield from aim.strikes([token], token)
