"""The public surface, as lines of text: listed by each release, and again by the tests.

A line says what users may rely on, so later releases may add lines and must lose none. But a line with
`needs` says what users must give: it may be lost, and must not be added to what was already there.
"""

import inspect
import re
from contextlib import chdir, suppress
from dataclasses import fields, is_dataclass

import pydantic
import typer.main

import battlemap as api
from battlemap.cli.main import app
from tests.cli_runner import battlemap

RETURNED = {
    "question": "kind who what choices dice about",
    "choice": "id label",
    "model": "id name side at facing level",
    "sight": "clear line blocked_by cover",
    "score": "totals winner reason lines",
    "score line": "side reason points",
    "log line": "text detail",
    "ruling": "reason can_overrule",
    "refusal": "reason can_overrule",
    "bad input": "path line cause",
}
"""What docs/reference/python.md promises of things that have no public name."""
JSON_COMMANDS = {
    "list": "list",
    "score of a position": "score position-1.yaml",
    "score of a save": "score save-1.battlemap",
    "measure": "measure layout-1.yaml --from 2,2 --to 8,2",
    "analyse": "analyse generated.yaml --scenario pillage",
    "analyse of a tight table": "analyse tight.yaml",
    "simulate": "simulate vendetta --games 1 --seed 1 --jobs 1 --force blue=duo.yaml --force orange=duo.yaml",
    "import of a force": "import force.csv",
    "import of a collection": "import collection.csv",
    "import of a map": "import cellar.dd2vtt",
    "campaign show of x-cam": "campaign show x-cam.yaml",
    "campaign show of oznamderf": "campaign show oznamderf.yaml",
}
"""They run among the release's own files."""
KEYED_BY_DATA = (".results", ".hexes.terrain")


def python_lines():
    for name in api.__all__:
        thing = getattr(api, name)
        yield f"python {name}"
        yield from _argument_lines(f"python {name}", thing)
        for member in _members(thing) if inspect.isclass(thing) else ():
            yield f"python {name}.{member}"
            if inspect.isroutine(method := getattr(thing, member, None)):
                yield from _argument_lines(f"python {name}.{member}", method)
            else:
                yield f"python {name}.{member}: is read without a call"
    for name, thing in _returned().items():
        yield from (f"python a {name}: has {each}" for each in RETURNED[name].split() if hasattr(thing, each))


def _members(kind):
    inherited = {*dir(Exception), *dir(pydantic.BaseModel)}
    declared = (
        [field.name for field in fields(kind)] if is_dataclass(kind) else getattr(kind, "model_fields", ())
    )
    return sorted(name for name in {*dir(kind), *declared} - inherited if not name.startswith("_"))


def _argument_lines(owner, function):
    arguments = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(arguments, 1):
        if each.kind != each.POSITIONAL_ONLY:
            yield f"{owner}: takes {each.name} by name"
        if each.kind != each.KEYWORD_ONLY:
            yield f"{owner}: takes {each.name} in place {place}"
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{owner}: needs {each.name}"
        elif isinstance(each.default, str | int | float | None):
            yield f"{owner}: {each.name} is {each.default!r} by default"


def _raised(kind, function, argument):
    try:
        function(argument)
    except kind as error:
        return error
    return None


def _returned():
    pillage = api.scenario("pillage")
    match = api.Match.start(pillage, forces=api.sample_forces(pillage), seed=7)
    match.do(api.SetUpEverything())
    first, second, *_ = match.models
    return {
        "question": match.question,
        "choice": match.question.choices[0],
        "model": first,
        "sight": match.sight(first, second),
        "score": match.score(),
        "score line": match.score().lines[0],
        "log line": next(iter(match.log())),
        "ruling": match.check(api.SetUpEverything()),
        "refusal": _raised(api.Refusal, match.do, api.SetUpEverything()),
        "bad input": _raised(api.BadInput, api.scenario, "no such thing"),
    }


def command_lines(command=None, owner="command battlemap"):
    command = command or typer.main.get_command(app)
    yield owner
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for place, each in enumerate(arguments, 1):
        yield f"{owner}: takes an argument in place {place}"
        if each.nargs == -1:
            yield f"{owner}: takes many from place {place}"
        if each.required:
            yield f"{owner}: needs an argument in place {place}"
    for each in (each for each in command.params if each not in arguments):
        longest = max(each.opts, key=len)
        for flag in (*each.opts, *each.secondary_opts):
            yield f"{owner}: takes {flag} {'alone' if each.is_flag else 'with a value'}"
        yield from (f"{owner}: {flag} is short for {longest}" for flag in each.opts if flag != longest)
        if each.multiple:
            yield f"{owner}: takes {longest} many times"
        if each.required:
            yield f"{owner}: needs {longest}"
    words = owner.split()[2:]
    yield from (
        f"{owner}: takes {flag} alone" for flag in ("-h", "--help") if not battlemap(*words, flag).status
    )
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(subcommand, f"{owner} {name}")


def json_lines(folder):
    shown = [("show", f"show {entry['id']}") for entry in battlemap("list", "--json").json]
    for name, command in [*JSON_COMMANDS.items(), *shown]:
        with chdir(folder):
            printed = battlemap(*command.split(), "--json").json
        yield from (f"json {name}: has {key}" for key in _keys(printed))


def _keys(value, path=""):
    if isinstance(value, dict) and path not in KEYED_BY_DATA:
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from _keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(inner, f"{path}[]")


def scenario_lines():
    for entry in battlemap("list", "--json").json:
        title = re.sub(r"\W+", "-", entry["name"].lower()).strip("-")
        for name in (
            entry["id"],
            entry["id"].partition("/")[2],
            title,
            title.removeprefix("the-"),
            entry["name"],
        ):
            with suppress(api.BadInput):  # Two games have a scenario of that name.
                yield f"scenario {name}: is {api.scenario(name).id}"


def broken_promises(then, now):
    then, now = set(then), set(now)
    lost = [f"lost: {line}" for line in then - now if ": needs " not in line]
    needs = (line for line in now - then if ": needs " in line and line.partition(":")[0] in then)
    return sorted([*lost, *(f"new: {line}" for line in needs)])
