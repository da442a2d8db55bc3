"""`battlemap roll`: throws some dice, or gives their odds."""

from random import Random
from typing import TYPE_CHECKING, Annotated

from battlemap.cli.arguments.values import AsJson, argument, parsed, switch, takes
from battlemap.cli.output.text import percent, print_chances, print_json, say, warn

if TYPE_CHECKING:
    from battlemap.model.dice import Dice


def roll(
    words: Annotated[list[str], argument("DICE", 'Such as 2d6+3, 4d6kh3, d66 or, in quotes, "10d6>=5".')],
    seed: Annotated[int | None, takes("N", "The same seed gives the same roll.")] = None,
    wants_odds: Annotated[bool, switch("--odds", "Give the chance of each total.")] = False,
    as_json: AsJson = False,
) -> None:
    """Roll dice, or give their exact odds."""
    from battlemap.model.dice import Dice

    dice = parsed("", Dice.parse, " ".join(words))
    if dice.caution:
        warn(dice.caution)
    if wants_odds and seed is not None:
        warn("--seed has no effect with --odds")
    if wants_odds and as_json:
        print_json({"mean": dice.mean, "chances": dice.chances()})
    elif wants_odds:
        _print_odds(dice)
    else:
        faces = dice.throw(Random(seed))
        total = dice.total(faces)
        if as_json:
            print_json({"faces": faces, "total": total})
        else:
            for line in filter(None, dice.tell(faces, total)):
                say(line)


def _print_odds(dice: "Dice") -> None:
    chances = dice.chances()
    if dice.is_pass_or_fail:
        print(f"{dice} passes {percent(chances.get(1, 0), len(chances) == 1)} of the time")
    else:
        print(f"{dice} averages {dice.mean:.4f}".rstrip("0").rstrip("."))
        print_chances("passed" if dice.is_count else "total", chances)
