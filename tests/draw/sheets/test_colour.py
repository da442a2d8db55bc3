import base64
import io

import numpy as np
import pytest
from PIL import Image

from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Force
from battlemap.model.mat import Mat
from tests.draw.sheets.reading import block, printed, table_of, text_of

pytestmark = pytest.mark.slow

DOTS = 40
MM = 72 / 25.4


def jpeg(colour):
    file = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(file, "JPEG")
    return base64.b64encode(file.getvalue()).decode()


def pixels(page):
    return np.asarray(page.to_image(DOTS, antialias=True).original.convert("RGB"), float)


def colour_at(image, east, down):
    return image[round(down * DOTS), round(east * DOTS)]


def test_a_tile_has_textured_grass_and_saving_ink_leaves_out_most_of_it():
    layout = table_of(block(3, 3, at=(2, 2)), size={"width": 7, "depth": 9, "surface": "grass"})
    full, pale = (pixels(printed(layout, what="tiles", ink=ink)[1]) for ink in ("colour", "pale"))
    lawn = full[DOTS : 4 * DOTS, DOTS : 6 * DOTS].reshape(-1, 3)
    red, green, blue = lawn.mean(axis=0)
    assert green > red > blue and lawn.std(axis=0).min() > 3
    assert (255 - pale).sum() < (255 - full).sum() / 5


def test_a_mat_is_its_table_and_its_bleed_with_the_picture_and_a_road_running_on_into_that():
    road = block(12, 2, kind="road", at=(6, 2))
    layout = table_of(road, size="12x8", picture=Mat(width=12, depth=8, jpeg=jpeg("red")))
    (page,) = printed(layout, what="mat", ink="colour", bleed=0.5)
    assert (page.width, page.height) == (13 * 72, 9 * 72)
    assert page.page_obj.attrs["TrimBox"] == [36, 36, 12.5 * 72, 8.5 * 72]
    image = pixels(page)
    for place in ((0.1, 0.1), (6, 2), (12.9, 8.9)):
        assert colour_at(image, *place) == pytest.approx((255, 0, 0), abs=5)
    for east in (0.1, 3, 12.9):
        assert np.ptp(colour_at(image, east, 6.1)) < 30, "asphalt is grey"


def test_a_mat_too_long_for_a_pdf_page_is_refused():
    with pytest.raises(BadInput, match="print it as tiles"):
        printed(table_of(size="240x48"), what="mat")


def test_an_objective_disc_reaches_its_range_and_is_whole_on_a4():
    scenario = find_scenario("lantern-grab")
    marker = scenario.deployment({}).markers[0]
    pages = printed(table_of(size=scenario.table), scenario=scenario, what="cut-outs", ink="colour")
    widths = [shape["width"] / 72 for shape in pages[0].curves if shape["stroke"]]
    assert marker.held_within == 3 and max(widths) == pytest.approx(marker.diameter + 6, abs=0.01)
    assert "part" not in text_of(pages[0])


def test_tokens_are_their_bases_and_show_a_players_own_picture():
    picture = {"name": "ace", "jpeg": jpeg("red")}
    force = Force(
        models=[
            {"name": "Ace", "base": "40mm", "picture": picture},
            {"name": "Pal", "base": "25mm", "count": 2},
        ]
    )
    (page,) = printed(table_of(), what="tokens", forces={"blue": force})
    cuts = [
        shape["width"] / MM
        for shape in page.curves
        if shape["stroke"] and abs(shape["linewidth"] - 0.5) < 0.01
    ]
    assert sorted(cuts) == pytest.approx([25, 25, 40], abs=0.1)
    assert len(page.images) == 1


def test_a_stand_up_is_two_faces_of_the_models_height_on_two_halves_of_its_base():
    force = Force(models=[{"name": "Ace", "base": "32mm", "height": 1.5}])
    (page,) = printed(table_of(), what="stand-ups", forces={"orange": force})
    (cut,) = (shape for shape in page.curves if shape["stroke"] and abs(shape["linewidth"] - 0.5) < 0.01)
    assert sorted((cut["width"], cut["height"])) == pytest.approx([32 * MM, 32 * MM + 3 * 72], abs=0.3)
    folds = [line for line in page.lines if line["dash"] and line["dash"][0]]
    assert len(folds) == 3 and "".join(letter["text"] for letter in page.chars).count("Ace") == 2
