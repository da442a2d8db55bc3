"""The steps of set-up that settle who goes first, and the scenario's options."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import bearing
from battlemap.model.english import capital, joined
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.scenarios.clauses import totals_in
from battlemap.model.scenarios.options import CORNERS, Option
from battlemap.model.scenarios.preparation import Step
from battlemap.model.table import EDGES
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.map_tokens import change_scene, overlay_of
from battlemap.rules.play.turns import roll_off

ROLL_OFF = Fact[Sequence[Side]]("roll-off", ())
_VERBS = {"place": "places", "scatter": "scatters", "deploy": "deploys", "choose": "has the choice"}


def ranking(game: Game) -> list[Side]:
    """The sides as the latest roll-off left them, the winner first."""
    return list(game.state.fact(ROLL_OFF) or game.state.scene.sides)


def side_named(game: Game, who: str | None) -> Side:
    """A side itself, or the winner or the loser of the latest roll-off."""
    order = ranking(game)
    return next((side for side in order if side == who), order[-1 if who == "loser" else 0])


def sides_in(game: Game, step: Step) -> list[Side]:
    """Those that take part in a step, in the order that they take turns."""
    first = side_named(game, step.by or step.first)
    return [first] if step.by else [first, *(side for side in ranking(game) if side != first)]


def rotated(sides: Sequence[Side]) -> list[Side]:
    return [*sides[1:], *sides[:1]]


def _option(game: Game, step: Step) -> Option:
    return next(option for option in game.terms.options if option.id == step.option)


def _ground(option: Option) -> str:
    return "quarter" if option.default in CORNERS else "edge"


def _stakes(game: Game, index: int) -> Iterator[str]:
    for step in takewhile(lambda step: step.step != "roll-off", game.terms.setup[index + 1 :]):
        if (step.by or step.first) not in ("winner", "loser", "chosen"):
            continue
        if step.step == "choose":
            option = _option(game, step)
            yield f"the choice of {_ground(option) if option.effect == 'turn' else option.name.lower()}"
        elif step.step == "initiative":
            yield "the first initiative"
        else:
            yield "who places first" if step.step == "place" else "who deploys first"


@task("roll_off_step")
def roll_off_step(game: Game, index: int) -> None:
    if len(game.state.scene.sides) > 1:
        stakes = joined(list(dict.fromkeys(_stakes(game, index)))) or "the order of set-up"
        roll_off(game, stakes, game.terms.setup[index].dice or "d10", ROLL_OFF.key)
        game.note(f"{ranking(game)[0].capitalize()} wins the roll-off", f"for {stakes}", ranking(game)[0])


@task("name_a_side")
def name_a_side(game: Game, index: int) -> None:
    """The side that the winner names takes the winner's place."""
    step, order = game.terms.setup[index], ranking(game)
    does = f"{_VERBS.get(step.step, 'goes')}{' first' if step.first else ''}"
    if step.step == "choose" and _option(game, step).effect == "turn":
        does = f"picks its {_ground(_option(game, step))}"
    choices: dict[str, str] = {side: f"{side.capitalize()} {does}" for side in order}
    what = f"{order[0].capitalize()}, say who {does}"
    named = game.choose(order[0], what, choices, f"You won the roll-off. {step.note}", default=order[0])
    game.remember(ROLL_OFF, sorted(order, key=lambda side: side != named))
    game.note(choices[named], f"as {order[0]} decides" if named != order[0] else "", order[0])


def _home(game: Game, side: Side) -> tuple[float | None, bool]:
    """The bearing from the centre of the side's ground, and whether that is only a way out."""
    overlay = overlay_of(game).as_written
    zones = [z for z in overlay.plan.zones if z.side == side and not z.fixed and not z.of]
    edges = [overlay.edge(e) for e in overlay.plan.edges if e.side == side and not e.fixed]
    shapes: list[BaseGeometry] = [overlay.zone(zone).region for zone in zones] or [
        shapely.LineString([e.start, e.end]) for e in edges
    ]
    middle, centre = shapely.union_all(shapes).centroid, overlay.table.centre
    if middle.is_empty or math.dist((middle.x, middle.y), centre) < 1:
        return None, False
    # Squared up, so that a long table's corners lie on the diagonals.
    seen = (middle.x / centre[0] - 1, middle.y / centre[1] - 1)
    return bearing((0, 0), seen), not zones and all(edge.kind == "exit" for edge in edges)


@task("choose_step")
def choose_step(game: Game, index: int) -> None:
    """The choices keep the option's ids, and are labelled as the chooser's own edges or quarters."""
    step = game.terms.setup[index]
    option, side = _option(game, step), side_named(game, step.by)
    now = game.state.scene.options[option.id]
    labels = {choice.id: choice.name for choice in option.choices}
    noun, detail = f"the {option.name.lower()}", step.note
    home, is_exit = _home(game, side) if option.effect == "turn" else (None, False)
    if home is not None:
        compass: Sequence[str] = CORNERS if option.default in CORNERS else EDGES
        own = round((home - (225 if compass is CORNERS else 270)) / 90) - option.quarter_turns(now)
        labels = {key: capital(compass[(own + option.quarter_turns(key)) % 4]) for key in labels}
        noun = f"your {_ground(option)}{' to leave by' if is_exit else ''}"
        detail = f"The zones turn to suit. Terrain and whatever is already placed stay put. {step.note}"
    choice = game.choose(side, f"{side.capitalize()}, pick {noun}", labels, detail, default=now)
    label = labels[choice]
    picked = f"{option.name}: {label}" if home is None else f"the {label.lower()} {_ground(option)}"
    game.note(f"{side.capitalize()} picks {picked}", side=side)
    change_scene(game, options={**game.state.scene.options, option.id: choice})


@task("roll_step")
def roll_step(game: Game, index: int) -> None:
    step = game.terms.setup[index]
    option = _option(game, step)

    def picked(total: int) -> str:
        rolled = (choice.id for choice in option.choices if total in totals_in(choice.roll))
        return next(rolled, game.state.scene.options[option.id])

    total = game.throw(
        step.dice or "d10",
        Purpose("option", f"The roll for the {option.name.lower()}"),
        needs=", ".join(
            f"{choice.name.lower()} on {choice.roll}" for choice in option.choices if choice.roll
        ),
        outcome=lambda total: f"so {option.choice(picked(total)).name.lower()}",
    )
    change_scene(game, options={**game.state.scene.options, option.id: picked(total)})
