"""What a ship, a land engine or a flyer has that a trooper does not."""

from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Frozen

Rating = Annotated[int, Field(ge=0, le=99)]


class Ship(Frozen):
    """Its hull points are the profile's `wounds`."""

    dr: Rating = 4
    """The hits that cost it one hull point."""
    cr: Rating = 6
    """The hits that cost it two."""
    ap: Rating = 2
    """Assault points: its marines."""
    aa: Rating = 2
    """The dice that it fires at boarders."""
