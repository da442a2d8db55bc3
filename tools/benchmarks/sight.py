"""The view from a point and exact sight, against other ways of doing them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Flags, as_coordinates, cross
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, polygons_of, rings_of
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part
from tools.benchmarks.peers import PeerFailed, run_peer
from tools.benchmarks.report import Row, milliseconds, print_table
from tools.benchmarks.tables import SIZES, figures, middle_of, table

HEIGHT = 1.25
VISILIBITY = """
import json, sys, time
import visilibity as vis

given = json.load(sys.stdin)
world = vis.Environment([vis.Polygon([vis.Point(*point) for point in ring]) for ring in given["rings"]])
eyes = [vis.Point(*point) for point in given["eyes"]]
times = []
while len(times) < 3 or sum(times) < 1:
    start = time.process_time()
    views = [vis.Visibility_Polygon(eye, world, 1e-7) for eye in eyes]
    times.append(time.process_time() - start)
print(json.dumps({"ms": 1000 * min(times) / len(eyes), "areas": [v.area() for v in views]}))
"""


@dataclass
class Setting:
    """One table, as it is and with its woods made solid, since the other methods know only walls."""

    edges: int
    parts: list[Part]
    real: Sightlines
    walled: Sightlines
    board: shapely.Polygon
    solid: BaseGeometry
    models: list[Figure]

    @classmethod
    def of(cls, edges: int) -> "Setting":
        parts, width, depth = table(edges)
        walls = [replace(p, form="solid", sight="blocks") for p in parts if p.bottom <= HEIGHT < p.top]
        # The peers get the joined outline ready made, with no needless corners.
        solid = shapely.union_all([part.outline.buffer(1e-6, join_style="mitre") for part in walls])
        solid = shapely.MultiPolygon(polygons_of(solid.simplify(1e-4)))
        shapely.prepare(solid)
        sights = Sightlines(parts, width, depth), Sightlines(walls, width, depth)
        board = shapely.box(0, 0, width, depth)
        return cls(edges, parts, *sights, board, solid, figures(walls, board.bounds, 60))


def run() -> None:
    print_table(_rows())


def _rows() -> Iterator[Row]:
    settings = [Setting.of(edges) for edges in SIZES]
    views, sights = [], []
    for setting in settings:
        eyes = [model.at for model in setting.models[:20]]
        views.append(_best(setting.walled.view_from_point, eyes))
        yield _against_visilibity(setting, eyes, views[-1])
        yield _against_shadows(setting, eyes, views[-1])
    for setting in settings:
        sides = setting.models[:20], setting.models[20:40]
        sights.append(milliseconds(partial(setting.walled.in_sight, *sides)))
        yield _against_sampling(setting, *sides, sights[-1])
    shading = [_each(setting.real.viewshed, setting.models[:20]) for setting in settings]
    for job, (small, large) in {
        "view from a point": views,
        "exact sight": sights,
        "viewshed": shading,
    }.items():
        measured = f"{small:.2f} ms, then {large:.2f} ms: {large / small:.1f} times"
        yield Row(f"ten times the edges: {job}", measured, "at most 15 times", large <= 15 * small)
    yield from _in_the_window(settings[0])


def _against_visilibity(setting: Setting, eyes: Sequence[Point], ours: float) -> Row:
    job, target = f"view from a point, {setting.edges:,} edges", "10 times `visilibity`"
    ground = max(polygons_of(setting.board - setting.solid), key=lambda polygon: polygon.area)
    given = {"rings": rings_of(shapely.orient_polygons(ground)), "eyes": eyes}
    try:
        answer = run_peer(["visilibity"], VISILIBITY, given, 120, build_tools=["swig"])
    except PeerFailed as error:
        return Row(job, f"{ours:.2f} ms; {error}", target)
    return _faster(job, setting, eyes, ours, answer["ms"], answer["areas"], target, 10)


def _against_shadows(setting: Setting, eyes: Sequence[Point], ours: float) -> Row:
    view = partial(_view_by_shadows, setting.board, Edges.of([setting.solid]))
    job, target = f"view from a point, {setting.edges:,} edges", "30 times a union of shapely shadows"
    return _faster(job, setting, eyes, ours, _best(view, eyes), [view(at).area for at in eyes], target, 30)


def _faster(
    job: str,
    setting: Setting,
    eyes: Sequence[Point],
    ours: float,
    theirs: float,
    areas: Sequence[float],
    target: str,
    times: float,
) -> Row:
    own = [setting.walled.view_from_point(at).region.area for at in eyes]
    same = np.isclose(own, areas, rtol=0.001).sum()
    measured = (
        f"{ours:.2f} ms against {theirs:.2f} ms: {theirs / ours:.0f} times; {same} of {len(eyes)} areas agree"
    )
    return Row(job, measured, target, theirs >= times * ours)


def _view_by_shadows(board: shapely.Polygon, edges: Edges, at: Point) -> BaseGeometry:
    """The table less one shadow for each edge that faces the eye."""
    eye = complex(*at)
    start, end, _ = edges.only(cross(edges.start - eye, edges.end - eye) < 0)
    first, last = (start - eye) / np.abs(start - eye), (end - eye) / np.abs(end - eye)
    middle = (first + last) / np.abs(first + last)
    far = [eye + board.length * direction for direction in (last, middle, first)]
    corners = as_coordinates(np.column_stack([start, end, *far])).reshape(-1, 5, 2)
    return board - shapely.union_all(shapely.polygons(corners))


def _against_sampling(setting: Setting, viewers: list[Figure], targets: list[Figure], ours: float) -> Row:
    sample = partial(_sight_by_sampling, setting.solid, viewers, targets)
    theirs = milliseconds(sample, 3)
    exact, sampled = setting.walled.in_sight(viewers, targets), sample()
    measured = (
        f"{ours:.1f} ms against {theirs:.0f} ms; {exact.sum()} pairs in sight, of which sampling misses "
        f"{(exact & ~sampled).sum()}, and finds {(sampled & ~exact).sum()} more"
    )
    job = f"exact sight, 20 x 20 models, {setting.edges:,} edges"
    return Row(job, measured, "no slower than 16 points a base", ours <= theirs)


def _sight_by_sampling(solid: BaseGeometry, viewers: list[Figure], targets: list[Figure]) -> Flags:
    ring = np.exp(2j * np.pi * np.arange(16) / 16)
    starts, ends = (np.array([complex(*f.at) + f.radius * ring for f in side]) for side in (viewers, targets))
    pairs = np.stack(np.broadcast_arrays(starts[:, None, :, None], ends[None, :, None, :]), axis=-1)
    lines = shapely.linestrings(as_coordinates(pairs).reshape(-1, 2, 2))
    return np.asarray(~shapely.intersects(solid, lines).reshape(len(viewers), len(targets), -1).all(axis=2))


def _in_the_window(setting: Setting) -> Iterator[Row]:
    """With woods, low walls and roofs as they really are."""
    sight, (width, depth) = setting.real, setting.board.bounds[2:]
    viewers, enemies = setting.models[:20], setting.models[30:]
    on_roofs = [
        replace(viewers[0], at=middle_of(part), level=part.top) for part in setting.parts if part.standable
    ]
    zone = shapely.box(0, 0, width, 12)
    for job, time in {
        "getting a table ready": milliseconds(
            lambda: Sightlines(setting.parts, width, depth).viewshed(viewers[:1])
        ),
        "one verdict": _each(partial(sight.verdict, enemies[0]), viewers),
        "one model against 30": _each(lambda viewer: sight.in_sight([viewer], enemies), viewers),
        "view from a point, with woods": _each(sight.view_from_point, [viewer.at for viewer in viewers]),
        "viewshed from the ground": _each(lambda viewer: sight.viewshed([viewer]), viewers),
        "viewshed from a roof": _each(lambda viewer: sight.viewshed([viewer]), on_roofs),
        "viewshed from a deployment zone": milliseconds(lambda: sight.viewshed_from_region(zone)),
    }.items():
        yield Row(f"{job}, {setting.edges:,} edges", f"{time:.2f} ms")


def _each(job: Callable[..., object], cases: Sequence[object], repeats: int = 9) -> float:
    """The mean time for one case."""
    return milliseconds(lambda: [job(case) for case in cases], repeats) / len(cases)


def _best(job: Callable[..., object], cases: Sequence[object]) -> float:
    """The same from the best of at least three passes and a second's work, as `visilibity` is timed.

    One pass is so short that a busy moment on the machine would otherwise decide the comparison.
    """
    times: list[float] = []
    while len(times) < 3 or sum(times) * len(cases) < 1000:
        times.append(_each(job, cases, 1))
    return min(times)
