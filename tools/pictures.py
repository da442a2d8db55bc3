"""Makes the pictures in the README and the docs, from the real program. Name some to make only those."""

import io
import os
import sys
import tempfile
from pathlib import Path
from typing import get_args

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
SCRATCH = Path(tempfile.mkdtemp())
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", BATTLEMAP_HOME=tempfile.mkdtemp())

import pygame  # noqa: E402
from PIL import Image  # noqa: E402

from battlemap import Act, Answer, Match, Move, Report, SetUpEverything, sample_forces, scenario  # noqa: E402
from battlemap.app.game.screen import GameScreen  # noqa: E402
from battlemap.app.library.screen import bare_scene  # noqa: E402
from battlemap.app.table.screen import TableScreen  # noqa: E402
from battlemap.draw.backends.export import export  # noqa: E402
from battlemap.draw.backends.png import png_of  # noqa: E402
from battlemap.draw.core.colours import GROUND, INK  # noqa: E402
from battlemap.draw.core.shapes import Group, Picture, Text  # noqa: E402
from battlemap.draw.maps.whole_table import thumbnail  # noqa: E402
from battlemap.draw.models.role_figures import ROOM  # noqa: E402
from battlemap.draw.models.troopers import Trooper  # noqa: E402
from battlemap.draw.sheets.print_job import PrintJob, pages_of  # noqa: E402
from battlemap.files.folders import ASSETS  # noqa: E402
from battlemap.files.formats.layouts import bundled_layouts, load_layout, ready_layout  # noqa: E402
from battlemap.geometry.bases import Base  # noqa: E402
from battlemap.model.forces.force import Role  # noqa: E402
from battlemap.model.game.scene import Scene  # noqa: E402
from battlemap.model.lengths import TROOPER_BASE  # noqa: E402
from tests.app.user import User  # noqa: E402
from tests.cli_runner import battlemap  # noqa: E402
from tests.rules.games import Stage  # noqa: E402

SIZE, SMALL = (1600, 940), (1280, 720)


def keep(image, name):
    image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(PICTURES / name, optimize=True)


def frame_of(user):
    surface = user.window.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def photograph(user, name, box=None):
    for _ in range(60):  # Thumbnails arrive a few to a frame.
        user.window.after(0, "another frame")
        user.window.step()
    keep(frame_of(user).crop(box), name)
    user.window.display.destroy()


def game_under_way(**how):
    pillage, layout = scenario("pillage"), ready_layout("ashfall-cross")
    match = Match.start(pillage, forces=sample_forces(pillage), layout=layout, **how)
    match.do(Answer(match.question.choices[0].id))
    match.do(Answer("south-west"))
    match.do(SetUpEverything())
    match.do(Answer("end-turn"))
    places = {"blue-1": (21.6, 19.5), "blue-2": (23, 9), "blue-6": (13.1, 12), "blue-8": (8, 24.6)}
    places |= {"orange-1": (37, 24.8), "orange-2": (24.6, 42.5), "orange-5": (36, 37), "orange-6": (29, 25)}
    match.do(Stage(places))
    match.do(Report("orange-6", "killed"))
    match.do(Report("orange-2", "shocked"))
    for model in ("blue-6", "orange-5"):
        match.do(Act(model, "pick-up"), overrule=True)
    match.do(Answer("end-turn"))
    if match.question.who == "blue":
        match.do(Answer("pass"))
    match.do(Move("orange-1", (35, 24.4)))
    match.do(Answer("done"))
    return match


def game():
    match = game_under_way(seed=7)
    user = User(lambda window: GameScreen(window, match), SIZE)
    user.press("l")
    user.down((21.6, 19.5))
    user.point((22, 21))
    user.point((20.4, 22.6))
    photograph(user, "game.png")


def scenario_editor():
    user = User(size=SMALL)
    user.press("ctrl+e")
    user.type("Quarters")
    user.click("60″ × 44″")
    user.press("return", "r")
    user.drag((0, 0), (30, 22))
    user.press("m")
    for place in ((30, 22), (14, 10), (14, 34)):
        user.click(place)
    user.press("c", "c", "c")
    user.drag((30, 22), (39, 22))
    user.click((22, 4))
    user.let_time_pass(2)
    photograph(user, "scenario-editor.png")


def generated(name, *flags):
    path = SCRATCH / f"{name}.yaml"
    battlemap("generate", *flags, "-o", path)
    return path


def opened(path):
    user = User(size=SMALL)
    user.window.open_file(path)
    user.wait()
    return user


def hidden_army():
    dawn = scenario("dawn-of-war")
    layout = load_layout(generated("Ruins", "dawn-of-war", "--seed", 3))
    match = Match.sandbox(dawn, layout=layout, forces={"blue": sample_forces(dawn)["blue"]})
    user = User(lambda window: TableScreen(window, match), SMALL)
    user.press("l")
    user.click("Orange zone")
    user.press("shift+l")
    user.wait()
    user.let_time_pass(30)
    photograph(user, "hidden-army.png")


def event():
    later = "--then", "hammer-and-anvil", "--then", "tipping-point"
    path = generated("Winter Open", "dawn-of-war", "--count", 6, "--rounds", 3, *later, "--seed", 1)
    photograph(opened(path), "event.png")


def country():
    path = generated("Mill Lane", "none", "--theme", "land", "--table", "6ftx4ft", "--seed", 2)
    layout = load_layout(path)
    user = User(size=SMALL)
    user.window.edit_terrain(Scene(layout=layout))
    user.click("Generate tab")
    photograph(user, "terrain-editor.png")
    tiles, nets = (pages_of(PrintJob([layout], what=what, ink="colour")) for what in ("tiles", "fold-ups"))
    pages = [tiles[len(tiles) // 2], nets[0], nets[len(nets) // 2]]
    images = [Image.open(io.BytesIO(png_of(page, 420 / page.height))) for page in pages]
    row, left = Image.new("RGB", (sum(image.width + 12 for image in images) + 12, 444), "grey"), 12
    for image in images:
        row.paste(image, (left, 12))
        left += image.width + 12
    keep(row, "colour-prints.png")


def campaign():
    path = SCRATCH / "Club.yaml"
    battlemap("campaign", "new", path, "Ann=Britannia", "Bob=Prussia", "Cy=France", "Di=Russia", "--seed", 7)
    battlemap("campaign", "challenge", path, "recon", "Ann", "Bob", "--roll", 9)
    battlemap("campaign", "result", path, "Ann=250/410", "Bob=120/0", "--painted", "Ann")
    battlemap("campaign", "challenge", path, "recon", "Cy", "Di")
    photograph(opened(path), "campaign.png", (0, 52, 940, 580))


def library():
    photograph(User(size=SMALL), "library.png")


def rulebooks():
    user = User(size=SMALL)
    user.press("ctrl+r")
    photograph(user, "rulebooks.png")


def printed_map():
    battlemap("map", "pillage", "-o", SCRATCH / "map.png")
    image = Image.open(SCRATCH / "map.png")
    image.thumbnail((720, 720))
    keep(image, "map.png")


def sheet():
    job = PrintJob([ready_layout("ashfall-cross")], scenario("pillage"))
    export(pages_of(job), SCRATCH / "sheet.png", pixels_per_inch=100)
    keep(Image.open(SCRATCH / "sheet.png"), "sheet.png")


def roles():
    shapes = []
    for n, role in enumerate(get_args(Role)):
        x, y, side = n % 9 * 2.3, -(n // 9) * 2.4, ("blue", "orange")[n % 2]
        base = Base("rect" if ROOM[role][1] == 1 else "oval", 1.6, 1) if role in ROOM else TROOPER_BASE
        shapes += Trooper(base, side, "", role, role == "leader").shapes((x - 0.25, y), 90)
        icon = Trooper(TROOPER_BASE, side, "", role, role == "leader").shapes((0, 0), 90, 14)
        shapes += [Group(tuple(icon), (x + 0.72, y + 0.4), 0.4), Text((x, y - 1.1), role, 0.28, INK)]
    picture = Picture((-1.2, -3.9, 19.6, 1.1), tuple(shapes), GROUND["urban"])
    keep(Image.open(io.BytesIO(png_of(picture, 60))).convert("RGB"), "roles.png")


def purposes():
    """The three small pictures at the side of the library."""
    village = next(layout for layout in bundled_layouts() if layout.name == "Miller's Crossing")
    troopers = [
        *Trooper(TROOPER_BASE, "blue", "", "leader", False).shapes((0.8, 0.8), 45),
        *Trooper(TROOPER_BASE, "orange", "", "leader", False).shapes((1.9, 1.9), 225),
    ]
    for name, bounds, shapes in (
        ("maps", (0, 0, 48, 48), thumbnail(bare_scene(scenario("pillage")))),
        ("play", (0, 0, 2.7, 2.7), troopers),
        ("tables", (30, 16, 58, 44), thumbnail(Scene(layout=village))),
    ):
        png = png_of(Picture(bounds, tuple(shapes), GROUND["urban"]), 180 / (bounds[2] - bounds[0]))
        Image.open(io.BytesIO(png)).convert("RGB").save(ASSETS / "library" / f"{name}.png", optimize=True)


MAKERS = (
    library, roles, purposes, game, scenario_editor, rulebooks, printed_map, sheet, hidden_army, event,
    country, campaign,
)  # fmt: skip
"""The library comes first, before the others have left any work in it."""


if __name__ == "__main__":
    for make in MAKERS:
        if make.__name__ in sys.argv[1:] or not sys.argv[1:]:
            make()
