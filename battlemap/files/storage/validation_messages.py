"""Puts what pydantic finds wrong with a file into the words of the person who typed it."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from battlemap.model.english import did_you_mean
from battlemap.model.frozen import Address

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
    "model_attributes_type": "should be keys and values, as in {key: value}",
    "dict_type": "should be keys and values, as in {key: value}",
}


def explain(fault: ErrorDetails, address: Address, owner: str, shape: type[BaseModel]) -> str:
    """`address` is where the fault lies in the file, and `owner` names the entry that holds it."""
    keys = [step for step in address if isinstance(step, str)]
    inside = f" in “{owner}”" if owner else ""
    if fault["type"] == "missing":
        keys = [key for key in keys if key != fault["loc"][-1]]  # One left blank is in the file.
        return f"`{fault['loc'][-1]}` is missing{inside or (f' in `{keys[-1]}`' if keys else '')}"
    if fault["type"] == "extra_forbidden":
        key = str(fault["loc"][-1])[:60]
        return f"unknown key `{key}`{inside}{_hint(key, _keys_beside(fault['loc'], shape))}"
    cause = cause_in(fault)
    if address and isinstance(address[-1], int) and isinstance(fault["input"], dict) and owner:
        return f"“{owner}”: {cause}"
    return f"`{keys[-1]}`{inside}: {cause}" if keys else cause


def cause_in(fault: ErrorDetails) -> str:
    typed, facts = fault["input"], fault.get("ctx", {})
    if fault["type"] == "too_long":
        return f"has too many entries: the limit is {facts['max_length']:,}"
    if fault["type"] == "literal_error":
        words = re.findall(r"'([^']+)'", facts["expected"])
        if near := did_you_mean(str(typed), words):
            return f"“{str(typed)[:60]}” is not known{near}"
    said = re.sub(r"^(Value error, |Input |String |Tuple )", "", fault["msg"])
    cause = _PLAIN_WORDS.get(fault["type"], said.replace(" after validation", ""))
    if fault["type"] != "value_error" and isinstance(typed, str | int | float):
        cause += f", not “{str(typed)[:60]}”"
    return cause


def _hint(key: str, known: set[str]) -> str:
    known = known - {key}
    if near := get_close_matches(key, known, n=1):
        return f"; did you mean `{near[0]}`?"
    nearest_first = get_close_matches(key, known, n=len(known) or 1, cutoff=0)
    return f"; the keys here are {', '.join(nearest_first)}" if known else ""


def _keys_beside(location: Address, shape: type[BaseModel]) -> set[str]:
    """Those of the entry that holds the key at this location."""
    shapes = [shape]
    for step in location[:-1]:
        fields = (each.model_fields.get(str(step)) for each in shapes)
        # A step that names no field is an index, a key of the user's own, or the tag of a union.
        shapes = [inner for field in fields if field for inner in _shapes_in(field.annotation)] or shapes
    return {key for each in shapes for key in each.model_fields}


def _shapes_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if inner := get_args(annotation):
        for each in inner:
            yield from _shapes_in(each)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
