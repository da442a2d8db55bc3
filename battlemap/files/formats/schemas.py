"""JSON Schemas of our formats, made from the types that read them, so that editors can complete a file.

A type describes what a file holds once it has been read. People may write more than that, such as `30mm` for
a number, so each validator that widens what is accepted has its counterpart in `_WIDENED`.
"""

import ast
import inspect
import json
import textwrap
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from battlemap.campaign.entries import Record
from battlemap.files.formats.forces import ForceFile
from battlemap.files.formats.settings import Settings
from battlemap.files.storage.documents import format_of
from battlemap.model.collection import Collection
from battlemap.model.game.history import History
from battlemap.model.layout import Catalogue, Layout
from battlemap.model.position import Position
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.tournament import Tournament
from battlemap.rules.checks.validation import known_states
from battlemap.rules.engine.registry import RULESETS

Schema = dict[str, Any]

SHAPES: dict[str, type[BaseModel]] = {
    "layout": Layout,
    "scenario": Scenario,
    "force": ForceFile,
    "rulebook": Rulebook,
    "catalogue": Catalogue,
    "collection": Collection,
    "save": History,
    "position": Position,
    "campaign": Record,
    "settings": Settings,
    "event": Tournament,
}

_TEXT = {"type": "string"}
_WITH_A_UNIT = {"type": "string", "pattern": "[0-9¼½¾]"}


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


_WIDENED: dict[str, Callable[[Schema], Schema]] = {
    "_length": lambda number: number | _WITH_A_UNIT | {"type": ["number", "string"]},
    "_angle": lambda number: number | _WITH_A_UNIT | {"type": ["number", "string"]},
    "_or_more": lambda number: number | _WITH_A_UNIT | {"type": ["integer", "string"]},
    "_range": lambda length: length | {"pattern": "[0-9¼½¾–—-]|^[Mm][eê]l[eé]e$|^[Cc]lose|^(cc|CC)$"},
    "_place": lambda pair: pair | {"type": ["array", "string"]},
    "<lambda>": lambda inner: (
        inner | {"type": ["array", "string"]} if inner.get("type") == "array" else inner
    ),
    "_listed": lambda several: _either(several, several["items"]),
    "_places": lambda several: _either(several, several["items"]),
    "_entries": lambda named: _either(
        named | {"additionalProperties": _either(named["additionalProperties"], {"type": "null"})},
        {"type": "array", "items": _TEXT},
    ),
}
"""By the name of the validator. The nameless one that takes a pair reads a size such as `6x4`."""

_SUPPLIED = {
    "Scenario": {"id", "system"},
    "SpecialRule": {"name", "text"},
}
"""Keys that are filled in from the file's name, or from the common rules."""


class _AsTyped(GenerateJsonSchema):
    schema_dialect = "http://json-schema.org/draft-07/schema#"  # The one that editors know best.

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def encode_default(self, dft: Any) -> Any:
        return super().encode_default(dict(dft) if isinstance(dft, dict) else dft)

    def str_schema(self, schema: Any) -> Schema:
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def tuple_schema(self, schema: Any) -> Schema:
        listed = super().tuple_schema(schema)
        if "prefixItems" in listed:
            listed["items"] = listed.pop("prefixItems")
        return listed

    def function_before_schema(self, schema: Any) -> Schema:
        inner = super().function_before_schema(schema)
        widen = _WIDENED.get(schema["function"]["function"].__name__)
        return widen(inner) if widen else inner

    def model_schema(self, schema: Any) -> Schema:
        entry, shape = super().model_schema(schema), schema["cls"]
        names = {each.__name__ for each in shape.__mro__}
        if "properties" not in entry:
            return entry
        for key, words in _remarks(shape).items():
            if key in entry["properties"]:
                entry["properties"][key] = entry["properties"][key] | {"description": words}
        supplied = _SUPPLIED.get(shape.__name__, set()) | ({"kind"} if "Piece" in names else set())
        entry["required"] = [key for key in entry.get("required", ()) if key not in supplied]
        if shape.__name__ == "Scenario":
            entry["properties"]["ruleset"] |= {"enum": [*RULESETS]}
        for key in ("state", "unless") if "Counted" in names else ():
            word = {"enum": known_states()}
            entry["properties"][key] |= {"anyOf": [{"type": "array", "items": word}, word]}
        if "Portrait" in names:  # By which a save refers to it after its first showing.
            entry["properties"]["number"] = {"type": "integer"}
        if "Fixture" in names:
            entry["properties"] |= {
                "size": {"type": ["array", "string"]},
                "diameter": {"type": ["number", "string"]},
            }
        if names & {"Table", "SpecialRule", "_Named", "Portrait"}:  # Each can be given as one word.
            entry["type"] = ["object", "string", "number"]
        if names & {"Behaviour", "Shock", "Panic"}:  # Each can be switched on or off.
            entry["type"] = ["object", "boolean"]
        return _either(entry, entry["properties"]["then"]) if "Case" in names else entry


def _remarks(shape: type[BaseModel]) -> dict[str, str]:
    """The docstring under each field."""
    remarks = {}
    for each in reversed(shape.__mro__[: shape.__mro__.index(BaseModel)]):
        if "[" in each.__name__:  # A generic type with its parameter filled in has no source of its own.
            continue
        (source,) = ast.parse(textwrap.dedent(inspect.getsource(each))).body
        for field, below in pairwise(getattr(source, "body", ())):
            match field, below:
                case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str(words))):
                    remarks[key] = " ".join(words.split())
    return remarks


def schema_of(kind: str) -> str:
    """The text of its schema's file."""
    schema = SHAPES[kind].model_json_schema(schema_generator=_AsTyped, ref_template="#/definitions/{model}")
    definitions = schema.pop("$defs", {})
    if "Owned" in definitions:  # A file writes `count` among the piece's own fields, or only the piece's id.
        piece, count = definitions.pop("Piece"), definitions["Owned"]["properties"]["count"]
        definitions["Owned"] = _either(piece | {"properties": piece["properties"] | {"count": count}}, _TEXT)
    whole = {"$schema": _AsTyped.schema_dialect, **schema, "title": f"A battlemap {kind}"}
    whole["properties"] = {"format": {"const": format_of(kind)}, "$schema": _TEXT, **schema["properties"]}
    whole["required"] = ["format", *schema["required"]]
    return json.dumps(whole | {"definitions": definitions}, indent=1, ensure_ascii=False) + "\n"
