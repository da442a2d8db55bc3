"""What a scenario asks of a table, for every edge or quarter that its players may yet choose."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import EPSILON
from battlemap.model.scenarios.deployment import Deployment, Zone
from battlemap.model.scenarios.preparation import Need, Scenery
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import Density
from battlemap.terrain.analysis.starts_and_goals import plain_deployment

MOST_VARIANTS = 32
ELBOW_ROOM = 1.2
"""A marker must stand 1" clear of walls, and a base fit beside it."""
SMALL_TABLE = 1000
"""Square inches. Below this, terrain is chosen and placed for a skirmish board."""
PLAIN_TABLE = Table(width=48, depth=48)
SURFACE_THEMES = {
    "urban": ("urban", "ruins", "industrial"),
    "grass": ("land", "wilds"),
    "desert": ("ruins", "fortified", "industrial"),
    "snow": ("wilds", "fortified"),
    "sea": ("sea",),
}


@dataclass(frozen=True)
class Variant:
    """The scenario under one set of choices."""

    scenario: Scenario | None
    deployment: Deployment
    ignores: tuple[Need, ...] = ()
    """The needs of other scenarios that are played on the same table."""

    def things(self, called: str) -> list[BaseGeometry]:
        """Whatever a need names: zones, terrain or vehicles by id, markers by kind, or the centre."""
        deployment = self.deployment
        found: list[BaseGeometry] = [zone.region for zone in deployment.zones if zone.id == called]
        if self.scenario:
            found += self.scenario.overlay(deployment.options, deployment.table).things(called)
        return found or ([shapely.Point(deployment.table.centre)] if called == "centre" else [])

    def about(self, need: Need) -> list[BaseGeometry]:
        return [thing for called in need.of if need not in self.ignores for thing in self.things(called)]


@dataclass(frozen=True)
class TableSpec:
    table: Table
    scenery: Scenery
    variants: tuple[Variant, ...]
    """The one that was asked for comes first."""

    @classmethod
    def of(
        cls,
        scenario: Scenario | None,
        options: Mapping[str, str] | None = None,
        table: Table | None = None,
        *,
        fixed_edges: bool = False,
    ) -> Self:
        if scenario is None:
            table = table or PLAIN_TABLE
            return cls(table, Scenery(), (Variant(None, plain_deployment(table)),))
        table = table or scenario.table_for(options)
        choices = [options] if fixed_edges else _choices(scenario, options)
        variants = (Variant(scenario, scenario.deployment(each, table)) for each in choices)
        return cls(table, scenario.settled(options).scenery, tuple(variants))

    def shared_with(self, others: Sequence["TableSpec"]) -> Self:
        """For one table that suits them all. It keeps this one's density and themes."""
        specs: list[TableSpec] = [self, *others]
        asked = [need for spec in specs for need in spec.scenery.needs]
        needs = tuple(need for index, need in enumerate(asked) if need not in asked[:index])
        variants = (
            replace(variant, ignores=tuple(need for need in needs if need not in spec.scenery.needs))
            for spec in specs
            for variant in spec.variants
        )
        emphasis = next((spec.scenery.emphasis for spec in specs if spec.scenery.emphasis), None)
        return replace(
            self, scenery=self.scenery.but(needs=needs, emphasis=emphasis), variants=tuple(variants)
        )

    @cached_property
    def themes(self) -> tuple[str, ...]:
        """Land and sea do not mix: a scenario that allows both follows its table."""
        is_sea = self.table.surface == "sea"
        asked = self.scenery.themes
        suited = tuple(theme for theme in asked if (theme == "sea") == is_sea)
        return suited or asked or SURFACE_THEMES[self.table.surface]

    @property
    def is_country(self) -> bool:
        return self.themes[0] in ("land", "wilds")

    @property
    def is_small(self) -> bool:
        return self.table.width * self.table.depth < SMALL_TABLE

    def needs(self, name: str) -> list[Need]:
        return [need for need in self.scenery.needs if need.need == name]

    def about(self, need: Need) -> list[BaseGeometry]:
        """What the need names, in every place where it may come to be."""
        return _distinct([thing for variant in self.variants for thing in variant.about(need)])

    @cached_property
    def settled_terrain(self) -> tuple[Piece, ...]:
        """The scenario's own pieces that stand in the same place whatever is chosen."""
        first, *others = (variant.deployment.terrain for variant in self.variants)
        return tuple(
            piece.as_scenarios_own()
            for piece in first
            if all(any(is_same_piece(piece, other) for other in terrain) for terrain in others)
        )

    @cached_property
    def own_terrain(self) -> tuple[Piece, ...]:
        """The scenario's own pieces, in every place where they may come to be."""
        return tuple(dict.fromkeys(piece for each in self.variants for piece in each.deployment.terrain))

    def supplies(self, piece: Piece) -> bool:
        """Whether the scenario's own terrain takes the place of a layout's piece."""
        is_replaced = any(variant.deployment.replaces(piece) for variant in self.variants)
        return is_replaced or any(is_same_piece(piece, own) for own in self.own_terrain)

    @cached_property
    def own_ground(self) -> BaseGeometry:
        return shapely.union_all([piece.region for piece in self.own_terrain])

    @cached_property
    def vehicles(self) -> BaseGeometry:
        return shapely.union_all(
            [v.figure.outline for each in self.variants for v in each.deployment.vehicles]
        )

    @cached_property
    def markers(self) -> list[BaseGeometry]:
        """Those that are not scenery themselves."""
        return _distinct(
            [
                shapely.Point(marker.at).buffer(marker.diameter / 2)
                for variant in self.variants
                for marker in variant.deployment.markers
                if not marker.piece
            ]
        )

    @cached_property
    def kept_clear(self) -> BaseGeometry:
        """Where no piece but a road may go."""
        zones = [z.region for each in self.variants for z in each.deployment.zones if z.kind == "forbidden"]
        near = [thing.buffer(need.within) for need in self.needs("clear") for thing in self.about(need)]
        return shapely.union_all([*zones, *near, self.vehicles.buffer(ELBOW_ROOM, join_style="mitre")])

    @cached_property
    def kept_unwalled(self) -> BaseGeometry:
        """Where nothing solid may go: round markers, and where models come on."""
        spots = (spot for each in self.variants for spot in each.deployment.points)
        entries = [shapely.Point(spot.at) for spot in spots if spot.kind == "entry"]
        return shapely.union_all(
            shapely.buffer(np.array([*self.markers, *entries], dtype=object), ELBOW_ROOM)
        )

    @cached_property
    def kept_low(self) -> BaseGeometry:
        """Where there may be only light cover."""
        return shapely.union_all(
            [
                region
                for need in self.needs("light-cover")
                for region in [thing.buffer(need.within) for thing in self.about(need)]
                + ([] if need.of else [self.table.region])
            ]
        )

    @cached_property
    def zones(self) -> list[Zone]:
        """Where models must be put down on the ground."""
        found = {
            zone.region.normalize().wkb: zone
            for variant in self.variants
            for zone in variant.deployment.zones
            if zone.kind in ("deployment", "reinforcement") and not zone.level
        }
        return list(found.values())


def method_of(scenery: Scenery, density: Density | None) -> str:
    """To ask for a density overrules the dice."""
    return "agreed" if density and scenery.method == "x-cam" else scenery.method


def is_same_piece(one: Piece, other: Piece) -> bool:
    return one.kind == other.kind and one.region.hausdorff_distance(other.region) < 10 * EPSILON


def _distinct(regions: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    return list({tuple(round(side, 2) for side in (*r.bounds, r.area)): r for r in regions}.values())


def _choices(scenario: Scenario, options: Mapping[str, str] | None) -> Iterator[dict[str, str]]:
    """Every way that the map may still fall once the terrain is down."""
    chosen = scenario.choices(options)
    in_set_up = {step.option for step in scenario.settled(options).setup}
    still_open = {
        option.id: sorted((choice.id for choice in option.choices), key=chosen[option.id].__ne__)
        for option in scenario.options
        if (option.effect == "turn" or option.id in in_set_up)
        and not any(choice.table for choice in option.choices)
    }
    if math.prod(map(len, still_open.values())) <= MOST_VARIANTS:
        yield from (
            chosen | dict(zip(still_open, each, strict=True)) for each in product(*still_open.values())
        )
    else:
        yield chosen
        yield from (chosen | {name: choice} for name, choices in still_open.items() for choice in choices[1:])
