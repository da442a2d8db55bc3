"""Opens the zip, XML and JSON that other programs' files come in, within limits."""

import io
import json
import re
import zipfile
import zlib
from pathlib import Path
from typing import Any, TypeVar
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException, ElementTree
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from battlemap.files.errors import BadInput, check_limit, check_size
from battlemap.files.storage.yaml_text import nesting, refuse_crowded_json

LARGEST_MAP = 200_000_000
LARGEST_LIST = 30_000_000
"""Of a roster or a spreadsheet, packed or unpacked."""
MOST_MEMBERS = 2000
MOST_VALUES = 1_000_000
DEEPEST = 64

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError)

M = TypeVar("M", bound=BaseModel)


class Foreign(BaseModel):
    """The few fields that we read of another program's record."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {key: v for key, v in data.items() if v is not None} if isinstance(data, dict) else data


def checked(data: Any, shape: type[M], path: Path) -> M:
    """Raises `BadInput` with the place of the first fault, as in `portals[2].bounds`."""
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])[1:]
    if fault["type"] == "missing":
        raise BadInput(f"`{place}` is missing", path)
    cause = "should be keys and values" if fault["type"] == "model_type" else fault["msg"]
    found = f", not “{str(fault['input'])[:40]}”" if isinstance(fault["input"], str | int | float) else ""
    raise BadInput(f"`{place or shape.__name__.lower()}`: {cause.removeprefix('Input ')}{found}", path)


def _too_deep(path: Path) -> BadInput:
    return BadInput(f"is nested more than {DEEPEST} deep", path)


def unzipped(raw: bytes, path: Path) -> dict[str, bytes]:
    """Each member by name, in memory: nothing is written, so a name such as `../x` does no harm."""
    check_size(len(raw), LARGEST_LIST, path, "for a list")
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = [member for member in archive.infolist() if not member.filename.endswith("/")]
            check_limit(len(members), MOST_MEMBERS, "files", path, "holds")
            check_size(sum(m.file_size for m in members), LARGEST_LIST, path, "for a list", "unpacks to more")
            if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
                # Python unpacks the other methods whole, however little it is asked for.
                raise BadInput("is a zip packed by an unusual method: unpack it first", path)
            # Asking for the stated size stops a member that lies about it.
            return {member.filename: archive.open(member).read(member.file_size + 1) for member in members}
    except _ZIP_FAULTS as error:
        cause = "has a password" if "password" in str(error) else "is damaged or cut short"
        raise BadInput(f"is a zip that {cause}", path) from None


def json_data(text: str, path: Path) -> Any:
    refuse_crowded_json(text, path, MOST_VALUES)

    def refuse(constant: str) -> None:
        found = re.search(rf"[:,\[]\s*{constant}", text)
        line = text.count("\n", 0, found.end()) + 1 if found else None
        raise BadInput(f"holds {constant}, and every number must be finite", path, line)

    try:
        data = json.loads(text, strict=False, parse_constant=refuse)
    except json.JSONDecodeError as error:
        up_to_it = text[max(0, error.pos - 200) : error.pos + 1]
        if re.search(r",\s*[]}]$", up_to_it) or "trailing comma" in error.msg:
            raise BadInput("has a comma after a last item, which JSON forbids", path, error.lineno) from None
        cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        raise BadInput(f"is damaged or cut short: {cause}", path, error.lineno) from None
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError:
        raise BadInput("holds a number that is too long", path) from None
    if len(list(nesting(data))) > 2 * DEEPEST:  # A list and a record to each level of a roster.
        raise _too_deep(path)
    return data


def xml_data(text: str, path: Path) -> dict[str, Any]:
    """In the shape that New Recruit gives the same roster as JSON."""
    check_limit(text.count("<") + text.count("="), MOST_VALUES, "values", path, "holds")
    try:
        root = ElementTree.fromstring(text.strip(), forbid_dtd=True)
    except DefusedXmlException:
        raise BadInput("declares a DOCTYPE or an entity, as no roster does", path) from None
    except ParseError as error:
        raise BadInput(
            f"is damaged or cut short: {ErrorString(error.code)}", path, error.position[0]
        ) from None
    return {_tag(root): _record(root, 0, path)}


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _record(element: Element, depth: int, path: Path) -> dict[str, Any]:
    if depth > DEEPEST:
        raise _too_deep(path)
    record: dict[str, Any] = {_tag(group): [] for group in element}
    for group in element:
        record[_tag(group)] += [_record(member, depth + 1, path) for member in group]
    if notes := next((group.text for group in element if _tag(group) == "customNotes"), None):
        record["customNotes"] = notes  # Text, where every other child is a list.
    return {**element.attrib, **record, "$text": (element.text or "").strip() or None}
