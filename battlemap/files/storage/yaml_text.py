"""Turns YAML or JSON into plain data, remembering the line of every value."""

import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from battlemap.files.errors import BadInput, check_limit, check_size
from battlemap.model.frozen import Address, as_key

LARGEST_YAML = 2_000_000
DEEPEST = 24
MOST_VALUES = 500_000
MOST_JSON_VALUES = 3_000_000
LONGEST_JSON_LIST = 200_000
DEEPEST_JSON = 2 * DEEPEST
"""A save holds whole files inside its events."""

_LETTERS_IN_A_VALUE = 20
_BARE_DASH = re.compile(r"(?m)((?:^|[{,])[\w ]{1,80}: {1,40})-(?= {0,40}(?:[,}#]|\r?$))")
"""As in `save: -`, which army lists write, and which YAML takes for the start of a list."""
_LONGEST_READ_TWICE = 100_000
_STUMBLES = AssertionError, OverflowError, ValueError
"""How the Python parser meets `%YAML 1.9`, or an escape beyond the last letter."""
_HALF_LETTER = re.compile("[\ud800-\udfff]")
_HALVED = "has a \\u escape that is only half of a letter"


@dataclass
class Tree:
    data: Any = None
    lines: dict[Address, int] = field(default_factory=dict)


def refuse_crowded_json(text: str, path: Path, most: int = MOST_JSON_VALUES) -> None:
    """Counts by the punctuation, as the values themselves would take twenty times the memory of the text."""
    check_limit(sum(map(text.count, ",[{")), most, "values", path, "holds")


def nesting(data: Any) -> Iterator[list[Any]]:
    """The lists and mappings at each depth in turn."""
    level = [data]
    while level := [each for each in level if isinstance(each, dict | list)]:
        yield level
        level = [value for each in level for value in (each.values() if isinstance(each, dict) else each)]


def parse_either(text: str, path: Path) -> Any:
    """Saves are JSON, which is also YAML but a hundred times as quick to read."""
    if not text.lstrip().startswith("{"):
        return parse(text, path).data
    refuse_crowded_json(text, path)
    too_deep = BadInput(f"is nested more than {DEEPEST_JSON} deep", path)
    try:
        data = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        try:
            return parse(text, path).data
        except BadInput:
            cause = f"is damaged or cut short ({getattr(error, 'msg', 'a number is too long')})"
            raise BadInput(cause, path, getattr(error, "lineno", None)) from None
    for depth, level in enumerate(nesting(data)):
        if depth == DEEPEST_JSON:
            raise too_deep
        if max(map(len, level)) > LONGEST_JSON_LIST:
            raise BadInput(f"has a list longer than the limit of {LONGEST_JSON_LIST:,} entries", path)
    if re.search(r"\\u[dD]", text) and _HALF_LETTER.search(json.dumps(data, ensure_ascii=False)):
        raise BadInput(_HALVED, path)
    return data


def parseable(text: str) -> str:
    """With what `parse` forgives taken out of the way, and every other letter where it was."""
    text = re.sub(r"(?m)^```\w*[ \t]*$", lambda fence: " " * len(fence[0]), text.replace("\u00a0", " "))
    return _BARE_DASH.sub(r"\1_", text)


def parse(text: str, path: Path) -> Tree:
    check_size(len(text), LARGEST_YAML, path, "for YAML")
    # Text pasted from a web page may have no-break spaces where YAML needs plain ones, and a code fence.
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text.replace("\u00a0", " "))
    try:
        return _Builder(path, YAML(typ="safe").parse(io.StringIO(text))).build()
    except YAMLError as error:
        if (mended := _BARE_DASH.sub(r'\1"-"', text)) != text:
            return parse(mended, path)
        # The C parser is ten times as quick, but it refuses `rect:3x1` in braces and explains less.
        if len(text) > _LONGEST_READ_TWICE and "unexpected ':'" not in str(error):
            raise _syntax_error(error, text, path) from None
    except _STUMBLES:  # Where there is no C parser, that was the other one.
        pass
    try:
        return _Builder(path, YAML(typ="safe", pure=True).parse(text)).build()
    except YAMLError as error:
        raise _syntax_error(error, text, path) from None
    except _STUMBLES:
        raise BadInput("has a % line or a \\ escape that YAML does not allow", path) from None


def _syntax_error(error: YAMLError, text: str, path: Path) -> BadInput:
    mark = getattr(error, "problem_mark", None)
    line = mark.line + 1 if mark else text.count("\n", 0, getattr(error, "position", 0)) + 1
    problem = str(getattr(error, "problem", None) or getattr(error, "reason", "cannot be read"))
    opened = getattr(error, "context_mark", None)
    if "'\\t'" in problem:
        problem = "is indented with a tab: use spaces"
    elif "mapping values are not allowed" in problem:
        problem = "has a colon that YAML cannot place: check the indentation, or put the text in quotes"
    elif opened and ("flow" in str(getattr(error, "context", "")) or "end of stream" in problem):
        line, problem = opened.line + 1, "a bracket or quote opened here is not closed, or a comma is missing"
    elif "block end" in problem:
        problem = "does not line up with the lines above it: check the indentation and any quotes"
    return BadInput(problem, path, line)


@lru_cache(maxsize=4096)
def unquoted(text: str) -> Any:
    """An unquoted value. It is a number only if nothing is lost by that, so a name like 007 survives."""
    if text.lower() in ("", "~", "null"):
        return None
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if re.fullmatch(r"0|-?[1-9]\d{0,17}", text):
        return int(text)
    if re.fullmatch(r"-?\d+\.\d+", text) and repr(float(text)) == text:
        return float(text)
    return text


class _Builder:
    """Builds from the parser's events, so that no tag runs and the limits hold before memory is spent."""

    def __init__(self, path: Path, stream: Iterator[Any]) -> None:
        self.path, self.stream = path, stream
        self.tree = Tree()
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        """Each one's value, how many values that holds, and how deep they go."""
        self.count = self.deepest = 0

    def build(self) -> Tree:
        for event in self.stream:
            if isinstance(event, events.NodeEvent):
                value = self._value(event, ())
                if value is not None and self.tree.data is not None:
                    raise self._fault("starts a second document: a file holds one", event)
                self.tree.data = self.tree.data if value is None else value
        return self.tree

    def _fault(self, cause: str, event: Any) -> BadInput:
        return BadInput(cause, self.path, event.start_mark.line + 1)

    def _value(self, event: Any, address: Address) -> Any:
        self.tree.lines.setdefault(address, event.start_mark.line + 1)
        before, self.count = self.count, self.count + 1
        deepest_before, self.deepest = self.deepest, 0
        self._reach(len(address), event)
        value: Any
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._fault(f"*{event.anchor} names nothing above it: if it is text, quote it", event)
            value, size, depth = self.anchors[event.anchor]
            self._reach(len(address) + depth, event)
            self.count += size
        elif isinstance(event, events.ScalarEvent):
            value = self._quoted(event) if event.style else unquoted(event.value)
            self.count += len(event.value) // _LETTERS_IN_A_VALUE  # So that aliases cannot multiply text.
        elif isinstance(event, events.SequenceStartEvent):
            value = [self._value(item, (*address, index)) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(address)
        if self.count > MOST_VALUES:
            raise self._fault(f"holds more than {MOST_VALUES:,} values", event)
        if event.anchor and not isinstance(event, events.AliasEvent):
            self.anchors[event.anchor] = value, self.count - before, self.deepest - len(address)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def _quoted(self, event: Any) -> str:
        try:  # JSON writes some letters as two escapes, which YAML's parser leaves apart.
            return str(event.value).encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeDecodeError:
            raise self._fault(_HALVED, event) from None

    def _reach(self, depth: int, event: Any) -> None:
        if depth > DEEPEST:
            raise self._fault(f"is nested more than {DEEPEST} deep", event)
        self.deepest = depth

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield event

    def _mapping(self, address: Address) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._children():
            if not isinstance(key, events.ScalarEvent):
                raise self._fault("has a list or a mapping where a key should be", key)
            inner = (*address, as_key(key.value))
            if inner in self.tree.lines:
                raise self._fault(
                    f"`{key.value}` is given twice, first on line {self.tree.lines[inner]}", key
                )
            self.tree.lines[inner] = key.start_mark.line + 1
            value = self._value(next(self.stream), inner)
            if key.value == "<<" and isinstance(value, dict):
                mapping = value | mapping
            elif value is None and re.fullmatch(r"\d+[^\d)]{0,6}", key.value):
                # In braces, `height: 2,5` reads as a height of 2 and a key called 5.
                raise self._fault(f"has a stray “,{key.value}”: write decimals with a point, as in 2.5", key)
            elif value is None and not key.style and re.match(r"[\w -]+:\S", key.value):
                # In braces, `once:true` reads as one key that was left blank.
                raise self._fault(f"“{key.value}” needs a space after its colon", key)
            else:
                mapping[self._quoted(key) if key.style else key.value] = value
        return mapping
