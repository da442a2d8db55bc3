"""Rolls a battle's terrain, and lets the winner of the terrain bid have their way with it."""

from collections.abc import Callable
from functools import partial

import shapely
from pygame import FRect

from battlemap.app.board.board import BoardView
from battlemap.app.dialogs.tables.generator_progress import roll
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Pointer
from battlemap.app.ui.top_bar import top_bar
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.campaign.xcam.battle import Advantage, pieces
from battlemap.campaign.xcam.ladder import XCam
from battlemap.campaign.xcam.terrain_bid import centred_on, empty_square, lifted, pool_of
from battlemap.draw.core.colours import faded
from battlemap.draw.core.shapes import Pen, Shape, area_of
from battlemap.draw.maps.whole_table import backdrop
from battlemap.geometry.plane import Point
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import spell_length
from battlemap.model.terrain import Piece
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.generation.generator import Generated, generate

PANEL = 340


def lay_table(window: Window, xcam: XCam, number: int, muster: Callable[[Layout], object]) -> None:
    """And goes on to the forces."""
    setup, advantage = xcam.setup_of(number), xcam.battle(number).advantage
    catalogue, seed = PieceCatalogue(window).pieces, xcam.seed_of(number)

    if xcam.battle(number).challenge.table == "mixed":
        window.notify("For more land than its islands, set up step by step and edit the terrain")

    def done(made: Generated) -> None:
        if advantage and pool_of(made.layout):
            scene = setup.scene.but(layout=made.layout)
            window.show(TerrainBidScreen(window, scene, advantage, muster))
        else:
            muster(made.layout)
            if advantage:
                window.notify(f"The dice put down no terrain, so {advantage.player} has none to alter")

    work = partial(generate, setup.scenario, pieces=catalogue, seed=seed, options=setup.options)
    roll(window, "Rolling the terrain", lambda report: work(progress=report), done)


class TerrainBidScreen(Screen):
    """Pieces to be placed are picked from the pool while the table is still bare."""

    def __init__(
        self, window: Window, rolled: Scene, advantage: Advantage, muster: Callable[[Layout], object]
    ) -> None:
        super().__init__(window)
        self.muster, self.rolled, self.advantage = muster, rolled, advantage
        self.board, self.scroller, self.pool = BoardView(self.window), Scroller(), pool_of(rolled.layout)
        self.is_picking = advantage.use == "place"
        self.most = min(advantage.to_place if self.is_picking else advantage.to_remove, len(self.pool))
        self.bare = rolled.but(layout=Layout(table=rolled.table))
        self.picked: list[Piece] = []
        self.steps: list[Scene] = [rolled]
        """The table after each piece that has been placed, left off or removed."""

    @property
    def scene(self) -> Scene:
        return self.bare if self.is_picking else self.steps[-1]

    @property
    def in_hand(self) -> Piece | None:
        return None if self.is_picking else next(iter(self.picked[len(self.steps) - 1 :]), None)

    @property
    def may_remove(self) -> bool:
        return self.advantage.use == "remove" and len(self.steps) <= self.most

    def _pick(self, piece: Piece) -> None:
        others = [each for each in self.picked if each is not piece]
        self.picked = others if len(others) < len(self.picked) else [*others, piece][-self.most :]

    def _go_on(self) -> None:
        if self.is_picking:
            layout = self.rolled.layout
            for piece in self.picked:
                layout = lifted(layout, piece)
            self.is_picking, self.steps = False, [self.rolled.but(layout=layout)]
        elif not self.in_hand:
            self.close()
            self.muster(self.scene.layout)

    def _leave_off(self) -> None:
        if self.in_hand:
            self.steps.append(self.scene)

    def _turn(self, degrees: float) -> None:
        if piece := self.in_hand:
            self.picked[len(self.steps) - 1] = piece.but(angle=(piece.angle + degrees) % 360)

    def _undo(self) -> None:
        del self.steps[max(1, len(self.steps) - 1) :]

    def _under(self, at: Point) -> Piece | None:
        spot = shapely.Point(at)
        return next(
            (piece for piece in pool_of(self.scene.layout) if piece.region.distance(spot) < 0.5), None
        )

    def _press(self, pointer: Pointer) -> None:
        at, layout = self.board.camera.inches(pointer.at), self.scene.layout
        if self.in_hand:
            piece = centred_on(self.in_hand, at, layout)
            if not empty_square(self.scene, piece):
                raise Refusal("It must go in a 12″ square that has no other terrain in it")
            self.steps.append(self.scene.but(layout=layout.but(terrain=(*layout.terrain, piece))))
        elif self.may_remove and (found := self._under(at)):
            self.steps.append(self.scene.but(layout=lifted(layout, found)))

    def actions(self) -> list[Action]:
        return [
            Action("The blue button", "return", self._go_on),
            Action("Leave it off the table", "delete", self._leave_off),
            Action("Turn it left", "q", partial(self._turn, 15)),
            Action("Turn it right", "e", partial(self._turn, -15)),
            Action("Undo", "ctrl+z", self._undo),
            Action("Back to the campaign", "escape", self.close),
        ]

    def _under_pointer(self, at: Point) -> list[Shape]:
        line = self.board.size / 6
        if self.in_hand:
            piece = centred_on(self.in_hand, at, self.scene.layout)
            square = empty_square(self.scene, piece)
            colour = theme.GOOD if square else theme.BAD
            ghost = area_of(piece.region, faded(colour, 0.6), Pen(colour, line))
            return [area_of(square, faded(colour, 0.15), Pen(colour, line / 2)), ghost] if square else [ghost]
        found = self._under(at) if self.may_remove else None
        return [area_of(found.region, faded(theme.BAD, 0.5), Pen(theme.BAD, line))] if found else []

    def _panel(self, column: Column) -> None:
        who, label = self.advantage.player, "On to the forces"
        column.heading("Next")
        if self.is_picking:
            label = "Roll the rest"
            column.card(
                f"{who}, take up to {pieces(self.most)}", "The dice place the rest. Then you place yours."
            )
            for piece in self.pool:
                west, south, east, north = piece.region.bounds
                size = " × ".join(
                    spell_length(side, self.window.settings.units, 0) for side in (east - west, north - south)
                )
                is_picked = any(each is piece for each in self.picked)
                column.row(piece.title, partial(self._pick, piece), chosen=is_picked, note=size)
            column.space(8)
        elif self.in_hand:
            column.card(
                f"{who}, place the {self.in_hand.title.lower()}",
                "Click in any empty 12″ square. Q and E turn it.",
            )
            column.buttons({"Leave it off the table": self._leave_off})
            return
        elif self.may_remove:
            column.card(
                f"{who}, remove up to {pieces(self.most + 1 - len(self.steps))}",
                "Click a piece to take it off.",
            )
        else:
            column.card("The terrain is settled", "Undo takes the last piece back.")
        column.buttons({label: self._go_on}, label)

    def draw(self, canvas: Canvas) -> None:
        whole, scene, units = canvas.rect, self.scene, self.window.settings.units
        left = FRect(0, theme.TOP_BAR, whole.width - PANEL, whole.height - theme.TOP_BAR)
        self.board.camera.frame(left, scene.table)
        with canvas.clipped(left):
            canvas.listen(Hotspot(left, "board", press=self._press))
            self.board.paint_backdrop(scene, units, partial(backdrop, scene, units, tokens=True))
            if canvas.is_hovered(left):
                self.board.paint(self._under_pointer(self.board.camera.inches(canvas.pointer.at)))
        right = FRect(left.right, left.y, PANEL, left.height)
        canvas.fill(right, theme.PANEL)
        with self.scroller.column(canvas, right, 20) as column:
            self._panel(column)
        undo = [("Undo", self._undo if self.steps[1:] else None, "Ctrl+Z")]
        subtitle = f"{self.advantage.player} won the terrain bid by {self.advantage.margin}"
        top_bar(canvas, scene.title, subtitle, undo, ("‹ Campaign", self.close, "Esc"))
