"""An attack step by step, in words: what is rolled, what it needs, and why."""

from collections.abc import Iterator, Sequence

from battlemap.model.english import capital, counted, words
from battlemap.model.rulebooks.pools import Amount, Pool
from battlemap.model.rulebooks.rolls import Roll


def _span(amounts: Sequence[Amount]) -> str:
    least, most = sum(each.chances[0][0] for each in amounts), sum(each.most for each in amounts)
    return str(most) if least == most else f"{least} to {most}"


def spell_roll(roll: Roll) -> str:
    """Such as: Hit on 4+ (−1 long range)."""
    name = capital(words(roll.id))
    if roll.opposed:
        ours, theirs = roll.opposed
        sums = f"{roll.dice}{ours:+} against {roll.other_dice}{theirs:+}"
        needs = f"{name}: {sums}, won {roll.chance:.0%} of the time"
    elif roll.is_foregone:
        needs = f"{name}: {'cannot fail' if roll.passing else 'no chance'}"
        needs += "" if roll.own_dice is None else f", with {counted(roll.own_dice, 'die', 'dice')}"
    else:
        dice = f", with {counted(roll.own_dice, 'die', 'dice')}" if roll.own_dice is not None else ""
        needs = f"{name} on {roll.needs}{dice}{', for each wound' if roll.is_per_wound else ''}"
    each = f", and each counts as {roll.each}" if roll.each != 1 else ""
    each += ", for criticals only" if roll.is_extra else ""
    return needs + each + (f" ({roll.why})" if roll.why else "")


def _lines(pool: Pool) -> Iterator[str]:
    count = _span(pool.counts)
    yield f"{count} {'die' if count == '1' else 'dice'}" + (f" for {pool.weapon}" if pool.weapon else "")
    yield from map(spell_roll, pool.rolls)
    damage = f"Damage {_span([pool.damage])}"
    damage += f", or {_span([pool.critical_damage])} if critical" if pool.critical_damage else ""
    damage += f" for every {pool.dice_per_wound} dice" if pool.dice_per_wound > 1 else ""
    if damage != "Damage 1":
        yield damage


def working_of(pools: Sequence[Pool]) -> list[str]:
    """A line for each step of one handful, or else a line for each handful."""
    if len(pools) < 2:
        return [line for pool in pools for line in _lines(pool)]
    shared = [line for line in _lines(pools[0]) if all(line in [*_lines(pool)][1:] for pool in pools)]
    own = ([line for line in _lines(pool) if line not in shared] for pool in pools)
    return [*(f"{first}: {'; '.join(rest)}" if rest else first for first, *rest in own), *shared]
