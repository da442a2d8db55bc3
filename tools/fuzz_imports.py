"""Feeds the importers mangled files. Each must be refused with a reason, or give a file that opens again.

    python tools/fuzz_imports.py [--seconds 180] [--seed 0]

A case depends on its number alone, so `--seed N --seconds 0` tries case N again.
"""

import argparse
import io
import json
import random
import re
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from battlemap.draw.table.terrain import terrain_shapes
from battlemap.files.errors import BadInput
from battlemap.files.formats.collections import load_collection, save_collection
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.importing.any_format import ImportOptions, read_foreign
from battlemap.files.importing.import_result import Imported, ImportedForce, ImportedMap
from battlemap.files.importing.spreadsheets.forces import csv_text, export_force
from battlemap.model.rulebooks.profiles import fitted_force
from tests.files.importing import pasted_samples, samples

SLOW = 3.0
WORDS = [
    *[
        "",
        "0",
        "-1",
        "1e308",
        "1e-320",
        "NaN",
        "inf",
        "9" * 400,
        "9" * 5000,
        "1,250",
        "0.001",
        "²",
        "٣",
        "2D6",
        "*",
        "-",
    ],
    *[
        "\0",
        "\x1b",
        "\ufeff",
        "\u2028",
        "\u0344" * 99,
        '"',
        "'",
        "=",
        ",",
        ";",
        "\t",
        "\n",
        "<",
        "&#0;",
        "[",
        "{",
        "[[]]",
    ],
    *[
        "unit",
        "model",
        "upgrade",
        "Unit",
        "10 Riflemen",
        "Warlord",
        "Total",
        "name",
        "size",
        "6x4",
        "weapons",
        "Hab block",
    ],
]
VALUES = [*WORDS, None, True, 0, -5, 0.01, 1000, 10**30, 1e308, float("nan"), [], {}, [[]], [None], "\ud800"]
WIDE_CSV = (
    "Unit;Model;Qty;Total;Base (mm);Move;Leader;Traits;Weapons;Ship\n"
    'A;Ace;2;9,5;25;D6;x;a,b;Gun;"{""dr"": 3}"\n'
)
SIZED_CSV = (
    "Terrain\tQty\tSize (cm)\tDiameter\tHeight\nRuin\t2\t10x8x5\t\t\nPond\t1\t\t6\t0\nChapel\t1\t\t\t7\n"
)
SHEETS = [samples.FORCE_CSV, samples.TERRAIN_CSV, WIDE_CSV, SIZED_CSV]
WORKBOOK = samples.workbook(List=samples.FORCE_ROWS)


def mangled_bytes(raw: bytes, luck: random.Random) -> bytes:
    for _ in range(luck.randint(1, 3)):
        start = luck.randrange(len(raw) + 1)
        end = start + luck.choice([0, 1, 1, 4, 40])
        raw = (
            raw[:start]
            + luck.choice([b"", luck.randbytes(1), luck.randbytes(4), raw[start:end] * 2])
            + raw[end:]
        )
    return raw


def mangled_words(text: str, luck: random.Random) -> bytes:
    words = re.split(r"([\w.]+)", text)
    for _ in range(luck.randint(1, 3)):
        words[luck.randrange(len(words)) // 2 * 2 - 1] = luck.choice([luck.choice(WORDS), luck.choice(words)])
    return "".join(words).encode(luck.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")


def mangled_tree(raw: bytes, luck: random.Random) -> bytes:
    data = json.loads(raw)
    for _ in range(luck.randint(1, 4)):
        holders, places = [data], []
        for holder in holders:
            for key in holder if isinstance(holder, dict) else range(len(holder)):
                places.append((holder, key))
                holders += [holder[key]] * isinstance(holder[key], dict | list)
        holder, key = luck.choice(places)
        alike = [other[same] for other, same in places if same == key]
        holder[key] = json.loads(json.dumps(luck.choice(luck.choice([VALUES, alike]))))
    return json.dumps(data).encode()


def mangled_member(raw: bytes, luck: random.Random) -> bytes:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = luck.choice([name for name in members if "sheet" in name or "book" in name or "Strings" in name])
    return samples.zipped(members | {name: mangled_words(members[name].decode(), luck)})


def scribble(luck: random.Random) -> bytes:
    """Walls and doors that touch, overlap and double back."""

    def spot() -> tuple[float, ...]:
        return tuple(
            luck.randint(-1, 5) + luck.choice([0, 0, 0, 0.001, 0.03, 0.11, luck.random()]) for _ in "xy"
        )

    walls = [[spot() for _ in range(luck.randint(0, 7))] for _ in range(luck.randint(0, 4))]
    doors = [(spot(), spot(), luck.random() < 0.5) for _ in range(luck.randint(0, 3))]
    ring = [spot() for _ in range(luck.choice([0, 0, 3, 4]))]
    doors += [(ring[n - 1], ring[n], luck.random() < 0.5) for n in range(len(ring))]
    picture = samples.quarters(luck.choice(["PNG", "JPEG", "WEBP"]))
    return samples.vtt(walls, doors, (4, 4), image=mangled_bytes(picture.encode(), luck).decode("latin-1"))


def tangle(luck: random.Random, depth: int = 0) -> dict:
    """A selection that is well formed, but follows no catalogue's habits."""
    name = luck.choice(
        ["Rifleman", "10 Riflemen", "Rifle Squad", "Horse", "Warlord", "3 models", "2x Drone", ""]
    )
    kind = luck.choice(["Unit", "Vehicle", "Warrior", "Wound Track", "Manifestation", "Mount"])
    inside = [samples.body(name, luck.choice(WORDS), kind)] * luck.randint(0, 1)
    inside += [samples.profile("Base", "Base", Base_Size=luck.choice([*WORDS, "30x60"]))] * luck.randint(0, 1)
    inside += [tangle(luck, depth + 1) for _ in range(luck.randint(0, 3 - depth))]
    role, pts = luck.choice(["", "", "", "Leader", "Configuration"]), luck.choice([0, 0, 7, 100, -20])
    return samples.pick(
        luck.choice(["unit", "model", "upgrade", "mount", "crew"]),
        name,
        *inside,
        number=luck.randint(0, 4),
        pts=pts,
        role=role,
    )


MISREAD = [path.read_text(encoding="utf-8") for path in sorted(samples.MISREAD.iterdir())]
RULEBOOKS = ["hit-wound-save", "opposed-d20", "orders-from-a-bag", "quality-and-defence", "rift-lanterns"]
COLUMNS = [
    "M",
    "T",
    "Sv",
    "W",
    "Ld",
    "A",
    "BS",
    "WS",
    "S",
    "AP",
    "D",
    "Range",
    "Type",
    "Shots",
    "Blast",
    "Move",
    "Wounds",
    "Fight",
    "Keywords",
    "Cost",
    "Height",
    "!",
    "名",
]
PRINTED = [
    *[
        "0",
        "1",
        "4",
        "61",
        "100",
        "99999",
        "-1",
        "+2",
        "x2",
        "1.5",
        "3+",
        "5++",
        '6"',
        '9999"',
        "D6",
        "2D6+1",
        "99D99",
        "d0",
        "5/6",
        "*",
        "-",
        "N/A",
        "User",
        "Melee",
        "Template",
    ],
    *("", "Heavy 2", "Heavy 999", "Rng 3", "Tough(3), Blast(99)", "Ward (0+)", "²", "=1", "a\nb", "x" * 300),
]


def with_stats(luck: random.Random) -> bytes:
    """A roster or a spreadsheet that is sound, but for what it prints as stats."""

    def stats() -> dict[str, str]:
        return {column: luck.choice(PRINTED) for column in luck.sample(COLUMNS, luck.randint(1, 12))}

    if luck.random() < 0.5:
        head = ["name", "count", "weapon", *luck.choices(COLUMNS, k=luck.randint(1, 12))]
        rows = [
            [
                *luck.choice([["Scout", "2"], ["", ""]]),
                f"Gun ({luck.choice(COLUMNS)}{luck.choice(PRINTED)})",
                *luck.choices(PRINTED, k=len(head) - 3),
            ]
            for _ in range(3)
        ]
        return csv_text([head, *rows]).encode()
    guns = [
        samples.pick(
            "upgrade", "Gun", samples.profile("Gun", "Weapon", **stats()), number=luck.randint(1, 40)
        )
        for _ in range(3)
    ]
    models = samples.pick("model", "Scout", samples.profile("Scout", **stats()), guns.pop(), number=3)
    return samples.as_json(samples.roster(samples.pick("unit", "Scouts", models, *guns)))


def mangled_lines(luck: random.Random) -> bytes:
    """The lines of two pasted lists, with some lost, repeated, indented or run together."""
    lines = [line for text in luck.sample(pasted_samples.LISTS, 2) for line in text.split("\n")]
    starts, ends = (
        ["", "", "", "", "• ", "  ◦ ", "> ", "\t", "0x ", "999x "],
        ["\n"] * 12 + [" ", ": ", "\r\n\r\n"],
    )
    kept = [line for line in lines for _ in range(luck.choice([0, 1, 1, 1, 1, 2]))]
    return "".join(luck.choice(starts) + line + luck.choice(ends) for line in kept).encode()


MAKERS = [
    with_stats,
    lambda luck: mangled_words(luck.choice(SHEETS), luck),
    lambda luck: mangled_bytes(luck.choice(SHEETS).encode(), luck),
    lambda luck: mangled_words(samples.as_xml(samples.PATROL).decode(), luck),
    lambda luck: mangled_tree(luck.choice([samples.as_json(samples.PATROL), samples.CELLAR]), luck),
    lambda luck: mangled_bytes(
        luck.choice([WORKBOOK, samples.zipped({"a.ros": samples.as_xml(samples.PATROL)})]), luck
    ),
    lambda luck: mangled_member(WORKBOOK, luck),
    lambda luck: samples.as_json(samples.roster(tangle(luck), tangle(luck))),
    lambda luck: mangled_words(luck.choice(MISREAD), luck),
    scribble,
    lambda luck: mangled_words(luck.choice(pasted_samples.LISTS), luck),
    mangled_lines,
]


def reopen(haul: Imported, folder: Path) -> None:
    out = folder / "out.yaml"
    out.unlink(missing_ok=True)  # A file of one kind is never written over with another.
    if isinstance(haul, ImportedMap):
        save_layout(haul.layout, out)
        terrain_shapes(load_layout(out).terrain, table=haul.layout.table)
    elif not isinstance(haul, ImportedForce):
        save_collection(haul.collection, out)
        load_collection(out)
    elif haul.entries:
        save_force(haul.force({}), out)
        export_force(haul.force({}), folder / "out.csv")
        assert load_force(out).size == read_foreign(folder / "out.csv").models == haul.models


def outcome(case: int, folder: Path) -> str:
    luck, started = random.Random(case), time.process_time()
    (folder / "in").write_bytes(luck.choice(MAKERS)(luck))
    try:
        try:
            haul = read_foreign(
                folder / "in",
                ImportOptions(luck.choice([0.1, 1, 1, 3]), open_portals=luck.choice([None, "windows"])),
            )
        except BadInput as error:
            str(error).encode()  # It must be fit to print.
            return "refused" if time.process_time() - started < SLOW else "SLOW"
        " ".join([haul.summary, *haul.notes]).encode()
        reopen(haul, folder)
        if isinstance(haul, ImportedForce) and haul.entries:
            fitted_force(haul.force({}), load_rulebook("skirmish"))
            book = load_rulebook(luck.choice(RULEBOOKS))
            haul = haul.matched_to(book)
            " ".join(haul.stat_notes).encode()
            fitted_force(haul.force({}), book)
            reopen(haul, folder)
    except Exception as error:
        frame = [
            each for each in traceback.extract_tb(error.__traceback__) if "site-packages" not in each.filename
        ][-1]
        return f"FAULT {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
    return "read" if time.process_time() - started < SLOW else "SLOW"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=180, help="of processor time")
    parser.add_argument("--seed", type=int, default=0, help="the first case")
    arguments = parser.parse_args()
    outcomes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        while not outcomes or time.process_time() < arguments.seconds:
            case = arguments.seed + outcomes.total()
            outcomes[found := outcome(case, Path(folder))] += 1
            if outcomes[found] == 1 and found not in ("read", "refused"):
                print(f"case {case}: {found}")
    print(f"{outcomes.total()} cases: {dict(outcomes)}")
    return int(bool(outcomes.keys() - {"read", "refused"}))


if __name__ == "__main__":
    sys.exit(main())
