"""Attacks drawn at random, as a rulebook would write them."""

from typing import NamedTuple

from tests.model.rulebooks.core import book_of

FACES = {"d6": (1, 6), "d10": (1, 10), "2d6": (2, 12)}


class Attack(NamedTuple):
    steps: list[dict]
    shrug: int | None
    """What a last d6 against each wound needs."""
    models: int
    shots: int | str
    damage: int | str
    spill: bool
    wounds: list[int]
    """Of each target, from the cheapest."""

    def book(self, **more):
        shrug = [{"by": "target", "per": "wound", "needs": self.shrug}] if self.shrug else []
        return book_of([*self.steps, *shrug], more, damage=self.damage, spill=self.spill)

    @property
    def attackers(self):
        return [{"count": self.models, "weapons": [{"shots": self.shots}]}]

    @property
    def targets(self):
        return [{"wounds": wounds, "cost": cost} for cost, wounds in enumerate(self.wounds)][::-1]


def _step(chance, later):
    roll = chance.choice([*FACES, "d6"])
    least, most = FACES[roll]
    step = {"roll": roll, "needs": chance.randint(least, most), "modifiers": {"add": chance.randint(-2, 3)}}
    if chance.random() < 0.3:
        step |= {"by": "target", "needs": step["needs"] + 2}
    elif chance.random() < 0.5:
        skip = [name for name in later if chance.random() < 0.4]
        step["critical"] = {"on": most - chance.randrange(2), "extra": chance.randrange(2), "skip": skip}
    choices = {
        "fails_on": [least, least + 1],
        "passes_on": [most - 1, most],
        "reroll": ["ones", "failures"],
        "each": [1, 1, 2],
    }
    return step | {key: chance.choice(values) for key, values in choices.items() if chance.random() < 0.4}


def random_attack(chance):
    names = [f"s{index}" for index in range(chance.randint(1, 3))]
    return Attack(
        [{"step": name, **_step(chance, names[index + 1 :])} for index, name in enumerate(names)],
        chance.choice([None, None, 5]),
        chance.randint(1, 3),
        chance.choice([1, 2, "d3"]),
        chance.choice([1, 2, "d3", "d6"]),
        chance.random() < 0.5,
        [chance.randint(1, 4) for _ in range(chance.randint(1, 4))],
    )
