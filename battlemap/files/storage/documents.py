"""Reads and writes any file of ours: a `format` line, then the fields of one type."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from battlemap.files.errors import BadInput, Unopenable, check_size
from battlemap.files.folders import DOCUMENT_SUFFIXES
from battlemap.files.storage.change_detection import note_seen
from battlemap.files.storage.foreign_files import is_foreign
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.validation_messages import explain
from battlemap.files.storage.yaml_text import LARGEST_YAML, parse, parse_either, unquoted
from battlemap.model.english import did_you_mean, with_article
from battlemap.model.frozen import Address, as_key

M = TypeVar("M", bound=BaseModel)

MOST_FAULTS = 20_000
"""Listing more would take longer than reading the file."""
_NAMING_KEYS = ("name", "id", "piece", "kind", "step", "action", "effect")

VERSIONS = {
    "layout": 1,
    "scenario": 1,
    "force": 1,
    "catalogue": 1,
    "collection": 1,
    "save": 1,
    "position": 1,
    "campaign": 1,
    "settings": 1,
    "rulebook": 1,
    "event": 1,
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
    within: Address = ()
    """Where its data lies, if it is part of another file."""

    def part(self, kind: str, data: dict[str, Any], *address: str) -> "Document":
        return replace(self, kind=kind, data=data, within=address)

    def expect(self, kind: str) -> None:
        if self.kind != kind:
            raise self.fault(
                f"is {with_article(self.kind)}, and {with_article(kind)} is needed here", "format"
            )

    def to(self, kind: str, shape: type[M], *, most_faults: int = 1, **context: Any) -> M:
        """The file as that type, or `BadInput` naming its first fault, and perhaps some on other lines."""
        self.expect(kind)
        try:
            return shape.model_validate(self.data, context=context)
        except ValidationError as error:
            if error.error_count() > MOST_FAULTS:
                raise BadInput(
                    f"has {error.error_count():,} faults as {with_article(kind)}", self.path
                ) from None
            # A mistyped key explains the "missing" that it causes, so it goes first.
            first = min(errors := error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            others = (e for e in errors if e["type"] == first["type"] == "value_error" and e != first)
            faults: dict[int | None, BadInput] = {}
            for each in (first, *islice(others, most_faults - 1)):
                address, owner = self._follow(each["loc"])
                fault = self.fault(explain(each, address, owner, shape), *address)
                faults.setdefault(fault.line, fault)
            fault, *more = faults.values()
            more.sort(key=lambda each: each.line or 0)
            causes = [fault.cause, *(f"And line {each.line}: {each.cause}" for each in more if each.line)]
            raise BadInput("\n".join(causes), self.path, fault.line) from None

    def check(self, part: Any, shape: type[BaseModel], *address: str | int, owner: str) -> None:
        """Raises `BadInput` unless the part of the file at that address has the shape."""
        try:
            shape.model_validate(part)
        except ValidationError as error:
            first = error.errors()[0]
            place = (*address, *first["loc"][:1])
            raise self.fault(explain(first, place, owner, shape), *place) from None

    def fault(self, cause: str, *address: str | int) -> BadInput:
        """An error at the line of the value with this address, such as `"terrain", 3`."""
        try:
            lines = parse(self.text, self.path).lines if len(self.text) <= LARGEST_YAML else {}
        except BadInput:
            lines = {}
        address = tuple(as_key(step) if isinstance(step, str) else step for step in (*self.within, *address))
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
                    owner = next((str(value[key]) for key in _NAMING_KEYS if value.get(key)), owner)
            else:
                continue
            address.append(step)
        return tuple(address), owner


def read_document(path: Path) -> Document:
    try:
        text = read_text(path)
        document = document_of(text, parse_either(text, path), path)
    except BadInput as error:
        if isinstance(error, Unopenable) or path.suffix.lower() in DOCUMENT_SUFFIXES or not is_foreign(path):
            raise
        raise BadInput("is not a file of ours: `battlemap import` makes one from it", path) from None
    note_seen(path, hash(text), document.kind)
    return document


def document_of(text: str, data: Any, path: Path) -> Document:
    """Of a file's text and what that parses to, which loses its `format`."""
    if data is None:
        raise BadInput("is empty", path)
    key = next((key for key in data if as_key(key) == "format"), None) if isinstance(data, dict) else None
    if key is None:
        raise BadInput(
            "does not say its format: begin it with a line like `format: battlemap-layout/1`", path, 1
        )
    data.pop("$schema", None)  # How a JSON file names its schema to an editor.
    stated = str(data.pop(key)).strip().lower()[:60]
    found = re.fullmatch(r"battlemap-([a-z]+)\s*/\s*(\d{1,6})", stated)
    document = Document(path, found[1] if found else "", data, text)
    if not found or found[1] not in VERSIONS or int(found[2]) == 0:
        near = did_you_mean(stated, map(format_of, VERSIONS), likeness=0)
        raise document.fault(f"“{stated}” is not a format that this version knows{near}", "format")
    if int(found[2]) > VERSIONS[found[1]]:
        raise document.fault(f"was written by a newer battlemap ({stated}): upgrade to open it", "format")
    if document.kind != "save":
        check_size(len(text), LARGEST_YAML, path)
    return document


def as_yaml(kind: str, data: Mapping[str, Any]) -> str:
    """The text of a file, with each entry of a list on a line of its own."""
    yaml = YAML()
    yaml.width, yaml.allow_unicode = 100_000, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    lines = {
        key: [_entry(v) for v in value] if isinstance(value, list) else _inline(value)
        for key, value in data.items()
    }
    text = io.StringIO()
    yaml.dump({"format": format_of(kind), **lines}, text)
    written = text.getvalue().replace("\u00a0", "\\_")  # Bare, it would be read as a plain space.
    check_reopens(kind, written)
    return written


def check_reopens(kind: str, written: str) -> None:
    if len(written) > LARGEST_YAML // 4:  # Anything shorter is within every limit.
        try:
            parse(written, Path())
        except BadInput as error:
            raise BadInput(f"this {kind} could not be opened again, as it {error.cause}") from None


def _entry(value: Any) -> Any:
    """A model with weapons has a line for each field and each weapon, as one would be too long to read."""
    if not (isinstance(value, dict) and value.get("weapons")):
        return _inline(value)
    lines = {key: _inline(inner) for key, inner in value.items() if key != "weapons"}
    for key in [key for key, inner in lines.items() if isinstance(inner, list)]:
        lines[key] = CommentedSeq(lines[key])
        lines[key].fa.set_flow_style()
    return lines | {"weapons": _inline(value["weapons"])}


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        mapping = CommentedMap({key: _inline(inner) for key, inner in value.items()})
        mapping.fa.set_flow_style()
        return mapping
    if isinstance(value, list):
        return [_inline(inner) for inner in value]
    # Left to itself, ruamel leaves bare some text that it cannot read back inside braces, such as `? a`.
    if isinstance(value, str) and (unquoted(value) != value or {*":?"} & {*value} or not value.isprintable()):
        return DoubleQuotedScalarString(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value
