"""Force files, and the sample forces."""

from functools import cache
from pathlib import Path
from typing import Any

from battlemap.files.errors import Unopenable
from battlemap.files.folders import ASSETS, yaml_files
from battlemap.files.formats.portraits import found, names_for
from battlemap.files.formats.scenarios import games
from battlemap.files.storage.documents import Document, read_document
from battlemap.files.storage.writing import write_document
from battlemap.model.english import did_you_mean
from battlemap.model.forces.force import Force
from battlemap.model.forces.portraits import Portrait
from battlemap.model.frozen import Frozen, Several, as_word


class ForceFile(Force):
    pictures: Several[Portrait] = ()
    """The `name` and `jpeg` of each model's `picture`, which saving copies in, so that the file can travel
    alone."""


def force_from(document: Document) -> Force:
    file = document.to("force", ForceFile)
    known = {picture.name: picture for picture in file.pictures}
    named = {each.picture.name for each in file.models if each.picture and not each.picture.jpeg}
    for name in named - known.keys():
        known[name] = found(name, document.path.parent)
    models = tuple(
        entry.but(picture=known[entry.picture.name]) if entry.picture and not entry.picture.jpeg else entry
        for entry in file.models
    )
    fields = {key: getattr(file, key) for key in file.model_fields_set - {"pictures"}}
    return Force.model_validate(fields | {"models": models, "name": file.name or document.path.stem[:100]})


def load_force(path: Path | str) -> Force:
    return force_from(read_document(Path(path)))


@cache
def _samples() -> tuple[Force, ...]:
    return tuple(load_force(path) for path in yaml_files(ASSETS / "forces"))


def sample_forces(system: str | None = None) -> list[Force]:
    """Those that suit the game, if any do; otherwise all of them, skirmish forces first."""
    lender = games().get(system or "", {}).get("samples", system)
    suited = [force for force in _samples() if force.system == lender]
    return suited or sorted(_samples(), key=lambda force: force.system != "urban-war")


def as_written(part: Frozen) -> dict[str, Any]:
    """A stat that was written out stays, though it has our usual value: a rulebook's may be another."""
    data = part.model_dump(mode="json", exclude_unset=True)
    for key in data.keys() & {"models", "weapons"}:
        data[key] = [as_written(each) for each in getattr(part, key)]
    blanks: tuple[Any, ...] = ("", None, [], {})
    return {
        key: value
        for key, value in data.items()
        if not (value in blanks or value is False or (key, value) == ("count", 1))
    }


def sample_force_named(name: str) -> Force:
    """By its own name, or its file's."""
    files = zip(yaml_files(ASSETS / "forces"), _samples(), strict=True)
    known = {as_word(each): force for path, force in files for each in (force.name, path.stem)}
    if as_word(name) in known:
        return known[as_word(name)]
    near = did_you_mean(as_word(name), known)
    raise Unopenable(f"there is no such file, nor a sample force of that name{near}", Path(name))


def save_force(force: Force, path: Path | str) -> None:
    data, names = as_written(force), names_for(each.picture for each in force.models if each.picture)
    for line, entry in zip(data["models"], force.models, strict=True):
        if entry.picture:
            line["picture"] = names.get(entry.picture.jpeg, entry.picture.name)
    if names:
        data["pictures"] = [{"name": name, "jpeg": jpeg} for jpeg, name in names.items()]
    write_document(path, "force", data)
