"""Platforms with a crew of their own, which belong to whoever last cleared them."""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import distance
from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Height
from battlemap.model.scenarios.placed_positions import Stand
from battlemap.model.scenarios.words.wording import inches, the
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.placement.map_tokens import overlay_of, pin
from battlemap.rules.special.common.sole_presence import CONTROLLED
from battlemap.rules.special.dystopian_wars.landings import GARRISON, Landings, Site, rivals_of, strongest

WORTH = 250.0
"""To the computer: its points, and a share of the game that the platforms decide."""


class Platforms(Landings):
    """A platform's `side` is the one that controls it."""

    marker: MarkerKind = "platform"
    ap: Stat = 1
    aa: Stat = 1
    clear: Height = 6
    """How far from terrain the players must place one."""

    states: ClassVar = (CONTROLLED,)

    @runs_at(Moment.PREPARATION)
    def pin_fixed_platforms(self, game: Game) -> None:
        """One whose place on the map is no mere example is there from the start."""
        fixed = (m for m in overlay_of(game).as_written.markers() if m.kind == self.marker and not m.example)
        pin(game, {marker.id: Stand(at=marker.at) for marker in fixed})

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        for piece in state.scene.pieces if self.is_marker(token) else ():
            if piece.kind != "road" and distance(token.figure, piece.region) < self.clear - EPSILON:
                return f"It must be {inches(self.clear)} or more from {the(piece.title)}"
        return ""

    def garrison(self, state: State) -> int:
        return self.ap

    def flak(self, state: State, site: Site, side: Side) -> int:
        gunners = strongest(self.ashore(state, site))
        return self.aa if gunners and side not in gunners else 0

    def fought_over(self, game: Game, site: str, side: Side, has_cleared: bool) -> None:
        platform = game.token(site)
        left = [*self.ashore(game.state, platform)]
        # Defenders who wipe out an assault have removed all other AP too.
        holder = side if has_cleared else next((s for s in game.state.scene.sides if left == [s]), None)
        if holder and holder != platform.side:
            game.change(platform, f"{holder.capitalize()} controls {the(platform.title)}", side=holder)

    def worth(self, state: State, site: Site, side: Side) -> float:
        is_safe = site.side == side and not rivals_of(side, self.ashore(state, site))
        return 0.0 if is_safe else WORTH * (1.5 if site.side else 1)

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        return [CONTROLLED] if self.is_marker(token) and token.side == side else []

    def badge(self, state: State, token: Model | Marker) -> str:
        if not self.site(state, token.id):
            return ""
        return super().badge(state, token).replace(GARRISON, "crew") or "unguarded"

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if state.clock.turn:
            sites = self.sites(state)
            yield f"Controls {sum(site.side == side for site in sites)} of {len(sites)} platforms"
