"""Renews the manual's tables that follow from the schemas, the commands' help and the bundled data.

A page asks for one with `<!-- made: MAKER WORDS -->`, and all up to `<!-- end -->` is replaced.
"""

import json
import re
import sys
from functools import cache
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import typer  # noqa: E402
from ruamel.yaml import YAML  # noqa: E402

from battlemap.cli.main import app  # noqa: E402
from battlemap.draw.art.painters import LOOKS  # noqa: E402
from battlemap.files.folders import ASSETS, yaml_files  # noqa: E402
from battlemap.files.formats.layouts import bundled_pieces, ready_files, ready_layout  # noqa: E402
from battlemap.files.formats.rulebooks import BUNDLED, load_rulebook  # noqa: E402
from battlemap.model.frozen import SIDES  # noqa: E402
from battlemap.model.rulebooks import vocabulary  # noqa: E402
from battlemap.model.scenarios import map_plan, preparation, triggers  # noqa: E402
from battlemap.model.terrain_kinds import NATURES  # noqa: E402
from battlemap.rules import bundled  # noqa: E402, F401
from battlemap.rules.engine.registry import SPECIAL_RULES  # noqa: E402

BLOCK = re.compile(r"(?ms)^(<!-- made: ([^\n]*) -->\n)(.*?)(?=^<!-- end -->)")
SHARED_FLAGS = ("--json", "--option", "--paper", "--units", "--date", "--battle")
"""The page of commands explains these once."""
KEYS_BY_KIND = {
    "shape": map_plan.SHAPE_KEYS,
    "need": preparation.NEED_KEYS,
    "step": preparation.STEP_KEYS,
    "do": triggers.RESULT_KEYS,
}
MOST_CHOICES = 18
"""A key with more, such as a kind of terrain or a state, has a table of its own."""


def table(headings, rows):
    """Without any column that is empty."""
    columns = [
        (heading, "---", *cells) for heading, *cells in zip(headings, *rows, strict=True) if any(cells)
    ]
    lines = zip(*columns, strict=True)
    return "".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |\n" for line in lines)


def code(words):
    return ", ".join(f"`{word}`" for word in words)


def spelt(value):
    """As a file writes it; or nothing, if it is empty or more than a list of words."""
    if isinstance(value, list | tuple):
        words = [spelt(each) for each in value]
        return f"[{', '.join(words)}]" if words and all(words) else ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:g}"
    return value if isinstance(value, str) else ""


def choices_in(schema):
    inner = [*schema.get("anyOf", ()), *([schema["items"]] if isinstance(schema.get("items"), dict) else ())]
    return [*schema.get("enum", ()), *(choice for each in inner for choice in choices_in(each))]


@cache
def schema(kind):
    return json.loads((ROOT / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8"))


def label_of(key, part):
    return f"**`{key}`**" if key in part["required"] else f"`{key}`"


def fields(kind, name=None, *keys):
    """Of a format, or of the part `name`: these keys, or all but those written as `-key`.

    The keys that need no explaining share the first row.
    """
    part = schema(kind)["definitions"][name] if name else schema(kind)
    common = ("format", "$schema", *(("when", "note") if kind == "scenario" else ()))
    if all(key.startswith("-") for key in keys):
        keys = [key for key in part["properties"] if key not in common and f"-{key}" not in keys]
    rows, plain = [], []
    for key in keys:
        field, label = part["properties"][key], label_of(key, part)
        default = spelt(field.get("default"))
        words = field.get("description", "")
        choices = [each for each in dict.fromkeys(choices_in(field)) if each not in SIDES]
        if len(choices) <= MOST_CHOICES and (
            unsaid := [each for each in choices if f"`{each}`" not in words]
        ):
            words += f" {code(unsaid)}."
        if words:
            rows.append([label, words.strip().removesuffix("."), default and f"`{default}`"])
        else:
            plain.append(f"{label} ({default})" if default else label)
    return table(["key", "holds", "default"], [[", ".join(plain), "", ""], *rows] if plain else rows)


def variants(name, key):
    """Of a scenario's entry whose `key` decides what else it takes. Its docstring has "`kind`: meaning"."""
    description = schema("scenario")["definitions"][name]["properties"][key]["description"]
    _, *parts = re.split(r"`([\w-]+)`: ", description)
    meanings = dict(zip(parts[::2], parts[1::2], strict=True))
    rows = []
    for kind, (needed, optional) in KEYS_BY_KIND[key].items():
        may_have = code(optional.split()).replace(code(triggers.PICKING.split()), "[whom](#whom)")
        rows.append([f"`{kind}`", code(needed.split()), may_have, meanings[kind].strip(" .")])
    return table([f"`{key}`", "needs", "may have", ""], rows)


def tagged(kind, key):
    """The sorts of entry in a format's list `key`, without the keys that they all have."""
    entry = schema(kind)["properties"][key]
    while "items" in entry:
        entry = entry["items"]
    tag = entry["discriminator"]["propertyName"]
    parts = [schema(kind)["definitions"][each["$ref"].rpartition("/")[2]] for each in entry["oneOf"]]
    shared = set.intersection(*(set(part["properties"]) for part in parts))
    rows = [
        [
            f"`{part['properties'][tag]['const']}`",
            ", ".join(label_of(key, part) for key in part["properties"] if key not in shared),
            " ".join(part["description"].split()).removesuffix("."),
        ]
        for part in parts
    ]
    return table([f"`{tag}`", "keys", ""], rows)


def names(*groups):
    """What an expression can ask."""
    rows = []
    for group in groups:
        call = '("…")' if group.endswith("QUESTIONS") else ""
        known = getattr(vocabulary, group).items()
        rows += [[f"`{name}{call}`", words] for name, words in known]
    return table(["name", "is"], rows)


def _flag_row(flag):
    value = "" if flag.is_flag else f" {flag.metavar or flag.name.upper()}"
    spelling = f"`{min(flag.opts, key=len)}{value}`" + "".join(f", `{no}`" for no in flag.secondary_opts)
    default = "" if flag.is_flag else spelt(flag.default)
    words = f"{flag.help or ''} By default, {default}." if default else flag.help or ""
    return [f"**{spelling}**" if flag.required else spelling, words.strip().removesuffix(".")]


def _command(name, command):
    flags = [each for each in command.params if each.opts[0].startswith("-")]
    arguments = [each for each in command.params if each not in flags]
    shared = [f"[{each.opts[0]}]" for each in flags if each.opts[0] in SHARED_FLAGS]
    usage = " ".join([name, *(each.metavar for each in arguments), *shared])
    rows = [_flag_row(each) for each in flags if each.opts[0] not in SHARED_FLAGS]
    words = " ".join(command.help.split())
    if name.startswith("campaign "):
        told = "".join(f"<br>{flag}: {says}" if says else f"<br>{flag}" for flag, says in rows)
        return [f"`{usage.removeprefix('campaign ')}`", words + told]
    return f"### {name}\n\n`battlemap {usage}`\n\n{words}\n" + (
        "\n" + table(["flag", ""], rows) if rows else ""
    )


def commands():
    every = typer.main.get_command(app).commands
    return "\n".join(_command(name, each) for name, each in every.items() if name != "campaign")


def campaign_commands():
    every = typer.main.get_command(app).commands["campaign"].commands
    return table(["command", "does"], [_command(f"campaign {name}", each) for name, each in every.items()])


def kinds():
    rows = []
    for kind, nature in NATURES.items():
        on_top = ", ".join(word for word, can in zip(("climb", "stand"), nature[5:], strict=True) if can)
        looks = code(LOOKS[kind]) if len(LOOKS[kind]) > 1 else ""
        rows.append([f"`{kind}`", f"{nature.height:g}", *nature[1:5], on_top, looks])
    return table(["kind", "height", "form", "sight", "cover", "movement", "models can", "looks"], rows)


def _measured(piece):
    west, south, east, north = piece.shape.bounds
    tallest = max(section.nature.height for section in (piece, *piece.parts))
    return "×".join(f"{side:g}" for side in (east - west, north - south, tallest) if side)


def catalogue():
    pieces = sorted(
        bundled_pieces().values(), key=lambda piece: (list(NATURES).index(piece.kind), piece.piece)
    )
    rows = [
        [kind, ", ".join(f"`{piece.piece}` {_measured(piece)}" for piece in alike)]
        for kind, alike in groupby(pieces, lambda piece: piece.kind)
    ]
    return table(["kind", "ids and sizes"], rows)


def ready_layouts():
    rows = []
    for name, path in ready_files().items():
        ground = ready_layout(name).table
        remark = path.read_text(encoding="utf-8").partition("\n")[0].strip("# .")
        rows.append([f"`{name}`", f"{ground.width:g} × {ground.depth:g}", remark])
    return table(["name", "inches", ""], rows)


@cache
def _bundled_rules():
    files = [ASSETS / "games.yaml", *yaml_files(ASSETS / "games")]
    return {
        name: rule for path in files for name, rule in YAML(typ="safe").load(path).get("rules", {}).items()
    }


def _special_rule(name, rule):
    data = _bundled_rules().get(name, {})
    own = {key: field.default for key, field in rule.model_fields.items()} | data.get("settings", {})
    listed = [(key, spelt(value)) for key, value in own.items() if key not in ("key", "name", "side")]
    words = " ".join(sys.modules[rule.__module__].__doc__.split())
    if counts := data.get("counts"):
        words += f" Counts: {code([counts] if isinstance(counts, str) else counts)}."
    if rule.states:
        words += f" States: {code(rule.states)}."
    settings = code(f"{key}={default}" if default else key for key, default in listed)
    return [f"`{name}`", words.removesuffix("."), settings]


def special_rules(package):
    """Each is described by its module's docstring."""
    rules = (each for each in SPECIAL_RULES.items() if f".{package}." in each[1].__module__)
    return table(["rule", "does", "settings"], [_special_rule(*each) for each in sorted(rules)])


def rulebooks():
    rows = [
        [f"[`{path.stem}`](../../assets/rulebooks/{path.name})", load_rulebook(path.stem).description]
        for path in yaml_files(BUNDLED)
    ]
    return table(["id", "is"], rows)


MAKERS = (
    *(fields, variants, tagged, names, commands, campaign_commands),
    *(kinds, catalogue, ready_layouts, special_rules, rulebooks),
)


def renewed(text):
    def made(block):
        name, *words = block[2].split()
        return block[1] + {maker.__name__: maker for maker in MAKERS}[name](*words)

    return BLOCK.sub(made, text)


if __name__ == "__main__":
    for page in (ROOT / "docs").rglob("*.md"):
        page.write_text(renewed(page.read_text(encoding="utf-8")), encoding="utf-8")
