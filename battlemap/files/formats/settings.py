"""What the window remembers from one run to the next."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field

from battlemap.files.errors import BadInput, Unopenable
from battlemap.files.folders import home
from battlemap.files.storage.documents import read_document
from battlemap.files.storage.locking import locked
from battlemap.files.storage.writing import make_folder, write_document
from battlemap.model.frozen import AnyCase, Frozen
from battlemap.model.game.clock import Level
from battlemap.model.lengths import Units

MOST_RECENT, MOST_FAVOURITES = 8, 12
COARSEST, FINEST = 2.0, 600.0
"""The pixels to a real inch that a screen or a projector may have."""
SET_ASIDE = "settings-unreadable.yaml"
Pace = Literal["slow", "steady", "fast", "instant"]
Theme = Literal["dark", "light"]


class Settings(Frozen):
    theme: Annotated[Theme, AnyCase] = "dark"
    """`dark` or `light`. The sides' colours stay apart under the three kinds of colour blindness."""
    scale: Annotated[int, Field(ge=50, le=400)] | None = None
    """The size of text and controls, from 50 to 400 per cent of what the system's display scaling gives.
    Without it they grow with the window."""
    window: tuple[int, int] | None = None
    """`[width, height]`, once it has been resized."""
    folds_panels: bool = False
    """Whether the panels beside a table are folded away."""
    pixels_per_inch: Annotated[float, Field(ge=COARSEST, le=FINEST)] | None = None
    """For true scale, from 2 to 600, as measured with a ruler."""
    units: Annotated[Units, AnyCase] = "in"
    paper: Annotated[Literal["a4", "a3", "letter"], AnyCase] = "a4"
    folder: str = ""
    """Where the last file was opened or saved."""
    recent: tuple[str, ...] = ()
    """The latest eight files."""
    pace: Pace = "steady"
    """How fast the moves and shots of a game are shown."""
    quick_rules: bool = True
    """What was chosen for the last new game, as are the next three."""
    opponent: Level | Literal["person"] = "normal"
    rulebook: str = ""
    """An id or a path."""
    chooses_casualties: bool = False
    """Whether people pick which of their models fall."""
    favourite_dice: Annotated[tuple[str, ...], Field(max_length=MOST_FAVOURITES)] = ()
    """The rolls that the dice tool offers first."""
    is_newcomer: bool = True
    """Whether the library still offers the guided first game."""
    keeps_to_collection: bool = False
    """Whether the editor and its events use only the terrain that is owned."""

    def with_recent(self, path: Path) -> Self:
        name = str(path.resolve()).encode(errors="replace").decode()
        return self.but(recent=(name, *(other for other in self.recent if other != name))[:MOST_RECENT])


def load_settings(tell: Callable[[str], object] = lambda why: None) -> Settings:
    """The defaults, if the file is missing or broken: no setting is worth refusing to start for."""
    path = home() / "settings.yaml"
    try:
        return read_document(path).to("settings", Settings)
    except Unopenable:
        return Settings()
    except BadInput as error:
        with suppress(OSError):  # The next change of a setting would write over it.
            path.replace(path.with_name(SET_ASIDE))
        tell(f"The usual settings are in use, and yours are set aside as {SET_ASIDE}.\n{error}")
        return Settings()


def save_settings(settings: Settings) -> None:
    with suppress(BadInput):
        make_folder(home())
        write_document(home() / "settings.yaml", "settings", settings.model_dump(mode="json"))


def change_settings(how: Callable[[Settings], Settings], tell: Callable[[str], object]) -> None:
    """As the file now has them, so that what another window has changed is kept."""
    with suppress(BadInput), locked(home() / "settings.yaml"):
        save_settings(how(load_settings(tell)))
