"""What a model's field takes, as far as a form needs to know, and how that is typed and shown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from battlemap.app.designer.forms.written import listed
from battlemap.files.storage.validation_messages import cause_in
from battlemap.files.storage.yaml_text import unquoted
from battlemap.model.frozen import Id, Name, Prose
from battlemap.model.lengths import Length, Place, Units, parse_length, parse_point, spell_length


def with_inch_marks(text: str) -> str:
    """No keyboard has ″, by which the briefing knows a length. A quotation may still end in a number."""
    return re.sub(r'(?<!\w)"[^"\n]*"|(?<=\d)(")', lambda found: "″" if found[1] else found[0], text)


def _parts(annotation: Any) -> Iterator[Any]:
    """It, and all the types and annotations within it."""
    yield annotation
    for inner in annotation.metadata if isinstance(annotation, FieldInfo) else get_args(annotation):
        yield from _parts(inner)


@dataclass(frozen=True)
class FieldType:
    field: FieldInfo

    @cached_property
    def parts(self) -> list[Any]:
        return [*_parts(self.field.annotation), *self.field.metadata]

    def _is_a(self, alias: Any) -> bool:
        """By the validator that comes last in it."""
        return any(part is get_args(alias)[-1] for part in self.parts)

    @property
    def is_required(self) -> bool:
        return self.field.is_required()

    @cached_property
    def default(self) -> Any:
        """As it would be written."""
        value = None if self.is_required else self.field.default
        return [*value] if isinstance(value, tuple) else value

    @cached_property
    def keywords(self) -> list[str]:
        return [each for part in self.parts if get_origin(part) is Literal for each in get_args(part)]

    @cached_property
    def is_flag(self) -> bool:
        return any(part is bool for part in self.parts)

    @cached_property
    def is_several(self) -> bool:
        return any(part is ... for part in self.parts)

    @cached_property
    def is_prose(self) -> bool:
        return self._is_a(Prose)

    @cached_property
    def is_text(self) -> bool:
        return self.is_prose or self._is_a(Name)

    @cached_property
    def is_a_word(self) -> bool:
        return self._is_a(Id)

    @cached_property
    def is_a_place(self) -> bool:
        return self._is_a(Place)

    @cached_property
    def is_length(self) -> bool:
        return any(getattr(part, "func", None) is get_args(Length)[-1].func for part in self.parts)

    @cached_property
    def is_nested(self) -> bool:
        """Whether it is more than a value or a plain list."""
        is_a_model = any(isinstance(part, type) and issubclass(part, BaseModel) for part in self.parts)
        return is_a_model or sum(get_origin(part) is tuple for part in self.parts) > 1

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        annotation: Any = Annotated[self.field.annotation, *self.field.metadata, None]
        return TypeAdapter(annotation, config=ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False))

    def takes(self, value: Any) -> bool:
        try:
            self._adapter.validate_python(value)
        except ValidationError:
            return False
        return True

    def shown(self, value: Any, units: Units) -> str:
        return ("\n" if self.is_prose else ", ").join(self._shown(each, units) for each in listed(value))

    def _shown(self, value: Any, units: Units) -> str:
        if isinstance(value, int | float):
            return spell_length(value, units, 2) if self.is_length else f"{value:.10g}"
        return str(value).strip().replace("-", " ") if self.is_a_word else str(value).strip()

    def typed(self, text: str, units: Units) -> Any:
        """What to write for it, or None if it is blank. Raises `ValueError`."""
        if not (text := text.strip()):
            if self.is_required:
                raise ValueError("cannot be left blank")
            return None
        value: Any
        if self.is_a_place:
            value = [round(each, 3) for each in parse_point(text, units)]
        elif self.is_several:
            pieces = text.splitlines() if self.is_prose else text.split(",")
            value = [self._typed(piece.strip(), units) for piece in pieces if piece.strip()]
        else:
            value = self._typed(text, units)
        try:
            self._adapter.validate_python(value)
        except ValidationError as error:
            raise ValueError(cause_in(error.errors()[0])) from None
        return value

    def _typed(self, text: str, units: Units) -> Any:
        if self.is_length:
            inches = parse_length(text, units)
            if abs(inches - round(inches, 3)) < 1e-9:
                return round(inches, 3)
            return f"{text}{units}" if text[-1].isdigit() else text.replace(" ", "")
        if self.is_prose:
            return with_inch_marks(text)
        if self.is_text or self.is_a_word:
            return text if self.is_text else "-".join(text.lower().split())
        text = text.replace("–", "-").replace("−", "-")
        return number if isinstance(number := unquoted(text), int | float) else text


@cache
def type_of(model: type[BaseModel], key: str) -> FieldType | None:
    """A key with a dot is of a model within it."""
    name, _, inner = key.partition(".")
    if name not in model.model_fields:
        return None
    outer = FieldType(model.model_fields[name])
    within = [part for part in outer.parts if isinstance(part, type) and issubclass(part, BaseModel)]
    return type_of(within[0], inner) if inner and within else outer
