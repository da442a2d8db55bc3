"""Small files in other programs' formats, for the tests and for the fuzzer to mangle."""

import base64
import io
import json
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import openpyxl
from PIL import Image

MISREAD = Path(__file__).parent / "misread"
"""Made-up files, each of a kind that is easily misread."""
RED, GREEN, BLUE, YELLOW = (200, 30, 30), (30, 160, 30), (30, 30, 200), (230, 210, 40)


def profile(name, kind="Unit", **stats):
    characteristics = [{"name": key.replace("_", " "), "$text": value} for key, value in stats.items()]
    return {"name": name, "typeName": kind, "characteristics": characteristics}


def body(name, move='6"', kind="Unit"):
    return profile(name, kind, M=move, T="4", W="1")


def pick(kind, name, *inside, number=1, pts=0, role=""):
    """A selection, with its profiles and its own selections inside it."""
    return {
        "name": name,
        "type": kind,
        "number": number,
        "costs": [{"name": "pts", "value": pts}],
        "profiles": [each for each in inside if "typeName" in each],
        "selections": [each for each in inside if "typeName" not in each],
        "categories": [{"name": role, "primary": True}] * bool(role),
    }


def roster(*choices, **more):
    return {"name": "Patrol", "forces": [{"name": "Detachment", "selections": list(choices)}], **more}


def as_json(record):
    return json.dumps({"roster": record}).encode()


def as_xml(record):
    def element(tag, fields):
        lists = {key: value for key, value in fields.items() if isinstance(value, list)}
        plain = {key: value for key, value in fields.items() if key not in lists and key != "$text"}
        attributes = "".join(f" {key}={quoteattr(str(value))}" for key, value in plain.items())
        groups = "".join(
            f"<{key}>{''.join(element(key.replace('ies', 'ys')[:-1], each) for each in members)}</{key}>\n"
            for key, members in lists.items()
        )
        return f"<{tag}{attributes}>{groups}{escape(fields.get('$text', ''))}</{tag}>"

    space = {"xmlns": "http://www.battlescribe.net/schema/rosterSchema"}
    return ('<?xml version="1.0" encoding="UTF-8"?>\n' + element("roster", record | space)).encode()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def quarters(form="PNG"):
    """Red in the north-west, green in the north-east, blue in the south-west and yellow in the south-east."""
    image, file = Image.new("RGB", (2, 2)), io.BytesIO()
    image.putdata([RED, GREEN, BLUE, YELLOW])
    image.resize((64, 48), Image.Resampling.NEAREST).save(file, form)
    return base64.b64encode(file.getvalue()).decode()


def spots(*points):
    return [{"x": x, "y": y} for x, y in points]


def vtt(walls=(), doors=(), size=(12, 9), origin=(0, 0), **more):
    """Each door is its two ends, and whether it is shut."""
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {"map_origin": spots(origin)[0], "map_size": spots(size)[0], "pixels_per_grid": 64},
            "line_of_sight": [spots(*wall) for wall in walls],
            "portals": [
                {"position": spots((0, 0))[0], "bounds": spots(a, b), "closed": shut} for a, b, shut in doors
            ],
            "image": quarters(),
        }
        | more
    ).encode()


PATROL = roster(
    pick("upgrade", "Battle size", role="Configuration"),
    pick(
        "model",
        "Captain",
        body("Captain"),
        pick("upgrade", "Warlord"),
        pick("upgrade", "Sword", pts=5),
        pts=75,
    ),
    pick(
        "unit",
        "Rifle Squad",
        body("Rifleman", '5"'),
        pick("model", "Sergeant", body("Sergeant"), pts=12),
        pick("model", "Rifleman", pick("upgrade", "Rifle", number=4, pts=8), number=4, pts=32),
    ),
    costs=[{"name": "pts", "value": 132}],
)
"""Two units, six models and 132 points."""

FORCE_ROWS = [
    ["name", "count", "cost", "base"],
    ["Capitán", 1, 80, "40mm"],
    ["Rifleman", 4, 12.5, "28.5mm"],
    ["Bike", 2, 30, "75x42mm"],
]
"""Seven models and 190 points."""
FORCE_CSV = "".join(",".join(map(str, row)) + "\n" for row in FORCE_ROWS)
TERRAIN_CSV = "name,count,kind,width,depth,height\nHab block,4,,,,\nCereal box,2,building,7.5,4,3\n"
CELLAR = vtt([[(6, 0), (6, 3)], [(6, 5), (6, 9)]], [((6, 3), (6, 5), True)])
