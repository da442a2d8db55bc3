"""Has the release write a file of each format but saves, mostly by its commands, and records each."""

import base64
import io
import json
import shlex
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from archive import json_bytes, pack
from PIL import Image

from battlemap import load_layout
from battlemap.files.folders import ASSETS, home
from battlemap.files.formats.settings import Settings, save_settings
from battlemap.files.importing.known_bases import bases_file
from battlemap.files.own_terrain import keep_piece
from tests.cli_runner import battlemap
from tests.released import kept
from tests.released.file_record import content_of

COMMANDS = """
generate pillage --seed 1 -o generated.yaml
generate a-path-to-victory --seed 1 -o generated-hexes.yaml
generate fields-of-blood --seed 1 -o generated-sea.yaml
import cellar.dd2vtt -o imported-map.yaml
import force.csv -o imported-force.yaml --base Captain=40mm --base Trooper=25mm
import collection.csv -o imported-collection.yaml
campaign new x-cam.yaml Ann=Britannia "Bob=Prussian Empire" Cy=France Zoë=Russia --seed 7 DATE
campaign challenge x-cam.yaml recon Ann Bob --roll 9 DATE
campaign result x-cam.yaml Ann=250/410 Bob=120/0 --painted Ann DATE
campaign adjust x-cam.yaml Cy --strategy 15 --recon 15 --note "From paper" DATE
campaign start-over x-cam.yaml Bob Japan DATE
campaign challenge x-cam.yaml recon Zoë Bob --table land DATE
campaign result x-cam.yaml Zoë=100/50 Bob=100/50 --draw DATE
campaign challenge x-cam.yaml strategic Cy Ann DATE
campaign new oznamderf.yaml --kind oznamderf --seed 7
campaign chapter oznamderf.yaml --exited scout,logistics,marine-squad --lost hq DATE
campaign chapter oznamderf.yaml --result major-victory DATE
"""
TIGHT = """\
format: battlemap-layout/1
table: 24x24
terrain:
  - {kind: building, at: [9.7, 12], outline: [[-2, -2], [2, -2], [2, 2], [-2, 2]], height: 3}
  - {kind: building, at: [14.3, 12], outline: [[-2, -2], [2, -2], [2, 2], [-2, 2]], height: 3}
"""
TYPED = {
    "tight.yaml": TIGHT,
    "force.csv": "name,count,cost\nCaptain,1,60\nTrooper,4,25\n",
    "collection.csv": "terrain,count\nHab block,2\nShipping box,4\n",
    "duo.yaml": "format: battlemap-force/1\nname: Duo\nmodels:\n  - {name: Trooper, cost: 25, count: 2}\n",
}


def _run(*arguments: object) -> None:
    if (run := battlemap(*arguments)).status:
        raise SystemExit(f"{arguments}: {run.err}")


def _foreign_map() -> str:
    Image.new("RGB", (120, 120), "tan").save(picture := io.BytesIO(), "PNG")
    ends = [{"x": x, "y": 6} for x in (2, 6, 7)]
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": 12, "y": 12},
                "pixels_per_grid": 10,
            },
            "line_of_sight": [ends[:2]],
            "portals": [{"position": {"x": 6.5, "y": 6}, "bounds": ends[1:], "closed": True}],
            "image": base64.b64encode(picture.getvalue()).decode(),
        }
    )


def _write_here() -> None:
    for name, text in {**TYPED, "cellar.dd2vtt": _foreign_map()}.items():
        Path(name).write_text(text, encoding="utf-8")
    for command in COMMANDS.strip().replace("DATE", "--date 2025-03-01").splitlines():
        _run(*shlex.split(command))
    for entry in battlemap("list", "--json").json:
        _run("copy", entry["id"], "-o", f"copy-of-{entry['id'].replace('/', '-')}.yaml")
    for entry in battlemap("list", "--rulebooks", "--json").json:
        _run("copy", "--rulebook", entry["id"], "-o", f"copy-of-rulebook-{entry['id']}.yaml")
    for sample in (Path(kept.__file__).parent / "samples").iterdir():
        shutil.copy(sample, ".")
    for force in ("grand-fleet", "strike-team", "line-company", "flying-column"):
        shutil.copy(ASSETS / "forces" / f"{force}.yaml", ".")
    for piece in load_layout("generated.yaml").terrain[:3]:
        keep_piece(piece)
    chosen = {
        "theme": "light",
        "scale": 150,
        "window": (1400, 900),
        "units": "cm",
        "paper": "a3",
        "pace": "fast",
    }
    changed = {"quick_rules": False, "opponent": "hard", "is_newcomer": False, "keeps_to_collection": True}
    save_settings(Settings(folder="games", recent=("games/last.battlemap",), **chosen, **changed))
    shutil.move(bases_file(), "bases.csv")
    for path in list(home().rglob("*.yaml")):
        shutil.move(path, f"own-{path.name}")


def keep_files(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        _write_here()
        paths = sorted(path for path in Path().iterdir() if not path.name.startswith("."))
        files = {path.name: path.read_bytes() for path in paths}
        records = {f"{path}.json": json_bytes(content_of(path)) for path in paths if path.suffix == ".yaml"}
    pack(files | records, folder / "files.tar.xz")
    print(f"{len(records)} other files")
