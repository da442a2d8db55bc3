"""The small language of a rulebook: `range > 12 and not attacker.has("scout")`, `weapon.damage + d3`.

It has no loops and no powers, and its length is limited, so the cost of working one out is bounded.
"""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Self

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from battlemap.model.dice import Dice
from battlemap.model.frozen import as_key, as_word
from battlemap.model.lengths import parse_length

LONGEST = 300
DEEPEST = 12
LARGEST = 1e6
MOST_OUTCOMES = 5000
"""Of the dice in one expression, taken together."""


class TooManyDice(ValueError):
    """An attack or an expression is past a stated limit."""


Scope = Mapping[str, Any]
"""By name: a number, a function that gives a costly one, or what stands before a dot, which has the
methods `value(name)` and `answer(question, word)`."""
Thrower = Callable[[Dice], int]
_Node = Callable[[Scope, Thrower], float]

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<dice>(?:\d+d\d+(?:r\d+|!)*\ *[<>]=\ *\d+(?![.\d])|\d*d\d+(?:k[hl]\d+|r\d+|!)*)(?!\w))
      | (?P<number>(?:\d+\.?\d*|\.\d+)
          (?:\+{1,2}(?=\s*(?:$|[),<>=!*/+]|and\b|or\b))|["″”](?![\w-])|\ ?(?:in|cm|mm|ft)\b)?)
      | (?P<name>[^\W\d]\w*(?:\.\w+)?)
      | (?P<word>"[^"]*"|'[^']*'|[“”‘][^”’]*[”’])
      | (?P<sign><=|>=|==|!=|[-+*/<>=(),])
    )""",
    re.VERBOSE,
)
_SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="})
_COMPARISONS: dict[str, Callable[[float, float], float]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
}
_SUMS: dict[str, Callable[[float, float], float]] = {"+": operator.add, "-": operator.sub}
_PRODUCTS: dict[str, Callable[[float, float], float]] = {
    "*": lambda a, b: max(-LARGEST, min(LARGEST, a * b)),
    "/": lambda a, b: math.floor(max(-LARGEST, min(LARGEST, a / b)) + 1e-9) if b else 0,
}
FUNCTIONS: dict[str, Callable[[list[float]], float]] = {"min": min, "max": max}
_CONSTANTS = {"true": 1, "yes": 1, "false": 0, "no": 0}


def _tokens(text: str) -> list[tuple[str, str]]:
    tokens, at = [], 0
    while at < len(text):
        if not (found := _TOKEN.match(text, at)):
            raise ValueError(f"cannot be read from “{text[at:].strip()[:20]}”")
        tokens.append((str(found.lastgroup), found[0].strip()))
        at = found.end()
    return tokens


def _is_number(kind: str, text: str) -> bool:
    return kind == "number" or text in _CONSTANTS


def _number(text: str) -> float:
    """A length is in inches, and rounded as `range` is."""
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    return round(parse_length(text), 6) if text[-1].isalpha() else float(text.rstrip('+"″”'))


def _joined(join: Callable[[float, float], float], left: _Node, right: _Node) -> _Node:
    return lambda scope, throw: join(left(scope, throw), right(scope, throw))


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text.translate(_SPELLINGS).lower())[::-1]
        self._depth = 0
        self.names: list[str] = []
        self.questions: list[tuple[str, str]] = []
        self.dice: list[Dice] = []

    def whole(self) -> _Node:
        node = self._either()
        if self._tokens:
            raise ValueError(f"did not expect “{self._tokens[-1][1]}” there")
        return node

    def _takes(self, *texts: str) -> str:
        return self._tokens.pop()[1] if self._tokens and self._tokens[-1][1] in texts else ""

    def _nested(self, read: Callable[[], _Node]) -> _Node:
        self._depth += 1
        if self._depth > DEEPEST:
            raise ValueError(f"is nested too deeply: the limit is {DEEPEST}")
        node = read()
        self._depth -= 1
        return node

    def _listed(self, read: Callable[[], _Node], between: str) -> list[_Node]:
        nodes = [read()]
        while self._takes(between):
            nodes.append(read())
        return nodes

    def _either(self) -> _Node:
        nodes = self._listed(self._both, "or")
        return (lambda scope, throw: any(n(scope, throw) for n in nodes)) if nodes[1:] else nodes[0]

    def _both(self) -> _Node:
        nodes = self._listed(self._negation, "and")
        return (lambda scope, throw: all(n(scope, throw) for n in nodes)) if nodes[1:] else nodes[0]

    def _negation(self) -> _Node:
        if not self._takes("not"):
            return self._comparison()
        node = self._nested(self._negation)
        return lambda scope, throw: not node(scope, throw)

    def _comparison(self) -> _Node:
        """As in arithmetic, `6 < range <= 12` says two things."""
        first, rest = self._sum(), []
        while sign := self._takes(*_COMPARISONS):
            rest.append((_COMPARISONS[sign], self._sum()))

        def compare(scope: Scope, throw: Thrower) -> float:
            left = first(scope, throw)
            return all(holds(left, left := node(scope, throw)) for holds, node in rest)

        return compare if rest else first

    def _chain(
        self, signs: Mapping[str, Callable[[float, float], float]], read: Callable[[], _Node]
    ) -> _Node:
        node = read()
        while sign := self._takes(*signs):
            node = _joined(signs[sign], node, read())
        return node

    def _sum(self) -> _Node:
        return self._chain(_SUMS, lambda: self._chain(_PRODUCTS, self._term))

    def _close(self) -> None:
        if not self._takes(")"):
            raise ValueError(
                "a bracket is not closed. Inside { }, one that holds a comma needs quotes round it"
            )

    def _term(self) -> _Node:
        if sign := self._takes(*_SUMS):
            return _joined(_SUMS[sign], lambda *_: 0, self._nested(self._term))
        if self._takes("("):
            node = self._nested(self._either)
            self._close()
            return node
        if not self._tokens:
            raise ValueError("stops where a number or a name should come")
        kind, text = self._tokens.pop()
        if kind == "dice":
            self.dice.append(dice := Dice.parse(text))
            if math.prod(len(each.totals) for each in self.dice) > MOST_OUTCOMES:
                raise ValueError(f"its dice can fall in over {MOST_OUTCOMES:,} ways, which is the limit")
            return lambda _, throw: throw(dice)
        if _is_number(kind, text):
            if (number := _number(text)) > LARGEST:
                raise ValueError(f"{text[:20]} is too large")
            return lambda *_: number
        if kind != "name" or text in ("and", "or", "not"):
            raise ValueError(f"did not expect “{text}” there")
        return self._call(text) if self._takes("(") else self._name(as_key(text))

    def _call(self, name: str) -> _Node:
        if function := FUNCTIONS.get(name):
            nodes = self._listed(lambda: self._nested(self._either), ",")
            self._close()
            return lambda scope, throw: function([node(scope, throw) for node in nodes])
        owner, _, question = name.partition(".")
        if not question:
            raise ValueError(
                f'“{name}” is no function: there are min, max, and such as attacker.has("scout")'
            )
        if not (self._tokens and self._tokens[-1][0] == "word"):
            raise ValueError(f'{name} takes one word in quotes, as in {name}("scout")')
        word = as_word(self._tokens.pop()[1][1:-1])
        self._close()
        self.questions.append((name, word))
        return lambda scope, _: bool(scope[owner].answer(question, word))

    def _name(self, name: str) -> _Node:
        self.names.append(name)
        owner, _, member = name.partition(".")

        def read(scope: Scope, throw: Thrower) -> float:
            value = scope[owner].value(member) if member else scope[owner]
            return throw(value) if isinstance(value, Dice) else value() if callable(value) else value

        return read


def _average(dice: Dice) -> int:
    """Forces are checked for dice where a number is needed, so only an estimate comes to this."""
    return round(sum(total * chance for total, chance in chances_of(dice).items()))


@lru_cache(maxsize=256)
def chances_of(dice: Dice) -> dict[int, float]:
    return dice.chances()


class _Unrolled(Exception):
    def __init__(self, dice: Dice) -> None:
        self.dice = dice


class Expression(str):
    """Its text, which it keeps for the summary and for saves."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise ValueError(f"is too long: the limit is {LONGEST} characters")
        parser = _Parser(text)
        self._node = parser.whole()
        self.names, self.questions, self.dice = parser.names, parser.questions, parser.dice

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)

    @property
    def tokens(self) -> list[tuple[str, str]]:
        """Each with its kind: dice, number, name, word or sign. A number is plain, and a length in inches."""
        return [
            ("number", repr(float(_number(text)))) if _is_number(kind, text) else (kind, text)
            for kind, text in _tokens(self.translate(_SPELLINGS).lower())
        ]

    def value(self, scope: Scope, throw: Thrower = _average) -> float:
        return self._node(scope, throw)

    def value_after(self, scope: Scope, totals: tuple[int, ...]) -> float | None:
        """With its dice falling so. None if it has more to roll."""
        try:
            return self._node(scope, _replaying(totals))
        except _Unrolled:
            return None

    def holds(self, scope: Scope) -> bool:
        return bool(self._node(scope, _average))

    def whole(self, scope: Scope, throw: Thrower = _average) -> int:
        """Rounded down."""
        return math.floor(self._node(scope, throw) + 1e-9)

    def chances(self, scope: Scope, most: int = MOST_OUTCOMES) -> dict[float, float]:
        """Of each value, found by trying every fall of its dice, if there are not more than `most`."""
        found: dict[float, float] = defaultdict(float)
        waiting: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
        falls = 1
        while waiting:
            totals, chance = waiting.pop()
            try:
                found[self._node(scope, _replaying(totals))] += chance
            except _Unrolled as unrolled:
                if (falls := falls + len(unrolled.dice.totals) - 1) > most:
                    cause = f"The dice of “{self}” can fall in over {most:,} ways, which is the limit"
                    raise TooManyDice(cause) from None
                waiting += [((*totals, t), chance * p) for t, p in chances_of(unrolled.dice).items()]
        return found

    @classmethod
    def _typed(cls, typed: Any) -> Self:
        if isinstance(typed, cls):
            return typed
        if not isinstance(typed, str | int | float):
            raise ValueError("should be a number or an expression, such as 4+ or range > 12")
        return cls(" ".join(str(typed).split()))

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        as_text = core_schema.plain_serializer_function_ser_schema(str)
        return core_schema.no_info_plain_validator_function(cls._typed, serialization=as_text)

    @classmethod
    def __get_pydantic_json_schema__(cls, _: Any, __: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"]}


def _replaying(totals: tuple[int, ...]) -> Thrower:
    left = list(reversed(totals))

    def throw(dice: Dice) -> int:
        if not left:
            raise _Unrolled(dice)
        return left.pop()

    return throw


ZERO, ONE, ALWAYS = Expression("0"), Expression("1"), Expression("true")
