import pytest

from battlemap.campaign.entries import ForceBids
from battlemap.campaign.xcam.terrain_bid import centred_on, empty_square
from battlemap.files.default_set_up import forces_for
from battlemap.model.forces.force import Force
from battlemap.model.game.events import Set
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.terrain import Piece
from battlemap.rules.match import Match
from tests.campaign.club import Club

pytestmark = pytest.mark.slow


def test_the_game_has_the_battles_points_players_and_table():
    club = Club(Ann=(0, 3, 0))
    club.challenge("recon", "Ann", "Bob", "Cy", table="land")
    club.enter(ForceBids(battle=1, bids={"Ann": -3}))
    setup = club.xcam.setup_of(1)
    scene = setup.scene
    assert [party.points for party in scene.deployment.sides] == [250] * 3
    assert (scene.table.surface, setup.players) == (
        "grass",
        {"blue": "Ann", "orange": "Bob", "green": "Cy"},
    )
    forces = forces_for(setup.scenario, scene.sides, options=setup.options)
    assert not any("naval" in model.traits for force in forces.values() for model in force.models)


@pytest.mark.parametrize(
    ("mission", "rolls", "level"), [("recon", (2, 7, 9, 11), 400), ("strategic", (2, 4, 7, 9, 11), 800)]
)
def test_every_scenario_can_be_played_at_either_end_of_the_bidding(mission, rolls, level):
    for roll in rolls:
        for bid in (-4, 4):
            club = Club(Ann=(10, 4, 0))
            club.challenge(mission, "Ann", "Bob", roll=roll)
            club.enter(ForceBids(battle=1, bids={"Ann": bid}))
            assert (
                max(party.points for party in club.xcam.setup_of(1).scene.deployment.sides)
                == level + 50 * bid
            )


def test_a_game_reports_its_points_survivors_and_commodore_to_the_right_players():
    club = Club(names=("Ann", "$Bob"))
    club.challenge("recon", "Ann", "$Bob", roll=7, attacker="$Bob")
    setup = club.xcam.setup_of(1)
    ships = [{"name": "Ship", "cost": cost, "wounds": 4} for cost in (100, 60, 30)]
    force = Force(models=[ships[0] | {"traits": ["commodore"]}, *ships[1:]])
    match = Match.start(setup.scenario, forces={"blue": force, "orange": force}, overrule=True)
    fates = {"orange-1": {"state": "killed"}, "orange-2": {"damage": 2}, "blue-3": {"state": "prize"}}
    result = club.xcam.report(1, match.state.after(Set(id=key, values=fate) for key, fate in fates.items()))
    assert result.winner == "$Bob"
    assert {name: (s.vp, s.survivors, s.sank_commodore) for name, s in result.scores.items()} == {
        "$Bob": (100 + 60 / 2, 100 + 60, True),
        "Ann": (2 * 30, 60 + 30, False),
    }


@pytest.mark.parametrize("commodores", [True, False])
def test_the_game_does_not_roll_again_for_commodores(commodores):
    club = Club(Ann=(10, 0, 0))
    club.challenge("strategic", "Ann", "Bob", roll=7, commodores=commodores)
    scenario = club.xcam.setup_of(1).scenario
    match = Match.start(scenario, forces=forces_for(scenario, ("blue", "orange")))
    assert match.state.facts["commodore"] is commodores


def rock(x, y):
    return Piece(kind="island", outline=((-1, -1), (1, -1), (1, 1), (-1, 1)), at=(x, y))


@pytest.mark.parametrize(("gap", "fits"), [(12, True), (11.9, False)])
def test_a_won_piece_needs_an_empty_square_of_twelve_inches(gap, fits):
    layout = Layout(table={"width": 72, "depth": 12}, terrain=(rock(19, 6), rock(21 + gap, 6)))
    assert bool(empty_square(Scene(layout=layout), rock(21, 6))) == fits


def test_a_won_piece_stays_on_the_table():
    layout = Layout(table={"width": 72, "depth": 48})
    assert centred_on(rock(30, 30), (-5, 47.5), layout).region.bounds == (0, 46, 2, 48)
