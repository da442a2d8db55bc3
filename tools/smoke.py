"""Puts every dependency to real use, in seconds and with no test library. It writes in the current folder."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pygame
from PIL import Image

from battlemap.app.launch import new_window
from battlemap.cli.main import main as run_command
from battlemap.draw.core.text_layout import left_to_right
from battlemap.files.formats.forces import load_force
from battlemap.files.storage.locking import locked
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.packing import pack
from battlemap.geometry.ranges import distance

ROWS = [["name", "count", "cost", "base"], ["Éclaireur", "3", "25", "30mm"]]
ROSTER = """<roster name="Army"><forces><force><selections>
<selection name="Éclaireur" type="model" number="3"/>
</selections></force></forces></roster>"""


def battlemap(line):
    with redirect_stdout(io.StringIO()) as out:
        try:
            run_command(line.split())
        except SystemExit as stop:
            assert not stop.code, line
    return out.getvalue()


def commands():
    assert "generate" in battlemap("--help")
    assert "Pillage" in battlemap("list") and "Pillage" in battlemap("show pillage")
    assert "terrain" in json.loads(battlemap("schema layout"))["properties"]


def pictures():
    battlemap("generate pillage --seed 1 -o table.yaml")
    for suffix in ("pdf", "png", "svg"):
        battlemap(f"map pillage --layout table.yaml -o map.{suffix}")
    battlemap("analyse table.yaml -o analysis.pdf")
    assert b"NotoSans" in Path("map.pdf").read_bytes()
    assert round(Image.open("map.png").info["dpi"][0]) == 200
    assert "Pillage" in [text.text for text in ElementTree.parse("map.svg").findall(".//{*}text")]
    assert left_to_right("\u0633\u0644\u0627\u0645") == "\ufee1\ufefc\ufeb3"


def imports():
    Path("army.csv").write_text("\n".join(map(",".join, ROWS)), encoding="cp1252")
    Path("army.ros").write_text(ROSTER, encoding="utf-8")
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save("army.xlsx")
    for suffix in ("csv", "xlsx", "ros"):
        battlemap(f"import army.{suffix} -o {suffix}.yaml --base 30mm")
        with locked(Path(f"{suffix}.yaml")):
            assert "Éclaireur" in load_force(Path(f"{suffix}.yaml")).model_dump_json()


def game():
    forces = "--force blue=csv.yaml --force orange=csv.yaml"
    assert json.loads(
        battlemap(f"simulate pillage --layout table.yaml {forces} --games 1 --seed 1 --jobs 1 --json")
    )


def physics():
    crowd = [Figure(Base("round", 1, 1), (0, 0))] * 5
    first, *rest = pack(crowd, (12, 12), 2, OpenGround([], 24, 24), seed=1).figures
    assert all(0 < distance(first, other) < 4 for other in rest)


def window():
    shown = new_window()
    for key in (pygame.K_RETURN, pygame.K_t):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))
        shown.step()
    assert "Tape" in [hotspot.label for hotspot in shown.canvas.hotspots]
    shown.worker.stop()


if __name__ == "__main__":
    for check in (commands, pictures, imports, game, physics, window):
        check()
