"""Handfuls of d6. Players with their own dice, or their own rules, give each result in one answer."""

from collections.abc import Callable, Sequence

from battlemap.model.dice import Dice
from battlemap.model.english import counted
from battlemap.model.game.events import CRITICAL, Reading
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.reported_results import players_word


def _typed(game: Game, purpose: Purpose, detail: str, results: Sequence[str]) -> int | None:
    is_typed = game.state.clock.own_dice and purpose.side not in game.state.clock.computers
    return players_word(game, purpose.side, purpose.text, detail, results) if is_typed else None


def _throw(
    game: Game,
    purpose: Purpose,
    count: int,
    needed: int,
    tell: Callable[[list[int]], str],
    again_on: int = 0,
    name: str = "",
) -> list[int]:
    luck, faces = game.luck_for(purpose), list[int]()
    while len(faces) < count + faces.count(again_on):
        faces.append(1 + int(luck.random() * 6))
    shown, added = (" ".join(map(str, sorted(each, reverse=True))) for each in (faces[:count], faces[count:]))
    detail = f"{counted(count, 'die', 'dice')}: {shown}" + (f", then {added}" if added else "")
    grades = tuple(CRITICAL if face == again_on else int(face >= needed) for face in faces)
    reading = Reading(name=name or purpose.name, needs=f"{needed}+", result=tell(faces), grades=grades)
    game.record_roll(
        purpose, Dice((6,) * len(faces)), faces, sum(faces), tell(faces), detail, reading=reading
    )
    return faces


def hits_in(faces: Sequence[int]) -> int:
    return sum((face >= 4) + (face == 6) for face in faces)


def roll_attack(game: Game, purpose: Purpose, dice: int, dr: int, cr: int, gun: str = "") -> int:
    """Rolls attack dice: 2 if the hits reach `cr`, 1 if they reach `dr`, and else 0. It harms nothing."""
    if dice < 1:
        return 0
    dr, cr = max(1, min(dr, cr)), max(1, cr)
    verdicts = f"short of DR {dr}", f"reaching DR {dr}", f"reaching CR {cr}"
    how = f"Roll {dice}d6. A 4 or 5 is a hit; a 6 is two hits and another die."
    results = f"Under {counted(dr, 'hit')}", f"{dr} or more, but under {cr}", f"{counted(cr, 'hit')} or more"
    if (typed := _typed(game, purpose, how, results)) is not None:
        game.note(
            f"{purpose.text}: {verdicts[typed]}",
            f"{counted(dice, 'die', 'dice')}; typed in",
            purpose.side,
            tag=purpose.id,
        )
        return typed

    def grade(faces: list[int]) -> int:
        return (hits_in(faces) >= dr) + (hits_in(faces) >= cr)

    def tell(faces: list[int]) -> str:
        return f"{counted(hits_in(faces), 'hit')}, {verdicts[grade(faces)]}"

    return grade(_throw(game, purpose, dice, 4, tell, again_on=6, name=gun))


def roll_kills(game: Game, purpose: Purpose, dice: int, needed: int, most: int) -> int:
    """How many assault points the dice kill, of the `most` that there are."""
    if dice < 1 or most < 1:
        return 0
    results = [f"{count} killed" for count in range(min(dice, most) + 1)]
    how = f"Roll {dice}d6. Each {needed} or more kills one of {most} AP."
    if (typed := _typed(game, purpose, how, results)) is not None:
        game.note(
            f"{purpose.text}: {results[typed]}",
            f"{counted(dice, 'die', 'dice')}; typed in",
            purpose.side,
            tag=purpose.id,
        )
        return typed

    def kills(faces: list[int]) -> int:
        return min(most, sum(face >= needed for face in faces))

    return kills(_throw(game, purpose, dice, needed, lambda faces: f"{results[kills(faces)]} on {needed}+"))
