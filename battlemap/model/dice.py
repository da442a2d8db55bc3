"""Dice as players write them: `2d6-2`, `3d10`, `d6+d4`, `direction`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

MOST_DICE = 200
MOST_FACES = 1000

_POINTS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")


def compass(angle: float) -> str:
    """The nearest of the eight points."""
    return _POINTS[round(angle / 45) % 8]


@dataclass(frozen=True)
class Dice:
    faces: tuple[int, ...]
    """Of each die; negative for one that is taken away."""
    bonus: int = 0

    @classmethod
    def parse(cls, typed: str) -> Self:
        text = re.sub(r"\s*([+-])\s*", r"\1", typed.strip().lower().replace("−", "-").replace("–", "-"))
        if text in ("direction", "dir"):
            return cls((360,), -1)
        term = r"(\d{0,6}d\d{1,6}|\d{1,6})"
        if "d" not in text or not re.fullmatch(rf"{term}([+-]{term}){{0,20}}", text):
            raise ValueError(f"“{typed}” is not a roll: write it like d6, 3d10, 2d6-2 or direction")
        faces: list[int] = []
        bonus = 0
        for sign, count, size in re.findall(r"([+-]?)(\d*)(?:d(\d+))?", text):
            if size:
                number = int(count or 1)
                if not (number >= 1 and len(faces) + number <= MOST_DICE and 2 <= int(size) <= MOST_FACES):
                    raise ValueError(f"a roll has 1 to {MOST_DICE} dice, each with 2 to {MOST_FACES} faces")
                faces += [int(sign + size)] * number
            elif count:
                bonus += int(sign + count)
        return cls(tuple(faces), bonus)

    def __str__(self) -> str:
        if self == DIRECTION:
            return "direction"
        terms = [
            f"{'-' if size < 0 else '+'}{count if count > 1 else ''}d{abs(size)}"
            for size, count in Counter(self.faces).items()
        ]
        bonus = f"{self.bonus:+}" if self.bonus else ""
        if self.faces and self.faces[0] < 0:  # A roll cannot begin with a minus sign.
            return "".join([str(self.bonus), *terms] if self.bonus > 0 else ["0", *terms, bonus])
        return "".join([*terms, bonus]).removeprefix("+")

    def throw(self, random: Random) -> tuple[int, ...]:
        # Of Random's methods, only random() is promised to give the same numbers in every Python.
        return tuple((1 + int(random.random() * abs(size))) * (-1 if size < 0 else 1) for size in self.faces)

    def tell(self, faces: Sequence[int], total: int) -> tuple[str, str]:
        """A throw for the log: its result, and how that was reached."""
        if self == DIRECTION:
            return f"Direction die: {compass(total)}", f"{total}° anticlockwise from east"
        terms = [*faces, self.bonus] if self.bonus and faces else faces
        working = " + ".join(map(str, terms)).replace("+ -", "− ") if len(terms) > 1 else ""
        return f"{self} rolls {total}", working

    @property
    def totals(self) -> range:
        least = sum(min(size, 1) for size in self.faces) + self.bonus
        return range(least, sum(max(size, -1) for size in self.faces) + self.bonus + 1)

    def chances(self) -> dict[int, float]:
        """Of each total."""
        totals = {self.bonus: 1.0}
        for size in self.faces:
            after: dict[int, float] = {}
            for face in range(1, size + 1) if size > 0 else range(size, 0):
                for total, chance in totals.items():
                    after[total + face] = after.get(total + face, 0) + chance / abs(size)
            totals = after
        return totals


DIRECTION = Dice((360,), -1)
"""Whole degrees anticlockwise from east."""
