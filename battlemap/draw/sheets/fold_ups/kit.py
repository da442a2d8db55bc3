"""All the fold-ups of one table, laid out on sheets but not yet drawn, so that they can be counted first."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from battlemap.draw.pages.page import Paper
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.sheets.colour.painted_table import Ink
from battlemap.draw.sheets.cut_out_tiles import CutOut
from battlemap.draw.sheets.cut_outs import Sheet, flat_piece, packed, room_on, sheet_page
from battlemap.draw.sheets.fold_ups.bodies import Body, Build, build_of
from battlemap.draw.sheets.fold_ups.faces import Edge, Face
from battlemap.draw.sheets.fold_ups.net_drawing import drawn_net, join_letters
from battlemap.draw.sheets.fold_ups.nets import Net, nets_of
from battlemap.draw.sheets.fold_ups.skins import Skin
from battlemap.draw.sheets.page_packing import Slot, nest
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.model.table import Surface
from battlemap.model.terrain import Piece


@dataclass(frozen=True, eq=False)
class FoldUp:
    """One model, which all copies of a piece share."""

    piece: Piece
    build: Build
    surface: Surface
    paper: Paper

    @cached_property
    def nets(self) -> list[Net]:
        bodies = self.build.bodies
        return [net for body in bodies for net in nets_of(body, bodies, room_on(self.paper))]

    @cached_property
    def skins(self) -> dict[Body, Skin]:
        return {body: Skin(self.piece, body, self.build.bodies, self.surface) for body in self.build.bodies}

    @cached_property
    def letters(self) -> dict[Edge, str]:
        return join_letters(self.nets)

    @cached_property
    def front(self) -> Face | None:
        """Its largest side, which bears its number."""
        sides = ((net.body, face) for net in self.nets for face in net.poses if face.side)
        roomy = [(body, face) for body, face in sides if body.use != "post" and face.region.bounds[1] < 0.01]
        return max(roomy, key=lambda each: round(each[1].region.area, 3), default=(None, None))[1]

    def drawn(self, net: Net, number: int, ink: Ink) -> CutOut:
        return drawn_net(net, self.skins[net.body], number, self.letters, self.front, ink)


@lru_cache(maxsize=128)
def _fold_up(piece: Piece, surface: Surface, paper: Paper) -> FoldUp:
    return FoldUp(piece, build_of(piece), surface, paper)


class PlacedNet(NamedTuple):
    number: int
    net: Net
    slot: Slot


@dataclass(frozen=True)
class Kit:
    setting: TableSetUp
    paper: Paper
    ink: Ink
    with_flat: bool = False
    """Whether the pieces that can only be flat are printed too."""

    @cached_property
    def models(self) -> dict[int, FoldUp]:
        """By their numbers on the placement sheet."""
        return {
            number: _fold_up(
                piece.boxed().but(mirror=piece.mirror), self.setting.layout.table.surface, self.paper
            )
            for number, piece in self.setting.numbered
        }

    @property
    def flat(self) -> list[int]:
        """The numbers of the pieces that can only be flat."""
        return [number for number, model in self.models.items() if not model.build.bodies]

    @cached_property
    def left_out(self) -> list[int]:
        """The flat pieces, unless they are asked for or are all that there is."""
        return [] if self.with_flat or len(self.flat) == len(self.models) else self.flat

    @property
    def least_sheets(self) -> int:
        """From the area alone, which is quick."""
        bodies = [body for model in self.models.values() for body in model.build.bodies]
        area = sum(body.region.area + body.region.length * (body.top - body.bottom) for body in bodies)
        area += sum(self.setting.regions[number - 1].area for number in self.flat if not self.left_out)
        return math.ceil(area / math.prod(room_on(self.paper)))

    @cached_property
    def sheets(self) -> list[list[PlacedNet]]:
        """In the order of the pieces, though a small net fills a gap wherever there is one."""
        nets = [(number, net) for number, model in self.models.items() for net in model.nets]
        sheets = [
            [PlacedNet(*nets[slot.which], slot) for slot in slots]
            for slots in nest([net.size for _, net in nets], room_on(self.paper))
        ]
        return sorted(sheets, key=lambda sheet: sheet[0].number)

    @cached_property
    def flat_sheets(self) -> list[Sheet]:
        numbers = [] if self.left_out else self.flat
        return packed([flat_piece(self.setting, number, self.ink) for number in numbers], self.paper)

    def pages(self) -> Iterator[UnnumberedPage]:
        title, units = self.setting.title, self.setting.units
        for placed in self.sheets:
            sheet = [(self.models[number].drawn(net, number, self.ink), slot) for number, net, slot in placed]
            numbers = ", ".join(map(str, sorted({each.number for each in placed})))
            yield sheet_page(sheet, self.paper, units, f"Fold-ups {numbers}", title)
        for flat in self.flat_sheets:
            yield sheet_page(flat, self.paper, units, "Flat pieces", title)
