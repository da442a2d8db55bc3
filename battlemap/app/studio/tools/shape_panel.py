"""The panel of the Shape tool: the piece's parts, and the figures of the chosen one."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from battlemap.app.studio.live_field import LiveField
from battlemap.app.studio.pieces.piece_filter import spell_size
from battlemap.app.studio.tools.part_tool import PartTool
from battlemap.app.studio.tools.piece_in_hand import PieceInHand
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.geometry.plane import MM, length_of
from battlemap.model.lengths import parse_length
from battlemap.model.terrain import Piece
from battlemap.terrain.editing import shaping
from battlemap.terrain.editing.shaping import Part


def part_names(piece: Piece) -> dict[Part, str]:
    """They are numbered where there are several of a kind."""
    counts, seen = Counter(part.kind for part in piece.parts), Counter[str]()
    names: dict[Part, str] = {None: "Whole piece"}
    for index, part in enumerate(piece.parts):
        seen[part.kind] += 1
        names[index] = part.kind.capitalize() + (f" {seen[part.kind]}" if counts[part.kind] > 1 else "")
    return names


class ShapePanel:
    def __init__(self, hand: PieceInHand, adder: PartTool) -> None:
        self.hand, self.adder, self.bench = hand, adder, hand.selection.bench
        self.fields = {
            label: LiveField(self.bench.window, label) for label in ("Height", "Length", "Thickness")
        }

    def remove(self) -> None:
        """The chosen corner if it can be spared, and otherwise the chosen part."""
        hand = self.hand
        piece, part, corner = hand.piece, hand.part, hand.corner
        if piece and corner is not None and (part is None or shaping.can_lose_corner(piece.parts[part])):
            hand.change("a corner removed", partial(shaping.without_corner, part=part, corner=corner))
            hand.choose(part)
        else:
            self._remove_part()

    def _remove_part(self) -> None:
        if (part := self.hand.part) is None:
            self.bench.window.notify("Click a corner, a wall or a floor to remove it")
        else:
            self.hand.change("a part removed", partial(shaping.without_part, part=part))
            self.hand.choose(None)

    def draw(self, column: Column, shown: Piece | None) -> None:
        """`shown` is the piece as a drag has it."""
        hand, spell = self.hand, self.bench.spell
        if shown is None or (piece := hand.piece) is None:
            for field in self.fields.values():
                field.finish()
            return
        count, part = len(hand.copies), hand.part
        column.heading(
            shown.title + (f" × {count}" if count > 1 else ""), spell_size(shown, self.bench.units)
        )
        if piece.parts:
            names = {
                n: name if n is None else f"{name} · {spell(shaping.top_of(piece, n), 2)}"
                for n, name in part_names(piece).items()
            }
            column.chips(names, lambda each: each == part, hand.choose)
        self._figures(column, shown, part)
        commands = list(self.commands(piece).items())
        for start, end in pairwise((0, 2, 4, len(commands))):
            column.buttons(dict(commands[start:end]))
        column.buttons({"Done": self.bench.put_tool_down})

    def commands(self, piece: Piece) -> dict[str, Run | None]:
        """For the buttons and the menu. Those that cannot be used now have nothing to run."""
        part, begin = self.hand.part, self.adder.begin
        step, top = 1 if self.bench.units == "in" else 10 * MM, shaping.top_of(piece, part)
        section = shaping.section_of(piece, part)
        can_lose_corner = self.hand.corner is not None and shaping.can_lose_corner(section)
        return {
            "Lower": partial(self._raise_to, top - step) if top - step > section.bottom else None,
            "Raise": partial(self._raise_to, top + step),
            "Add a wall": partial(begin, True) if piece.outline else None,
            "Add a floor": partial(begin, False) if piece.outline else None,
            "Remove the corner": self.remove if can_lose_corner else None,
            **({} if part is None else {f"Remove the {section.kind}": self._remove_part}),
        }

    def _raise_to(self, height: float) -> None:
        raised = partial(shaping.with_top, part=self.hand.part, height=round(height, 4))
        self.hand.change("height changed", raised)

    def _figures(self, column: Column, piece: Piece, part: Part) -> None:
        section, is_start = shaping.section_of(piece, part), self.hand.corner == 0
        figures: dict[str, tuple[float, Callable[[Piece, float], Piece]]] = {
            "Height": (shaping.top_of(piece, part), lambda p, inches: shaping.with_top(p, part, inches))
        }
        if section.line:
            figures["Length"] = (
                length_of(section.line),
                lambda p, n: shaping.with_length(p, part, n, is_start),
            )
            figures["Thickness"] = section.thickness, lambda p, n: shaping.with_fields(p, part, thickness=n)
        for label, field in self.fields.items():
            if label in figures:
                inches, change = figures[label]
                accept = partial(self._set, self.hand.piece, label, change)
                field.follow(column.canvas, self.bench.spell(inches, 2), accept)
            else:
                field.finish()
        column.fields(*(self.fields[label] for label in figures))

    def _set(
        self, was: Piece | None, label: str, change: Callable[[Piece, float], Piece], typed: str
    ) -> None:
        if was and was == self.hand.piece:
            inches = round(parse_length(typed, self.bench.units), 4)
            self.hand.apply(change(was, inches), f"{label.lower()} changed")
