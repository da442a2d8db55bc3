"""Scatter, packing and the TROL. A first call is timed on a table that no cache has seen."""

import random
from dataclasses import replace

import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.packing import pack
from battlemap.geometry.scatter import scatter, spread
from battlemap.geometry.terrain_parts import Part
from battlemap.geometry.trol.drive import Drive
from battlemap.geometry.trol.hits import run_over
from battlemap.geometry.trol.route import distinct_routes, plan, route
from tools.benchmarks.report import Row, milliseconds, print_table
from tools.benchmarks.tables import figures, table

BASE = Base.round_mm(30)
TWO_D10 = {float(total): (10 - abs(total - 11)) / 100 for total in range(2, 21)}
TROL = Figure(Base("rect", 9, 7), (24, 43.5), facing=270, height=4)


def run() -> None:
    print_table([*_scatter(), *_trol()])


def _row(job: str, took: float, limit: float | None = None) -> Row:
    measured = f"{took:.1f} ms"
    return Row(job, measured) if limit is None else Row(job, measured, f"{limit:g} ms", took < limit)


def _scatter() -> list[Row]:
    tables = [OpenGround(*table(400, seed)) for seed in range(5)]
    ground = tables[-1]
    width, depth = ground.width, ground.depth
    unseen, dice, middle = iter(tables), random.Random(0), (width / 2, depth / 2)

    def heat_map(terrain: OpenGround) -> object:
        return spread(middle, TWO_D10, BASE, terrain)

    def throw() -> tuple[float, float]:
        return dice.uniform(0, 360), dice.randint(1, 10) + dice.randint(1, 10)

    def hundred() -> object:
        return [scatter(middle, BASE, throw, ground) for _ in range(100)]

    def drop() -> object:
        at = dice.uniform(0, width), dice.uniform(0, depth)
        return pack([Figure(BASE, at)] * 12, at, 4, ground, seed=0)

    return [
        _row("scatter a base, 400 edges", milliseconds(hundred) / 100),
        _row("heat map, first on a table", milliseconds(lambda: heat_map(next(unseen))), 100),
        _row("heat map, again", milliseconds(lambda: heat_map(ground)), 100),
        _row("pack 12 bases", milliseconds(drop, 21)),
    ]


def _winding_table(seed: int) -> list[Part]:
    """A crowded 48 x 48 table with one bent street through it, and a post in the straight way."""
    street = shapely.LineString([(24, 48), (24, 38), (10, 22), (10, 0)]).buffer(6)
    parts = [part for part in table(400, seed)[0] if part.outline.disjoint(street)]
    return [*parts, Part(shapely.box(24, 16, 25, 17), 3.0)]


def _trol() -> list[Row]:
    tables = [OpenGround(_winding_table(seed), 48, 48) for seed in range(10)]
    unseen, ground = iter(tables), tables[4]
    first = milliseconds(lambda: plan(TROL, "south", next(unseen)))
    again = milliseconds(lambda: plan(TROL, "south", ground))
    whole = milliseconds(lambda: route(TROL, "south", ground))
    routes = milliseconds(lambda: distinct_routes(TROL, "south", next(unseen)))
    drive = Drive(replace(TROL, at=(24, 42)), 3, -30, 3)
    crowd = [
        model for model in figures(ground.parts, (12, 26, 36, 46), 60) if model.outline.disjoint(TROL.outline)
    ]
    hits = len(run_over(drive, crowd, ground))
    crushing = milliseconds(lambda: run_over(drive, crowd, ground))
    return [
        _row("plan the TROL's turn, first on a table", first, 500),
        _row("plan the TROL's turn, again", again, 500),
        _row("its whole route", whole),
        _row("look for two distinct routes", routes),
        _row(f"run over {hits} models", crushing),
    ]
