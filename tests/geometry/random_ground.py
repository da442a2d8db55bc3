"""Small seeded tables for the movement tests."""

import math

import shapely
from shapely import affinity

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.levels import levels_at, obstruction
from battlemap.geometry.ranges import is_wholly_in, overlaps
from battlemap.geometry.terrain_parts import Part

SIZE = 16
TROOPER = Base.round_mm(30)


def wall(*bounds, top=3.0, **more):
    return Part(shapely.box(*bounds), top, **more)


def building(*bounds, top=3.0, **more):
    return wall(*bounds, top=top, climbable=True, standable=True, **more)


def floor(*bounds, top=3.0):
    return building(*bounds, top=top, bottom=top - 0.2, form="slab", movement="free")


def woods(*bounds):
    return wall(*bounds, top=4.0, form="area", movement="difficult")


def outline(chance):
    """A block, a thin wall, an L or a spike, anywhere on the table and at any angle."""
    long, short = chance.uniform(2, 5), chance.uniform(1.5, 3.5)
    shape = chance.choice(
        [
            shapely.box(0, 0, long, short),
            shapely.box(0, 0, long, 0.25),
            shapely.box(0, 0, long, short) - shapely.box(0.6, 0.6, long, short),
            shapely.Polygon([(0, 0), (long, 0), (chance.uniform(0, long), short)]),
        ]
    )
    shape = affinity.rotate(shape, chance.choice([0, 90, chance.uniform(0, 360)]))
    return affinity.translate(shape, chance.uniform(0, SIZE - 3), chance.uniform(0, SIZE - 3))


def terrain(chance, walls, buildings=0, difficult=0):
    return [
        *(Part(outline(chance), 9.0) for _ in range(walls)),
        *(
            Part(outline(chance), chance.choice([1.5, 3.0]), climbable=True, standable=True)
            for _ in range(buildings)
        ),
        *(
            Part(affinity.scale(outline(chance), 1.8, 1.8), 4.0, form="area", movement="difficult")
            for _ in range(difficult)
        ),
    ]


def can_stand(parts, figure, others=()):
    return (
        figure.level in levels_at(parts, figure)
        and is_wholly_in(figure, shapely.box(0, 0, SIZE, SIZE))
        and not obstruction(parts, figure)
        and not any(overlaps(figure, other) for other in others)
    )


def somewhere(chance, parts, base=TROOPER, others=(), facing=0.0):
    """A model at a legal place, on whatever is there."""
    while True:
        figure = Figure(base, (chance.uniform(0, SIZE), chance.uniform(0, SIZE)), facing)
        figure = Figure(base, figure.at, facing, level=max(levels_at(parts, figure), default=math.inf))
        if can_stand(parts, figure, others):
            return figure


def crowd(chance, parts, count, bases=(TROOPER,)):
    models = []
    for _ in range(count):
        models.append(somewhere(chance, parts, chance.choice(bases), models, chance.uniform(0, 360)))
    return models
