"""An analysis as JSON, and as the rows of figures that the terminal and the printed report share."""

import math
from typing import Any

from battlemap.geometry.plane import Point
from battlemap.model.lengths import Units, spell_base, spell_length
from battlemap.terrain.analysis.analyse import Analysis
from battlemap.terrain.analysis.fairness import Headline
from battlemap.terrain.analysis.findings import percent
from battlemap.terrain.analysis.metrics import Approach, SideAnalysis

HEADLINES: dict[Headline, str] = {
    "coverage": "Terrain in its half",
    "sees": "Table seen from its zone",
    "hidden": "Hidden room in its zone",
    "walk": "Walk, on average",
}


def figure_rows(analysis: Analysis, units: Units = "in") -> list[list[str]]:
    """A heading row, then each headline figure with its gap, in the order of `HEADLINES`, then the rest."""
    sides, gaps = analysis.sides, analysis.fairness.gaps
    rows = [["Figure", *(side.name for side in sides), "Gap"]]
    for name, title in HEADLINES.items():
        values = [getattr(side.figures, name) for side in sides]
        spelt = [spell_walk(value, units) if name == "walk" else percent(value) for value in values]
        # Rounded down, so that a gap of 9.6% does not read as having reached the limit of 10%.
        gap = f"{math.floor(100 * gaps[name] + 1e-9)}%"
        rows.append([title if len(sides) == 2 else title.replace("half", "part"), *spelt, gap])
    return [*rows, ["Table seen by one model", *(percent(side.view) for side in sides), ""]]


def walk_rows(analysis: Analysis, units: Units = "in") -> list[list[str]]:
    """A heading row, then each side's walk to each goal and its exposure on the way."""
    goals = dict.fromkeys(approach.goal for side in analysis.sides for approach in side.approaches)
    walks = [
        {each.goal: _walk_and_exposure(each, units) for each in side.approaches} for side in analysis.sides
    ]
    heading = ["Walk · exposure", *(side.name for side in analysis.sides)]
    return [heading, *([goal.name, *(own.get(goal, "") for own in walks)] for goal in goals)]


def coverage_rows(analysis: Analysis) -> list[list[str]]:
    """The quarters as they lie on the table, with the halves at the end of each row and column."""
    coverage = analysis.coverage
    rows = []
    for up in ("north", "south"):
        shares = coverage.quarters[f"{up}-west"], coverage.quarters[f"{up}-east"], coverage.halves[up]
        rows.append([up.capitalize(), *map(percent, shares)])
    totals = (coverage.halves["west"], coverage.halves["east"], coverage.all)
    return [["Terrain", "West", "East", "All"], *rows, ["All", *map(percent, totals)]]


def spell_walk(inches: float, units: Units = "in") -> str:
    return spell_length(inches, units) if math.isfinite(inches) else "no way"


def _walk_and_exposure(approach: Approach, units: Units) -> str:
    walk = spell_walk(approach.inches, units)
    return f"{walk} · {percent(approach.exposure)}" if approach.points else walk


def analysis_json(analysis: Analysis) -> dict[str, Any]:
    """Lengths are inches, null where there is no way; shares run from 0 to 1."""
    coverage = analysis.coverage
    return {
        "table": {"width": analysis.table.width, "depth": analysis.table.depth},
        "options": dict(analysis.deployment.options),
        "base": spell_base(analysis.base),
        "cell": round(max(analysis.cells.cell), 4),
        "even": analysis.is_even,
        "fair": analysis.fairness.is_fair,
        "gaps": {name: _share(gap) for name, gap in analysis.fairness.gaps.items()},
        "coverage": {
            "all": _share(coverage.all),
            "blocking": _share(coverage.blocking),
            "halves": {name: _share(share) for name, share in coverage.halves.items()},
            "quarters": {name: _share(share) for name, share in coverage.quarters.items()},
        },
        "openness": _share(analysis.mean_openness),
        "sides": {side.side: _side_json(side) for side in analysis.sides},
        "lanes": [
            {
                "from": _at(lane.start),
                "to": _at(lane.end),
                "length": _inches(lane.length),
                "joins": list(lane.joins),
            }
            for lane in analysis.lanes
        ],
        "positions": [
            {
                "at": _at(position.at),
                "level": position.level,
                "on": position.on or None,
                "sees": _share(position.sees),
                "sees_zones": {side: _share(share) for side, share in position.sees_zones.items()},
                "walks": {side: _inches(walk) for side, walk in position.walks.items()},
            }
            for position in analysis.positions
        ],
        "narrow_gaps": [
            {"at": _at(gap.at), "width": _inches(gap.width), "between": list(gap.between)}
            for gap in analysis.narrow_gaps
        ],
        "findings": [
            {
                "severity": each.severity,
                "topic": each.topic,
                "text": each.text,
                "places": list(map(_at, each.places)),
            }
            for each in analysis.findings
        ],
    }


def _side_json(side: SideAnalysis) -> dict[str, Any]:
    return {
        "name": side.name,
        "coverage": _share(side.figures.coverage),
        "sees": _share(side.figures.sees),
        "hidden": _share(side.figures.hidden),
        "walk": _inches(side.figures.walk),
        "view": _share(side.view),
        "goals": [
            {
                "name": approach.goal.name,
                "at": _at(approach.goal.at),
                "walk": _inches(approach.inches),
                "exposure": _share(approach.exposure) if approach.points else None,
                "in_sight": _share(approach.in_sight) if approach.points else None,
                "route": list(map(_at, approach.points)),
            }
            for approach in side.approaches
        ],
    }


def _share(share: float) -> float:
    return round(share, 4)


def _inches(inches: float) -> float | None:
    return round(inches, 2) if math.isfinite(inches) else None


def _at(point: Point) -> list[float]:
    # Adding zero turns -0.0 into 0.0.
    return [round(value, 2) + 0.0 for value in point]
