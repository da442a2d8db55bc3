"""Pictures of single pieces: in a list, and in the hand."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from battlemap.app.board.board import BoardView
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.thumbnails import Pictures
from battlemap.draw.backends.screen.painting import rendered
from battlemap.draw.core.colours import GROUND, WHITE, faded
from battlemap.draw.core.shapes import area_of
from battlemap.draw.table.terrain import piece_shapes
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import centre_of, centred_on

SHADOW_ROOM = 1.0
LARGEST_SPRITE = 1400
"""In pixels. A piece that would be larger is carried as a plain shape."""


def _upright(piece: Piece) -> Piece:
    return centred_on([piece.model_copy(update={"at": (0, 0), "angle": 0, "locked": False})], (0, 0))[0]


@lru_cache(maxsize=256)
def _sprite(upright: Piece, scale: float) -> pygame.Surface:
    east, north = (math.ceil((side + SHADOW_ROOM) * scale) / scale for side in upright.region.bounds[2:])
    return rendered(piece_shapes(upright), (-east, -north, east, north), scale)


@lru_cache(maxsize=128)
def _turned(upright: Piece, scale: float, angle: float) -> pygame.Surface:
    """Turning the pixels turns the shadow too, but is far quicker than painting the piece again."""
    sprite = _sprite(upright, scale)
    return (
        pygame.transform.rotozoom(sprite, angle, 1) if angle % 90 else pygame.transform.rotate(sprite, angle)
    )


def paint_carried(board: BoardView, piece: Piece) -> None:
    upright, lens = _upright(piece), board.lens
    if 2 * max(upright.region.bounds) * lens.scale > LARGEST_SPRITE or board.window.is_waiting(board):
        board.paint([area_of(piece.region, faded(WHITE, 0.5))])
        return
    sprite = _turned(upright, lens.scale, piece.angle)
    board.canvas.surface.blit(sprite, sprite.get_rect(center=lens.pixel(centre_of([piece]))))


class Portraits(Pictures):
    """Each piece on a scrap of ground."""

    def draw(self, canvas: Canvas, rect: FRect, piece: Piece, is_spent: bool = False) -> None:
        def paint(width: int, height: int) -> pygame.Surface:
            upright = _upright(piece)
            east, north = upright.region.bounds[2:]
            # Small pieces stay small, so that a crate is not taken for a building.
            return _sprite(upright, min(width / max(2.3 * east, 6), height / max(2.3 * north, 4)))

        canvas.box(rect, GROUND["sea" if piece.themes == ("sea",) else "urban"], 5)
        if image := self.painted(canvas, rect, piece, paint):
            with canvas.clipped(rect):
                canvas.image(image, rect.center)
        if is_spent:
            canvas.box(rect, faded(canvas.colour(theme.PANEL), 0.7), 5)
