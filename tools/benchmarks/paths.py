"""Shortest paths against extremitypathfinder, and the movement that a drag asks for."""

import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import stops
from battlemap.geometry.paths.ground import Ground
from battlemap.geometry.paths.moves import NEAR
from battlemap.geometry.plane import polar, polygons_of, rings_of
from battlemap.geometry.terrain_parts import Part
from tools.benchmarks.peers import PeerFailed, PeerTooSlow, environment, run_peer
from tools.benchmarks.report import Row, milliseconds, print_table
from tools.benchmarks.tables import SIZES, figures, table

PEER = "extremitypathfinder==2.7.2"
COMPILED_PEER = "extremitypathfinder[numba]==2.7.2"
"""With its optional compiler. The targets are set against the plain install."""
PEER_SECONDS = 90
PEER_SCRIPT = """
import json, statistics, sys, time
from extremitypathfinder import PolygonEnvironment

given = json.load(sys.stdin)
warm_up = PolygonEnvironment()  # Its compiling is not timed.
warm_up.store([(0, 0), (9, 0), (9, 9), (0, 9)], [[(3, 3), (3, 6), (6, 6), (6, 3)]])
warm_up.find_shortest_path((1, 4), (8, 5))
start = time.process_time()
table = PolygonEnvironment()
table.store(given["outline"], given["holes"])
build, times, lengths = time.process_time() - start, [], []
for first, second in given["trips"]:
    start = time.process_time()
    lengths.append(table.find_shortest_path(tuple(first), tuple(second))[1])
    times.append(time.process_time() - start)
print(json.dumps({"build": 1000 * build, "query": 1000 * statistics.median(times), "lengths": lengths}))
"""
TRIPS = 20
TARGETS = {"build": 50, "query": 10}


def run() -> None:
    print_table(row for edges in SIZES for rows in (_against_peer, _dragging) for row in rows(edges))


def _each(jobs: Iterable[Callable[[], object]]) -> float:
    return statistics.median(milliseconds(job, 1) for job in jobs)


def _open_ground(parts: Sequence[Part], width: float, depth: float, mover: Figure) -> shapely.Polygon:
    """The peer moves a point, so it gets the terrain grown by the base. Square corners give it the fewest."""
    solids = shapely.union_all([part.outline for part in parts if stops(part, 0, mover.height)])
    room = shapely.box(0, 0, width, depth).buffer(-mover.radius)
    free = room.difference(solids.buffer(mover.radius, join_style="mitre"))
    return shapely.orient_polygons(max(polygons_of(free), key=lambda polygon: polygon.area))


def _against_peer(edges: int) -> Iterator[Row]:
    """The problem that both can solve: round everything, with no climbing and no difficult ground."""
    parts, width, depth = table(edges)
    models = figures(parts, (0, 0, width, depth), 2 * TRIPS)
    free = _open_ground(parts, width, depth, models[0])
    trips = list(pairwise(model for model in models if free.contains(model.core)))[:TRIPS]
    flat = {"climb": False, "difficult": False}
    ground = Ground(parts, width, depth)
    _ = ground.floors(models[0], **flat).network
    routes = [partial(ground.route, start, end.at, **flat) for start, end in trips]
    ours = {
        "build": milliseconds(lambda: Ground(parts, width, depth).floors(models[0], **flat).network),
        "query": _each(routes),
    }
    outline, *holes = rings_of(free)
    given = {"outline": outline, "holes": holes, "trips": [(start.at, end.at) for start, end in trips]}
    for package, label in ((PEER, f"{edges} edges"), (COMPILED_PEER, f"{edges} edges, peer with numba")):
        targets = TARGETS if package == PEER else dict.fromkeys(TARGETS, 0)
        try:
            environment([package])
            peer = run_peer([package], PEER_SCRIPT, given, PEER_SECONDS)
        except PeerFailed as error:
            for job, times in targets.items():
                # The time limit shows only that the peer's build is slow: its queries were never reached.
                beaten = isinstance(error, PeerTooSlow) and job == "build"
                met = True if beaten and 0 < times * ours[job] <= 1000 * PEER_SECONDS else None
                yield Row(f"path: {job}, {label}", f"{ours[job]:.2f} ms; peer: {error}", _times(times), met)
            return
        for job, times in targets.items():
            measured = f"{ours[job]:.2f} ms against {peer[job]:.1f}: {peer[job] / ours[job]:.1f} times"
            met = peer[job] >= times * ours[job] if times else None
            yield Row(f"path: {job}, {label}", measured, _times(times), met)
    lengths = zip(routes, peer["lengths"], strict=True)
    shares = [route().length / length for route, length in lengths if length]
    yield Row(f"path: length, {edges} edges", f"{min(shares):.1%} to {max(shares):.1%} of the peer's")


def _times(target: int) -> str:
    return f"{target} times" if target else ""


def _dragging(edges: int) -> Iterator[Row]:
    """With what the peer cannot do: climbing, difficult ground, and 30 enemies on one table's worth."""
    parts, width, depth = table(edges)
    models = figures(parts, (0, 0, 72, 48), 40)
    movers, enemies = models[:10], models[10:]
    first = milliseconds(lambda: Ground(parts, width, depth).moves_from(movers[0], enemies).search(NEAR), 3)
    ground = Ground(parts, width, depth)
    ground.moves_from(movers[0]).search(NEAR)

    def pick_up(mover: Figure) -> None:
        ground.moves_from(mover, enemies).search(NEAR)

    drags = [ground.moves_from(mover, enemies) for mover in movers]
    pointers = [
        partial(drag.route_to, point)
        for drag, mover in zip(drags, movers, strict=True)
        for angle in range(0, 360, 30)
        if drag.route_to(point := polar(mover.at, angle, 6))
    ]
    for job, time in {
        "the first with a size of base": first,
        "picking up": _each(partial(pick_up, mover) for mover in movers),
        'the route to a pointer 6" away': _each(pointers),
        'reach of 6"': _each(partial(drag.reach, 6) for drag in drags),
        'reach of 12"': _each(partial(drag.reach, 12) for drag in drags),
    }.items():
        yield Row(f"drag: {job}, {edges} edges", f"{time:.1f} ms")
