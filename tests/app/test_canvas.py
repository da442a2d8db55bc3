import pytest


def test_what_is_behind_a_dialog_keeps_two_fifths_of_its_light(launch):
    canvas = launch().window.canvas
    canvas.surface.fill((250, 100, 0))
    canvas.dim()
    assert canvas.surface.get_at((5, 5))[:3] == pytest.approx((100, 40, 0), abs=4)
