import numpy as np
import pygame
import pytest
import shapely
from PIL import Image
from shapely.affinity import rotate

from battlemap.app.studio.tracing.corner_screen import CornerScreen
from battlemap.cli.main import main
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.saves import load_match, save_match
from tests.app.studio.pinhole import Camera
from tests.app.studio.tables import editor_of, piece, terrain

pytestmark = pytest.mark.slow

PIECES = {
    (255, 0, 0): shapely.box(4.3, 33.1, 12.4, 39.7),
    (0, 255, 0): rotate(shapely.box(44.2, 30.4, 54.1, 35.6), 28),
    (0, 0, 255): rotate(shapely.box(20.7, 6.2, 26.9, 12.3), -40),
}


def photo(tmp_path, camera):
    outlines = {colour: region.exterior.coords for colour, region in PIECES.items()}
    return camera.photograph(tmp_path / "IMG_0042.JPG", outlines)


def drop(user, path):
    user.post(pygame.DROPFILE, file=str(path))
    user.wait()


def pull(user, *pixels):
    """A click, or with two pixels of the window a drag."""
    user.post(pygame.MOUSEMOTION, pos=pixels[0], rel=(0, 0), buttons=(0, 0, 0))
    user.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=1)
    user.post(pygame.MOUSEMOTION, pos=pixels[-1], rel=(0, 0), buttons=(1, 0, 0))
    user.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=1)


def on_screen(user, pixel):
    """A mouse stops only at whole pixels."""
    return tuple(round(each) for each in user.screen.view.on_screen(pixel))


def seen(user, colour):
    """The corners of the patch of that colour, as the window shows it."""
    user.window.draw()
    pixels = pygame.surfarray.array3d(user.window.canvas.surface).astype(int)
    patch = np.argwhere(np.abs(pixels - colour).max(axis=2) < 72) + 0.5
    corners = shapely.MultiPoint(patch).minimum_rotated_rectangle.exterior.coords[:4]
    return [(round(x), round(y)) for x, y in corners]


def use(user, label):
    user.click(label)
    user.wait()


@pytest.fixture
def traced(edit, tmp_path):
    """The editor, with a scan to draw over."""
    user = edit(piece("tower", (10, 10)))
    Image.new("RGB", (200, 200), "red").save(tmp_path / "scan.png")
    drop(user, tmp_path / "scan.png")
    user.click("The table fills the whole picture")
    use(user, "Draw over it")
    return user


@pytest.mark.parametrize(
    ("bearing", "tilt", "order", "turns"),
    [(75, 40, (2, 0, 1, 3), 0), (190, 50, (3, 2, 1, 0), 2), (5, 45, (1, 3, 0, 2), 0)],
)
def test_a_layout_photographed_in_perspective_is_traced_within_a_quarter_inch(
    edit, tmp_path, bearing, tilt, order, turns
):
    user, camera = edit(), Camera((60, 44), bearing, tilt)
    drop(user, photo(tmp_path, camera))
    for corner in order:
        pull(user, on_screen(user, camera.corners[corner]))
    assert "looks another shape" in user.reads()
    user.click("60″ × 44″")
    assert "looks another shape" not in user.reads()
    user.press(*"r" * turns)
    use(user, "Draw over it")
    outlines = [seen(user, colour) for colour in PIECES]
    for outline in outlines:
        for corner in outline:
            pull(user, corner)
        user.press("return")
    errors = [
        p.region.hausdorff_distance(true) for p, true in zip(terrain(user), PIECES.values(), strict=True)
    ]
    assert max(errors) < 0.25


def test_a_corner_is_dragged_nudged_and_taken_back_and_a_dent_is_refused(edit, tmp_path):
    user = edit()
    drop(user, photo(tmp_path, Camera((60, 44), 90, 50)))
    for at in [(200, 200), (700, 200), (700, 600), (600, 300)]:
        pull(user, at)
    assert "No table has these corners" in user.reads()
    user.press("return")
    assert isinstance(user.screen, CornerScreen)
    pull(user, (603, 300), (203, 600))
    user.press("shift+right", "shift+up")
    assert on_screen(user, user.screen.photo.corners[3]) == (202, 598)
    assert "Check the corners" in user.reads()
    user.press("backspace")
    assert "Click 1 more corner" in user.reads()
    user.press("escape")
    assert not editor_of(user).match.can_undo


def test_a_tracing_is_saved_with_the_layout_and_is_played_on_only_as_a_mat(traced, tmp_path):
    user, layout = traced, editor_of(traced).layout
    assert len(seen(user, (255, 0, 0))) == 4 and len(layout.terrain) == 1
    save_layout(layout, tmp_path / "t.yaml")
    assert load_layout(tmp_path / "t.yaml").tracing == layout.tracing
    user.click("Play on it")
    assert (user.screen.state.scene.layout.tracing, user.screen.state.scene.layout.picture) == (None, None)
    user.screen.close()
    user.click("Keep it as the mat")
    assert (editor_of(user).layout.picture, editor_of(user).layout.tracing) == (layout.tracing, None)
    save_match(editor_of(user).match, tmp_path / "t.battlemap")
    assert (tmp_path / "t.battlemap").read_text().count(layout.tracing.jpeg) == 1
    assert load_match(tmp_path / "t.battlemap").state.scene.layout.picture == layout.tracing
    user.click("Remove the picture")
    assert "Keep it as the mat" not in user.labels
    user.press("ctrl+z", "ctrl+z")
    assert editor_of(user).layout == layout


def test_pieces_can_be_seen_through_and_the_corners_marked_again(traced):
    def is_red():
        traced.window.draw()
        red, green, *_ = traced.window.canvas.surface.get_at([round(n) for n in traced.pixel((9.2, 9.2))])
        return red > 200 and green < 60

    assert not is_red()
    traced.click("See it through the pieces")
    assert is_red()
    traced.click("Corners…")
    traced.click("3′ × 3′")
    use(traced, "Keep it as the mat")
    assert (editor_of(traced).layout.table.size, editor_of(traced).layout.picture.width) == ((36, 36), 36)


def test_a_picture_opened_in_the_library_leads_to_the_editor(launch, tmp_path):
    user = launch(size=(1280, 720))
    Image.new("L", (300, 200), 90).save(tmp_path / "scan.tif")
    user.press("ctrl+o")
    user.type(str(tmp_path / "scan.tif"))
    user.press("return")
    user.wait()
    user.click("The table fills the whole picture")
    user.click("6′ × 4′")
    use(user, "Keep it as the mat")
    assert (user.screen.layout.picture.width, user.screen.layout.picture.depth) == (72, 48)
    user.click("‹ Library")
    assert "Save" in user.labels


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("IMG_1.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "export it as a JPEG"),
        ("renamed.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "export it as a JPEG"),
        ("scan.pdf", b"%PDF-1.7\n", "export the page as a PNG"),
        ("cut.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF", "is damaged"),
        ("empty.png", b"", "is damaged"),
    ],
)
def test_a_picture_that_cannot_be_read_says_why(edit, tmp_path, name, content, words):
    user = edit()
    (tmp_path / name).write_bytes(content)
    drop(user, tmp_path / name)
    assert f"{name}:is" in user.reads().replace(" ", "") and words in user.reads()


def test_the_edit_command_opens_a_picture_and_the_others_say_that_it_does(launch, monkeypatch, capsys):
    Image.new("RGB", (300, 200), "red").save("scan.png")
    users = []
    monkeypatch.setattr("battlemap.cli.edit.open_window", lambda first: users.append(launch(first)))
    with pytest.raises(SystemExit, match="0"):
        main(["edit", "scan.png"])
    assert "Click the table’s four corners" in users[0].reads()
    for command in ("play", "import"):
        with pytest.raises(SystemExit, match="2"):
            main([command, "scan.png"])
        assert "open it with `battlemap edit`" in capsys.readouterr().err


def test_a_picture_with_nothing_drawn_on_it_follows_the_table_to_its_right_size(traced):
    traced.press("ctrl+a", "delete", "n")
    traced.click("6′ × 4′")
    traced.click("Change")
    assert editor_of(traced).layout.tracing.width == 72
