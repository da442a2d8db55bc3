"""The table in the window with its models and markers, whose sprites are kept from frame to frame."""

import math
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

import pygame

from battlemap.app.board.bare_board import NOTHING, BareBoard
from battlemap.app.board.display_list import Placed
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.model_sprites import model_sprite, underlay_sprite
from battlemap.draw.backends.screen.painting import (
    rendered,
)
from battlemap.draw.core.shapes import Shape
from battlemap.draw.models.hex_counters import Counter
from battlemap.draw.models.styles import style_in
from battlemap.draw.table.things import (
    as_shown,
    in_painting_order,
    level_badge,
    stands_for_terrain,
    thing_shapes,
    token_shapes,
)
from battlemap.model.english import counted
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Thing
from battlemap.model.lengths import Units

LARGEST_SPRITE, LARGEST_UNDERLAY = 700, 400
LARGEST_TRIMMED = 100
BADGE_ROOM = 10
"""In letters: no badge of height reaches farther from its base."""


def counter_sprite(counter: Counter, pixels: float) -> pygame.Surface:
    return model_sprite(counter._replace(across=1.0), 90, pixels)


@lru_cache(maxsize=128)
def _marker_sprite(kind: str, label: str, diameter: float, side: Side | None, scale: float) -> pygame.Surface:
    reach = math.ceil(diameter * scale) / scale
    return rendered(token_shapes(kind, (0, 0), label, diameter, side), (-reach, -reach, reach, reach), scale)


@lru_cache(maxsize=1024)
def _trimmed(sprite: pygame.Surface) -> Placed:
    """Without its clear margin, which is most of a small one."""
    used = sprite.get_bounding_rect()
    return sprite.subsurface(used).copy(), used.topleft


def changed_things(preview: State, steady: State) -> dict[str, Thing]:
    things = steady.things
    return {key: thing for key, thing in preview.things.items() if thing is not things.get(key)}


class BoardView(BareBoard):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._told: set[object] = set()
        self._placed_for: object = None
        self._placed: dict[str, tuple[Thing, Placed | None]] = {}
        self._runs: Memo[list[list[Placed] | str]] = Memo()
        self._is_anyone_up: Memo[bool] = Memo()
        self._badges: Memo[tuple[dict[str, Model], dict[str, list[Shape]]]] = Memo()

    def _paint_underlays(self, state: State) -> None:
        lens, surface = self.lens, self.canvas.surface
        # While the zoom is changing, one painted at about that size is stretched.
        scale = 1.5 ** round(math.log(lens.scale, 1.5)) if self.window.is_waiting(self) else lens.scale
        if "underlays" not in state.memo:
            state.memo["underlays"] = [
                (each, at, each.reach) for each, at in style_in(state).underlays(state)
            ]
        for underlay, at, reach in state.memo["underlays"]:
            (x, y), pixels = lens.pixel(at), reach * lens.scale
            if not surface.get_clip().colliderect(x - pixels, y - pixels, 2 * pixels, 2 * pixels):
                continue
            if pixels > LARGEST_UNDERLAY:
                self.paint(underlay.shapes(at, 0, lens.scale))
                continue
            sprite, half, ratio = (
                underlay_sprite(underlay, scale),
                math.ceil(reach * scale),
                lens.scale / scale,
            )
            left, top = ((edge - half) * ratio for edge in sprite.get_offset())
            sprite = sprite if ratio == 1 else pygame.transform.scale_by(sprite, ratio)
            self.blit((sprite, (round(x + left), round(y + top))))

    def _tell_of_faults(self, state: State) -> None:
        """Once for each picture that cannot be shown."""
        faulty = {m.picture: m for m in state.models if m.picture and m.picture.fault}
        if untold := [model.picture_fault for picture, model in faulty.items() if picture not in self._told]:
            self._told.update(faulty)
            more = f" So it is with {counted(len(untold) - 1, 'other picture')}." * (len(untold) > 1)
            self.window.notify(untold[0] + more, theme.BAD)

    def paint_things(self, state: State, units: Units, steady: State | None = None) -> None:
        """`steady` is the state of which this is a preview. What has not moved since looks as it did then."""
        steady = steady or state
        changed = changed_things(state, steady)
        has_own_trays = not changed or any(isinstance(t, Model) and t.unit for t in changed.values())
        self._paint_underlays(state if has_own_trays else steady)
        view = self.lens, self.canvas.surface.get_clip(), self.window.is_waiting(self)
        if self._placed_for != (view, steady):
            self._placed_for, self._placed = (view, steady), {}
            self._tell_of_faults(steady)
        moved = {key: getattr(thing, "level", 0) for key, thing in changed.items()}
        for run in self._runs.get(
            (self._placed_for, moved, len(state.things)), lambda: self._in_runs(state, moved)
        ):
            if isinstance(run, str):
                thing = as_shown(state, state.things[run])
                self._paint_one(thing, self._kept_sprite(thing, state), state, units)
            else:
                self.blit(*run)
        if any(moved.values()) or self._is_anyone_up.get(
            (steady,), lambda: any(m.level for m in steady.models)
        ):
            self.paint(self._level_badges(state, units))

    def _in_runs(self, state: State, moved: Container[str]) -> list[list[Placed] | str]:
        """In painting order: runs of the sprites of models that stand still, and the ids of the rest."""
        runs: list[list[Placed] | str] = []
        for thing in in_painting_order(state):
            sprite = thing.type == "model" and thing.id not in moved and self._kept_sprite(thing, state)
            if sprite and runs and isinstance(runs[-1], list):
                runs[-1].append(sprite)
            else:
                runs.append([sprite] if sprite else thing.id)
        return runs

    def _kept_sprite(self, thing: Thing, state: State) -> Placed | None:
        kept = self._placed.get(thing.id)
        if kept is None or kept[0] is not thing:
            kept = self._placed[thing.id] = thing, self._sprite(thing, state)
        return kept[1]

    def _level_badges(self, state: State, units: Units) -> Iterator[Shape]:
        """A badge is placed afresh only when its model has changed, or another that is or was near it."""
        size, models = self.size, state.models
        before, badges = self._badges.get((size, units), lambda: ({}, {}))
        changed = [m for m in models if before.get(m.id) is not m]
        changed += [m for m in before.values() if state.things.get(m.id) is not m]
        before.clear()
        before.update((m.id, m) for m in models)
        for model in models:
            if model.level:
                near = model.base.reach + BADGE_ROOM * size
                if any(math.dist(m.at, model.at) < near + m.base.reach for m in changed):
                    badges[model.id] = level_badge(model, size, units, models)
                yield from badges[model.id]

    def paint_each(self, things: Iterable[Thing], state: State, units: Units) -> None:
        """They need not be on the table yet."""
        for thing in things:
            self._paint_one(thing, self._sprite(thing, state), state, units)

    def _paint_one(self, thing: Thing, sprite: Placed | None, state: State, units: Units) -> None:
        if sprite:
            self.blit(sprite)
        else:
            self.paint(thing_shapes(state, thing, self.size, units))

    def _sprite(self, thing: Thing, state: State) -> Placed | None:
        """None for a thing that is painted as shapes."""
        lens = self.lens
        # Sprites come in steps of size while the zoom is changing, so that most can be used again.
        scale = 1.06 ** round(math.log(lens.scale, 1.06)) if self.window.is_waiting(self) else lens.scale
        if (
            thing.type == "model"
            and not stands_for_terrain(thing)
            and thing.base.reach * scale < LARGEST_SPRITE
        ):
            (x, y), pixels = lens.pixel(thing.at), (2 * thing.base.reach + 2) * scale
            if not self.canvas.surface.get_clip().colliderect(x - pixels, y - pixels, 2 * pixels, 2 * pixels):
                return NOTHING
            sprite = model_sprite(style_in(state).appearance(state, thing), round(thing.facing), scale)
        elif thing.type == "marker" and thing.diameter * scale < LARGEST_SPRITE:
            x, y = lens.pixel(thing.at)
            sprite = _marker_sprite(thing.kind, thing.label, thing.diameter, thing.side, scale)
        else:
            return None
        left, top = round(x - sprite.width / 2), round(y - sprite.height / 2)
        if sprite.width > LARGEST_TRIMMED or self.window.is_waiting(self):
            return sprite, (left, top)
        sprite, (across, down) = _trimmed(sprite)
        return sprite, (left + across, top + down)
