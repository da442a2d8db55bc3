"""The exact odds of a large attack, against icepool."""

import sys

import icepool

from battlemap.model.forces.force import Force
from battlemap.model.rulebooks.matchups import Matchup, units_of
from battlemap.model.rulebooks.rulebook import Rulebook
from tools.benchmarks.report import Row, milliseconds, print_table

DICE, SHOTS, TARGET = 60, 3, 20
STEPS = [
    {"step": "hit", "needs": "3+"},
    {"step": "wound", "needs": "4+"},
    {"step": "save", "by": "target", "needs": "5+"},
]
BOOK = Rulebook.model_validate(
    {
        "name": "Sixty dice",
        "actions": [{"action": "shoot", "attack": "fire"}],
        "attacks": {"fire": {"dice": "weapon.shots", "steps": STEPS, "damage": "d6"}},
    }
)


def icepools(models: int, wounds: int) -> list:
    """Two ways to ask it. Each follows one number, the wounds lost, as we do."""

    def hurt(lost: int, damage: int) -> int:
        return min(lost + damage, (lost // wounds + 1) * wounds, models * wounds)

    def through() -> icepool.Die:
        return ((icepool.d6 >= 3) & (icepool.d6 >= 4) & (icepool.d6 < 5)).simplify()

    def die_by_die() -> icepool.Die:
        return icepool.map(hurt, 0, through().if_else(icepool.d6, 0), repeat=DICE)

    def counting_first() -> icepool.Die:
        after = [icepool.Die([0])]
        for _ in range(DICE):
            after.append(icepool.map(hurt, after[-1], icepool.d6))
        return (DICE @ through()).map(lambda count: after[count])

    return [die_by_die, counting_first]


def forget() -> None:
    """So that no pass gains by the one before."""
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("battlemap.model.") else ():
            getattr(each, "cache_clear", lambda: None)()


def rows(models: int, wounds: int) -> list[Row]:
    firers = {"name": "Firer", "unit": "Firers", "count": DICE // SHOTS, "weapons": [{"shots": SHOTS}]}
    targets = {"name": "Target", "unit": "Targets", "count": models, "wounds": wounds}
    units = units_of(Force.model_validate({"models": [firers, targets]}), BOOK)

    def ours() -> tuple[float, ...]:
        return Matchup(BOOK, "fire", *units).odds.wounds

    def cold() -> float:
        forget()
        return milliseconds(ours, 1)

    ways = icepools(models, wounds)
    for lost in (way() for way in ways):
        assert max(abs(chance - lost.probability(count)) for count, chance in enumerate(ours())) < 1e-12
    mine, theirs = sorted(cold() for _ in range(21))[10], min(milliseconds(way, 7) for way in ways)
    job, times = f"{DICE} dice of d6 damage on {models} models of {wounds} wounds", theirs / mine
    return [
        Row(
            job,
            f"{mine:.2f} ms against {theirs:.0f} ms: {times:.0f} times",
            f"{TARGET} times",
            times >= TARGET,
        )
    ]


def run() -> None:
    print_table(row for unit in ((10, 3), (20, 3), (20, 6)) for row in rows(*unit))
