"""Declares the flags of a command, and reads the values that are typed for them."""

import secrets
from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeVar

import typer

from battlemap.files.errors import BadInput

T = TypeVar("T")
Word = TypeVar("Word", bound=str)


def argument(form: str, meaning: str | None = None) -> Any:
    return typer.Argument(metavar=form, help=meaning)


def takes(form: str, meaning: str | None = None, *names: str, **limits: Any) -> Any:
    """A flag with a value. Unless given `names`, it is called after its parameter."""
    return typer.Option(*names, metavar=form, help=meaning, **limits)


def switch(name: str, meaning: str) -> Any:
    """A flag with no value."""
    return typer.Option(name, help=meaning)


AsJson = Annotated[bool, switch("--json", "Print JSON, for scripts.")]


def writes(form: str, meaning: str) -> Any:
    return takes(form, meaning, "--output", "-o")


def chooses(meaning: str) -> Any:
    """A flag whose type lists its words."""
    return typer.Option(case_sensitive=False, help=meaning)


def one_of(flag: str, typed: str, known: Iterable[Word]) -> Word:
    for word in known:
        if word == typed.strip().lower():
            return word
    raise BadInput(f"{flag} is {' or '.join(known)}, not “{typed}”")


def parsed(flag: str, parse: Callable[[str], T], typed: str) -> T:
    try:
        return parse(typed)
    except ValueError as error:
        raise BadInput(f"{flag}: {error}" if flag else str(error)) from None


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(10**6) if seed is None else seed
