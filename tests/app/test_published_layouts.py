import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("keeps_map", "scenario"), [(False, "Dawn of War"), (True, "Tipping Point")])
def test_a_published_layout_brings_its_map_unless_the_present_one_is_kept(play, keeps_map, scenario):
    user = play()
    for chip, layout in (("Tipping Point", "Assets vs Assets 03"), ("Dawn of War", "Disrupt vs Recon 02")):
        user.press("ctrl+t")
        user.click("Published tournament layouts tab")
        user.click(chip)
        assert ("Lay it under" in user.reads()) == (chip == "Dawn of War")
        if keeps_map and chip == "Dawn of War":
            user.click("Lay it under Tipping Point, and not under its own deployment map")
        user.click(layout)
    scene = user.screen.state.scene
    assert (scene.layout.name, scene.scenario.name) == ("Disrupt vs Recon 02", scenario)
    assert all(marker.is_laid for marker in scene.deployment.markers)


def test_without_the_package_the_chooser_says_how_to_get_it(play, without_package):
    user = play()
    user.press("ctrl+t")
    user.click("Published tournament layouts tab")
    assert "wh40kdc" in user.reads()
