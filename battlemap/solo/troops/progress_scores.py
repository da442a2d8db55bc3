"""What draws a unit across the table: its goal or, if it has none, the enemy most worth the walk."""

import math

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats, Ints
from battlemap.solo.troops.goal_assignment import Job
from battlemap.solo.troops.nav_grid import nav_grid_for
from battlemap.solo.troops.situation import Situation
from battlemap.solo.troops.units import Unit

SQUARE = 4.0
"""One search for the way to a quarry serves for as long as it stays in the same square."""
CONTENT = 0.5
"""The share of its hunger that a side has when it is winning as things stand."""


def pull_on(situation: Situation, unit: Unit, job: Job | None, nodes: Ints) -> Floats:
    """What it is worth to end the turn at each of the nodes, the first of which is where it stands."""
    if job:
        return job.value(nodes, situation.skill.drive * situation.restlessness)
    model, rush = unit.model, unit.stride
    foes = [foe for foe in situation.foes_near(complex(*model.at)) if foe.worth > 0]
    if not foes or not rush or situation.shyness(unit):
        return np.zeros(len(nodes))
    quarry = max(
        foes, key=lambda f: f.worth * f.unit.wounds / (12 + math.dist(f.unit.token.at, model.at))
    ).unit.token
    grid = nav_grid_for(situation.view.scene.field, model.figure)
    square = shapely.Point([SQUARE * (each // SQUARE + 0.5) for each in quarry.at])
    inches = grid.way_to(square, None, SQUARE, rush, is_solid=False).inches[nodes]
    if math.isinf(inches[0]):
        inches = abs(grid.at[nodes] - complex(*quarry.at))
    hunger = (
        situation.skill.hunger * (CONTENT if situation.appraisal.is_ahead else 1) * situation.restlessness**2
    )
    return np.asarray(-np.minimum(inches, 500) / rush * hunger * 2 * max(unit.cost, 25))
