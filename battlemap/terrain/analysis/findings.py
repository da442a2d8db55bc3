"""What a table's figures mean for a game, in plain words. Lengths are worded in inches.

Twins favour nobody, and are reported together: two positions with the same view, or two objectives where each
side's walk to one is the other side's walk to the other.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations, product
from typing import Literal

import numpy as np
from scipy import ndimage

from battlemap.geometry.arrays import Flags
from battlemap.geometry.plane import Point, between, point_in
from battlemap.model.english import joined
from battlemap.model.lengths import spell_base, spell_length
from battlemap.model.unused_fields import unused_fields
from battlemap.terrain.analysis.fairness import FAIR, Headline
from battlemap.terrain.analysis.metrics import SideAnalysis, TableFigures
from battlemap.terrain.analysis.overlaps import buried_markers, clashes
from battlemap.terrain.analysis.viewpoints import SAME_VIEW

Severity = Literal["fault", "warning", "note"]
"""A fault spoils the game, a warning is worth a look, and a note only describes."""

_ORDER: tuple[Severity, ...] = ("fault", "warning", "note")
_CRAMPED, _BARE = 0.5, 0.02
"""A zone is cramped with less standing room than this share, and bare with less of that room hidden."""
_COMMANDING = 2.0
"""A position commands the table when it sees most of it, and this many times what the average place does."""
_HEAD_START = 4.0
_MORE_EXPOSED = 0.3
"""The difference between two sides' exposure that is worth a warning."""
_LIKE_WALK = 1.25
"""Walks to one goal are compared when the longer is no more than this many times the shorter."""
_SAME_WALK = 0.5
"""Inches: walks are measured on a grid, so twins may differ by this much."""
_LEAST_POCKET = 4.0
"""Square inches of standing room: less than this is a nook, not ground that anyone wants."""
_MOST_NAMED = 3
_OPENNESS = ((0.6, "very open"), (0.4, "open"), (0.2, "broken"), (0.0, "close"))


@dataclass(frozen=True)
class Finding:
    severity: Severity
    topic: str
    text: str
    layer: str = ""
    """The layer that shows it best."""
    places: tuple[Point, ...] = ()


def findings_of(analysis: TableFigures) -> tuple[Finding, ...]:
    subjects = (
        _overlaps,
        _markers,
        _fields,
        _goals,
        _zones,
        _balance,
        _twin_goals,
        _exposure,
        _shelter,
        _positions,
        _lanes,
        _pockets,
        _narrow_gaps,
        _character,
        _assumptions,
    )
    found = [finding for subject in subjects for finding in subject(analysis)]
    return tuple(sorted(found, key=lambda finding: _ORDER.index(finding.severity)))


def percent(share: float) -> str:
    """Never 0% for a little, nor 100% for nearly all."""
    whole = round(100 * share)
    return (
        "<1%" if whole == 0 < share - 1e-9 else ">99%" if whole == 100 and share < 1 - 1e-9 else f"{whole}%"
    )


def _overlaps(analysis: TableFigures) -> Iterator[Finding]:
    places: dict[str, list[Point]] = {}
    for text, place in clashes(analysis.field, analysis.deployment.terrain):
        places.setdefault(text, []).append(place)
    yield from (Finding("fault", "overlap", text, places=tuple(at)) for text, at in places.items())


def _markers(analysis: TableFigures) -> Iterator[Finding]:
    for text, place in buried_markers(analysis.field, analysis.deployment):
        yield Finding("fault", "marker", text, places=(place,))


def _fields(analysis: TableFigures) -> Iterator[Finding]:
    for text, pieces in unused_fields(analysis.field.pieces).items():
        yield Finding("warning", "field", text, places=tuple(point_in(piece.region) for piece in pieces))


def _goals(analysis: TableFigures) -> Iterator[Finding]:
    for side in analysis.sides:
        if side.room.any() and (lost := [each.goal for each in side.approaches if math.isinf(each.inches)]):
            names = _some([goal.in_prose for goal in lost])
            text = f"{side.name} has no way to {names} on a {spell_base(analysis.base)} base."
            yield Finding("fault", "objective", text, f"walk-{side.side}", tuple(goal.at for goal in lost))


def _zones(analysis: TableFigures) -> Iterator[Finding]:
    radius = min(analysis.base.length, analysis.base.width) / 2
    for side in analysis.sides:
        place = (point_in(side.start.region),)
        bare_room = analysis.cells.inside(side.start.region.buffer(-radius)).sum()
        if not side.room.any():
            text = f"{side.name} has nowhere in its zone to stand a {spell_base(analysis.base)} base."
            yield Finding("fault", "room", text, "hidden", place)
        elif not side.start.assumed and (share := side.room.sum() / bare_room) < _CRAMPED:
            text = f"{side.name}'s zone is cramped: terrain leaves {percent(share)} of its standing room."
            yield Finding("warning", "room", text, "hidden", place)


def _shelter(analysis: TableFigures) -> Iterator[Finding]:
    sides = [side for side in analysis.sides if side.room.any() and not side.start.assumed]
    if analysis.sides[1:] and (bare := [side for side in sides if side.figures.hidden < _BARE]):
        who = f"{joined([side.name for side in bare])} {'have' if bare[1:] else 'has'}"
        nowhere = "almost nowhere" if any(side.hidden.any() for side in bare) else "nowhere"
        text = f"{who} {nowhere} to deploy out of sight."
        yield Finding("warning", "shelter", text, "hidden", tuple(point_in(s.start.region) for s in bare))


def _balance(analysis: TableFigures) -> Iterator[Finding]:
    gaps = analysis.fairness.gaps
    wide = sorted((name for name in gaps if gaps[name] >= FAIR), key=lambda name: -gaps[name])
    if not wide and len(analysis.sides) > 1:
        verdict = "match in all but exposure" if any(_exposure(analysis)) else "are evenly matched"
        text = f"The sides {verdict}: every headline figure differs by less than {percent(FAIR)}."
        yield Finding("note", "balance", text)
    if not analysis.is_even and len({side.start.goals for side in analysis.sides}) > 1:
        wide = [name for name in wide if name != "walk"]  # They are going to different places.
    for name in wide:
        ranked = sorted(analysis.sides, key=lambda side: getattr(side.figures, name))
        if math.isfinite(getattr(ranked[-1].figures, name)):
            text, layer, places = _difference(analysis, name, ranked[-1], ranked[0])
            yield Finding("fault" if analysis.is_even else "note", name, text, layer, places)


def _difference(
    analysis: TableFigures, name: Headline, most: SideAnalysis, least: SideAnalysis
) -> tuple[str, str, tuple[Point, ...]]:
    spell = spell_length if name == "walk" else percent
    more, less = (spell(getattr(side.figures, name)) for side in (most, least))
    match name:
        case "coverage":
            half = "half" if len(analysis.sides) == 2 else "part of the table"
            return f"{most.name}'s {half} has more terrain: {more}, against {less} of {least.name}'s.", "", ()
        case "sees":
            text = f"{most.name}'s zone sees more of the table: {more}, against {less} from {least.name}'s."
            return text, f"sight-{most.side}", ()
        case "hidden":
            text = f"{most.name} can hide in more of its zone: {more}, against {less} of {least.name}'s."
            return text, "hidden", _patches(analysis, most.hidden, 0.0)[:1]
        case "walk":
            walk = "walk" if len(most.approaches) == len(least.approaches) == 1 else "average walk"
            text = f"{most.name} has farther to go: its {walk} is {more}, against {less} for {least.name}."
            return text, f"walk-{most.side}", ()


def _twin_goals(analysis: TableFigures) -> Iterator[Finding]:
    """Pairs of objectives, of which each of two sides has the same start on one."""
    if len(analysis.sides) != 2:
        return
    ours, theirs = ({way.goal: way.inches for way in side.approaches} for side in analysis.sides)
    uneven = [goal for goal in ours if goal in theirs and abs(ours[goal] - theirs[goal]) > _SAME_WALK]
    for one, other in combinations(uneven, 2):
        is_mirrored = all(abs(ours[a] - theirs[b]) <= _SAME_WALK for a, b in ((one, other), (other, one)))
        if is_mirrored and one in uneven and other in uneven:
            uneven = [goal for goal in uneven if goal not in (one, other)]
            near, far = map(spell_length, sorted((ours[one], ours[other])))
            text = f"{one.name} and {other.name} are twins: each side walks {near} to one"
            text += f", and {far} to the other."
            yield Finding("note", "twins", text, places=(one.at, other.at))


def _exposure(analysis: TableFigures) -> Iterator[Finding]:
    """Only of goals that two sides race for, and not if the others of those make up for it."""
    for side, rival in permutations(analysis.sides, 2):
        races = [
            (way, other)
            for way, other in product(side.approaches, rival.approaches)
            if way.goal == other.goal
            and max(way.inches, other.inches) < _LIKE_WALK * min(way.inches, other.inches)
        ]
        excess = [way.exposure - other.exposure for way, other in races]
        if races and min(max(excess), sum(excess)) >= _MORE_EXPOSED:
            way, other = races[excess.index(max(excess))]
            text = f"{side.name}'s way to {way.goal.in_prose} is more exposed: {percent(way.exposure)}"
            text += f", against {percent(other.exposure)} for {rival.name}."
            severity: Severity = "warning" if analysis.is_even else "note"
            yield Finding(severity, "exposure", text, f"walk-{side.side}", (way.goal.at,))


def _positions(analysis: TableFigures) -> Iterator[Finding]:
    if not analysis.positions:
        return
    best = analysis.positions[0]
    where = f"{best.on}, {spell_length(best.level)} up," if best.on else "One place on the ground"
    text = f"{where} sees {percent(best.sees)} of the table"
    commands = best.sees > max(0.5, _COMMANDING * analysis.mean_openness)
    text += ", and commands it." if commands else ", which is the widest view."
    equals = [place for place in analysis.positions if place.sees >= best.sees - SAME_VIEW]
    walks = {side.side: min(place.walks[side.side] for place in equals) for side in analysis.sides}
    first, *others = sorted(analysis.sides, key=lambda side: best.walks[side.side])
    walk, places = best.walks[first.side], [best.at]
    is_owned = bool(others) and best.walks[others[0].side] > walk + _HEAD_START
    if is_owned and any(walks[side.side] <= walk + _HEAD_START for side in others):
        each = [f"{spell_length(walks[side.side], places=0)} for {side.name}" for side in analysis.sides]
        text += f" It has a twin that sees as much, and the walk to the nearer is {joined(each)}."
        places = [place.at for place in equals]
    elif is_owned and walk <= best.level + 1:
        text += f" {first.name} starts at its foot." if best.on else f" {first.name} starts there."
    elif is_owned:
        rival = best.walks[others[0].side]
        text += f" {first.name} gets there first: {spell_length(walk, places=0)}"
        text += f" against {spell_length(rival, places=0)}." if math.isfinite(rival) else ", and alone."
    yield Finding("warning" if commands else "note", "position", text, "positions", tuple(places))


def _lanes(analysis: TableFigures) -> Iterator[Finding]:
    if not analysis.lanes:
        return
    longest = analysis.lanes[0]
    text = f"The longest fire lane is {spell_length(longest.length)}"
    direct = next((lane for lane in analysis.lanes if lane.joins), None)
    if direct is longest:
        text += ", and runs from zone to zone."
    elif direct:
        text += f". One of {spell_length(direct.length)} runs from zone to zone."
    else:
        text += ". None runs from zone to zone." if not any(s.start.assumed for s in analysis.sides) else "."
    yield Finding("note", "lane", text, "lanes", (between(longest.start, longest.end, 0.35),))


def _pockets(analysis: TableFigures) -> Iterator[Finding]:
    places = _patches(analysis, analysis.cut_off, _LEAST_POCKET)
    if places and all(side.room.any() for side in analysis.sides):
        what = "One patch of ground is" if len(places) == 1 else f"{len(places)} patches of ground are"
        text = f"{what} walled off: a {spell_base(analysis.base)} base fits there, but has no way in."
        yield Finding("warning", "pocket", text, "gaps", places)


def _narrow_gaps(analysis: TableFigures) -> Iterator[Finding]:
    if not analysis.narrow_gaps:
        return
    widest, count, base = analysis.narrow_gaps[0], len(analysis.narrow_gaps), spell_base(analysis.base)
    where = f"{'between' if widest.between[1:] else 'in'} {joined(widest.between)}"
    width = spell_length(widest.width, places=2)
    if count == 1:
        text = f"A gap of {width} {where} is too narrow for a {base} base."
    else:
        text = f"{count} gaps are too narrow for a {base} base. The widest is {width}, {where}."
    yield Finding("note", "gap", text, "gaps", tuple(gap.at for gap in analysis.narrow_gaps))


def _character(analysis: TableFigures) -> Iterator[Finding]:
    coverage, openness = analysis.coverage, analysis.mean_openness
    if not coverage.blocking:
        text = f"Nothing is tall enough to hide a model. Terrain covers {percent(coverage.all)} of the table."
        yield Finding("warning", "openness", text, "openness")
        return
    mood = next(word for least, word in _OPENNESS if openness >= least)
    text = (
        f"The ground is {mood}: a model sees {percent(openness)} of it, on average. "
        f"Terrain covers {percent(coverage.all)} of the table, and {percent(coverage.blocking)} blocks sight."
    )
    yield Finding("note", "openness", text, "openness")


def _assumptions(analysis: TableFigures) -> Iterator[Finding]:
    if not analysis.has_scenario:
        west, south, east, north = analysis.sides[0].start.region.bounds
        edges = "south and north" if east - west > north - south else "west and east"
        deep = spell_length(min(east - west, north - south))
        yield Finding("note", "assumed", f"With no scenario, the zones are taken as {deep} strips, {edges}.")
    elif not analysis.is_even and not analysis.fairness.is_fair:
        yield Finding("note", "assumed", "The scenario treats its sides differently, so they need not match.")
    for assumed in dict.fromkeys(side.start.assumed for side in analysis.sides if side.start.assumed):
        names = [side.name for side in analysis.sides if side.start.assumed == assumed]
        who = f"{joined(names)} {'each have' if names[1:] else 'has'}"
        yield Finding("note", "assumed", f"{who} no zone, so {assumed} stands for one.")


def _patches(analysis: TableFigures, cells: Flags, least: float) -> tuple[Point, ...]:
    """A place in each separate patch of at least that area, largest first."""
    labels, _ = ndimage.label(cells)
    areas = np.bincount(labels.ravel())[1:] * analysis.cells.area
    depth = ndimage.distance_transform_edt(np.pad(cells, 1))[1:-1, 1:-1]
    largest = [index + 1 for index in np.argsort(-areas)[:20] if areas[index] >= least]
    return tuple(analysis.cells.centre(int(np.argmax(depth * (labels == label)))) for label in largest)


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return joined([*names[:_MOST_NAMED], f"{rest} more"] if rest > 1 else names, "or")
