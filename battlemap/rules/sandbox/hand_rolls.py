"""Dice that a player rolls for a purpose of their own, and rolls again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from battlemap.model.dice import DIRECTION, Dice
from battlemap.model.english import counted
from battlemap.model.game.events import Reading, Rolled
from battlemap.rules.engine.referee import Purpose, Referee, Refusal


def dice_in(text: str) -> Dice:
    """In the order that the log spells them, so that each face can be traced to its die."""
    try:
        return Dice.parse(str(Dice.parse(text)))
    except ValueError as error:
        raise Refusal(str(error)) from None


def is_by_hand(roll: Rolled) -> bool:
    """Whether it came of one of these commands, and has dice that can be picked up."""
    return roll.tag == roll.dice and roll.reading is not None


def _reading(dice: Dice, faces: Sequence[int]) -> Reading:
    grades, target = dice.counted(faces), dice.target
    if dice.is_pass_or_fail:
        grades = [is_kept and bool(dice.total(faces)) for is_kept in grades]
    needs = "" if not target else f"{target.number} or less" if target.is_under else f"{target.number}+"
    return Reading(
        name=str(dice), needs=needs, grades=tuple(map(int, grades)) if target or dice.keep else None
    )


@dataclass(frozen=True)
class Roll:
    dice: str

    def carry_out(self, referee: Referee) -> None:
        dice = dice_in(self.dice)
        read = None if dice == DIRECTION else lambda faces: _reading(dice, faces)
        referee.roll(dice, Purpose(str(dice), ""), read=read)


@dataclass(frozen=True)
class Reroll:
    """Some dice of a roll, by their places among its faces. The rest lie as they are."""

    roll: Rolled
    places: Collection[int]

    def carry_out(self, referee: Referee) -> None:
        faces = list(self.roll.faces)
        if not (is_by_hand(self.roll) and self.places and set(self.places) <= set(range(len(faces)))):
            raise Refusal("Pick the dice to roll again")
        dice, purpose = dice_in(self.roll.dice), Purpose(self.roll.dice, "")
        luck, firsts = referee.luck_for(purpose), list[int | None]([None] * len(faces))
        for place in sorted(self.places):
            size = dice.faces[min(place, len(dice.faces) - 1)]  # Those that explode are all alike.
            first, *added = replace(dice, faces=(size,), keep=0, rerolls_ones=False).throw(luck)
            firsts[place], faces[place] = faces[place], first
            faces += added
            firsts += [None] * len(added)
        total = dice.total(faces)
        text, working = dice.tell(faces, total)
        changes = " ".join(f"{firsts[place]}→{faces[place]}" for place in sorted(self.places))
        referee.record_roll(
            purpose._replace(text=f"With {counted(len(self.places), 'die', 'dice')} rolled again, {text}"),
            dice,
            faces,
            total,
            detail="; ".join(filter(None, [changes, working]))[:2000],
            reading=_reading(dice, faces).but(firsts=tuple(firsts)),
        )
