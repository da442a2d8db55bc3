"""Fills the blocks between the streets: large things first, facing the road, and then the clutter."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np

from battlemap.geometry.arrays import Floats
from battlemap.geometry.plane import Point, bearing, between
from battlemap.terrain.generation.drafting.piece_supply import NoneLeft, PiecePicker
from battlemap.terrain.generation.drafting.posed_pieces import Cluster, PlacedPiece, PosedPiece, pose_of
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable, SearchWindow, at_origin, moved
from battlemap.terrain.generation.filling.clusters import KINDS, Menu, Menus, oddment, trimmed
from battlemap.terrain.transform import Transform, box_round, grown

EVENNESS = (5, 8)
"""How strongly new terrain is drawn to the half of the table that has less: in town, and in the country."""
DISTRICT = 22
"""Roughly how far across one theme holds sway."""
PATIENCE = 14
"""How many clusters in a row may fail to fit before the table counts as full."""
FEW_PIECES, MOST_PIECES = 24, 900
ROOM_FOR_A_PIECE = 38
"""Square inches. At more pieces than that allows, a table is a chore to set up."""


class Builder:
    """`tick` is called at each small step of the work."""

    def __init__(self, draft: DraftTable, menus: Menus, random: Random, tick: Callable[[], None]) -> None:
        self.draft, self.menus, self.random, self.tick = draft, menus, random, tick
        self._noise = np.random.default_rng(int(random.random() * 2**32))
        self.copies = 2 if draft.twin else 1
        width, depth = draft.table.size
        across, up = (max(1, round(side / DISTRICT)) for side in (width, depth))
        middles = [
            (
                (column + random.uniform(0.3, 0.7)) * width / across,
                (row + random.uniform(0.3, 0.7)) * depth / up,
            )
            for column in range(across)
            for row in range(up)
        ]
        random.shuffle(middles)
        themes = draft.spec.themes
        self.is_thin = False
        """Whether the stock is too little to fill the table, so that the rim must go without."""
        self._districts = {at: themes[index % len(themes)] for index, at in enumerate(middles)}

    @property
    def covered(self) -> float:
        return sum(placed.pose.area for placed in self.draft.standing)

    @property
    def is_crowded(self) -> bool:
        width, depth = self.draft.table.size
        most = max(FEW_PIECES + len(self.draft.paving), width * depth / ROOM_FOR_A_PIECE)
        return len(self.draft.added) >= min(MOST_PIECES, most)

    def picker(self, near: Point, suits: Callable[[PosedPiece], bool] = lambda _: True) -> PiecePicker:
        """Mostly the district's own theme, so that neighbours belong together."""
        theme = self._districts[min(self._districts, key=lambda at: math.dist(at, near))]
        if self.random.random() < 0.2:
            theme = self.random.choice(self.draft.spec.themes)
        return PiecePicker(self.draft.stock, self.random, (theme,), suits, self.copies)

    def any_picker(self, *more_themes: str) -> PiecePicker:
        return PiecePicker(
            self.draft.stock, self.random, (*self.draft.spec.themes, *more_themes), copies=self.copies
        )

    def fill(self, area: float, menu: Menu, *, suits: Callable[[PosedPiece], bool] = lambda _: True) -> None:
        """Adds clusters, each where the table is emptiest, until they cover that area or no more fit."""
        failures, large = 0, menu is not self.menus.clutter
        while (short := area - self.covered) > 2 and failures < PATIENCE and not self.is_crowded:
            near = self.emptiest(7 if large else 3.5, failures)
            cluster = self.make(near, menu, suits, is_desperate=failures > 8)
            if (failures > 3 and len(cluster) < 3) or failures > 6:
                cluster = trimmed(cluster, 1)
            is_modest = sum(placed.pose.area for placed in cluster) * self.copies <= short + (
                25 if large else 8
            )
            found = self.place_for(cluster, near, 7 + failures) if cluster and is_modest else None
            if found:
                self.draft.add(found)
            failures = 0 if found else failures + 1

    def make(
        self,
        near: Point,
        menu: Menu,
        suits: Callable[[PosedPiece], bool] = lambda _: True,
        *,
        is_desperate: bool = False,
    ) -> Cluster:
        """A cluster that suits the place; nothing if the stock has not the pieces for the one chosen."""
        picker = self.picker(near, suits)
        scenery = self.draft.spec.scenery
        weights = dict(menu[picker.themes[0]])
        for recipe in dict.fromkeys(recipe for recipes in menu.values() for recipe in recipes):
            kinds = KINDS.get(recipe, "").split()
            if any(kind in scenery.favour for kind in kinds):
                weights[recipe] = 1.5 * weights.get(recipe, 0) + 0.7
        weights[oddment] = weights.get(oddment, 0) + 0.5 * self.draft.stock.owned
        (recipe,) = self.random.choices(list(weights), list(weights.values()))
        if is_desperate:
            recipe = oddment if self.draft.stock.owned else self.menus.last_resort
            picker = replace(picker, themes=(*picker.themes, *self.draft.spec.themes))
        try:
            return recipe(picker)
        except NoneLeft:
            return ()

    def emptiest(self, reach: float, restlessness: float = 0) -> Point:
        """A point with little terrain within reach of it. A restless search strays to the next best."""
        draft = self.draft
        window = SearchWindow(range(draft.cells.columns), range(draft.cells.rows))
        around, here = grown((0, 0, 0, 0), reach), grown((0, 0, 0, 0), 1.5)
        crowding = draft.share("pieces", around, window) + 0.5 * draft.share("everything", here, window)
        crowding += 0.3 * draft.share("paving", here, window) + 0.5 * draft.share("pieces", here, window)
        width, depth = draft.table.size
        crowding += self.surplus(window.x, window.y)
        to_edge = np.minimum(np.minimum(window.x, width - window.x), np.minimum(window.y, depth - window.y))
        # The fighting is in the middle, so the rim is filled last.
        crowding += 0.03 * ((min(width, depth) / 3 if self.is_thin else 5) - to_edge).clip(0)
        crowding += self._noise.random(crowding.shape) * (0.08 + 0.15 * restlessness)
        return window.corner(int(crowding.argmin()))

    def surplus(self, x: Floats, y: Floats) -> Floats:
        """Above zero at places in a half of the table that has more terrain, whichever way it is cut."""
        draft, (width, depth) = self.draft, self.draft.table.size
        counted = (*draft.standing, *(p for p in draft.paving if p.pose.piece.kind == "water"))
        middles = np.array([(*placed.at, placed.pose.area) for placed in counted]).reshape(-1, 3)
        surplus = np.zeros((y.size, x.size))
        for axis, (places, side) in enumerate(((x, width), (y, depth))):
            excess = (np.clip((middles[:, axis] - side / 2) / 3, -1, 1) * middles[:, 2]).sum()
            surplus += excess * np.clip((places - side / 2) / 5, -1, 1)
        return EVENNESS[draft.spec.is_country] * surplus / (width * depth)

    def place_for(
        self, cluster: Cluster, near: Point, reach: float, *, hasty: bool = False
    ) -> Cluster | None:
        """The cluster at the best place within reach, with its twins. In haste, it tries two facings."""
        self.tick()
        is_mirrored = self.draft.stock.mirrors(self.random)
        offers = []
        turn = self.random.choice((0, 90, 180, 270))
        for angle in (turn, (turn + 90) % 360) if hasty else (0, 90, 180, 270):
            turned = at_origin(tuple(placed.image(Transform(angle, is_mirrored)) for placed in cluster))
            window = self.draft.window(turned, near, reach)
            room = self.draft.room_for(turned, window)
            if room.any():
                appeal = np.where(room, self._appeal(turned, angle, window, near, hasty), -np.inf).ravel()
                best = np.argsort(-appeal, kind="stable")[:30:6]
                offers += [(appeal[i], turned, window.corner(i)) for i in best if appeal[i] > -np.inf]
        offers.sort(key=lambda offer: -offer[0])
        whole = (self.draft.with_twins(moved(turned, corner)) for _, turned, corner in offers)
        return next(filter(self.draft.allows, whole), None)

    def _appeal(self, cluster: Cluster, angle: int, window: SearchWindow, near: Point, hasty: bool) -> Floats:
        """Near the gap that is to be filled, with room round it, and neat if it is large."""
        box = _, _, width, depth = box_round(placed.box for placed in cluster)
        draft = self.draft
        appeal = -0.1 * np.hypot(window.x + width / 2 - near[0], window.y + depth / 2 - near[1])
        appeal -= 1.5 * draft.share("pieces", grown(box, 4), window)
        if draft.spec.is_country and not hasty:
            appeal -= self.surplus(window.x + width / 2, window.y + depth / 2)
        appeal += 0.25 * self.random.random() + 0.05 * self._noise.random(appeal.shape)
        if max(placed.pose.area for placed in cluster) < 12:
            return appeal
        return appeal + self.neatness(cluster, window, angle)

    def neatness(self, cluster: Cluster, window: SearchWindow, front: int | None = None) -> Floats:
        """From 0 to about 1.5: best with its front on the street, and its walls in line with others."""
        _, _, width, depth = box_round(placed.box for placed in cluster)
        draft, appeal = self.draft, np.zeros((len(window.rows), len(window.columns)))
        kerbs = {
            0: (0, -1, width, -0.5),
            90: (width + 0.5, 0, width + 1, depth),
            180: (0, depth + 0.5, width, depth + 1),
            270: (-1, 0, -0.5, depth),
        }
        for side, kerb in kerbs.items() if draft.paving else ():
            appeal += (0.8 if side == front else 0.3) * draft.share("paving", kerb, window)
        walls = np.array([p.box for p in draft.standing if p.pose.area >= 15]).reshape(-1, 4)
        for side, (places, reach) in enumerate(
            ((window.x, 0), (window.y, 0), (window.x, width), (window.y, depth))
        ):
            appeal += 0.15 * (places[..., None] + reach == walls[:, side]).any(axis=-1)
        return appeal

    def block_streets(self, spacing: float) -> None:
        """Leaves wrecks and roadblocks along the streets, so that none is a shooting gallery."""
        for start, end in self.draft.streets:
            stops = max(1, round(math.dist(start, end) / spacing / self.copies))
            for stop in range(stops):
                near = between(start, end, (stop + self.random.uniform(0.3, 0.7)) / stops / self.copies)
                picker = self.any_picker()
                way = bearing(start, end)
                if picker.chance(0.65) and (wreck := picker.maybe("wreck")):
                    self.put(
                        pose_of(wreck.piece, way + self.random.choice((-45, -30, 15, 30, 150, 210))), near, 2
                    )
                elif block := picker.maybe("barricade crater", lambda p: p.width <= 4):
                    self.put(pose_of(block.piece, way + 90), near, 2)

    def put(
        self, pose: PosedPiece, near: Point, reach: float, *, is_needed: bool = False, on_road: bool = True
    ) -> bool:
        """Puts one piece, turned as it is, as near to a point as it will go: on a road if it is that sort."""
        cluster = (PlacedPiece.from_corner(pose),)
        window = self.draft.window(cluster, near, reach)
        room = self.draft.room_for(cluster, window, on_road=on_road)
        away = np.hypot(window.x + pose.width / 2 - near[0], window.y + pose.depth / 2 - near[1])
        if room.any():
            corner = window.corner(int(np.where(room, away, np.inf).argmin()))
            if self.draft.allows(whole := self.draft.with_twins(moved(cluster, corner))):
                self.draft.add(whole, is_needed=is_needed)
                return True
        return False

    def crown_the_centre(self) -> None:
        """Twins cannot share the middle of a symmetrical table, so it gets a piece that is its own twin."""
        twin, centre = self.draft.twin, self.draft.table.centre
        if twin is None:
            return

        def is_own_twin(pose: PosedPiece) -> bool:
            placed = PlacedPiece(pose, centre)
            other = placed.image(twin)
            shapes = ((placed.region, other.region), (placed.screen, other.screen))
            return pose.area >= 15 and all(a.symmetric_difference(b).area < 0.01 for a, b in shapes)

        picker = replace(self.picker(centre, is_own_twin), copies=1)
        if pose := picker.maybe("building room hill island crate"):
            cluster = (PlacedPiece.from_corner(pose),)
            self.draft.twin = None
            room = self.draft.room_for(cluster, self.draft.window(cluster, centre, 0))
            self.draft.twin = twin
            if room.any() and self.draft.allows(middle := (PlacedPiece(pose, centre),)):
                self.draft.add(middle, is_needed=True)
