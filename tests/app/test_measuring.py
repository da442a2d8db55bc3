import pytest

from battlemap.files.formats.settings import load_settings
from battlemap.model.game.events import Rolled
from tests.sandbox import DEPOT


def aids(user, kind):
    return [thing for thing in user.screen.state.things.values() if thing.type == kind]


def test_the_tape_runs_from_base_edge_to_base_edge(play):
    user = play(blue=[(10, 10)], orange=[(16, 18)])
    user.press("m")
    user.drag((10.2, 10), (16, 18.2))
    assert user.screen.tool.advice()[0] == "9″"
    assert "In sight" in user.reads()


def test_with_shift_the_tape_stops_at_the_edge_of_terrain(play):
    user = play(DEPOT, blue=[(10, 24)])
    user.press("m")
    user.hold("shift")
    user.drag((10, 24), (25, 26))
    assert user.screen.tool.advice()[0] == "9.5″"


def test_centimetres_are_a_setting_that_is_remembered(play, launch):
    user = play(blue=[(10, 10)], orange=[(21, 10)])
    user.press("u", "m")
    user.drag((10, 10), (21, 10))
    assert "25.4 cm" in user.reads()
    assert launch().window.settings.units == "cm"


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "kind", "on_it"), [("m", "tape", (12, 10)), ("r", "ring", (22.5, 10))])
def test_a_tape_or_ring_on_the_table_glows_when_selected_and_can_be_deleted(play, keys, kind, on_it):
    user = play(blue=[(10, 10)], orange=[(30, 10)])
    user.press(keys)
    user.drag((10, 10), (30, 10))
    user.press("return", "v")

    def pixels():
        user.point((40, 40))
        x, y = user.pixel(on_it)
        return user.window.display.get_surface().subsurface((x - 5, y - 5, 10, 10)).copy().get_buffer().raw

    plain = pixels()
    user.click(on_it)
    assert user.screen.selection.things == aids(user, kind) != []
    assert pixels() != plain
    user.press("delete")
    assert not aids(user, kind)


def test_a_ring_lists_who_is_within_it_and_a_second_click_takes_it_off(play):
    user = play(blue=[(10, 10)], orange=[(17, 10), (17.1, 12)])
    user.press("r")
    user.click("6″")
    user.click((10, 10))
    assert [(ring.around, ring.radius) for ring in aids(user, "ring")] == [("blue-1", 6)]
    panel = user.reads().partition("WITHIN")[2].partition("MISSION")[0]
    assert "orange 1" in panel
    assert "orange 2" not in panel
    user.click((10, 10))
    assert not aids(user, "ring")


def test_a_blast_lists_who_is_under_it(play):
    user = play(orange=[(20, 20), (21.9, 20), (20, 22.1)])
    user.press("t")
    user.click((20, 20))
    assert "wholly Trooper (orange 1) partly Trooper (orange 2) MISSION" in user.reads()
    assert next(user.screen.match.log()).detail == "over Trooper (orange 1), Trooper (orange 2)"


def test_a_flame_starts_at_the_edge_of_the_base_that_fires_it(play):
    user = play(blue=[(10, 10)], orange=[(16, 10), (19.2, 10)])
    user.press("t")
    user.click("Flame")
    user.drag((10, 10), (20, 10))
    assert aids(user, "template")[0].at == pytest.approx((10.5, 10), abs=0.02)
    assert next(user.screen.match.log()).detail == "over Trooper (orange 1)"
    user.press("c")
    assert not aids(user, "template")


@pytest.mark.slow
@pytest.mark.parametrize(("dice", "count", "bonus"), [("2d6-2", 2, -2), ("3d10", 3, 0), ("direction", 1, -1)])
def test_dice_are_rolled_into_the_log_and_undo_does_not_roll_them_again(play, dice, count, bonus):
    user = play()
    user.press("d")
    user.click(dice)
    rolled = next(user.screen.match.log())
    assert isinstance(rolled, Rolled)
    assert (len(rolled.faces), rolled.total) == (count, sum(rolled.faces) + bonus)
    assert rolled.text in user.reads()
    user.press("ctrl+z", "return")
    assert next(user.screen.match.log()) == rolled


def test_the_dice_tool_counts_passes_and_warns_of_a_count_that_was_meant_as_a_sum(play):
    user = play()
    user.press("d")
    user.fill("Any other roll, then Enter", "10d6 5+")
    user.press("return")
    rolled = next(user.screen.match.log())
    assert (rolled.dice, len(rolled.faces)) == ("10d6>=5", 10)
    assert f"rolls {sum(face >= 5 for face in rolled.faces)} success" in user.reads()
    user.fill("Any other roll, then Enter", "2d6>=7")
    user.press("return")
    assert "2d6+0>=7" in user.reads()


def test_picked_dice_are_rolled_again_and_the_passes_are_sent_on(play):
    user = play()
    user.press("d")
    user.fill("Any other roll, then Enter", "20d6 4+")
    user.press("return")
    first = next(user.screen.match.log())
    failures = sum(face < 4 for face in first.faces)
    assert f"6s: {first.faces.count(6)}" in user.labels
    user.click(f"Failed: {failures}")
    user.click(f"Roll {failures} dice again")
    second = next(user.screen.match.log())
    assert all(now == was for was, now in zip(first.faces, second.faces, strict=True) if was >= 4)
    assert second.reading.firsts == tuple(face if face < 4 else None for face in first.faces)
    assert second.faces != first.faces
    assert second.total == sum(face >= 4 for face in second.faces)
    user.click("5+")
    assert next(user.screen.match.log()).dice == f"{second.total}d6>=5"
    user.click(f"Keep {second.total}d6>=5 as a favourite")
    assert load_settings().favourite_dice == (f"{second.total}d6>=5",)
    user.click(f"Forget {second.total}d6>=5")
    assert load_settings().favourite_dice == ()


def test_typed_dice_that_make_no_sense_are_refused_with_a_reason(play):
    user = play()
    user.press("d")
    user.fill("Any other roll, then Enter", "lots")
    user.press("return")
    assert user.reads().count("lots") == 2  # In the field, and in the refusal.
    assert not user.screen.match.can_undo


def test_a_marker_is_put_down_and_then_dragged(play):
    user = play()
    user.press("k")
    user.click("Flag")
    user.click((20, 20))
    user.press("escape")
    user.drag((20, 20), (25, 21))
    (marker,) = aids(user, "marker")
    assert (marker.kind, marker.at) == ("flag", pytest.approx((25, 21)))
