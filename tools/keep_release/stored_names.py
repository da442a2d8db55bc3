"""Finds every name that a save's agenda can hold, and every name that `Act` takes."""

import inspect
from collections.abc import Callable
from pathlib import Path

from battlemap.rules.engine.registry import RULESETS, SPECIAL_RULES, import_every_rule
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import FUNCTION_TASKS, Moment, tasks_of

HEADING = """\
# Every name that this release can store in an agenda, with its arguments, and every name that Act takes.
# `task` is a function, `hook` a method that any rule may have, and `method` one of that rule's own.
# A star marks those that some save in saves.tar.xz holds, or offers.
"""


def _call(name: str, work: Callable[..., object]) -> str:
    arguments = [each for each in inspect.signature(work).parameters if each not in ("self", "game")]
    return f"{name}({', '.join(arguments)})"


def stored_names(held: set[str]) -> dict[str, str]:
    """The line for each, by `name`, `rule name` or `act name`. An act is named by its task."""
    import_every_rule()
    lines = {name: f"task {_call(name, work)}" for name, work in sorted(FUNCTION_TASKS.items())}
    for rule_id, kind in {**RULESETS, **SPECIAL_RULES}.items():
        for name, method in sorted(tasks_of(kind.model_construct()).items()):
            if (work := getattr(kind, method)) is not getattr(Rule, method, None):
                sort = "hook" if hasattr(Rule, method) or name in tuple(Moment) else "method"
                lines[f"{rule_id} {name}"] = f"{sort} {rule_id} {_call(name, work)}"
    return lines | {key: key for key in sorted(held) if key.startswith("act ")}


def keep_names(folder: Path, held: set[str]) -> None:
    lines = stored_names(held)
    if missed := held - lines.keys():
        raise SystemExit(f"Games stored names that were not found in the source: {sorted(missed)}")
    text = "".join(f"{line}{' *' if key in held else ''}\n" for key, line in lines.items())
    (folder / "stored-names.txt").write_text(HEADING + text, encoding="utf-8")
    print(f"{len(lines)} names, of which the saves hold {len(held)}")
