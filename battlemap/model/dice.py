"""Dice as players write them: `2d6-2`, `d6+d4`, `10d6>=5`, `4d6kh3`, `3d6!`, `d66`, `direction`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple, Self

import numpy as np

from battlemap.model import dice_odds
from battlemap.model.dice_odds import Odds, widened

MOST_DICE = 200
MOST_FACES = 1000
MOST_KEPT = 4000
"""The most that the dice kept by `kh` or `kl` can come to, which bounds the work of their odds."""
D66 = 66
"""Stands for two d6 read as tens and units, which count as one die."""

_D66_FACES = tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7))
_POINTS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
_SIGNS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
_EXTRA = r"r\d{1,6}|!|k[hl]\d{0,6}"
_TERM = rf"(?:\d{{0,6}}d\d{{1,6}}(?:{_EXTRA}){{0,4}}|\d{{1,6}})"
_ROLL = re.compile(rf"({_TERM}(?:[+-]{_TERM}){{0,20}})(?:([<>]=)(-?\d{{1,6}}))?")


def compass(angle: float) -> str:
    """The nearest of the eight points."""
    return _POINTS[round(angle / 45) % 8]


class Threshold(NamedTuple):
    """The `>=5` of a roll."""

    number: int
    is_under: bool = False
    is_for_total: bool = False
    """Or else for each die."""

    def __str__(self) -> str:
        return f"{'<=' if self.is_under else '>='}{self.number}"

    def is_met(self, rolled: int) -> bool:
        return rolled <= self.number if self.is_under else rolled >= self.number


@dataclass(frozen=True)
class Dice:
    faces: tuple[int, ...]
    """Of each die; negative for one that is taken away. With any of the next three, all are alike."""
    bonus: int = 0
    rerolls_ones: bool = False
    explodes: bool = False
    keep: int = 0
    """So many of the highest, or if negative of the lowest. 0 keeps all."""
    target: Threshold | None = None

    @classmethod
    def parse(cls, typed: str) -> Self:
        text = _tidied(typed)
        if text in ("direction", "dir"):
            return cls((360,), -1)
        if "d" not in text or not (match := _ROLL.fullmatch(text)):
            raise ValueError(
                f"“{typed}” is not a roll: write it like d6, 2d6-2, 10d6>=5, 4d6kh3, 3d6! or direction"
            )
        terms = re.findall(rf"([+-]?)(?=[\dd])(\d*)(?:d(\d+)((?:{_EXTRA})*))?", match[1])
        faces: list[int] = []
        bonus = 0
        for sign, count, size, _ in terms:
            if size:
                number = int(count or 1)
                if not (number >= 1 and len(faces) + number <= MOST_DICE and 2 <= int(size) <= MOST_FACES):
                    raise ValueError(f"a roll has 1 to {MOST_DICE} dice, each with 2 to {MOST_FACES} faces")
                faces += [int(sign + size)] * number
            else:
                bonus += int(sign + count)
        dice = cls(tuple(faces), bonus)
        extras = [extra for _, _, size, extra in terms if size]
        if any(extras):
            if len(extras) > 1 or faces[0] < 0 or faces[0] == D66:
                raise ValueError(
                    "r1, !, kh and kl are for a roll of one set of dice, such as 4d6kh3+1, and not for d66"
                )
            dice = dice._with_extras(re.findall(_EXTRA, extras[0]))
        if match[2]:
            is_sum = len(terms) > 1 or bool(dice.keep)
            dice = replace(dice, target=Threshold(int(match[3]), match[2] == "<=", is_sum))
        return dice

    def _with_extras(self, extras: list[str]) -> Self:
        by_kind = {extra[0]: extra for extra in extras}
        if len(by_kind) < len(extras) or {"!", "k"} <= by_kind.keys():
            raise ValueError("a roll may have r1 once, and only one of !, kh and kl")
        if by_kind.get("r", "r1") != "r1":
            raise ValueError("only ones can be rolled again: write r1")
        keep = 0
        if keeping := by_kind.get("k"):
            keep = int(keeping[2:] or 1)
            if not 1 <= keep <= len(self.faces):
                raise ValueError(f"a roll of {self} cannot keep {keep} of its dice")
            if keep * self.faces[0] > MOST_KEPT:
                raise ValueError(f"the dice that a roll keeps may come to {MOST_KEPT} at most")
            keep *= 1 if keeping[1] == "h" else -1
        return replace(self, rerolls_ones="r" in by_kind, explodes="!" in by_kind, keep=keep)

    def __str__(self) -> str:
        if self == DIRECTION:
            return "direction"
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        extras = ("r1" if self.rerolls_ones else "") + ("!" if self.explodes else "") + keep
        terms = [
            f"{'-' if size < 0 else '+'}{count if count > 1 else ''}d{abs(size)}{extras}"
            for size, count in Counter(self.faces).items()
        ]
        bonus = f"{self.bonus:+}" if self.bonus else ""
        if self.faces and self.faces[0] < 0:  # A roll cannot begin with a minus sign.
            terms = [str(self.bonus), *terms] if self.bonus > 0 else ["0", *terms, bonus]
        elif self.is_pass_or_fail and len(terms) == 1 and not keep:
            terms.append(bonus or "+0")  # Or it would read as a count.
        else:
            terms.append(bonus)
        return "".join(terms).removeprefix("+") + str(self.target or "")

    @property
    def is_count(self) -> bool:
        """Whether its total is how many dice passed."""
        return self.target is not None and not self.target.is_for_total

    @property
    def is_pass_or_fail(self) -> bool:
        """Whether its total is 1 or 0, for a sum that met its target or did not."""
        return self.target is not None and self.target.is_for_total

    @property
    def caution(self) -> str:
        """For one who wrote `2d6>=7` and surely meant the total."""
        if not (self.target and self.is_count and self.faces[1:] and self.target.number > self.faces[0]):
            return ""
        meant = replace(self, target=self.target._replace(is_for_total=True))
        return f"{self} counts the dice one by one. To test their total, write {meant}"

    def throw(self, random: Random) -> tuple[int, ...]:
        """The faces as they lie in the end: after any re-roll, with those not kept and those added."""
        faces: list[int] = []
        spare = len(self._extra_dice()) - 1
        for size in self.faces:
            faces.append(self._throw_one(size, random))
            while self.explodes and faces[-1] == size:
                if not spare:  # Under once in a billion throws, and it keeps the total among `totals`.
                    faces[-1] -= 1
                    break
                spare -= 1
                faces.append(self._throw_one(size, random))
        return tuple(faces)

    def _throw_one(self, size: int, random: Random) -> int:
        # Of Random's methods, only random() is promised to give the same numbers in every Python.
        faces = _faces_of(abs(size))
        face = faces[int(random.random() * len(faces))]
        if self.rerolls_ones and face == 1:
            face = faces[int(random.random() * len(faces))]
        return face if size > 0 else -face

    def counted(self, faces: Sequence[int]) -> list[bool]:
        """For each face, whether it passed or was kept."""
        if self.target and self.is_count:
            return [self.target.is_met(face) for face in faces]
        best_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=self.keep > 0)
        kept = set(best_first[: abs(self.keep) or None])
        return [index in kept for index in range(len(faces))]

    def total(self, faces: Sequence[int]) -> int:
        """What a throw comes to."""
        if self.is_count:
            return sum(self.counted(faces))
        total = sum(self._kept(faces)) + self.bonus
        return int(self.target.is_met(total)) if self.target else total

    def _kept(self, faces: Sequence[int]) -> list[int]:
        return [face for face, counts in zip(faces, self.counted(faces), strict=True) if counts]

    def tell(self, faces: Sequence[int], total: int) -> tuple[str, str]:
        """A throw for the log: its result, and how that was reached."""
        if self == DIRECTION:
            return f"Direction die: {compass(total)}", f"{total}° anticlockwise from east"
        kept = self._kept(faces)
        others = _listed((Counter(faces) - Counter(kept)).elements())
        if self.is_count:
            groups = {"passed": _listed(kept), "failed": others}
            working = ", ".join(f"{word} {shown}" for word, shown in groups.items() if shown)
            return f"{self} rolls {total} {'success' if total == 1 else 'successes'}", working
        terms = [*kept, self.bonus] if self.bonus and faces else kept
        working = " + ".join(map(str, terms)).replace("+ -", "− ")
        if self.target and len(terms) > 1:
            working += f" = {sum(terms)}"
        if others:
            working += f", dropped {others}"
        elif len(terms) < 2 and not self.target:
            working = ""
        if self.target:
            return f"{self} {'passes' if total else 'fails'}", working
        return f"{self} rolls {total}", working

    @property
    def totals(self) -> Sequence[int]:
        """All that it can come to, from the least. Those of exploding dice stop where their odds do."""
        return _totals(self)

    def chances(self) -> dict[int, float]:
        """Of each total, from the least."""
        if self.target and self.target.is_for_total:
            chances = dict.fromkeys(self.totals, 0.0)
            for total, chance in replace(self, target=None).chances().items():
                chances[int(self.target.is_met(total))] += chance
            whole = sum(chances.values())  # So that what is certain is exactly 1.
            return {total: chance / whole for total, chance in chances.items()}
        totals, odds = self.totals, self._odds().tolist()
        least = 0 if self.is_count else totals[0]
        return {total: odds[total - least] for total in totals}

    @cached_property
    def mean(self) -> float:
        if self.keep or self.target or self.rerolls_ones:
            return sum(total * chance for total, chance in self.chances().items())
        if self.explodes:
            size = self.faces[0]
            return len(self.faces) * (size + 1) / 2 * size / (size - 1) + self.bonus
        return (self.totals[0] + self.totals[-1]) / 2

    def _odds(self) -> Odds:
        """From the least total, or for a count from none."""
        if self.keep:
            way = 1 if self.keep > 0 else -1
            return dice_odds.highest(self._die(self.faces[0])[::way], len(self.faces), abs(self.keep))[::way]
        dice = {size: self._worth(size) for size in set(self.faces)}
        odds = dice_odds.added(dice[size] for size in self.faces)
        if self.explodes:
            return dice_odds.with_extras(odds, self._extra_dice(), self.total(self.faces[:1]) - self.bonus)
        return odds

    def _die(self, size: int) -> Odds:
        """Of each face, from the least."""
        faces = np.array(_faces_of(abs(size)))
        die = np.bincount(faces - faces[0]) / len(faces)
        if self.rerolls_ones:
            die = die * die[0] + np.append(0, die[1:])
        return die if size > 0 else die[::-1]

    def _worth(self, size: int) -> Odds:
        """Of what one die adds. For an exploding one, that is the last of its run."""
        die = self._die(size)
        if self.explodes:
            die = die[:-1] / die[:-1].sum()
        if not self.is_count:
            return die
        least = _faces_of(size)[0]
        passes = np.array(self.counted(range(least, least + len(die))))
        return np.array([die[~passes].sum() / die.sum(), die[passes].sum() / die.sum()])

    def _extra_dice(self) -> list[float]:
        """The chance that explosions add no dice, one, two and so on."""
        if not self.explodes:
            return [1.0]
        return dice_odds.extra_dice(len(self.faces), float(self._die(self.faces[0])[-1]))


def _tidied(typed: str) -> str:
    text = " ".join(typed.lower().translate(_SIGNS).split())
    text = re.sub(r" ?([+-]|[<>]=) ?| (?=[!rk])", r"\1", text)
    return re.sub(r" (\d+)\+$", r">=\1", text)


def _listed(faces: Iterable[int]) -> str:
    return " ".join(map(str, sorted(faces, reverse=True)))


def _faces_of(size: int) -> Sequence[int]:
    return _D66_FACES if size == D66 else range(1, size + 1)


@lru_cache(maxsize=64)
def _totals(dice: Dice) -> Sequence[int]:
    if dice.target and dice.target.is_for_total:
        sums = replace(dice, target=None).totals
        return tuple(sorted({int(dice.target.is_met(total)) for total in (sums[0], sums[-1])}))
    # Bit n of `reach` is set if the dice so far can come to n more than `least`.
    least, reach = dice.bonus, 1
    for size in dice.faces[: abs(dice.keep) or None]:
        faces = _faces_of(abs(size))[: -1 if dice.explodes else None]
        ends = sorted(
            dice.total([face if size > 0 else -face]) - dice.bonus for face in (faces[0], faces[-1])
        )
        least += ends[0]
        if abs(size) == D66 and not dice.is_count:
            reach = widened(widened(reach, 6, 1), 6, 10)
        else:
            reach = widened(reach, ends[1] - ends[0] + 1, 1)
    if dice.explodes:
        reach = widened(reach, len(dice._extra_dice()), dice.total(dice.faces[:1]) - dice.bonus)
    if reach.bit_count() == reach.bit_length():
        return range(least, least + reach.bit_length())
    return tuple(least + above for above, bit in enumerate(reversed(f"{reach:b}")) if bit == "1")


DIRECTION = Dice((360,), -1)
"""Whole degrees anticlockwise from east."""
