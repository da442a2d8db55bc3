"""What to print, and the pages that it makes: the one way in, for the command line and the window alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from battlemap.draw.page import Paper
from battlemap.draw.picture import Picture
from battlemap.draw.sheets.leaves import Leaf, numbered
from battlemap.draw.sheets.placement import placement_sheet
from battlemap.draw.sheets.setting import Setting
from battlemap.files.errors import BadInput
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units
from battlemap.model.scenario import Scenario

What = Literal["sheets", "tiles", "cut-outs"]

MOST_PAGES = 500


@dataclass(frozen=True)
class PrintJob:
    layouts: Sequence[Layout]
    scenario: Scenario | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    paper: Paper = "a4"
    units: Units = "in"
    what: What = "sheets"
    zones: bool = True
    """Whether zones and objectives are drawn. A scenario's own terrain always is."""
    back_page: bool = False
    """For sheets: a briefing and score card behind each, with every table starting on a fresh leaf."""
    packing_list: bool = False
    """For sheets: a list of all their pieces, in front."""
    own_scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    """With no `scenario`, each table takes the one here that its layout names."""


def pages_of(job: PrintJob, progress: Callable[[float], None] | None = None) -> list[Picture]:
    """`progress` is told the share done, and may raise to cancel. What cannot be printed is `BadInput`."""
    settings = [_setting(job, layout) for layout in job.layouts]
    leaves: list[Leaf] = []
    for done, setting in enumerate(settings, 1):
        leaves += placement_sheet(setting, job.paper)
        if progress:
            progress(done / len(settings))
    return numbered(leaves)


def _setting(job: PrintJob, layout: Layout) -> Setting:
    scenario = job.scenario or job.own_scenarios.get(layout.scenario or "")
    if scenario and scenario.hexes:
        raise BadInput(f"{scenario.name} is played on its own map of hexes, so no layout goes with it")
    try:
        options = scenario.choices(job.options) if scenario else {}
    except ValueError as error:
        raise BadInput(str(error)) from None
    return Setting(layout, scenario, options, job.units, job.zones)
