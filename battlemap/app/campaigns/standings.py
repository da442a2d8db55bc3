"""The X-Cam's table of standings."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot
from battlemap.app.ui.widgets import Column
from battlemap.campaign.xcam.missions import TO_WIN
from battlemap.campaign.xcam.players import PLACES, LadderPlayer, ranked

_HEADS = {"Control": 0.33, "Strategy": 0.43, "Recon": 0.52, "W–D–L": 0.61, "Hand": 0.69}
"""With the share of the width at which each is centred."""
_PROSPECT = 0.745


def _row(canvas: Canvas, rect: FRect, place: int, player: LadderPlayer) -> None:
    control, strategy, recon, record, hand = (rect.x + share * rect.width for share in _HEADS.values())
    points, y, room = player.points, rect.centery, control - rect.x - 90
    canvas.box(rect, theme.CARD if canvas.is_hovered(rect) else theme.PANEL, 8)
    canvas.text(str(place), (rect.x + 22, y), theme.LARGE, theme.QUIET, anchor="middle")
    canvas.text(player.name, (rect.x + 46, y - 8), 15, bold=True, room=room)
    canvas.text(player.power, (rect.x + 46, y + 10), theme.SMALL, theme.QUIET, room=room)
    for pip in range(TO_WIN):
        at = FRect(control + (pip - 1) * 22 - 8, y - 8, 16, 16)
        is_held = pip < points.control
        canvas.box(at, theme.WARNING if is_held else None, 8, None if is_held else theme.FAINT)
    for x, amount in ((strategy, points.strategy), (recon, points.recon)):
        canvas.text(
            str(amount), (x, y), 18, theme.TEXT if amount else theme.FAINT, bold=True, anchor="middle"
        )
    canvas.text(player.record, (record, y), anchor="middle")
    canvas.text(str(player.hand), (hand, y), anchor="middle")
    colour = theme.GOOD_TEXT if player.best_mission else theme.QUIET
    at_x, room = rect.x + _PROSPECT * rect.width, (1 - _PROSPECT) * rect.width - 8
    canvas.text(player.prospect, (at_x, y), theme.SMALL, colour, room=room)


def standings(
    column: Column, players: Iterable[LadderPlayer], pick: Callable[[LadderPlayer], object]
) -> None:
    canvas, order = column.canvas, ranked(players)
    if order:
        heads = FRect(column.x, column.y, column.width, 26)
        column.heading("Standings")
        for head, share in _HEADS.items():
            at = heads.x + share * heads.width, heads.centery
            canvas.text(head.upper(), at, 11, theme.QUIET, bold=True, anchor="middle")
    for place, player in order:
        rect = column.take(46, 4)
        _row(canvas, rect, place, player)
        tip = "Make a challenge, start over, or adjust the points"
        canvas.listen(Hotspot(rect, player.name, tip, partial(pick, player)))
    if order:
        column.note(PLACES)
