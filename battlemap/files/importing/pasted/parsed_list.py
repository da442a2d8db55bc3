"""A pasted list as any of its readers understands it."""

from dataclasses import dataclass, field
from typing import Any

from battlemap.files.importing.datasheets import Datasheet
from battlemap.files.importing.pasted.unit_models import Models
from battlemap.model.forces.force import Weapon


@dataclass
class ReadUnit:
    name: str
    points: float
    groups: list[Models]
    stats: dict[str, Any] = field(default_factory=dict)
    """Fields of an entry, where the list prints them."""
    weapons: dict[str, Weapon] = field(default_factory=dict)
    """Those of its gear whose stats the list prints."""
    is_leader: bool = False
    sheet: Datasheet | None = None


@dataclass
class ReadList:
    name: str = ""
    total: float | None = None
    """As it states."""
    units: list[ReadUnit] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def points(self) -> float:
        return sum(unit.points for unit in self.units)

    @property
    def adds_up(self) -> bool:
        return self.total is not None and abs(self.total - self.points) < 0.005
