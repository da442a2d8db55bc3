"""What an export shows: a table as it is set, or as it stands in a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from battlemap.draw.core.colours import GROUND
from battlemap.draw.core.shapes import Picture
from battlemap.draw.maps.map_sheet import TableMap, layout_sheet
from battlemap.draw.maps.scenario_pages import map_of, scenario_pages
from battlemap.draw.maps.whole_table import NO_MARKS, Marks, roofs_over_models, standing_map, table_picture
from battlemap.draw.pages.page import Paper
from battlemap.draw.table.hex_map import hex_ground
from battlemap.draw.table.terrain import ground, mat_shapes, terrain_shapes
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units
from battlemap.model.scenarios.scenario import Scenario


@dataclass(frozen=True)
class ExportedTable:
    scene: Scene
    units: Units = "in"
    state: State | None = None
    """What stands on it. This is a view, and so holds no secret that its reader may not know."""
    marks: Marks = NO_MARKS
    is_deploying: bool = False
    """Whether zones are bold even though play has begun."""

    @classmethod
    def of_scenario(
        cls, scenario: Scenario, options: Mapping[str, str], layout: Layout | None, units: Units
    ) -> Self:
        layout = layout or Layout(table=scenario.table_for(options))
        return cls(Scene(layout=layout, scenario=scenario, options=dict(options)), units)

    @property
    def _own_layout(self) -> Layout | None:
        """None for a scenario's own empty table."""
        scene = self.scene
        is_bare = scene.scenario and scene.layout == Layout(table=scene.scenario.table_for(scene.options))
        return None if is_bare else scene.layout

    @cached_property
    def map(self) -> TableMap:
        scene = self.scene
        if self.state:
            return standing_map(self.state, self.units, self.marks, is_deploying=self.is_deploying)
        if scene.scenario:
            return map_of(scene.scenario, scene.options, self._own_layout, self.units)
        return TableMap(scene.map, scene.pieces, units=self.units, mat=scene.layout.picture)

    def pages(self, paper: Paper | None) -> list[Picture]:
        """With a title, rulers and a legend. With no `paper`, one picture that is cut to size."""
        scene, units = self.scene, self.units
        if self.state:
            return [table_picture(self.state, units, paper, self.marks, is_deploying=self.is_deploying)]
        if scene.scenario:
            return scenario_pages(scene.scenario, scene.options, self._own_layout, units, paper)
        return [layout_sheet(scene.layout, units, paper)]

    def ground(self) -> Picture:
        """The surface and the terrain, edge to edge, with no grid and no words."""
        scene, table = self.scene, self.scene.table
        roofs = roofs_over_models(self.state) if self.state else ()
        shapes = hex_ground(scene.board) or [
            *ground(table),
            *mat_shapes(scene.layout.picture, table),
            *terrain_shapes(scene.pieces, heights=False, see_through=roofs, table=table),
        ]
        return Picture((0, 0, *table.size), tuple(shapes), GROUND[table.surface])
