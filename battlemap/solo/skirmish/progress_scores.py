"""What draws a model across the table: its goal or, if it has none, the enemy most worth the walk."""

import math

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats, Ints
from battlemap.model.game.things import Model
from battlemap.solo.skirmish.goal_assignment import Job
from battlemap.solo.skirmish.nav_grid import nav_grid_for
from battlemap.solo.skirmish.threat_map import Situation

SQUARE = 4.0
"""One search for the way to a quarry serves for as long as it stays in the same square."""
CONTENT = 0.3
"""The share of its hunger that a side has when it is winning as things stand."""


def pull_on(situation: Situation, model: Model, job: Job | None, nodes: Ints) -> Floats:
    """What it is worth to end the turn at each of the nodes, the first of which is where it stands."""
    if job:
        return job.value(nodes, situation.skill.drive * situation.restlessness)
    foes = [foe for foe in situation.foes if foe.worth > 0]
    if not foes or not model.move or situation.shyness(model):
        return np.zeros(len(nodes))
    quarry = max(foes, key=lambda foe: foe.worth / (12 + math.dist(foe.token.at, model.at))).token
    grid, rush = nav_grid_for(situation.view.scene.field, model.figure), 2 * model.move
    square = shapely.Point([SQUARE * (each // SQUARE + 0.5) for each in quarry.at])
    inches = grid.way_to(square, None, SQUARE, rush, is_solid=False).inches[nodes]
    if math.isinf(inches[0]):
        inches = abs(grid.at[nodes] - complex(*quarry.at))
    hunger = (
        situation.skill.hunger * (CONTENT if situation.appraisal.is_ahead else 1) * situation.restlessness**2
    )
    return np.asarray(-np.minimum(inches, 500) / rush * hunger * 2 * max(model.cost, 25))
