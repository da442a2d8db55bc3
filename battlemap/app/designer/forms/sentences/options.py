"""What players choose or roll before a game. Other entries name these, and are kept in step."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from battlemap.app.designer.forms.field_types import type_of
from battlemap.app.designer.forms.form import Entry, Form, Gap, Phrase, Starter
from battlemap.app.designer.forms.sentences.common import listing
from battlemap.app.designer.forms.written import entries_of, free_id, listed, read, word, write
from battlemap.files.drafts.scenario_draft import Data
from battlemap.model.english import capital, joined, words
from battlemap.model.frozen import Address
from battlemap.model.scenarios.options import CORNERS, Choice, Option
from battlemap.model.table import EDGES


def _entries(data: Data, address: Address = ()) -> Iterator[Address]:
    """Every entry at any depth, the last first, so that they can be removed along the way."""
    for key in entries_of({"": read(data, address)}, "")[0].keys() - {"when", "settings"}:
        for n, entry in reversed([*enumerate(listed(read(data, (*address, key))))]):
            if isinstance(entry, dict):
                yield from _entries(data, (*address, key, n))
                yield (*address, key, n)


def _rewrite_uses(data: Data, option: str, change: Callable[[list[str]], Data | None]) -> None:
    """`change` turns the choices in a `when` into what replaces them, or None for the whole entry to go."""
    for address in [*_entries(data)]:
        when = read(data, (*address, "when"))
        if isinstance(when, dict) and (key := next((each for each in when if word(each) == option), None)):
            if (new := change([*map(word, listed(when[key]))])) is None:
                write(data, address, None)
                continue
            short = {name: choices if len(choices) > 1 else choices[0] for name, choices in new.items()}
            write(data, (*address, "when"), {k: v for k, v in when.items() if k != key} | short or None)


def _steps_for(option: Entry) -> list[int]:
    steps = enumerate(entries_of(option.root, "setup"))
    return [n for n, step in steps if word(step.get("option")) == option.word("id")][::-1]


def _name_of(entry: Entry) -> str:
    name, key = read(entry.root, entry.address_of("name")), entry.word("id")
    return str(name or capital(key if key in CORNERS else words(key)))


def _rename(entry: Entry, name: str | None) -> None:
    """Its id follows, unless the file gives it a name apart from that."""
    effect = entry.parent.word("effect") if entry.parent else ""
    is_id_fixed = effect == "turn" or (effect == "points" and not (name or "").isdecimal())
    if read(entry.root, entry.address_of("name")) is not None or not name or is_id_fixed:
        write(entry.root, entry.address_of("name"), name)
        return
    old, new = entry.word("id"), word(name)[:80]
    if new != old and new in {word(each.get("id")) for each in entries_of(entry.root, *entry.address[:-1])}:
        raise ValueError(f"another is called {name} already")
    if entry.parent and entry.parent.address:
        option = entry.parent.word("id")
        _rewrite_uses(entry.root, option, lambda used: {option: [new if c == old else c for c in used]})
    else:
        for n in _steps_for(entry):
            write(entry.root, ("setup", n, "option"), new)
        _rewrite_uses(entry.root, old, lambda used: {new: used})
    write(
        entry.root,
        entry.address_of("id"),
        int(new) if new.isascii() and new.isdecimal() and new[0] != "0" else new,
    )
    if _name_of(entry) != capital(name):
        write(entry.root, entry.address_of("name"), name)


def _drop_choice(choice: Entry) -> None:
    option, gone = choice.outermost.word("id"), choice.word("id")
    _rewrite_uses(
        choice.root, option, lambda used: {option: kept} if (kept := [c for c in used if c != gone]) else None
    )


def _drop_option(option: Entry) -> None:
    """The scenario is left as it is with the usual choice."""
    usual = word(read(option.root, (*option.address, "choices", 0, "id")))
    for n in _steps_for(option):
        write(option.root, ("setup", n), None)
    _rewrite_uses(option.root, option.word("id"), lambda used: {} if usual in used else None)


def _say_choice(choice: Choice, *_: Any) -> str:
    told = [
        f"on a roll of {choice.roll}" if choice.roll else "",
        choice.table.spell() if choice.table else "",
    ]
    return f"{choice.name} ({', '.join(filter(None, told))})" if any(told) else choice.name


def _new_choices(option: Entry) -> Iterator[Starter]:
    taken = [word(each.get("id")) for each in entries_of(option.root, *option.address, "choices")]
    ids: list[Any] = [free_id("another", {*taken})]
    if option.word("effect") == "turn":
        ids = [each for each in (CORNERS if {*taken} & {*CORNERS} else EDGES) if each not in taken]
    elif option.word("effect") == "points":
        ids = [max((int(each) for each in taken if each.isdecimal()), default=0) + 100]
    return (Starter(capital(str(each)), each) for each in ids)


_NAME = Gap(read=_name_of, write=_rename, type=type_of(Option, "name"))
CHOICE = Form(
    Choice,
    (
        Phrase("It is called {name}"),
        Phrase("and is picked by a roll of {roll}", "a roll", {"roll": "1-3"}),
        Phrase("with a table of {table}", "another table", {"table": "48x48"}),
    ),
    _say_choice,
    {
        "name": _NAME,
        "table": Gap(width=110, read=lambda e: _size(read(e.root, e.address_of("table")))),
    },
    removed=_drop_choice,
)
OPTION = Form(
    Option,
    (Phrase("It is called {name}"), Phrase("The first choice is the usual one: {choices}")),
    lambda option, _: f"{option.name}: {joined([*map(_say_choice, option.choices)], 'or')}.",
    {"name": _NAME, "choices": listing(CHOICE, "a choice", _new_choices, is_numbered=True, least=2)},
    removed=_drop_option,
)


def _size(table: Any) -> Any:
    keyed = entries_of({"": table}, "")[0] if isinstance(table, dict) else None
    return f"{keyed.get('width')}x{keyed.get('depth')}" if keyed else table


def _from(first: str, compass: tuple[str, ...]) -> list[str]:
    return [*compass[compass.index(first) :], *compass[: compass.index(first)]]


def _settle(step: Data, data: Data) -> None:
    """Just before anyone deploys. The winner of a roll-off chooses, if there has been one."""
    steps = [word(each.get("step")) for each in entries_of(data, "setup")]
    at = next((n for n, each in enumerate(steps) if each in ("deploy", "enter", "scatter")), len(steps))
    by = {"by": "winner"} if step["step"] == "choose" and "roll-off" in steps[:at] else {}
    entries = listed(read(data, ("setup",)))
    write(data, ("setup",), [*entries[:at], step | by, *entries[at:]])


def new_options(page: Entry) -> Iterator[Starter]:
    plan = page.scenario
    free = partial(free_id, taken={word(each.get("id")) for each in entries_of(page.root, "options")})
    first = plan.sides[0].side
    zone = next((zone for zone in plan.zones if zone.side == first), None)
    if not plan.hexes and not any(option.effect == "turn" for option in plan.options):
        for key, compass, own in (
            ("edge", EDGES, zone and zone.edge),
            ("quarter", CORNERS, zone and zone.corner),
        ):
            choices = _from(own or compass[0], compass)[:: 1 if plan.table.width == plan.table.depth else 2]
            option = {
                "id": free(key),
                "name": f"{capital(first)}'s {key}",
                "effect": "turn",
                "choices": choices,
            }
            settle = partial(_settle, {"step": "choose", "option": free(key)})
            yield Starter(f"Players choose a table {key}, and the map turns", option, settle)
    if not any(option.effect == "points" for option in plan.options):
        usual = max(1, min(30_000, round(plan.points or 300)))
        yield Starter(
            "The size of the forces", {"id": free("size"), "effect": "points", "choices": [usual, 2 * usual]}
        )
    yield Starter("A choice of your own", {"id": free("variant"), "choices": ["usual", "other"]})
    rolled = [{"id": "clear", "roll": "1-4"}, {"id": "fog", "roll": "5-6"}]
    settle = partial(_settle, {"step": "roll", "option": free("weather"), "dice": "d6"})
    yield Starter("Something that is rolled for", {"id": free("weather"), "choices": rolled}, settle)
