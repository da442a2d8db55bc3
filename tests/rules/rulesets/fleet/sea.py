"""A fleet action on open water, with each model where a test wants it."""

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from tests.rules.games import Play

TURRET = {"name": "Turret", "arc": "fore-270", "dice": [4, 3, 2, 1]}
BROADSIDE = {"name": "Broadside", "arc": "broadside", "dice": [6, 5]}
ISLAND = Piece(kind="island", name="Skerry", outline=[(30, 20), (40, 20), (40, 28), (30, 28)])


def ships(count=1, traits=("naval",), **figures):
    """Hulls of 2″ × 1″, with Move 8 and 4 HP, in one squadron."""
    ship = {"dr": 4, "cr": 6, "ap": 3, "aa": 2, "guns": [TURRET, BROADSIDE], **figures}
    profile = {"base": "rect:2x1", "height": 0.75, "cost": 50, "move": 8, "wounds": 4, "traits": traits}
    return Force(models=[Entry(name="Cruiser", unit="Cruisers", count=count, ship=ship, **profile)])


def at_sea(
    places, blue=None, orange=None, *, terrain=(), surface="sea", mission="meeting-engagement", **more
):
    """Blue is to act. `places` has east, north and facing by id. Orange 1 is otherwise far off."""
    layout = Layout(table=Table(width=72, depth=48, surface=surface), terrain=terrain)
    scenario, more = find_scenario(f"dystopian-wars/{mission}"), {"quick_rules": True, **more}
    play = Play(scenario, blue or ships(), orange or ships(), layout=layout, **more).set_up()
    places = {"orange-1": (68, 40, 180), **places}
    play.stage(
        {key: {"at": at[:2], "facing": at[2], "level": 0, "state": "table"} for key, at in places.items()}
    )
    return play.give_turn_to("blue")
