import io
from typing import get_args

import pdfplumber
import pytest
import shapely
from PIL import Image

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.backends.png import png_of
from battlemap.draw.backends.screen.painting import rendered
from battlemap.draw.core.shapes import Area, Picture
from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.models.badges import LEFT, LOST
from battlemap.draw.models.role_icons import LEADERS_STAR
from battlemap.draw.models.troopers import Trooper, trooper_of
from battlemap.draw.models.underlays import fallen, trays
from battlemap.files.formats.portraits import portrait_from
from battlemap.geometry.bases import Base
from battlemap.model.forces.force import Role
from battlemap.model.game.events import Set
from battlemap.rules.play.status_labels import conditions_of
from tests.photos import BLUE, GREEN, RED, YELLOW, photo, pure
from tests.sandbox import add, sandbox

INCH = Base("round", 1, 1)


def fills(trooper, scale):
    return [shape.fill for shape in trooper.shapes((0, 0), 90, scale) if isinstance(shape, Area)]


@pytest.mark.parametrize("scale", [13, 60])
def test_each_role_looks_unlike_the_rest_and_stays_within_its_reach(scale):
    images = set()
    for role in get_args(Role):
        trooper = Trooper(INCH, "blue", "88", role, wounds=(1, 2))
        image = rendered(trooper.shapes((0, 0), 0, scale), (-2, -2, 2, 2), scale)
        used = image.get_bounding_rect()
        assert max(abs(edge / scale - 2) for edge in (*used.topleft, *used.bottomright)) <= trooper.reach
        images.add(image.get_buffer().raw)
    assert len(images) == 18


@pytest.mark.parametrize("scale", [13, 60])
def test_the_leader_has_a_star_and_the_wounded_a_pip_for_each_wound(scale):
    match = sandbox()
    boss, sergeant = (
        add(match, "blue", (5, 5), name="Walker", leader=True, wounds=3),
        add(match, "blue", (9, 5), name="Sergeant"),
    )
    assert LEADERS_STAR.fill in fills(trooper_of(boss), scale)
    assert LEFT not in fills(trooper_of(boss), scale)
    assert not trooper_of(sergeant).is_leader
    hurt = boss.but(damage=2)
    assert [fill for fill in fills(trooper_of(hurt), scale) if fill in (LEFT, LOST)] == [LEFT, LOST, LOST]
    assert conditions_of(match.state, hurt) == ["1 wound left"]
    assert conditions_of(match.state, boss.but(damage=1)) == ["2 wounds left"]


def test_only_a_small_member_of_a_unit_goes_without_its_number():
    def written(is_in_unit, scale):
        trooper = Trooper(INCH, "blue", "7", "rifle", is_in_unit=is_in_unit)
        return [text.text for text in texts_in(trooper.shapes((0, 0), 90, scale))]

    assert [written(False, 13), written(True, 13), written(True, 24), written(True, None)] == [
        ["7"],
        [],
        ["7"],
        ["7"],
    ]


def test_a_hidden_counter_gives_nothing_away():
    model = add(sandbox(), "blue", (5, 5), name="Gunner", leader=True).but(marks=["hidden"])
    assert trooper_of(model) == Trooper(INCH, "blue", "1")


def test_a_tray_joins_its_own_unit_and_the_fallen_leave_it_for_a_mark():
    match = sandbox()
    for x, unit in ((5, "A"), (8, "A"), (11, "A"), (14, "B"), (17, "")):
        add(match, "blue", (x, 5), unit=unit)

    def span(state):
        ((tray, at),) = trays(state)
        (ring,) = tray.shapes(at, 0)[0].rings
        return pytest.approx(shapely.Polygon(ring).bounds[::2], abs=0.05)

    assert span(match.state) == (4.2, 11.8)
    state = match.state.after(
        [Set(id="blue-3", values={"state": "killed"}), Set(id="blue-4", values={"state": "exited"})]
    )
    assert span(state) == (4.2, 8.8)
    assert [at for _, at in fallen(state)] == [(11, 5)]


@pytest.mark.parametrize(
    ("base", "quarters"),
    [(Base("round", 4, 4), [RED, GREEN, BLUE, YELLOW]), (Base("oval", 4, 3), [BLUE, RED, YELLOW, GREEN])],
)
def test_a_picture_is_cut_to_its_base_and_turns_only_with_a_long_one(tmp_path, base, quarters):
    """The model faces east, so the picture's top does."""
    shapes = Trooper(base, "blue", "", jpeg=portrait_from(photo(tmp_path / "a.jpg")).jpeg).shapes((0, 0), 0)
    picture = Picture((-2, -2, 2, 2), tuple(shapes), "#ffffff")
    screen = rendered(shapes, picture.box, 25)
    png = Image.open(io.BytesIO(png_of(picture, 25)))
    pdf = pdfplumber.open(io.BytesIO(pdf_of([picture]))).pages[0].to_image(25).original
    for colour_at in (screen.get_at, png.getpixel, pdf.getpixel):
        assert [pure(colour_at((x, y))) for y in (35, 65) for x in (35, 65)] == quarters
        assert tuple(colour_at((4, 4))) in [(0, 0, 0, 0), (255, 255, 255), (255, 255, 255, 255)]
