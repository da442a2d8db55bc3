"""Force files, and the sample forces."""

from functools import cache
from pathlib import Path

from battlemap.files.folders import ASSETS, yaml_files
from battlemap.files.storage.documents import Document, read_document
from battlemap.files.storage.writing import write_document
from battlemap.model.force import Force


def force_from(document: Document) -> Force:
    force = document.to("force", Force)
    return force if force.name else force.but(name=document.path.stem[:100])


def load_force(path: Path | str) -> Force:
    return force_from(read_document(Path(path)))


@cache
def _samples() -> tuple[Force, ...]:
    return tuple(load_force(path) for path in yaml_files(ASSETS / "forces"))


def sample_forces(system: str | None = None) -> list[Force]:
    """Those that suit the game, if any do; otherwise all of them, skirmish forces first."""
    suited = [force for force in _samples() if force.system == system]
    return suited or sorted(_samples(), key=lambda force: force.system != "urban-war")


def save_force(force: Force, path: Path | str) -> None:
    write_document(path, "force", force.model_dump(mode="json", exclude_defaults=True))
