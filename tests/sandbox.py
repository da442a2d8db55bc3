"""Small tables for the tests of the sandbox, whose answers can be worked out by hand."""

from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.bases import Base
from battlemap.model.forces.force import Profile
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.match import Match
from battlemap.rules.sandbox.add_and_remove import AddModel

INCH = Base("round", 1, 1)


def block(kind, west, south, east, north, **more):
    return Piece(kind=kind, outline=((west, south), (east, south), (east, north), (west, north)), **more)


DEPOT = block("building", 20, 20, 28, 28, name="Depot", height=4, climbable=False)
GALLERY = block("floor", 8, 30, 14, 36, name="Gallery", height=3, bottom=2.8)
HUT = block("room", 34, 30, 42, 38, name="Hut", doors=[{"at": (38, 30), "open": False}])


def sandbox(*pieces, blue=(), orange=(), scenario=None, forces=None, size=(48, 48)):
    """A match with a model on a 1″ round base at each place. Their ids are `blue-1` and so on."""
    scenario = scenario and find_scenario(scenario)
    table = scenario.table_for() if scenario else Table(width=size[0], depth=size[1])
    match = Match.sandbox(scenario, layout=Layout(table=table, terrain=pieces), forces=forces, seed=7)
    for side, places in (("blue", blue), ("orange", orange)):
        for at in places:
            match.do(AddModel(Profile(name="Trooper", base=INCH), side, at))
    return match


def add(match, side, at, facing=90.0, **profile):
    """Returns the new model."""
    match.do(AddModel(Profile(**{"name": "Trooper", "base": INCH} | profile), side, at, facing))
    return match.models[-1]
