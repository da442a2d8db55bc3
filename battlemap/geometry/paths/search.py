"""The least cost from a start to every place in a network, and the best ways on from there to any point."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from battlemap.geometry.arrays import Floats
from battlemap.geometry.paths import tangents
from battlemap.geometry.paths.network import Network


class Stop(NamedTuple):
    """A pivot on a path, and the keys of the places where the path meets it and leaves it."""

    pivot: int
    meets: float
    leaves: float


class FinalLeg(NamedTuple):
    """A way to a point: along the network to `node`, round its pivot to `key`, then straight."""

    cost: float
    node: int
    key: float


class Search:
    """Each end of a link is a node, and neighbouring nodes on a pivot are joined by the arc between them."""

    def __init__(self, network: Network, starts: Mapping[int, float]) -> None:
        """`starts` gives the pivots where a path may begin, and what has been spent by then."""
        self.network, self.starts = network, starts
        links, pivots = network.links, network.pivots
        start_keys = np.array(list(starts), float) * tangents.KEY_SPAN
        self.keys, nodes = np.unique(np.concatenate([start_keys, links.keys.ravel()]), return_inverse=True)
        self.owners = tangents.owners(self.keys)
        self._per_radian = pivots["radius"] * np.array([p.rate for p in network.patches])[pivots["patch"]]
        link_ends = nodes[len(starts) :].reshape(2, -1)
        arcs = np.flatnonzero(network.is_uncut(self.keys[:-1], self.keys[1:]))
        arc_costs = np.diff(self.keys)[arcs] * self._per_radian[self.owners[arcs]]
        # One more node stands for the start, wherever that is.
        self._root = len(self.keys)
        graph = _graph(
            np.concatenate([np.full(len(starts), self._root), link_ends[0], arcs]),
            np.concatenate([nodes[: len(starts)], link_ends[1], arcs + 1]),
            np.concatenate([list(starts.values()), links.cost, arc_costs]),
            self._root + 1,
        )
        costs, previous = dijkstra(graph, directed=False, indices=[self._root], return_predecessors=True)
        self.costs: Floats = costs[0, :-1]
        self.previous = previous[0, :-1]

    def arrivals(self, point: complex, patch: int, margin: float) -> list[FinalLeg]:
        """The best way to a point that the patch holds, then any found that are within `margin` of it."""
        if not self.starts:
            return []
        network, pivots = self.network, self.network.pivots
        index, normals, lengths = tangents.touching(pivots, network.members(patch), point)
        keys = tangents.keys_of(pivots, index, normals)
        # The tangent leaves its arc between two nodes, and the path may come round from either.
        after = np.searchsorted(self.keys, keys)
        nodes = np.array([np.maximum(after - 1, 0), np.minimum(after, len(self.keys) - 1)])
        costs = self.costs[nodes] + np.abs(self.keys[nodes] - keys) * self._per_radian[index]
        costs[~network.is_uncut(self.keys[nodes], keys)] = math.inf
        totals = costs.min(axis=0) + network.patches[patch].rate * lengths
        order = np.argsort(totals)[: np.isfinite(totals).sum()]
        leaving = pivots["at"][index] + pivots["radius"][index] * normals
        found: list[FinalLeg] = []
        done = 0
        while done < len(order) and not (found and totals[order[done]] >= found[0].cost + margin):
            batch = order[done : 32 + 4 * done]
            clear = network.patches[patch].fences.clear(np.full(len(batch), point), leaving[batch])
            found += [
                FinalLeg(float(totals[i]), int(nodes[costs[:, i].argmin(), i]), float(keys[i]))
                for i in batch[clear].tolist()
            ]
            done += len(batch)
        return [arrival for arrival in found if arrival.cost <= found[0].cost + margin]

    def stops(self, arrival: FinalLeg) -> list[Stop]:
        """The pivots on the way, from the start."""
        return list(self._back_from(arrival))[::-1]

    def _back_from(self, arrival: FinalLeg) -> Iterator[Stop]:
        node, leaves = arrival.node, arrival.key
        while True:
            before = self.previous.item(node)
            if before == self._root or self.owners.item(before) != self.owners.item(node):
                yield Stop(self.owners.item(node), self.keys.item(node), leaves)
                if before == self._root:
                    return
                leaves = self.keys.item(before)
            node = before


def _graph(first: np.ndarray, second: np.ndarray, costs: Floats, size: int) -> csr_array:
    """Built by hand, because scipy would add up the costs of two edges between the same nodes."""
    order = np.argsort(first, kind="stable")
    bounds = np.concatenate([[0], np.bincount(first, minlength=size).cumsum()])
    return csr_array(
        (costs[order] + 1e-12, second[order].astype(np.int32), bounds.astype(np.int32)), shape=(size, size)
    )
