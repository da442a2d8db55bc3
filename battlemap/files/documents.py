"""Reads and writes any file of ours: a `format` line, then the fields of one type."""

import io
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from battlemap.files.errors import BadInput
from battlemap.files.yaml_text import LARGEST_YAML, Address, parse, read_text
from battlemap.model.frozen import as_key

M = TypeVar("M", bound=BaseModel)

VERSIONS = {
    "layout": 1,
    "scenario": 1,
    "force": 1,
    "catalogue": 1,
    "collection": 1,
    "save": 1,
    "position": 1,
    "settings": 1,
}
"""The newest version of each format."""


def format_of(kind: str) -> str:
    return f"battlemap-{kind}/{VERSIONS[kind]}"


@dataclass(frozen=True)
class Document:
    """A file that has been read and whose format is known, but whose fields are not yet checked."""

    path: Path
    kind: str
    data: dict[str, Any]
    text: str

    def to(self, kind: str, shape: type[M], **context: Any) -> M:
        """The file as that type, or `BadInput` naming its first fault."""
        if self.kind != kind:
            raise self.fault(f"is a {self.kind}, and a {kind} is needed here", "format")
        try:
            return shape.model_validate(self.data, context=context)
        except ValidationError as error:
            # A mistyped key explains the "missing" that it causes, so it goes first.
            first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            address, owner = self._follow(first["loc"])
            raise self.fault(_explain(first, address, owner, shape), *address) from None

    def check(self, part: Any, shape: type[BaseModel], *address: str | int, owner: str) -> None:
        """Raises `BadInput` unless the part of the file at that address has the shape."""
        try:
            shape.model_validate(part)
        except ValidationError as error:
            first = error.errors()[0]
            place = (*address, *first["loc"][:1])
            raise self.fault(_explain(first, place, owner, shape), *place) from None

    def fault(self, cause: str, *address: str | int) -> BadInput:
        """An error at the line of the value with this address, such as `"terrain", 3`."""
        try:
            lines = parse(self.text, self.path).lines if len(self.text) <= LARGEST_YAML else {}
        except BadInput:
            lines = {}
        while address and address not in lines:
            address = address[:-1]
        return BadInput(cause, self.path, lines.get(address))

    def _follow(self, location: Address) -> tuple[Address, str]:
        """The steps that exist in the file (pydantic adds some), and the name of the entry at fault."""
        address: list[str | int] = []
        value: Any = self.data
        owner = ""
        for step in location:
            if isinstance(value, dict) and as_key(str(step)) in (keys := {as_key(k): k for k in value}):
                step, value = as_key(str(step)), value[keys[as_key(str(step))]]
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                value = value[step]
                if isinstance(value, dict):
                    owner = next(
                        (str(value[k]) for k in ("name", "id", "piece", "kind") if value.get(k)), owner
                    )
            else:
                continue
            address.append(step)
        return tuple(address), owner


def read_document(path: Path) -> Document:
    text = read_text(path)
    data = _json(text)
    if data is None:
        data = parse(text, path).data
    if data is None:
        raise BadInput("is empty", path)
    key = next((key for key in data if as_key(key) == "format"), None) if isinstance(data, dict) else None
    if key is None:
        raise BadInput(
            "does not say its format: begin it with a line like `format: battlemap-layout/1`", path, 1
        )
    stated = str(data.pop(key)).strip().lower()
    found = re.fullmatch(r"battlemap-([a-z]+)\s*/\s*(\d{1,6})", stated)
    document = Document(path, found[1] if found else "", data, text)
    if not found or found[1] not in VERSIONS or int(found[2]) == 0:
        near = get_close_matches(stated, map(format_of, VERSIONS), n=1, cutoff=0)[0]
        raise document.fault(
            f"“{stated}” is not a format that this version knows; did you mean {near}?", "format"
        )
    if int(found[2]) > VERSIONS[found[1]]:
        raise document.fault(f"was written by a newer battlemap ({stated}): upgrade to open it", "format")
    return document


def _json(text: str) -> Any:
    """Saves are JSON, which is also YAML but a hundred times as quick to read."""
    try:
        return json.loads(text) if text.lstrip().startswith("{") else None
    except (ValueError, RecursionError):
        return None


_PLAIN_WORDS = {
    "float_parsing": "should be a number",
    "float_type": "should be a number",
    "finite_number": "should be an ordinary number",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "int_from_float": "should be a whole number",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "string_type": "should be text",
    "tuple_type": "should be a list",
    "model_type": "should be keys and values, as in {key: value}",
    "dict_type": "should be keys and values, as in {key: value}",
}


def _explain(fault: ErrorDetails, address: Address, owner: str, shape: type[BaseModel]) -> str:
    keys = [step for step in address if isinstance(step, str)]
    inside = f" in “{owner}”" if owner else ""
    if fault["type"] == "missing":
        keys = [key for key in keys if key != fault["loc"][-1]]  # One left blank is in the file.
        return f"`{fault['loc'][-1]}` is missing{inside or (f' in `{keys[-1]}`' if keys else '')}"
    if fault["type"] == "extra_forbidden":
        known = _keys_of(shape) - {keys[-1]}
        near = get_close_matches(keys[-1], sorted(known), n=1)
        return f"unknown key `{keys[-1]}`{inside}" + (f"; did you mean `{near[0]}`?" if near else "")
    cause = _PLAIN_WORDS.get(fault["type"]) or re.sub(
        r"^(Value error, |Input |String |Tuple )", "", fault["msg"]
    )
    cause = cause.replace(" after validation", "")
    if fault["type"] != "value_error" and isinstance(fault["input"], str | int | float):
        cause += f", not “{str(fault['input'])[:60]}”"
    if address and isinstance(address[-1], int) and isinstance(fault["input"], dict) and owner:
        return f"“{owner}”: {cause}"
    return f"`{keys[-1]}`{inside}: {cause}" if keys else cause


def _keys_of(shape: type[BaseModel]) -> set[str]:
    """Every key that the format uses, at any depth."""
    schema = shape.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}


def as_yaml(kind: str, data: Mapping[str, Any]) -> str:
    """The text of a file, with each entry of a list on a line of its own."""
    yaml = YAML()
    yaml.width, yaml.allow_unicode = 100_000, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    lines = {
        key: [_inline(v) for v in value] if isinstance(value, list) else _inline(value)
        for key, value in data.items()
    }
    text = io.StringIO()
    yaml.dump({"format": format_of(kind), **lines}, text)
    return text.getvalue()


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        mapping = CommentedMap({key: _inline(inner) for key, inner in value.items()})
        mapping.fa.set_flow_style()
        return mapping
    if isinstance(value, list):
        return [_inline(inner) for inner in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
