"""Feed every parser of ours with spoilt input, and report any that raises more than a plain refusal.

Files are spoilt as bytes, as text and as data. One that still opens is put to some use, since a fault that
slips through the reader is a traceback later. `--keep FOLDER` keeps an input for each fault.
"""

import argparse
import copy
import json
import math
import os
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from battlemap.draw.reports.odds_chart import odds_chart  # noqa: E402
from battlemap.files.errors import BadInput  # noqa: E402
from battlemap.files.folders import ASSETS, SCENARIOS, yaml_files  # noqa: E402
from battlemap.files.formats.any_file import load_any  # noqa: E402
from battlemap.files.formats.tournaments import quick_text, tournament_text  # noqa: E402
from battlemap.files.own_rulebooks import sample_attack  # noqa: E402
from battlemap.files.storage.documents import format_of, read_document  # noqa: E402
from battlemap.model.dice import Dice  # noqa: E402
from battlemap.model.forces.force import Force  # noqa: E402
from battlemap.model.game.scene import Scene  # noqa: E402
from battlemap.model.game.state import State  # noqa: E402
from battlemap.model.layout import Layout  # noqa: E402
from battlemap.model.lengths import parse_base, parse_length, parse_point, parse_size  # noqa: E402
from battlemap.model.rulebooks.expressions import Expression  # noqa: E402
from battlemap.model.rulebooks.rulebook import Rulebook  # noqa: E402
from battlemap.model.scenarios.scenario import Scenario  # noqa: E402
from battlemap.model.tournament import Tournament  # noqa: E402
from battlemap.rules.match import Match  # noqa: E402
from battlemap.rules.scoring.score import score  # noqa: E402

PHRASES: dict[Callable[[str], object], list[str]] = {
    parse_length: ['6"', "30 mm", "4ft", "1 1/2”", "4'6\"", "-2.5e1", "1½in"],
    parse_size: ["6x4ft", "60 × 44", "120cm*4'"],
    parse_point: ["12,30.5", "[3cm, 4ft]"],
    parse_base: ["30mm", "75x42mm", "rect:3x1", "32 mm round"],
    Dice.parse: ["2d6-2", "d6+d4", "3D10 + 1", "10d6 5+", "4d6r1kh3+1>=9", "3d6!", "d66", "direction"],
    Expression: ['6 < range <= 12″ and not target.has("big")', "max(1, d6 - 2) * (4+ / 2)", "2d6kh1 + 3d6!"],
}
SCRAPS = [
    *"[]{}:,-#&*!|>'\"%@`?\\\t\n .0x/d+½²٣\0\x1b\x85\u2028\ufeff\U0001f3b2",
    *[
        "&a ",
        "*a",
        "<<: ",
        "!!python/name:os.name ",
        "!x ",
        "--- ",
        "%YAML 1.9\n---\n",
        '"\\UFFFFFFFF"',
        '"\\ud800"',
    ],
    *["nan", ".inf", "1e999", "1e-320", "9" * 5000, "${", "$x", "? ", "/0", "null"],
]
ODD_VALUES = [
    *[None, True, 0, -1, 1, 2, 0.001, 1e-300, 999, 10**30, 10**400, 1e308, math.nan, math.inf],
    *["", " ", "x", "nan", "0mm", "centre", "\0", "\ud800", "$", "é" * 300, "../..", "d0", "9-1"],
    *["200d1000", "3d6!", "d66", "1000000 * 1000000", "-999999", "1 / 0", "0.5", "total", "weapon.shots"],
    *[[], {}, [[]], [{}], [None], [0, 0], [[0, 0], [0, 0], [0, 0]], {"": ""}, {"x": {"y": []}}],
]


def spoil_text(text: str, chance: Random) -> str:
    for _ in range(chance.choice([1, 1, 2, 4])):
        at, other = chance.randint(0, len(text)), chance.randint(0, len(text))
        word = re.compile(r"[\w.]*").match(text, at).end()
        ways = [
            text[:at] + chance.choice(SCRAPS) + text[at:],
            text[:at] + chance.choice(SCRAPS) + text[word:],
            text[:at] + text[at + chance.randint(1, 8) :],
            text[:at] + text[other : other + chance.randint(1, 60)] + text[at:],
            chance.choice(SCRAPS) + text,
            text[:at],
        ]
        text = chance.choices(ways, [4, 4, 4, 4, 1, 1])[0]
    return text


def spoil_bytes(text: str, chance: Random) -> bytes:
    raw = bytearray(text.encode(chance.choice(["utf-8", "utf-16", "utf-32", "cp1252"]), "replace"))
    for _ in range(chance.randint(1, 3)):
        raw[chance.randrange(len(raw))] = chance.randrange(256)
    return bytes(raw)


def slots(data: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from slots(data[key])


def spoil_data(data: dict[str, Any], chance: Random) -> dict[str, Any]:
    data = copy.deepcopy(data)
    for _ in range(chance.choice([1, 1, 2])):
        every = list(slots(data)) or [(data, "name")]
        (holder, key), (other, other_key) = chance.choice(every), chance.choice(every)
        akin = [each.get(key) for each, name in every if name == key and isinstance(each, dict)]
        match chance.randrange(6):
            case 0 if holder:
                del holder[key]
            case 1 if other:
                holder[key] = copy.deepcopy(other[other_key])
            case 2 if isinstance(holder, dict) and isinstance(other, dict) and other:
                holder[other_key] = copy.deepcopy(other[other_key])
            case 3 if akin:
                holder[key] = copy.deepcopy(chance.choice(akin))
            case _:
                holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    return data


def open_and_use(path: Path) -> None:
    match held := load_any(path)[1]:
        case Layout():
            _ = Scene(layout=held).field.sightlines
        case Scenario():
            held.deployment()
        case Force():
            held.profiles()
        case Rulebook():
            assert Rulebook.model_validate_json(held.model_dump_json()) == held  # As a save holds it.
            if sample := sample_attack(held, path):
                odds_chart(sample)
        case Tournament():
            for cell in held.cells:
                _ = held.scene(*cell).pieces
            for text in (tournament_text(held), quick_text(held)):
                path.write_text(text, encoding="utf-8")
                assert load_any(path)[1] == held
        case State():
            score(held)
        case Match():
            list(held.log())
            for side in (None, *held.state.scene.sides):
                held.view(side)


def samples() -> dict[str, list[tuple[str, dict[str, Any]]]]:
    """The text and the data of each, by format."""
    bundled = [path for path in yaml_files(ASSETS) if b"format: battlemap-" in path.read_bytes()]
    found: dict[str, list[tuple[str, dict[str, Any]]]] = {}
    for path in [*bundled, *yaml_files(SCENARIOS), *sorted((ROOT / "tests/released/samples").iterdir())]:
        document = read_document(path)
        found.setdefault(document.kind, []).append((document.text, document.data))
    return found


def spoilt_file(kind: str, text: str, data: dict[str, Any], chance: Random) -> bytes:
    match chance.choices(["bytes", "text", "data"], [1, 3, 6])[0]:
        case "bytes":
            return spoil_bytes(text, chance)
        case "text":
            return spoil_text(text, chance).encode()
    return json.dumps({"format": format_of(kind), **spoil_data(data, chance)}).encode()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", help="by default all")
    parser.add_argument("--seconds", type=float, default=60, help="of processor time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    asked = parser.parse_args()
    chance, known = Random(asked.seed), samples()
    tried, opened, faults = Counter[str](), Counter[str](), Counter[str]()
    spent = dict.fromkeys(asked.formats or known, 0.0)

    def attempt(name: str, parse: Callable[[Any], object], given: Any, refusal: type, raw: bytes) -> None:
        tried[name] += 1
        try:
            parse(given)
            opened[name] += 1
        except refusal as error:
            if len(str(error)) > 20_000 or not str(error):
                faults[f"{name}: a message of {len(str(error))} characters"] += 1
        except Exception as error:
            ours = [
                f
                for f in traceback.extract_tb(error.__traceback__)
                if f.filename.startswith(str(ROOT / "battlemap"))
            ]
            place = f"{type(error).__name__} at {ours[-1].filename}:{ours[-1].lineno}"
            faults[place] += 1
            if faults[place] == 1:
                print(f"Fault {len(faults)}, {name}: {place}: {ascii(str(error))[:200]}", flush=True)
                if asked.keep:
                    (asked.keep / f"fault-{len(faults)}.yaml").write_bytes(raw)

    with tempfile.TemporaryDirectory() as folder:
        os.environ["BATTLEMAP_HOME"] = folder
        path = Path(folder, "spoilt.yaml")
        while sum(spent.values()) < asked.seconds:
            # The larger formats have more to go wrong, and so have more of the time.
            kind = min(spent, key=lambda kind: spent[kind] / len(known[kind][-1][0]) ** 0.4)
            started, raw = time.process_time(), spoilt_file(kind, *chance.choice(known[kind]), chance)
            path.write_bytes(raw)
            attempt(kind, open_and_use, path, BadInput, raw)
            for parse, phrases in PHRASES.items():
                typed = spoil_text(chance.choice(phrases), chance)
                attempt(parse.__qualname__, parse, typed, ValueError, typed.encode())
            spent[kind] += time.process_time() - started
    print(*(f"{name}: {count:,} tried, {opened[name]:,} read" for name, count in tried.items()), sep="\n")
    print(*(f"{count} × {place}" for place, count in faults.items()), f"{faults.total()} faults", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
