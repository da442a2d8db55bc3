"""Finds every name that a save's agenda can hold, and every name that `Act` takes, in the source."""

import ast
import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import ModuleType

import battlemap.rules
from battlemap.files.scenarios import bundled_scenarios
from battlemap.rules.book import kind_of, known_rules, ruleset_named
from battlemap.rules.game import _TASKS
from battlemap.rules.rule import Rule

HEADING = """\
# Every name that this release can store in an agenda, with its arguments, and every name that Act takes.
# `task` is a function, `hook` a method that any rule may have, and `method` one of that rule's own.
# A star marks those that some save in saves.tar.xz holds, or offers.
"""


@cache
def _modules() -> list[ModuleType]:
    found = pkgutil.walk_packages(battlemap.rules.__path__, "battlemap.rules.")
    return [importlib.import_module(module.name) for module in found]


@cache
def _tree(module_name: str) -> ast.Module:
    return ast.parse(inspect.getsource(importlib.import_module(module_name)))


def _passed(tree: ast.AST) -> Iterator[tuple[str, str]]:
    """The owner and name of whatever is mentioned without being called, as a task is when it is queued."""
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in (node for node in ast.walk(tree) if node not in called):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            yield node.value.id, node.attr
        elif isinstance(node, ast.Name):
            yield "", node.id


def _takes_game(work: object) -> bool:
    return inspect.isfunction(work) and list(inspect.signature(work).parameters)[1:2] == ["game"]


def _call(name: str, work: Callable[..., object]) -> str:
    arguments = [each for each in inspect.signature(work).parameters if each not in ("self", "game")]
    return f"{name}({', '.join(arguments)})"


def _rule_lines(rule: str, kind: type[Rule], by_others: set[str]) -> Iterator[tuple[str, str]]:
    families = [each for each in kind.__mro__ if issubclass(each, Rule) and each is not Rule]
    own = {name for each in families for owner, name in _passed(_tree(each.__module__)) if owner == "self"}
    for name in sorted(own | by_others):
        work = getattr(kind, name, None)
        if _takes_game(work) and not name.startswith("_") and work is not getattr(Rule, name, None):
            yield (
                f"{rule} {name}",
                f"{'hook' if hasattr(Rule, name) else 'method'} {rule} {_call(name, work)}",
            )


def stored_names() -> dict[str, str]:
    """The line for each, by `name`, `rule name` or `act name`."""
    trees = [_tree(module.__name__) for module in _modules()]
    lines = {name: f"task {_call(name, work)}" for name, work in sorted(_TASKS.items())}
    by_others = {name for tree in trees for owner, name in _passed(tree) if owner in ("Rule", "rule", "drop")}
    kinds = {name: type(ruleset_named(name)) for name in sorted({s.ruleset for s in bundled_scenarios()})}
    for rule, kind in (kinds | {rule: kind_of(rule) for rule in known_rules()}).items():
        lines.update(_rule_lines(rule, kind, by_others))
    methods = {key.partition(" ")[2] for key in lines}
    functions = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    offering = (each for each in functions if each.returns and "Offer" in ast.unparse(each.returns))
    acts = {
        name.replace("_", "-")
        for function in offering
        for call in ast.walk(function)
        if isinstance(call, ast.Call)
        for owner, name in _passed(call)
        if (owner == "self" and name in methods) or (not owner and name in _TASKS)
    }
    return lines | {f"act {name}": f"act {name}" for name in sorted(acts)}


def keep_names(folder: Path, held: set[str]) -> None:
    lines = stored_names()
    if missed := held - lines.keys():
        raise SystemExit(f"Games stored names that were not found in the source: {sorted(missed)}")
    text = "".join(f"{line}{' *' if key in held else ''}\n" for key, line in lines.items())
    (folder / "stored-names.txt").write_text(HEADING + text, encoding="utf-8")
    print(f"{len(lines)} names, of which the saves hold {len(held)}")
