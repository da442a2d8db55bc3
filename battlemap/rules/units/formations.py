"""The shapes that a unit can stand in, and where a model goes when its place in one is taken."""

import math
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Literal, get_args

from battlemap.geometry.plane import STEP, Point, shifted, turned
from battlemap.geometry.ranges import overlaps
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.placement.best_spots import beside
from battlemap.rules.placement.placing import standing_at
from battlemap.rules.table.units import are_coherent
from battlemap.rules.units.squad import Squad, name_of

Formation = Literal["block", "line", "column", "wedge", "loose"]
FORMATIONS: tuple[Formation, ...] = get_args(Formation)

CLOSE_ORDER, OPEN_ORDER = 0.5, 1.6
"""The gaps between bases."""
MOST_TRIES = 24


def _ranks(formation: Formation, size: int) -> Iterator[tuple[int, float]]:
    """The rank and the file of each place, from the middle of the front outwards and back."""
    widths = {"line": size, "column": 2}
    for rank in count():
        width = rank + 1 if formation == "wedge" else widths.get(formation, math.ceil(math.sqrt(1.5 * size)))
        lean = 0.5 * (formation == "wedge" and rank % 2)
        yield from ((rank, (n + 1) // 2 * (1 if n % 2 else -1) - lean) for n in range(width))


def slots(squad: Squad, formation: Formation, at: Point, facing: float) -> list[Point]:
    """A place for each model. The first, `at`, is the middle of the front rank."""
    if formation not in FORMATIONS:
        raise Refusal(f"A formation is one of {', '.join(FORMATIONS)}")
    gap = OPEN_ORDER if formation == "loose" else CLOSE_ORDER
    deep, wide = max(m.base.length for m in squad) + gap, max(m.base.width for m in squad) + gap
    places = islice(_ranks(formation, len(squad)), len(squad))
    return [shifted(at, turned((-rank * deep, file * wide), facing)) for rank, file in places]


def places_beside(model: Model, placed: Squad, wanted: Point) -> Iterator[Point]:
    """Free places next to those that are placed, the nearest to the one that is wanted first."""
    ring = (at for mate in placed for at in beside(model.figure, mate.figure, CLOSE_ORDER))
    taken = [(mate.at, (model.base.width + mate.base.width) / 2) for mate in placed]
    for at in sorted(ring, key=lambda at: math.dist(at, wanted)):
        if all(math.dist(at, centre) >= least for centre, least in taken):
            taken.append((at, model.base.width / 2))  # One much like it would fare no better.
            yield at


def falls_in(model: Model, placed: Squad) -> bool:
    """Whether it is clear of those that are placed, and in coherency with them."""
    near = (mate for mate in placed if math.dist(model.at, mate.at) < model.base.reach + mate.base.reach)
    is_clear = not any(overlaps(model.figure, mate.figure) for mate in near)
    return is_clear and any(are_coherent(model, mate) for mate in placed)


def formed_up(
    state: State, squad: Squad, first: Model, formation: Formation, fault: Callable[[Model], str]
) -> tuple[list[Model], str]:
    """The unit round its first model, which stands where it is wanted, and what is wrong with that.

    A model whose own place has a fault takes the nearest that has none.
    """
    placed, objection = [first], fault(first)

    def stood(model: Model, at: Point) -> Model:
        return standing_at(state, model, (round(at[0], 3), round(at[1], 3)), first.facing, first.level)

    def tries(model: Model, slot: Point) -> Iterator[Model]:
        yield stood(model, slot)
        yield from (stood(model, at) for at in islice(places_beside(model, placed, slot), MOST_TRIES))

    def will_do(model: Model) -> bool:
        return abs(model.level - first.level) <= STEP and falls_in(model, placed) and not fault(model)

    rest = (model for model in squad if model.id != first.id)
    for model, slot in zip(rest, slots(squad, formation, first.at, first.facing)[1:], strict=True):
        found = None if objection else next(filter(will_do, tries(model, slot)), None)
        objection = objection or (
            f"There is no room there for all of {name_of(squad)}" if found is None else ""
        )
        placed.append(found or stood(model, slot))
    return placed, objection
