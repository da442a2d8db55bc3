"""Changes a YAML text to hold other data, and leaves the rest as typed: comments, order and spacing."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from battlemap.files.errors import BadInput
from battlemap.files.storage.yaml_text import parse, parseable, unquoted

WIDTH = 110
PASSES = 4
"""A change to an anchored value changes its aliases too, and a later pass puts those back."""

_PLAIN_IN_BRACES = re.compile(r"\w[\w .'’″×/+()%°-]*(?<! )")
_PLAIN = re.compile(r"\w(?:[^:#]|:(?=\S)|(?<=\S)#)*(?<! )")


def rewritten(text: str, data: Any, path: Path) -> str:
    """`data` is as `parse` gives it. A new key goes after the one that it follows there."""
    if "\r\n" in text:
        return rewritten(text.replace("\r\n", "\n"), data, path).replace("\n", "\r\n")
    with suppress(ValueError):
        is_unchanged = _key(json.loads(text)) == _key(data)
        return text if is_unchanged else json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    for start in _starts(text, path):
        with suppress(BadInput, YAMLError):
            edited = start
            for _ in range(PASSES):
                if _key(now := parse(edited, path).data) == _key(data):
                    return edited
                root = _root(edited)
                changed = _Editor(edited).node(root, now, data, is_in_braces=False)
                edited = edited[: root.start] + changed + edited[root.end :]
    raise BadInput("is written in a way that cannot be changed safely from here: use a text editor", path)


def _starts(text: str, path: Path) -> Iterator[str]:
    """The text, and then the same with its aliases written out, in case their anchor is to go."""
    yield text
    aliases = list(_aliases(_root(text), parse(text, path).data))
    for node, value in reversed(aliases):
        text = text[: node.start] + in_braces(value) + text[node.end :]
    yield text


def _key(value: Any) -> str:
    """The same for equal data, whatever the order of its keys, and whether a whole number has a point."""
    return json.dumps(json.loads(json.dumps(value), parse_float=_number), sort_keys=True)


def _number(text: str) -> float:
    return int(float(text)) if float(text).is_integer() else float(text)


def in_braces(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_braces(key)}: {in_braces(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(in_braces, value)) + "]"
    return _scalar(value, _PLAIN_IN_BRACES)


def _scalar(value: Any, plain: re.Pattern[str]) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, str) and plain.fullmatch(value) and value.isprintable() and unquoted(value) == value:
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)


def _after_a_key(value: Any, indent: str) -> str:
    """From the colon on. A list of entries has a line for each, and long text is laid out as a paragraph."""
    inner = f"\n{indent}  "
    if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
        return ":" + "".join(f"{inner}- {in_braces(each)}" for each in value)
    if not isinstance(value, str):
        return f": {in_braces(value)}"
    if "\n" in value or len(value) > WIDTH:
        paragraphs = (
            textwrap.wrap(each, WIDTH, break_on_hyphens=False) for each in value.rstrip("\n").split("\n")
        )
        lines = [line for paragraph in paragraphs for line in ("", *paragraph)][1:]
        block = (
            ": >"
            + ("" if value.endswith("\n") else "-")
            + "".join(inner + line if line else "\n" for line in lines)
        )
        with suppress(BadInput):
            if parse(f"{indent}key{block}\n", Path()).data == {"key": value}:
                return block
    return f": {_scalar(value, _PLAIN)}"


@dataclass
class _Node:
    start: int
    end: int
    kind: str = "scalar"
    """Or `alias`, `list` or `mapping`."""
    is_flow: bool = False
    text: str = ""
    children: list["_Node"] = field(default_factory=list)
    """Of a mapping, its keys and values in turn."""


def _end_of_line(text: str, at: int) -> int:
    return end if (end := text.find("\n", at)) >= 0 else len(text)


def _root(text: str) -> _Node:
    stream = YAML(typ="safe", pure=True).parse(parseable(text))

    def node_of(event: Any) -> _Node:
        node = _Node(event.start_mark.index, event.end_mark.index)
        if isinstance(event, events.CollectionStartEvent):
            node.kind = "list" if isinstance(event, events.SequenceStartEvent) else "mapping"
            node.is_flow = bool(event.flow_style)
            while not isinstance(inner := next(stream), events.CollectionEndEvent):
                child = node_of(inner)
                if child.start == child.end and node.kind == "mapping" and len(node.children) % 2:
                    key_end = node.children[-1].end  # The parser puts a blank value wherever it had got to.
                    child.start = child.end = max(key_end, text.find(":", key_end, child.end) + 1)
                node.children.append(child)
            node.end = inner.end_mark.index if node.is_flow else _end_of_line(text, node.children[-1].end)
        elif isinstance(event, events.AliasEvent):
            node.kind = "alias"
        else:
            node.text, node.end = event.value, node.start + len(text[node.start : node.end].rstrip())
        return node

    return node_of(next(event for event in stream if isinstance(event, events.NodeEvent)))


def _aliases(node: _Node, value: Any) -> Iterator[tuple[_Node, Any]]:
    if node.kind == "alias":
        yield node, value
    elif node.kind == "list":
        for child, inner in zip(node.children, value, strict=True):
            yield from _aliases(child, inner)
    for key, child in (
        zip(node.children[::2], node.children[1::2], strict=True) if node.kind == "mapping" else ()
    ):
        if key.text in value:
            yield from _aliases(child, value[key.text])


class _Item(NamedTuple):
    """One entry of a list or a mapping, as it will be written."""

    text: str
    was: int | None = None
    """Its place among those that were there."""


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text

    def _keeps_its_shape(self, node: _Node, old: Any, new: Any) -> bool:
        if node.kind == "mapping" and isinstance(new, dict):
            return bool(new and old) and old.keys() - new.keys() <= {key.text for key in node.children[::2]}
        return node.kind == "list" and isinstance(new, list) and bool(new and old)

    def node(self, node: _Node, old: Any, new: Any, *, is_in_braces: bool) -> str:
        if _key(old) == _key(new):
            return self.text[node.start : node.end]
        if self._keeps_its_shape(node, old, new):
            return (self._mapping if node.kind == "mapping" else self._list)(node, old, new)
        anchor = re.match(r"&\S+\s+", self.text[node.start : node.end])
        is_text = isinstance(new, str) and not is_in_braces
        return (anchor[0] if anchor else "") + (_scalar(new, _PLAIN) if is_text else in_braces(new))

    def _indent(self, at: int) -> str:
        return " " * (at - self.text.rfind("\n", 0, at) - 1)

    def _end(self, node: _Node, child: _Node) -> int:
        """An entry on lines of its own takes its comment with it."""
        return child.end if node.is_flow else _end_of_line(self.text, child.end)

    def _joined(self, node: _Node, spans: Sequence[tuple[int, int]], items: Sequence[_Item]) -> str:
        """What stood between the entries stays, and so does a comment above one that has gone."""
        text, usual = self.text, ", " if node.is_flow else "\n" + self._indent(spans[0][0])
        gaps = {n: text[spans[n - 1][1] : spans[n][0]] for n in range(1, len(spans))}
        whole = text[node.start : spans[0][0]]
        for index, item in enumerate(items):
            if index:
                gone = range(items[index - 1].was or 0, (item.was or 0) + 1)
                remarks = [gaps.pop(n) for n in gone if "#" in gaps.get(n, "") and n != items[index - 1].was]
                own = usual if item.was is None else gaps.get(item.was, usual)
                whole += own if not remarks else remarks[0] if node.is_flow else _stacked(remarks, usual)
            whole += item.text
        return whole + text[spans[-1][1] : node.end]

    def _mapping(self, node: _Node, old: dict[str, Any], new: dict[str, Any]) -> str:
        text, pairs = self.text, list(zip(node.children[::2], node.children[1::2], strict=True))
        spans = [(key.start, max(key.end, self._end(node, value))) for key, value in pairs]
        indent, items = self._indent(spans[0][0]), dict[str, _Item]()

        def afresh(value: Any) -> str:
            return f": {in_braces(value)}" if node.is_flow else _after_a_key(value, indent)

        for index, (key, child) in enumerate(pairs):
            name, rest = key.text, text[child.end : spans[index][1]]
            if name == "<<" or (name in new and _key(old[name]) == _key(new[name])):
                items[name] = _Item(text[slice(*spans[index])], index)
            elif name in new:
                fresh = afresh(new[name])
                is_on_one_line = "\n" not in fresh + text[key.end : child.end] and child.end > child.start
                if is_on_one_line or self._keeps_its_shape(child, old[name], new[name]):
                    inner = self.node(child, old[name], new[name], is_in_braces=node.is_flow)
                    fresh = text[key.end : child.start] + inner + rest
                else:  # A comment cannot follow a paragraph, so it goes beside the key.
                    first, newline, others = fresh.partition("\n")
                    fresh = first + rest + newline + others
                items[name] = _Item(text[key.start : key.end] + fresh, index)
        order, names = list(items), list(new)
        for index, name in enumerate(names):
            if name not in items and (name not in old or _key(old[name]) != _key(new[name])):
                before = next((each for each in reversed(names[:index]) if each in order), None)
                order.insert(order.index(before) + 1 if before else 0, name)
                items[name] = _Item(in_braces(name) + afresh(new[name]))
        return self._joined(node, spans, [items[name] for name in order])

    def _list(self, node: _Node, old: list[Any], new: list[Any]) -> str:
        text, children = self.text, node.children
        starts = [child.start if node.is_flow else text.rindex("-", 0, child.start) for child in children]
        spans = [(start, self._end(node, child)) for start, child in zip(starts, children, strict=True)]
        items = []
        for value, was in zip(new, _places(old, new), strict=True):
            if was is None:
                is_text = isinstance(value, str) and not node.is_flow
                entry = _scalar(value, _PLAIN) if is_text else in_braces(value)
                items.append(_Item(entry if node.is_flow else f"- {entry}"))
            else:
                (start, end), child = spans[was], children[was]
                inner = self.node(child, old[was], value, is_in_braces=node.is_flow)
                items.append(_Item(text[start : child.start] + inner + text[child.end : end], was))
        return self._joined(node, spans, items)


def _stacked(gaps: Sequence[str], usual: str) -> str:
    return "".join(gap.rpartition("\n")[0] for gap in gaps) + usual


def _places(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each new entry, the old one that it is: unchanged, moved, or changed where it stands."""
    before, after = [*map(_key, old)], [*map(_key, new)]
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    places: dict[int, int] = {}
    for tag, i, _, j, k in changes:
        places |= {n: i + n - j for n in range(j, k) if tag == "equal"}
    for n in (n for n in range(len(new)) if n not in places):
        moved = (i for i, key in enumerate(before) if key == after[n] and i not in places.values())
        if (was := next(moved, None)) is not None:
            places[n] = was
    for _, i, i_end, j, j_end in changes:
        free = [n for n in range(i, i_end) if n not in places.values()]
        places |= dict(zip([n for n in range(j, j_end) if n not in places], free, strict=False))
    return [places.get(n) for n in range(len(new))]
