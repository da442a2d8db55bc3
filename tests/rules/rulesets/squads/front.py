"""Front Line on a bare table, with blue on the south edge and units wherever a test wants them."""

from battlemap.model.forces.force import Entry, Force
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from tests.rules.games import Play


def unit(name="Squad", count=5, **profile):
    """Bases are 1″ across, so that gaps are easy to work out."""
    return Entry(name="Trooper", unit=name, count=count, **{"cost": 20, "base": 1, "move": 6, **profile})


def tank(**profile):
    return unit("Tank", 1, **{"cost": 100, "base": "rect:4x2", "wounds": 3, "traits": ["vehicle"], **profile})


def begun(blue=None, orange=None, **more):
    forces = (Force(models=units or [unit()]) for units in (blue, orange))
    return Play("front-line", *forces, **{"quick_rules": True, **more})


def until(game, words, light=1):
    """Goes on with no obstacles and no flares. Blue wins every roll-off, and the light is as rolled."""
    game.own_dice()
    while words not in (question := game.question).what and question.kind != "activate":
        offered = [choice.id for choice in question.choices]
        if question.kind == "dice":
            game.roll(light if "light" in question.what else 6 if question.who == "blue" else 1)
        elif wanted := [key for key in ("south", "none") if key in offered] or ["stop"] * (
            "obstacle" in question.what
        ):
            game.do(Answer(wanted[0]))
        else:
            game.do(DoItForMe())
    return game


def row(side, x, y, count=5, first=1):
    """Eastwards, with ½″ between bases."""
    return {f"{side}-{first + n}": (x + 1.5 * n, y) for n in range(count)}


def facing_off(blue=None, orange=None, gap=10, light=1, **more):
    """In turn 1, with blue to act and dice typed in. The first five of each stand in rows `gap` apart."""
    game = until(begun(blue, orange, **more), "to act", light)
    counts = [min(5, len(game.state.force(side))) for side in ("blue", "orange")]
    return game.stage(row("blue", 30, 20, counts[0]) | row("orange", 30, 21 + gap, counts[1]))


def count_in(game, *numbers):
    """Types in how many of each handful of dice succeeded."""
    for number in numbers:
        game.answer(str(number))
    return game


def left(game, side):
    return len(game.state.troops(side))
