"""The table in the window: where the camera looks, and the pictures that are kept from frame to frame."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import FRect

from battlemap.app.board.camera import Camera
from battlemap.app.board.display_list import DisplayList, Item, Placed
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.model_sprites import model_sprite, underlay_sprite
from battlemap.draw.backends.screen.fast_shapes import wash_outside
from battlemap.draw.backends.screen.painting import (
    extent_of,
    paint_fine,
    paint_quick,
    rendered,
    repaint_changes,
)
from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.shapes import Colour, Group, Shape
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.draw.maps.whole_table import SHADE
from battlemap.draw.models.hex_counters import Counter
from battlemap.draw.models.styles import style_in
from battlemap.draw.table.rulers import rulers
from battlemap.draw.table.things import (
    as_shown,
    in_painting_order,
    level_badge,
    stands_for_terrain,
    thing_shapes,
    token_shapes,
)
from battlemap.geometry.plane import Point
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.english import counted
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Thing
from battlemap.model.lengths import Units

SHARPEN_AFTER = 0.15
LARGEST_SPRITE, LARGEST_UNDERLAY = 700, 400
LARGEST_TRIMMED = 100
BADGE_ROOM = 10
"""In letters: no badge of height reaches farther from its base."""
NOTHING: Placed = pygame.Surface((0, 0)), (0, 0)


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


@lru_cache(maxsize=256)
def _plate(text: str, size: float, colour: Colour) -> tuple[Shape, ...]:
    return tuple(pill((0, 0), text, size, colour, WHITE))


def changed_things(preview: State, steady: State) -> dict[str, Thing]:
    things = steady.things
    return {key: thing for key, thing in preview.things.items() if thing is not things.get(key)}


class BoardView:
    def __init__(self, window: Window) -> None:
        self.window, self.camera = window, Camera()
        self._key: object = None
        self._behind: Colour = ""
        self._shapes: Sequence[Shape] = ()
        self._images: list[tuple[pygame.Surface, Lens]] = []
        """The whole table if it has been painted, and the latest close view."""
        self._wanted: tuple[Lens, tuple[int, int]] | None = None
        self._layers: defaultdict[str, Memo[Placed]] = defaultdict(Memo)
        self._display_list = DisplayList()
        self._items: list[Item] | None = None
        """What is to be painted, while that is being put off."""
        self._told: set[object] = set()
        self._placed_for: object = None
        self._placed: dict[str, tuple[Thing, Placed | None]] = {}
        self._runs: Memo[list[list[Placed] | str]] = Memo()
        self._is_anyone_up: Memo[bool] = Memo()
        self._badges: Memo[tuple[dict[str, Model], dict[str, list[Shape]]]] = Memo()

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

    @property
    def lens(self) -> Lens:
        return self.camera.lens(self.canvas.scale)

    @property
    def size(self) -> float:
        """Of lettering that is readable at this zoom, in inches."""
        return 12.5 / self.camera.zoom

    @property
    def pointing_at(self) -> Point | None:
        """While a frame is drawn: the inch under the pointer, if that is over the board."""
        canvas = self.canvas
        is_over = canvas.is_live and self.camera.rect.collidepoint(canvas.pointer.at)
        return self.camera.inches(canvas.pointer.at) if is_over else None

    def paint(self, shapes: Iterable[Shape]) -> None:
        if self._items is None:
            paint_quick(self.canvas.surface, shapes, self.lens)
        else:
            self._items += shapes

    def blit(self, *sprites: Placed) -> None:
        if self._items is None:
            self.canvas.surface.fblits(sprites)
        else:
            self._items += sprites

    @contextmanager
    def only_changes(self) -> Iterator[None]:
        """Round a painting of the whole board, by these methods alone. Over a kept frame it does less."""
        canvas = self.canvas
        self._items = [] if canvas.is_kept else None
        try:
            yield
        finally:
            items, self._items = self._items, None
        if items is None:
            self._display_list.forget()
        else:
            self._display_list.show(canvas.surface, items, self.lens, canvas.lately_painted)

    def label(self, at: Point, text: str, colour: Colour) -> list[Shape]:
        """A pill as near to `at` as keeps it all in view."""
        width, height = (side * self.camera.zoom for side in pill_size(text, self.size))
        rect = FRect(0, 0, width, height).move_to(center=self.camera.lens().pixel(at))
        # On a whole pixel, so that its plate is painted once however it moves.
        x, y = self.canvas.pixels(rect.clamp(self.camera.rect.inflate(-8, -8))).center
        return [Group(_plate(text, self.size, colour), self.lens.inches((x, y)))]

    def _own(self) -> tuple[pygame.Rect, Lens]:
        """The board's pixels, and the lens for a surface that covers just them."""
        rect = self.canvas.pixels(self.camera.rect)
        return rect, self.lens.moved((-rect.x, -rect.y))

    def paint_backdrop(
        self, key: object, units: Units, shapes: Callable[[], Sequence[Shape]], *, is_ruled: bool = True
    ) -> None:
        """Painted afresh when `key` changes. While the camera moves, the old picture is stretched."""
        rect, lens = self._own()
        behind, ink = self.canvas.colour(theme.BACKDROP), self.canvas.colour(theme.QUIET)
        if behind != self._behind:
            self._behind, self._key, self._images = behind, None, []
        if (key, units) != self._key:
            self._key, old = (key, units), self._shapes
            self._shapes = [*shapes(), *(rulers(self.camera.table, ink, units=units) if is_ruled else ())]
            self._images = [
                (image, at) for image, at in self._images if (at, image.size) == (lens, rect.size)
            ]
            for image, _ in self._images:
                repaint_changes(image, old, self._shapes, lens, behind)
            self._display_list.forget()
        elif self._wanted != (lens, rect.size):
            self.window.after(SHARPEN_AFTER, self)
        self._wanted = lens, rect.size
        is_sharp = any((at, image.size) == self._wanted for image, at in self._images)
        if not is_sharp and not (self._images and self.window.is_waiting(self)):
            image = pygame.Surface(rect.size)
            image.fill(behind)
            paint_fine(image, self._shapes, lens)
            self._images = [(image, lens)] if self.camera.is_fitted else [*self._images[:1], (image, lens)]
        sharp = [(image, at) for image, at in self._images if (at, image.size) == self._wanted]
        if self.canvas.is_kept and not sharp:
            self.canvas.fill(self.camera.rect, behind)
        for image, at in sharp[:1] or self._images:
            self._stretch(image, at, rect, lens)

    def _stretch(self, image: pygame.Surface, was: Lens, rect: pygame.Rect, now: Lens) -> None:
        if was == now:
            self.blit((image, rect.topleft))
            return
        left, top = was.pixel(now.inches((0, 0)))
        ratio = now.scale / was.scale
        seen = pygame.Rect(left, top, rect.width / ratio + 2, rect.height / ratio + 2).clip(image.get_rect())
        if seen:
            x, y = now.pixel(was.inches(seen.topleft))
            stretched = pygame.transform.scale(
                image.subsurface(seen), (seen.width * ratio, seen.height * ratio)
            )
            self.blit((stretched, (rect.x + round(x), rect.y + round(y))))

    def paint_layer(self, name: str, key: object, shapes: Callable[[], Iterable[Shape]]) -> None:
        self.blit(self.layer(name, key, shapes))

    def layer(self, name: str, key: object, shapes: Callable[[], Iterable[Shape]]) -> Placed:
        """See-through shapes that seldom change, such as a heat map: kept until `key` or the camera does."""
        rect, lens = self._own()
        is_moving = self.window.is_waiting(self)

        def painted() -> Placed:
            drawn, whole = list(shapes()), pygame.Rect((0, 0), rect.size)
            used = whole if is_moving else extent_of(drawn, lens).clip(whole)
            image = pygame.Surface(used.size, pygame.SRCALPHA)
            (paint_quick if is_moving else paint_fine)(image, drawn, lens.moved((-used.x, -used.y)))
            return image, used.move(rect.topleft).topleft

        return self._layers[name].get((key, lens, rect, is_moving), painted)

    def shade_outside(self, viewshed: Viewshed, is_live: bool) -> Placed:
        """Darkness for the rest of the table: rough while it changes, and smooth at rest."""
        rect, lens = self.canvas.pixels(self.camera.rect), self.lens
        fineness = 1 if is_live or self.window.is_waiting(self) else 2

        def painted() -> Placed:
            left, top = lens.pixel((0, self.camera.table.depth))
            sides = (round(side * lens.scale) for side in self.camera.table.size)
            if not (table := pygame.Rect(round(left), round(top), *sides).clip(rect)):
                return NOTHING
            x, y = lens.moved((-table.x, -table.y)).origin
            fine = Lens(lens.scale * fineness, (x * fineness, y * fineness))
            mask = wash_outside(viewshed.polygons, SHADE, fine, (table.w * fineness, table.h * fineness))
            return pygame.transform.smoothscale(mask, table.size) if fineness > 1 else mask, table.topleft

        return self._layers["shade"].get((viewshed, lens, rect, fineness), painted)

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
