"""How every command takes its flags: none that was typed is dropped without a word."""

import os
import re
from copy import copy
from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption

from battlemap.cli.output.text import warn
from battlemap.files.errors import BadInput

_typed: set[str] = set()
"""The flags of the command that is running, whatever their values."""


def note_unused(why: str, *flags: str) -> None:
    """Speaks of any that were typed. It is no refusal, so a script that passes one goes on working."""
    for flag in flags:
        if flag in _typed:
            warn(f"{flag} is not used: {why}")


def _with_bare_flags(parameters: list[Any]) -> list[Any]:
    """Typer's help puts `<bool>` beside each flag, which reads as if the flag took a value."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


def _subject(option: TyperOption, value: str) -> str:
    """What a value settles. Two values may not settle the same thing."""
    if not option.multiple:
        return ""
    if "=" not in (form := option.metavar or ""):
        return value
    # In `[NAME=]BASE` it is the name that may be left out, and in `SIDE[=LEVEL]` the rest.
    name = value.rpartition("=")[0] if form.startswith("[") else value.partition("=")[0]
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def _refuse_contradictions(option: TyperOption, values: list[Any]) -> None:
    settled: dict[str, Any] = {}
    for value in values:
        if (first := settled.setdefault(_subject(option, value), value)) == value:
            continue
        flag = max(option.opts, key=len)
        if option.is_flag:
            raise BadInput(f"{flag} and {option.secondary_opts[0]} are both given: give only one")
        raise BadInput(f"{flag} is given twice, as “{first}” and as “{value}”: give only one")


class CliCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values = self._every_value(ctx, list(args))
        rest = super().parse_args(ctx, args)
        _typed.clear()
        for option in self.params:
            if isinstance(option, TyperOption) and option.name in values:
                _typed.update(option.opts)
                _refuse_contradictions(option, values[option.name])
        return rest

    def _every_value(self, ctx: Any, args: list[str]) -> dict[Any, Any]:
        """The parser keeps only a flag's last value, so this asks a twin whose flags may all be repeated."""
        twin = copy(self)
        twin.params = [copy(parameter) for parameter in self.params]
        for parameter in twin.params:
            parameter.multiple = isinstance(parameter, TyperOption)
        return twin.make_parser(ctx).parse_args(args)[0]


class CliGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if ctx.parent is None and args[0] not in self.commands and os.path.isfile(args[0]):
            raise BadInput(
                f"{args[0]} is a file, not a command: put `play` before a save or a scenario, "
                "`edit` before a layout or an event, or `import` before another program's file"
            )
        return super().resolve_command(ctx, args)
