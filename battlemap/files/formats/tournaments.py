"""Event files. One may name layouts and missions from elsewhere, and is saved with all but the bundled."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from textwrap import indent
from typing import Any, TypeVar

from battlemap.files.errors import BadInput, check_total
from battlemap.files.folders import DOCUMENT_SUFFIXES
from battlemap.files.formats.layouts import entry_for, layout_from, layout_text, load_layout, ready_layout
from battlemap.files.formats.portraits import inside, small_jpeg
from battlemap.files.formats.rulebooks import carrying_its_rulebook
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario, scenario_from
from battlemap.files.storage.documents import Document, as_yaml, check_reopens, format_of, read_document
from battlemap.files.storage.reading import PICTURE_SUFFIXES
from battlemap.files.storage.writing import file_name_for, numbered, write_file
from battlemap.files.storage.yaml_text import LARGEST_YAML
from battlemap.model.english import joined
from battlemap.model.frozen import as_word, respelt
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.tournament import (
    LARGEST_LOGO,
    MOST_ROUNDS,
    MOST_TABLES,
    NONE,
    WIDEST_LOGO,
    Cell,
    Tournament,
)
from battlemap.terrain.analysis.hex_map_checks import wrong_ground

T = TypeVar("T")


def load_tournament(path: Path | str) -> Tournament:
    return tournament_from(read_document(Path(path)))


def tournament_from(document: Document) -> Tournament:
    document.expect("event")
    data = respelt(document.data)
    data["layouts"] = _entries(document, "layouts", "layout", layout_from, MOST_TABLES * MOST_ROUNDS)
    data["missions"] = _entries(document, "missions", "scenario", scenario_from, MOST_TABLES)
    if str(logo := data.get("logo", "")).lower().endswith(PICTURE_SUFFIXES):
        with _blaming(document, "logo"):
            data["logo"] = logo_from(inside(document.path.parent, str(logo), "the event’s"))
    tournament = _Resolver(document, replace(document, data=data).to("event", Tournament)).whole()
    for cell, fault in misfits(tournament):
        raise document.fault(f"table {cell.table + 1}: {fault}", "rounds", cell.round)
    return tournament


def misfits(tournament: Tournament) -> Iterator[tuple[Cell, str]]:
    """Where a mission and a layout cannot go together at all, and why."""
    for cell in tournament.cells:
        scene = tournament.scene(*cell)
        if scene.scenario and (fault := wrong_ground(scene.scenario, scene.layout)):
            yield cell, fault


def logo_from(path: Path) -> str:
    return small_jpeg(path, WIDEST_LOGO, LARGEST_LOGO, behind="#ffffff")


def _entries(document: Document, key: str, kind: str, read: Callable[[Document], T], most: int) -> Any:
    """Each is read as its own file would be. What is no mapping is left for the type to refuse."""
    entries = respelt(document.data).get(key, {})
    if not isinstance(entries, dict):
        return entries
    check_total(len(entries), most, key, document.path)
    for name, entry in entries.items():
        if as_word(name) == NONE or not isinstance(entry, dict):
            cause = "is a word that the rounds use" if isinstance(entry, dict) else f"needs a {kind}’s fields"
            raise document.fault(f"“{name}” in `{key}` {cause}", key, name)
    given = "name" if kind == "layout" else "id"
    return {
        name: read(document.part(kind, {given: name} | respelt(entry), key, name))
        for name, entry in entries.items()
    }


@contextmanager
def _blaming(document: Document, *address: str | int) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise document.fault(str(fault), *address) from None


class _Resolver:
    """Fetches what the rounds name and the file does not hold."""

    def __init__(self, document: Document, written: Tournament) -> None:
        self.document, self.written = document, written
        self.layouts = dict(written.layouts)
        self.missions = {key: carrying_its_rulebook(each) for key, each in written.missions.items()}
        self._found: dict[tuple[str, str], str] = {}

    def whole(self) -> Tournament:
        rounds, layouts = [], [NONE]
        for index, each in enumerate(self.written.rounds):
            layouts = self._keys(index, "layout", each.layout, self._layout) or layouts
            own = [self.layouts[key].scenario or NONE if key != NONE else NONE for key in layouts]
            missions = self._keys(index, "mission", each.mission or tuple(own), self._mission)
            with _blaming(self.document, "rounds", index, "options"):
                options = _settled(each.options, [self.missions[key] for key in missions if key != NONE])
            rounds.append(each.but(layout=layouts, mission=missions, options=options))
        whole = self.written.but(rounds=rounds, layouts=self.layouts, missions=self.missions)
        return whole.with_grid(whole.grid)

    def _keys(self, index: int, field: str, names: tuple[str, ...], find: Callable[[str], str]) -> list[str]:
        if len(names) > self.written.tables:
            cause = f"`{field}` lists {len(names)}, and `tables` is {self.written.tables}"
            raise self.document.fault(cause, "rounds", index, field)
        for place, name in enumerate(names):
            if (field, name) not in self._found:
                with _blaming(self.document, "rounds", index, field, place):
                    self._found[field, name] = NONE if as_word(name) == NONE else find(name)
        return [self._found[field, name] for name in names]

    def _beside(self, name: str) -> Path | None:
        is_file = name.lower().endswith(DOCUMENT_SUFFIXES)
        return self.document.path.parent / name.replace("\\", "/") if is_file else None

    def _layout(self, name: str) -> str:
        if as_word(name) in self.written.layouts:
            return as_word(name)
        try:
            layout = load_layout(path) if (path := self._beside(name)) else ready_layout(as_word(name))
        except BadInput as fault:
            if fault.path or not self.written.layouts:
                raise
            raise BadInput(f"{fault}; and this file has {joined([*self.written.layouts])}") from None
        return add_layout(self.layouts, layout)

    def _mission(self, name: str) -> str:
        if as_word(name) in self.written.missions:
            return as_word(name)
        return add_mission(self.missions, find_scenario(self._beside(name) or name))


def _settled(options: dict[str, str], missions: list[Scenario]) -> dict[str, str]:
    """As the missions spell them. Each must suit one mission at least."""
    settled = {}
    for option, choice in options.items():
        faults = ["`options` needs a mission"]
        for mission in missions:
            try:
                settled[as_word(option)] = mission.choices({option: choice})[as_word(option)]
                break
            except ValueError as error:
                faults.append(f"{mission.name}: {error}")
        else:
            raise BadInput(faults[-1])
    return settled


def add_layout(layouts: dict[str, Layout], layout: Layout) -> str:
    """Returns its key."""
    return _add(layouts, layout, file_name_for(layout.name))


def add_mission(missions: dict[str, Scenario], mission: Scenario) -> str:
    """Returns its key."""
    return _add(missions, carrying_its_rulebook(mission), mission.id)


def _add(held: dict[str, T], thing: T, stem: str) -> str:
    key = next((key for key, other in held.items() if other == thing), None)
    key = key or next(key for key in numbered(as_word(stem)) if key not in held and key != NONE)
    held[key] = thing
    return key


def _parts(tournament: Tournament) -> tuple[dict[str, Any], dict[str, Scenario]]:
    """Its plain fields, and the missions that another copy of battlemap would lack."""
    data = tournament.model_dump(mode="json", exclude_defaults=True, exclude={"layouts", "missions", "logo"})
    for each in data["rounds"]:
        each |= {key: each[key][0] for key in ("layout", "mission") if len(each.get(key, ())) == 1}
    bundled = {scenario.id: scenario for scenario in bundled_scenarios()}
    return data, {key: mission for key, mission in tournament.missions.items() if bundled.get(key) != mission}


def _mission_data(mission: Scenario) -> dict[str, Any]:
    return mission.model_dump(mode="json", by_alias=True, exclude_unset=True)


@lru_cache(maxsize=MOST_TABLES * MOST_ROUNDS)
def _layout_data(layout: Layout) -> dict[str, Any]:
    data = layout.model_dump(mode="json", exclude_defaults=True, exclude={"terrain"})
    return data | {"terrain": [entry_for(piece) for piece in layout.terrain]}


def quick_text(tournament: Tournament) -> str:
    """As JSON, which is far quicker to write, for an autosave. One too large for a file is refused."""
    data, missions = _parts(tournament)
    data["layouts"] = {key: _layout_data(layout) for key, layout in tournament.layouts.items()}
    data["missions"] = {key: _mission_data(mission) for key, mission in missions.items()}
    text = json.dumps({"format": format_of("event"), **data, "logo": tournament.logo}, ensure_ascii=False)
    if len(text) > LARGEST_YAML:
        raise BadInput(
            f"The event would be past its file’s limit of {LARGEST_YAML // 1_000_000} MB: "
            "use fewer different layouts, or fewer with a picture under them"
        )
    return text


def tournament_text(tournament: Tournament) -> str:
    data, missions = _parts(tournament)
    blocks = {
        "layouts": {key: _layout_text(layout) for key, layout in tournament.layouts.items()},
        "missions": {key: as_yaml("scenario", _mission_data(mission)) for key, mission in missions.items()},
    }
    text = as_yaml("event", data)
    for heading, entries in blocks.items():
        text += f"{heading}:\n" if entries else ""
        for key, entry in entries.items():
            line = as_yaml("event", {key: 0}).splitlines()[1].removesuffix(" 0")
            text += f"  {line}\n" + indent(entry.partition("\n")[2], "    ")
    text += f"logo: {tournament.logo}\n" if tournament.logo else ""
    check_reopens("event", text)
    return text


_layout_text = lru_cache(maxsize=MOST_TABLES * 3)(layout_text)
"""YAML is slow to write, and most layouts are as they were at the last save."""


def save_tournament(tournament: Tournament, path: Path | str) -> None:
    write_file(Path(path), tournament_text(tournament), "event")
