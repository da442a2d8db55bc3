"""Try files that are past each limit, and some that are just within one, under a cap on memory and time.

Each runs the real command in a process of its own. One past a limit must be refused in words that name the
limit. The caps need Linux or macOS.
"""

import io
import json
import os
import resource
import sys
import tempfile
import traceback
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each thread reserves memory that would count against the cap.

import battlemap.cli.main
import battlemap.files.formats.any_file  # Loaded once here, and not again for each case.

MEGABYTES, SECONDS = 1500, 20
LAYOUT = "format: battlemap-layout/1\ntable: 48x48\n"
FORCE = "format: battlemap-force/1\nmodels:\n"
SAVE = '{"format": "battlemap-save/1", "seed": 1, "opening": {"layout": {"table": "48x48"}}, "steps": '
CRATE = "  - {kind: crate, outline: [[0, 0], [1, 0], [1, 1]]}\n"


class Case(NamedTuple):
    name: str
    content: Callable[[], str | bytes]
    words: str
    """Of the refusal; none for a file that must open."""
    command: str = "check case.yaml"


def aliases(first: str, width: int, levels: int) -> str:
    lines = (f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * width}]\n" for n in range(levels))
    return f"{LAYOUT}k0: &k0 {first}\n{''.join(lines)}"


def zigzag(points: int) -> str:
    corners = [[round(n * 40 / points, 3), 1 + n % 2] for n in range(points - 2)]
    return f"  - {{kind: building, outline: {[*corners, [40, 0], [0, 0]]}}}\n"


def scenario(lines: str) -> str:
    return f"format: battlemap-scenario/1\nname: Trial\ntable: 48x48\n{lines}\n"


def rulebook(attack: str, step: str = "needs: 4", steps: int = 1) -> str:
    listed = ", ".join(f"{{step: s{number}, {step}}}" for number in range(steps))
    opening = "format: battlemap-rulebook/1\nname: Trial\nactions: [{action: shoot, attack: fire}]\n"
    return f"{opening}attacks: {{fire: {{{attack}, steps: [{listed}]}}}}"


def packed(megabytes: int) -> bytes:
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("army.ros", "w") as member:
        for _ in range(megabytes):
            member.write(b" " * 1_000_000)
    return raw.getvalue()


def cases() -> Iterator[Case]:
    yield Case("a file of 21 MB", lambda: SAVE + " " * 21_000_000 + "[]}", "20 MB")
    yield Case("3 MB of YAML", lambda: LAYOUT + "# padding\n" * 300_000, "2 MB")
    yield Case("600,000 values", lambda: f"{LAYOUT}terrain: [{'1,' * 600_000}]", "500,000 values")
    yield Case("a slip at the end of 1 MB", lambda: f"{LAYOUT}terrain:\n{CRATE * 20_000}  - {{", "line")
    yield Case("a save of 6 million lists", lambda: f"{SAVE}[{'[],' * 6_000_000}[]]}}", "3,000,000 values")
    yield Case("a save of 2.9 million steps", lambda: f"{SAVE}[{'1,' * 2_900_000}1]}}", "200,000 entries")
    yield Case("a save of 2.9 million faults", lambda: f"{SAVE}{[[1] * 1000] * 2900}}}", "`steps`")
    yield Case("YAML a million deep", lambda: LAYOUT + "name: " + "[" * 1_000_000, "24 deep")
    yield Case("JSON a million deep", lambda: SAVE + "[" * 1_000_000, "48 deep")
    yield Case("aliases that multiply", lambda: aliases("[1]", 10, 12), "500,000 values")
    yield Case("aliases of long text", lambda: aliases("x" * 1_000_000, 10, 5), "500,000 values")
    yield Case("aliases that nest", lambda: aliases("[1]", 1, 900), "24 deep")
    yield Case(
        "a number of a million digits", lambda: LAYOUT.replace("48x", "1" * 10**6 + "?1x"), "not a length"
    )
    yield Case("a table of 241″", lambda: LAYOUT.replace("48x", "241x"), "6 to 240")
    yield Case("1,001 pieces", lambda: f"{LAYOUT}terrain:\n{CRATE * 1001}", "1,000")
    yield Case("1,000 pieces", lambda: f"{LAYOUT}terrain:\n{CRATE * 1000}", "")
    yield Case("2,001 corners", lambda: f"{LAYOUT}terrain:\n{zigzag(2001)}", "2,000")
    yield Case("2,000 corners", lambda: f"{LAYOUT}terrain:\n{zigzag(2000)}", "", "map case.yaml -o map.svg")
    yield Case("a billion models", lambda: FORCE + "  - {name: A, count: 1000000000}", "1000")
    yield Case("1,200 models", lambda: FORCE + "  - {name: A, count: 600}\n" * 2, "limit is 1000")
    yield Case("1,000 models", lambda: FORCE + "  - {name: A}\n" * 1000, "")
    yield Case("a million dice", lambda: scenario("setup: {step: roll-off, dice: 1000000d6}"), "not a roll")
    yield Case("an attack of a million dice", lambda: rulebook("dice: 1000000"), "2,000")
    yield Case("an attack of 2,000 dice", lambda: rulebook("dice: 400, damage: d6"), "")
    yield Case("damage of 200d1000", lambda: rulebook("dice: 1, damage: 200d1000"), "5,000 ways")
    yield Case("10,000 steps", lambda: rulebook("dice: 1", steps=10_000), "limit is 8")
    bursting = "needs: 4, critical: {on: 6, extra: 99}"
    yield Case("criticals that multiply", lambda: rulebook("dice: 1", bursting, 8), "2,000")
    yield Case("an expression 100 deep", lambda: rulebook(f"dice: {'(' * 100}1{')' * 100}"), "limit is 12")
    yield Case("an expression of 1 MB", lambda: rulebook(f"dice: {'1+' * 500_000}1"), "limit is 300")
    yield Case("NaN", lambda: FORCE + "  - {name: A, cost: nan}", "ordinary number")
    yield Case("infinity", lambda: LAYOUT.replace("48x", "1e999x"), "limit of 1000")
    stray = [[{"type": "set", "id": "facts", "values": {"score": float("nan")}}]]
    yield Case("NaN in a save", lambda: f"{SAVE}{json.dumps(stray)}}}", "number")
    yield Case(
        "a tag that names code", lambda: LAYOUT + "name: !!python/object/apply:os.getcwd []", "be text"
    )
    vast = LAYOUT.replace("48x48", "240x240")
    yield Case("a picture of the largest table", lambda: vast, "", "map case.yaml -o map.png")
    hill = "terrain: [{kind: hill, outline: [[0, 0], [240, 0], [240, 240], [0, 240]]}]"
    yield Case("700 pages", lambda: vast + hill, "500", "print case.yaml -o tiles.pdf --scale 1:1")
    yield Case("a million tables", lambda: scenario(""), "100", "generate case.yaml --count 1000000 -o event")
    yield Case("a roster that unpacks to 300 MB", lambda: packed(300), "MB", "import case.rosz")


def run_capped(case: Case) -> None:
    """In the child, which never returns."""
    status: object = 0
    try:
        log = os.open("said.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        os.dup2(log, 1)
        os.dup2(log, 2)
        resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES * 10**6,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)
        battlemap.cli.main.main(case.command.split())
    except SystemExit as stop:
        status = stop.code or 0
    except BaseException:
        traceback.print_exc()
        status = 70
    finally:
        sys.stdout.flush()
        os._exit(int(str(status)))


def passes(case: Case) -> bool:
    content = case.content()
    Path(case.command.split()[1]).write_bytes(content.encode() if isinstance(content, str) else content)
    del content
    if not (child := os.fork()):
        run_capped(case)
    _, ending, used = os.wait4(child, 0)
    status, said = os.waitstatus_to_exitcode(ending), Path("said.txt").read_text(encoding="utf-8").strip()
    passed = status in (1, 2) and case.words in said if case.words else status == 0
    megabytes = used.ru_maxrss / (10**6 if sys.platform == "darwin" else 1000)
    result = "" if passed else f"FAILED, with status {status}: "
    print(
        f"| {case.name} | {used.ru_utime + used.ru_stime:.1f} | {megabytes:.0f} | {result}{said[-130:]} |",
        flush=True,
    )
    return passed


def main() -> int:
    print(
        f"Capped at {MEGABYTES} MB and {SECONDS} s.\n\n| case | s | MB | said |\n|---|---|---|---|",
        flush=True,
    )
    chosen = [case for case in cases() if not sys.argv[1:] or any(word in case.name for word in sys.argv[1:])]
    start = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BATTLEMAP_HOME"] = folder
        os.chdir(folder)
        failures = sum(not passes(case) for case in chosen)
        os.chdir(start)
    print(f"\n{failures} of {len(chosen)} failed")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
