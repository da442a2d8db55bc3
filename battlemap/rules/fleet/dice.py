"""Handfuls of d6. Players with their own dice, or their own rules, give each result in one answer."""

from collections.abc import Callable, Sequence

from battlemap.model.events import Rolled
from battlemap.model.frozen import Side
from battlemap.model.words import counted
from battlemap.rules.game import Game

_ROLL = "roll"


def is_by_own_rules(game: Game, side: Side | None) -> bool:
    """The computer knows only the quick rules."""
    return not game.state.clock.quick_rules and side not in game.state.clock.computers


def players_word(
    game: Game, side: Side | None, what: str, detail: str, results: Sequence[str], about: Sequence[str] = ()
) -> int | None:
    """The index of the result that the players give, or None if they leave it to the referee's dice."""
    leaving = "Roll it for me" if game.state.clock.quick_rules else "Roll it by the house rules"
    choices = {**{str(index): result for index, result in enumerate(results)}, _ROLL: leaving}
    who = side or game.state.scene.sides[0]
    choice = game.choose(who, what, choices, detail, default=_ROLL, about=tuple(about))
    return None if choice == _ROLL else int(choice)


def _typed(game: Game, side: Side | None, what: str, detail: str, results: Sequence[str]) -> int | None:
    clock = game.state.clock
    is_typed = clock.own_dice and side not in clock.computers
    return players_word(game, side, what, detail, results) if is_typed else None


def _throw(
    game: Game,
    count: int,
    purpose: str,
    side: Side | None,
    tell: Callable[[list[int]], str],
    again_on: int = 0,
) -> list[int]:
    luck, faces = game.chance(purpose, side or ""), list[int]()
    while len(faces) < count + faces.count(again_on):
        faces.append(1 + int(luck.random() * 6))
    shown, added = (" ".join(map(str, sorted(each, reverse=True))) for each in (faces[:count], faces[count:]))
    game.record(
        Rolled(
            dice=f"{len(faces)}d6",
            faces=tuple(faces),
            total=sum(faces),
            key=f"{game.turn}/{side or ''}/{purpose}",
            side=side,
            text=f"{purpose}: {tell(faces)}",
            detail=f"{counted(count, 'die', 'dice')}: {shown}" + f", then {added}" * bool(added),
        )
    )
    return faces


def hits_in(faces: Sequence[int]) -> int:
    return sum((face >= 4) + (face == 6) for face in faces)


def roll_attack(game: Game, side: Side | None, dice: int, dr: int, cr: int, purpose: str) -> int:
    """Rolls attack dice: 2 if the hits reach `cr`, 1 if they reach `dr`, and else 0. It harms nothing."""
    if dice < 1:
        return 0
    dr, cr = max(1, min(dr, cr)), max(1, cr)
    verdicts = f"short of DR {dr}", f"reaching DR {dr}", f"reaching CR {cr}"
    how = f"Roll {dice}d6. A 4 or 5 is a hit; a 6 is two hits and another die."
    results = f"Under {counted(dr, 'hit')}", f"{dr} or more, but under {cr}", f"{counted(cr, 'hit')} or more"
    if (typed := _typed(game, side, purpose, how, results)) is not None:
        game.note(f"{purpose}: {verdicts[typed]}", f"{counted(dice, 'die', 'dice')}; typed in", side)
        return typed

    def grade(faces: list[int]) -> int:
        return (hits_in(faces) >= dr) + (hits_in(faces) >= cr)

    def tell(faces: list[int]) -> str:
        return f"{counted(hits_in(faces), 'hit')}, {verdicts[grade(faces)]}"

    return grade(_throw(game, dice, purpose, side, tell, again_on=6))


def roll_kills(game: Game, side: Side | None, dice: int, needed: int, most: int, purpose: str) -> int:
    """How many assault points the dice kill, of the `most` that there are."""
    if dice < 1 or most < 1:
        return 0
    results = [f"{count} killed" for count in range(min(dice, most) + 1)]
    how = f"Roll {dice}d6. Each {needed} or more kills one of {most} AP."
    if (typed := _typed(game, side, purpose, how, results)) is not None:
        game.note(f"{purpose}: {results[typed]}", f"{counted(dice, 'die', 'dice')}; typed in", side)
        return typed

    def kills(faces: list[int]) -> int:
        return min(most, sum(face >= needed for face in faces))

    return kills(_throw(game, dice, purpose, side, lambda faces: f"{results[kills(faces)]} on {needed}+"))
