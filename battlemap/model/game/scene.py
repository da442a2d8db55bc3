"""The table as it is set: a layout, and perhaps a scenario's map over it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from battlemap.geometry.plane import CONTACT, Point
from battlemap.model.battlefield import Battlefield, battlefield
from battlemap.model.board import Board, board_on
from battlemap.model.frozen import SIDES, Frozen, Id, Side
from battlemap.model.hexmap import HexMap
from battlemap.model.layout import Layout
from battlemap.model.lengths import Place
from battlemap.model.rulebooks.house import HOUSE_RULESETS, house_rulebook
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.scenarios.overlay import Overlay
from battlemap.model.scenarios.placed_positions import Stand
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.terrain_objectives import with_terrain_objectives
from battlemap.model.scenarios.zone_changes import ZoneChange
from battlemap.model.table import Table
from battlemap.model.terrain import Door, Piece


def played_on(scenario: Scenario, layout: Layout | None) -> Scenario:
    """With what the layout brings: its hex map, the objectives among its terrain, and its credit."""
    if layout is None:
        return scenario
    if layout.hexes and scenario.hexes:
        scenario = scenario.model_copy(update={"hexes": layout.hexes, "table": layout.table})
    if layout.credit not in scenario.credit:
        scenario = scenario.model_copy(update={"credit": f"{scenario.credit} {layout.credit}".strip()})
    is_same_size = layout.table.size == scenario.table.size
    return with_terrain_objectives(scenario, layout.terrain) if is_same_size else scenario


class Scene(Frozen):
    layout: Layout
    scenario: Scenario | None = None
    rulebook: Rulebook | None = None
    """With none, the house rules of the scenario's ruleset or the players' own."""
    options: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)
    swung_doors: tuple[Place, ...] = ()
    """Where a door is open that began shut, or shut that began open."""
    stands: dict[Id, Stand] = {}  # noqa: RUF012
    """Where set-up has put the scenario's markers, terrain and vehicles."""
    awaited: tuple[Id, ...] = ()
    """What the players place: terrain and vehicles by id, and markers by kind."""
    zone_changes: dict[Id, ZoneChange] = {}  # noqa: RUF012

    @cached_property
    def overlay(self) -> Overlay | None:
        if self.scenario is None:
            return None
        written = played_on(self.scenario, self.layout).overlay(self.options, self.layout.table)
        return replace(written, stands=self.stands, awaited=self.awaited)

    @cached_property
    def deployment(self) -> Deployment | None:
        plan = self.overlay.deployment() if self.overlay else None
        if not (plan and (changes := self.zone_changes)):
            return plan
        zones = (
            changes[zone.id].applied(zone, plan.table) if zone.id in changes else zone for zone in plan.zones
        )
        return replace(plan, zones=tuple(zones))

    @cached_property
    def map(self) -> Deployment:
        """The scenario's deployment, or a bare one if there is no scenario."""
        return self.deployment or Deployment(self.layout.table, hexes=self.hexes)

    @cached_property
    def terms(self) -> Scenario | None:
        """The scenario, with only what applies under the options."""
        return played_on(self.scenario, self.layout).settled(self.options) if self.scenario else None

    @cached_property
    def book(self) -> Rulebook:
        """The rulebook in force. Fleets and hexes have none, and are given that of single models."""
        ruleset = self.scenario.ruleset if self.scenario else ""
        return self.rulebook or house_rulebook(ruleset if ruleset in HOUSE_RULESETS else HOUSE_RULESETS[0])

    @property
    def table(self) -> Table:
        return self.deployment.table if self.deployment and self.hexes else self.layout.table

    @cached_property
    def hexes(self) -> HexMap | None:
        if self.deployment:
            return self.deployment.hexes
        return self.layout.hexes.on(self.layout.table) if self.layout.hexes else None

    @cached_property
    def board(self) -> Board:
        return board_on(self.table, self.hexes)

    @property
    def title(self) -> str:
        return self.scenario.name if self.scenario else self.layout.name or "Sandbox"

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return tuple(party.side for party in self.deployment.sides) if self.deployment else SIDES[:2]

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """The layout's and the scenario's, with their doors as they now stand."""
        pieces = self.deployment.furnish(self.layout) if self.deployment else self.layout.terrain
        return tuple(self._with_doors_swung(piece) if piece.doors else piece for piece in pieces)

    @cached_property
    def field(self) -> Battlefield:
        return battlefield(self.table, self.pieces)

    def doors(self) -> Iterator[tuple[Piece, Door, Point]]:
        """Every door, with its piece and its place on the table."""
        return ((piece, door, piece.on_table(door.at)) for piece in self.pieces for door in piece.doors)

    def _with_doors_swung(self, piece: Piece) -> Piece:
        def is_swung(door: Door) -> bool:
            return any(math.dist(piece.on_table(door.at), at) <= CONTACT for at in self.swung_doors)

        return piece.but(doors=tuple(door.but(open=door.open != is_swung(door)) for door in piece.doors))
