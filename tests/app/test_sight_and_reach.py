import pytest

from tests.sandbox import DEPOT, block


def colour(user, at):
    user.window.draw()
    return user.window.display.get_surface().get_at(tuple(map(round, user.pixel(at))))[:3]


def is_shaded(user, at):
    return sum(colour(user, at)) < 480  # Bare ground adds up to about 590.


@pytest.mark.slow
def test_sight_shades_what_a_building_hides_and_follows_a_drag(play):
    user = play(DEPOT, blue=[(10, 24)], orange=[(40, 24)])
    user.click((10, 24))
    user.press("l")
    assert is_shaded(user, (33, 23))
    assert not is_shaded(user, (15, 23))
    assert "No enemy is in sight" in user.reads()
    user.down((10, 24))
    user.point((33, 10))
    for _ in range(8):  # A slow machine takes a few frames to catch up.
        user.window.step()
    assert not is_shaded(user, (33, 23))
    assert "1 enemy is in sight" in user.reads()


def test_the_verdict_names_what_blocks(play):
    user = play(DEPOT, blue=[(10, 24)], orange=[(40, 24)])
    user.press("m")
    user.drag((10, 24), (40, 24))
    assert "Hidden by Depot" in user.reads()


@pytest.mark.slow
def test_a_taller_target_is_seen_over_a_wall(play):
    user = play(block("wall", 20, 2, 20.25, 46, height=1.5), blue=[(10, 24)])
    user.click((10, 24))
    user.press("l")
    assert is_shaded(user, (27, 23))
    user.click("2.5″")
    assert not is_shaded(user, (27, 23))


def test_a_whole_side_sees_what_any_of_it_sees(play):
    user = play(DEPOT, blue=[(10, 24), (33, 10)], orange=[(40, 24)])
    user.press("l")
    user.click("Blue")
    assert "1 model is exposed" in user.reads()
    assert not is_shaded(user, (33, 23))
    assert not is_shaded(user, (15, 23))


@pytest.mark.slow
def test_a_deployment_zone_sees_from_anywhere_in_it(play):
    bunker = block("wall", 8, 29, 48, 29.25, height=5), block("wall", 8, 29, 8.25, 48, height=5)
    user = play(*bunker, scenario="pillage", orange=[(40, 20), (30, 33)])
    user.press("l")
    user.click("Blue zone")
    assert [enemy.id for enemy in user.screen.sight.seen(user.screen.state)] == ["orange-1"]
    assert is_shaded(user, (20, 33))


@pytest.mark.slow
@pytest.mark.parametrize("option", ["18″", "Front 90°", "Models block sight"])
def test_a_range_an_arc_or_a_model_in_the_way_can_hide_an_enemy(play, option):
    user = play(blue=[(10, 24), (20, 23.6), (20, 24.6)], orange=[(40, 24)])
    user.click((10, 24))
    user.press("l", *["q"] * 6)
    assert "1 enemy is in sight" in user.reads()
    user.click(option)
    assert "No enemy is in sight" in user.reads()


def test_reach_tints_the_ground_within_a_move_or_a_rush(play):
    user = play(blue=[(15, 15)])
    user.click((15, 15))
    within, beyond = colour(user, (18.7, 15)), colour(user, (19.4, 15))
    user.press("g")
    assert colour(user, (18.7, 15)) != within
    assert colour(user, (19.4, 15)) == beyond
    user.click("Rush 8″")
    assert colour(user, (19.4, 15)) != beyond


def test_threat_counts_the_enemies_within_a_move_and_a_shot(play):
    user = play(blue=[(5, 10)], orange=[(33.8, 10), (34.3, 12)])  # Move 4, range 24, and two radii: 29.
    user.click((5, 10))
    user.press("h")
    assert "and 1 of the enemy" in user.reads()
    assert colour(user, (28, 15))[0] - colour(user, (28, 15))[1] > 20
    assert colour(user, (40, 15))[0] - colour(user, (40, 15))[1] < 20


def test_a_hex_map_makes_no_claim_about_sight(play):
    user = play(scenario="a-path-to-victory", blue=[(10, 10)], orange=[(20, 10)])
    user.press("tab", "l")
    assert "in sight" not in user.reads()
