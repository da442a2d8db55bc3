"""A form is the sentence that an entry makes, in phrases with gaps. Each gap is one of the entry's keys."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from pydantic import BaseModel, ValidationError

from battlemap.app.designer.forms.field_types import FieldType, type_of
from battlemap.app.designer.forms.written import listed, read, word, write
from battlemap.files.drafts.scenario_draft import Data
from battlemap.files.storage.validation_messages import cause_in
from battlemap.model.english import words
from battlemap.model.frozen import Address
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.wording import Wording

Choices = Mapping[Any, str]
"""Each value as it is written, and as it is shown."""


@dataclass(frozen=True)
class Phrase:
    text: str
    """`{key}` is a gap. With a capital, it starts a line."""
    offer: str = ""
    """The button that adds it. Without one, it is always there."""
    start: Mapping[str, Any] = field(default_factory=dict)
    """What its keys hold as it is added. A gap with choices may be left for the user to pick."""
    kinds: str = ""
    """The kinds of entry that have it, beyond what the form's table of keys says."""
    suits: Callable[["Entry"], bool] = lambda _: True
    """Whether it is worth offering."""

    @cached_property
    def gaps(self) -> list[str]:
        return re.findall(r"\{(.+?)\}", self.text)

    @cached_property
    def keys(self) -> list[str]:
        return list(dict.fromkeys([*self.gaps, *self.start]))


@dataclass(frozen=True)
class Starter:
    """Something to add to a list."""

    label: str
    entry: Data
    also: Callable[[Data], object] | None = None
    """Adds whatever else it needs to the scenario."""
    at: int | None = None


@dataclass(frozen=True)
class Listing:
    form: Callable[["Entry", Data], "Form"]
    """For one of its entries, given the list's owner."""
    add: str
    starters: Callable[["Entry"], Iterable[Starter | str]] | None
    """With headings among them. Special rules have none: they are searched for."""
    is_numbered: bool = False
    least: int = 0
    starts_open: bool = False
    shows_starters: bool = False
    """As buttons, if there are few enough, and not in a menu."""


@dataclass(frozen=True)
class Gap:
    """What a key's type does not say about it."""

    label: str = ""
    choices: Choices | Callable[["Entry"], Choices] | None = None
    blank: str | Callable[["Entry"], str] = ""
    """What it means to leave it out: a further choice, or a hint where it is typed."""
    joiner: str = "or"
    is_several: bool | None = None
    is_ticked: bool = False
    """Whether all its choices are on show, to switch on and off."""
    width: float = 0
    lines: int = 2
    listing: Listing | None = None
    type: FieldType | None = None
    default: Any = None
    read: Callable[["Entry"], Any] | None = None
    write: Callable[["Entry", Any], object] | None = None
    """These two are for a gap that is not simply one key. What is typed in it waits until it is finished."""


@dataclass(frozen=True)
class Form:
    model: type[BaseModel]
    phrases: Sequence[Phrase]
    say: Callable[[Any, "Entry"], str] | None = None
    """The briefing's sentence for it."""
    gaps: Mapping[str, Gap] = field(default_factory=dict)
    kind: Callable[["Entry"], str] = lambda _: ""
    keys: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The model's own table: for each kind, the keys that it needs and those that it may have."""
    parse: Callable[["Entry"], Any] | None = None
    """If not by its model alone."""
    cures: Sequence[Data] = ()
    """Keys to try adding, when a choice leaves it unsound."""
    tidy: Callable[["Entry", str], object] | None = None
    """Keeps the rest in step, after that key has changed."""
    removed: Callable[["Entry"], object] | None = None
    """Takes away what depends on it."""


@lru_cache(maxsize=8)
def _wording(scenario: Scenario, chosen: tuple[tuple[str, str], ...]) -> Wording:
    try:
        return Wording(scenario.overlay(dict(chosen)))
    except ValueError:
        return Wording(scenario.overlay())


@dataclass(frozen=True)
class Entry:
    """One mapping within a scenario's data, which it changes in place."""

    form: Form
    root: Data
    address: Address
    scenario: Scenario
    """The last that was sound."""
    parent: "Entry | None" = None

    def on(self, root: Data) -> "Entry":
        return replace(self, root=root, parent=self.parent and self.parent.on(root))

    def copy(self) -> "Entry":
        return self.on(dict(self.root))  # `write` changes nothing deeper in place.

    @property
    def data(self) -> Any:
        return read(self.root, self.address)

    @property
    def wording(self) -> Wording:
        """Under options with which it applies."""
        wanted = read(self.root, (*self.address[:2], "when"))
        pairs = wanted.items() if isinstance(wanted, dict) else ()
        chosen = tuple((word(option), word(each)) for option, among in pairs for each in listed(among)[:1])
        return _wording(self.scenario, chosen)

    # Keys

    def address_of(self, key: str) -> Address:
        return (*self.address, *(int(step) if step.isdigit() else step for step in key.split(".")))

    def gap(self, key: str) -> Gap:
        return self.form.gaps.get(key, Gap())

    def type_of(self, key: str) -> FieldType | None:
        return self.gap(key).type or type_of(self.form.model, key)

    def get(self, key: str) -> Any:
        """As it is written."""
        reader = self.gap(key).read
        return reader(self) if reader else read(self.root, self.address_of(key))

    def default(self, key: str) -> Any:
        given, kind = self.gap(key).default, self.type_of(key)
        return kind.default if given is None and kind else given

    def value(self, key: str) -> Any:
        return self.default(key) if (written := self.get(key)) is None else written

    def picked(self, key: str) -> list[Any]:
        """Its values, spelt as choices are."""
        return [each if isinstance(each, bool) else word(each) for each in listed(self.value(key))]

    def word(self, key: str) -> str:
        return str(next(iter(self.picked(key)), ""))

    def has(self, key: str) -> bool:
        return (value := self.get(key)) is not None and value is not False and value != []

    def put(self, key: str, value: Any) -> None:
        """None leaves it out. A list of one loses its brackets, unless it had them or needs them."""
        kind = self.type_of(key)
        if writer := self.gap(key).write:
            writer(self, value)
            return
        if isinstance(value, list) and kind and kind.is_several and not self.gap(key).listing:
            if len(value) == 1 and not isinstance(self.get(key), list) and kind.takes(value[0]):
                value = value[0]
            elif not value and not self.default(key):
                value = None
        write(self.root, self.address_of(key), deepcopy(value))

    def is_several(self, key: str) -> bool:
        said, kind = self.gap(key).is_several, self.type_of(key)
        return bool(kind and kind.is_several) if said is None else said

    def blank(self, key: str) -> str:
        blank = self.gap(key).blank
        return blank(self) if callable(blank) else blank

    def choices(self, key: str) -> Choices | None:
        """None if it is typed."""
        given, kind = self.gap(key).choices, self.type_of(key)
        if given is not None:
            return given(self) if callable(given) else given
        if kind and kind.is_flag:
            return {True: "yes", False: "no"}
        return {each: words(each) for each in kind.keywords} if kind and kind.keywords else None

    def children(self, key: str) -> list["Entry"]:
        if not (listing := self.gap(key).listing):
            return []
        addresses = [(*self.address_of(key), n) for n in range(len(listed(self.get(key))))]
        found = [(address, read(self.root, address)) for address in addresses]
        return [
            Entry(
                listing.form(self, data if isinstance(data, dict) else {}), self.root, at, self.scenario, self
            )
            for at, data in found
        ]

    # Phrases

    def _key_lists(self) -> tuple[list[str], set[str]]:
        """The keys that its kind needs, and those that it has no use for."""
        needed, optional = (each.split() for each in self.form.keys.get(self.form.kind(self), ("", "")))
        governed = {key for both in self.form.keys.values() for key in " ".join(both).split()}
        return needed, governed - {*needed, *optional}

    @property
    def phrases(self) -> list[Phrase]:
        """Those that its kind can have."""
        kind, barred = self.form.kind(self), self._key_lists()[1]
        return [
            phrase
            for phrase in self.form.phrases
            if (not phrase.kinds or kind in phrase.kinds.split())
            and barred.isdisjoint(key.partition(".")[0] for key in phrase.keys)
        ]

    def needs(self, phrase: Phrase) -> bool:
        return not phrase.offer or any(key in self._key_lists()[0] for key in phrase.keys)

    def shows(self, phrase: Phrase) -> bool:
        return self.needs(phrase) or any(map(self.has, phrase.keys))

    # Soundness

    def parsed(self) -> Any:
        """Raises `ValueError`."""
        return self.form.parse(self) if self.form.parse else self.form.model.model_validate(self.data or {})

    @property
    def outermost(self) -> "Entry":
        """Short of the whole scenario."""
        return self.parent.outermost if self.parent and self.parent.address else self

    @property
    def fault(self) -> str:
        """In it, or in the entry that holds it, without regard to the rest of the scenario."""
        try:
            if self.address:
                self.outermost.parsed()
        except ValidationError as error:
            return cause_in(error.errors()[0])
        return ""
