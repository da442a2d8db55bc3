"""A unit's attack off the table or on it: which weapons its models use, and the dice that they make."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.frozen import as_word
from battlemap.model.rulebooks.attacks import AttackRules
from battlemap.model.rulebooks.clauses import first_bar, picked
from battlemap.model.rulebooks.odds import Odds, odds_of
from battlemap.model.rulebooks.parties import Party, Situation, attack_scope, defender_among
from battlemap.model.rulebooks.pools import Attacker, Pool, gathered, pool_of, usable_weapons, with_answer
from battlemap.model.rulebooks.rulebook import Rulebook


def bar_to(attack: AttackRules, attacker: Attacker, target: Party) -> str:
    """Why the rulebook forbids it, in words that follow the target's name."""
    party, weapon, situation = attacker
    return first_bar(attack.unless, attack_scope(party, target, weapon, situation)) if attack.unless else ""


def pools_by(
    attack: AttackRules,
    party: Party,
    target: Party,
    situation: Situation,
    chosen: str = "",
    caught: Callable[[Weapon], int] = lambda _: 1,
) -> list[Pool]:
    """What one model adds: with the weapon of that name if it has one, or else as the rulebook says.

    Weapons that the rulebook bars are left out, unless all are.
    """
    weapons = usable_weapons(attack, party.profile, situation.range)
    named = [weapon for weapon in party.profile.arms if chosen and as_word(weapon.name) == as_word(chosen)]
    if named:
        weapons = [weapon for weapon in named[:1] if weapon in weapons]
    attackers = [
        Attacker(party, w, situation._replace(caught=caught(w)) if w.blast else situation) for w in weapons
    ]
    attackers = [each for each in attackers if not bar_to(attack, each, target)] or attackers
    way = (
        picked(attack.weapons, attack_scope(party, target, weapons[0], situation)) if attackers[1:] else None
    )
    pools = []
    for attacker in attackers if way in ("best", "all") else attackers[:1]:
        pool = pool_of(attack, attacker, target)
        pools.append(with_answer(attack, pool, attacker, target) if attack.steps[0].both_ways else pool)
    return [max(pools, key=lambda pool: _harm(pool, target))] if way == "best" else pools


def _harm(pool: Pool, target: Party) -> float:
    """To a unit without end, so that no weapon is marked down for being enough. Equals come out equal."""
    return round(odds_of((pool,), (target.profile.wounds,) * (pool.most_dice + 1)).mean_wounds, 9)


def casualty_order(unit: Sequence[Profile]) -> list[Profile]:
    """Of models that are all unhurt."""
    return sorted(unit, key=lambda profile: profile.cost)


def _face_to_face(
    book: Rulebook,
    attack: str,
    attackers: Sequence[Profile],
    targets: Sequence[Profile],
    situation: Situation,
) -> tuple[list[tuple[Party, int]], Party, Situation]:
    """Attackers that are alike are one party, with their number."""
    rules = book.attacks[attack]
    action = next((action.action for action, each in book.attacking if each is rules), "")
    ours, theirs = len(attackers), len(targets)
    return (
        [
            (Party(book, each, using=action, models=ours, starting_models=ours), len([*alike]))
            for each, alike in groupby(attackers)
        ],
        Party(book, targets[defender_among(book, targets)], models=theirs, starting_models=theirs),
        situation._replace(range=0, cover="none") if rules.is_close else situation,
    )


def _bars(attack: AttackRules, party: Party, target: Party, situation: Situation, chosen: str) -> list[str]:
    """One for each weapon that the model could use."""
    weapons = usable_weapons(attack, party.profile, situation.range)
    named = [weapon for weapon in weapons if as_word(weapon.name) == as_word(chosen)]
    return [bar_to(attack, Attacker(party, weapon, situation), target) for weapon in named[:1] or weapons]


def unit_pools(
    book: Rulebook,
    attack: str,
    attackers: Sequence[Profile],
    targets: Sequence[Profile],
    situation: Situation,
    weapon: str = "",
) -> tuple[Pool, ...]:
    """Of fresh and fitted units, with every model in sight and at the same range. None if it is barred."""
    rules = book.attacks[attack]
    parties, target, situation = _face_to_face(book, attack, attackers, targets, situation)
    return gathered(
        rules,
        (
            replace(pool, counts=pool.counts * count)
            for party, count in parties
            if not all(_bars(rules, party, target, situation, weapon))
            for pool in pools_by(rules, party, target, situation, weapon)
        ),
    )


def unit_bar(
    book: Rulebook,
    attack: str,
    attackers: Sequence[Profile],
    targets: Sequence[Profile],
    situation: Situation,
    weapon: str = "",
) -> str:
    """The first thing that keeps any of them from it, as `bar_to` words it."""
    parties, target, situation = _face_to_face(book, attack, attackers, targets, situation)
    rules = book.attacks[attack]
    bars = (bar for party, _ in parties for bar in _bars(rules, party, target, situation, weapon))
    return next(filter(None, bars), "")


def unit_odds(pools: tuple[Pool, ...], targets: Sequence[Profile]) -> Odds:
    return odds_of(pools, tuple(profile.wounds for profile in casualty_order(targets)))
