"""The numbers of the hex quick rules. A scenario changes them with the special rule `hex-chart`."""

from typing import Annotated, Literal

from pydantic import Field

from battlemap.model.frozen import AnyCase, Several
from battlemap.model.game.state import State
from battlemap.model.hexmap import Ground
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.rule import Rule

Cost = Annotated[float, Field(gt=0, le=99)]
Face = Annotated[int, Field(ge=2, le=6)]
"""The least that a d6 must show."""
Reach = Annotated[int, Field(ge=1, le=50)]
Grounds = Several[Annotated[Ground, AnyCase]]


HEX_MAP = "a map of hexes"


class HexRule(Rule):
    """A special rule that is of use only on hexes."""

    relies_on = (HEX_MAP,)


class Chart(HexRule):
    road: Cost = 0.5
    clear: Cost = 1
    rough: Cost = 2
    woods: Cost = 2
    building: Cost = 1
    lava: Cost | Literal["no entry"] = "no entry"
    blocks_sight: Grounds = ("woods", "building")
    gives_cover: Grounds = ("rough", "woods", "building")
    hit: Face = 5
    hit_in_cover: Face = 6
    recon: Face = 4
    request: Face = 3
    recover: Face = 3
    assist_range: Reach = 1
    resupply_range: Reach = 3


HOUSE_CHART = Chart()


def chart_in(state: State) -> Chart:
    return rules_in(state).first(Chart) or HOUSE_CHART
