"""Hands the mouse's events to the hotspots that the last frame left behind."""

import math
import time
from dataclasses import replace

import pygame

from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Pointer
from battlemap.app.ui.notices import Notices

DOUBLE_CLICK = 0.4


class Mouse:
    def __init__(self, canvas: Canvas, notices: Notices, display: pygame.Window) -> None:
        self.canvas, self.notices, self.display = canvas, notices, display
        self.pressed: Hotspot | None = None
        """It gets every event until the button comes up, wherever the pointer goes."""
        self._last_press = (0.0, Pointer())

    def handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._point(event)
                self.move()
                if not self.pressed and (hotspot := self._hotspot()) and hotspot.tip:
                    self.notices.offer_tip(hotspot.tip)
            case pygame.MOUSEBUTTONDOWN if event.button <= 3 and not self.pressed:
                self._press(event)
            case pygame.MOUSEBUTTONUP if event.button == self.canvas.pointer.button:
                self._release(event)
            case pygame.MOUSEWHEEL:
                self.notices.hide_tip()
                pointer = replace(self.canvas.pointer, wheel=(event.precise_x, event.precise_y))
                if (hotspot := self._hotspot(wheel=True)) and hotspot.wheel:
                    hotspot.wheel(pointer)

    def find_pointer(self) -> None:
        """While a file is dragged over it, the window is not told where the pointer is."""
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self.display.position
        if (x, y) != (0, 0) and pygame.Rect((left, top), self.display.size).collidepoint(x, y):
            self._point(pygame.event.Event(pygame.MOUSEMOTION, pos=(x - left, y - top)))

    def let_go(self) -> bool:
        """Forgets that a button is down, and says whether anything was being held."""
        was_pressed, self.pressed = self.pressed, None
        self.canvas.pointer = replace(self.canvas.pointer, button=0)
        return was_pressed is not None

    def _point(self, event: pygame.event.Event, **changes: int) -> Pointer:
        ratio = self.canvas.rect.width / self.display.size[0]
        at = event.pos[0] * ratio, event.pos[1] * ratio
        self.canvas.pointer = replace(self.canvas.pointer, at=at, **changes)  # type: ignore[arg-type]
        self.notices.hide_tip()
        return self.canvas.pointer

    def _hotspot(self, wheel: bool = False) -> Hotspot | None:
        under = (
            spot for spot in reversed(self.canvas.hotspots) if spot.rect.collidepoint(self.canvas.pointer.at)
        )
        return next((spot for spot in under if spot.wheel or not wheel), None)

    def move(self) -> None:
        hotspot = self.pressed or self._hotspot()
        if hotspot and hotspot.move:
            hotspot.move(self.canvas.pointer)

    def _press(self, event: pygame.event.Event) -> None:
        pointer, (then, last) = self._point(event, button=event.button, clicks=1), self._last_press
        if (
            time.monotonic() - then < DOUBLE_CLICK
            and math.dist(last.at, pointer.at) < 5
            and last.button == event.button
        ):
            pointer = self._point(event, clicks=last.clicks + 1)
        self._last_press = time.monotonic(), pointer
        self.pressed = self._hotspot()
        self.canvas.focus = None
        self.notices.hide_notice()
        if self.pressed and self.pressed.press:
            self.pressed.press(pointer)

    def _release(self, event: pygame.event.Event) -> None:
        pointer, hotspot = self._point(event), self.pressed
        self._point(event, button=0)
        self.pressed = None
        if hotspot and hotspot.release:
            hotspot.release(pointer)
        if hotspot and hotspot.click and event.button == 1 and hotspot.rect.collidepoint(pointer.at):
            hotspot.click()
