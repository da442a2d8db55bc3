"""The kinds of terrain, and what each does to sight and movement unless a piece says otherwise."""

from typing import Annotated, Literal, NamedTuple

from battlemap.geometry.terrain_parts import Cover, Form, Movement, Sight
from battlemap.model.frozen import AnyCase

Kind = Annotated[
    Literal[
        "building",
        "room",
        "ruin",
        "wall",
        "floor",
        "walkway",
        "barricade",
        "fortification",
        "crate",
        "wreck",
        "rubble",
        "crater",
        "woods",
        "smoke",
        "hill",
        "cliff",
        "road",
        "water",
        "island",
    ],
    AnyCase,
]
Density = Annotated[
    Literal["light", "light-medium", "medium", "medium-dense", "dense", "very-dense"], AnyCase
]


class Nature(NamedTuple):
    height: float
    form: Form
    sight: Sight
    cover: Cover
    movement: Movement
    climbable: bool = False
    standable: bool = False


NATURES: dict[Kind, Nature] = {
    "building": Nature(4, "solid", "blocks", "hard", "impassable", climbable=True, standable=True),
    "room": Nature(3, "solid", "blocks", "hard", "impassable"),
    "ruin": Nature(3, "area", "clear", "soft", "free"),
    "wall": Nature(2, "solid", "blocks", "hard", "impassable"),
    "floor": Nature(3, "slab", "blocks", "none", "free", climbable=True, standable=True),
    "walkway": Nature(3, "slab", "blocks", "none", "free", climbable=True, standable=True),
    "barricade": Nature(1, "solid", "blocks", "hard", "impassable"),
    "fortification": Nature(1, "area", "clear", "fortified", "free"),
    "crate": Nature(1, "solid", "blocks", "hard", "impassable", climbable=True, standable=True),
    "wreck": Nature(1.5, "solid", "blocks", "hard", "impassable"),
    "rubble": Nature(0.5, "area", "clear", "soft", "difficult"),
    "crater": Nature(0.25, "area", "clear", "soft", "difficult"),
    "woods": Nature(4, "area", "obscures", "soft", "difficult"),
    "smoke": Nature(3, "area", "obscures", "none", "free"),
    "hill": Nature(2, "solid", "blocks", "hard", "impassable", climbable=True, standable=True),
    "cliff": Nature(6, "solid", "blocks", "hard", "impassable", standable=True),
    "road": Nature(0, "area", "clear", "none", "free"),
    "water": Nature(0, "area", "clear", "none", "difficult"),
    "island": Nature(2, "solid", "blocks", "hard", "impassable", standable=True),
}
