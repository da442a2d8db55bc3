"""The editor's Analysis tab: figures, findings and heat maps that follow the table as it changes."""

from functools import partial

from pygame import FRect

from battlemap.app.dialogs.drop_down import drop_row
from battlemap.app.studio.background_checks import Checks
from battlemap.app.studio.editing import Bench
from battlemap.app.studio.live_field import LiveField
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Hotspot
from battlemap.app.ui.widgets import Column, beside_label
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.shapes import Colour
from battlemap.draw.table.analysis_layers import (
    SEVERITY_COLOURS,
    finding_shapes,
    layer_bands,
    layer_shapes,
    layers,
    pin,
)
from battlemap.files.analysis_data import figure_rows, walk_rows
from battlemap.model.lengths import in_units, parse_base, spell_base
from battlemap.terrain.analysis.analyse import Analysis
from battlemap.terrain.analysis.findings import Finding, percent


class AnalysisTab:
    def __init__(self, bench: Bench, checks: Checks) -> None:
        self.bench, self.checks, self.window = bench, checks, bench.window
        self.base_field, self.layer = LiveField(bench.window, "Base"), ""
        self.chosen: Finding | None = None

    @property
    def alarm(self) -> Colour | None:
        """The colour of the worst finding, if any is more than a note."""
        analysis = self.checks.analysis
        found = analysis.findings if analysis and self.checks.tables.shown.scene.layout.terrain else ()
        return {"fault": theme.BAD_TEXT, "warning": theme.WARNING}.get(found[0].severity) if found else None

    # On the board

    def _shown_layer(self, analysis: Analysis) -> str:
        return self.layer if any(layer.id == self.layer for layer in layers(analysis)) else ""

    def paint(self) -> None:
        analysis, board = self.checks.analysis, self.bench.board
        if analysis is None:
            return
        if layer := self._shown_layer(analysis):
            shapes = partial(layer_shapes, analysis, layer, board.size, self.bench.units)
            board.paint_layer("analysis", (analysis, layer, self.bench.units), shapes)
        if self.checks.is_current and not self.bench.tool.is_busy:
            for number, finding in enumerate(analysis.findings, 1):
                if finding is self.chosen:
                    board.paint(finding_shapes(finding, board.size))
                elif finding.severity != "note" and not layer:
                    colour = SEVERITY_COLOURS[finding.severity]
                    board.paint(s for at in finding.places for s in pin(at, str(number), board.size, colour))

    def _choose(self, finding: Finding) -> None:
        self.chosen = None if finding is self.chosen else finding
        self.layer = finding.layer if self.chosen else ""

    # In the panel

    def draw(self, column: Column) -> None:
        analysis = self.checks.analysis
        if analysis is None:
            column.note(self.checks.failure if self.checks.is_current else "Looking the table over…")
            return
        layer, known = self._shown_layer(analysis), layers(analysis)
        choices = {"": "No heat map"} | {each.id: each.title for each in known}
        drop_row(self.window, column, "Show", choices, layer, partial(setattr, self, "layer"))
        if layer:
            column.note(next(each.meaning for each in known if each.id == layer))
            self._key(column, analysis, layer)
        field = self.base_field.follow(column.canvas, spell_base(self.checks.base), self._set_base)
        field.draw(column.canvas, beside_label(column, "Base size"))
        column.heading("Findings", "click one to see it" if self.checks.is_current else "catching up…")
        for number, finding in enumerate(analysis.findings, 1):
            self._finding(column, number, finding)
        column.space(6)
        _figures(column, figure_rows(analysis, self.bench.units))
        column.pair("Table under terrain", percent(analysis.coverage.all))
        column.pair("Terrain that blocks sight", percent(analysis.coverage.blocking))
        column.space(6)
        _figures(column, walk_rows(analysis, self.bench.units))

    def _set_base(self, typed: str) -> None:
        self.checks.base, self.layer = parse_base(typed), "gaps"

    def _key(self, column: Column, analysis: Analysis, layer: str) -> None:
        bands = layer_bands(analysis, layer, self.bench.units)
        rect = column.take(30 if bands else 0, 6)
        for index, band in enumerate(bands):
            swatch = FRect(rect.x + index * rect.w / len(bands), rect.y + 4, rect.w / len(bands) - 2, 9)
            column.canvas.box(swatch, band.colour[:7], 2)
            column.canvas.text(band.label, (swatch.x, swatch.bottom + 10), 11, theme.QUIET)

    def _finding(self, column: Column, number: int, finding: Finding) -> None:
        canvas, text = column.canvas, in_units(finding.text, self.bench.units)
        rect = column.take(19 * len(canvas.wrap(text, column.width - 28, 13)) + 8, 1)
        if finding is self.chosen or canvas.is_hovered(rect):
            canvas.box(rect.inflate(12, 0), theme.CHOSEN if finding is self.chosen else theme.CONTROL)
        badge = FRect(rect.x, rect.y + 4, 19, 19)
        canvas.box(badge, SEVERITY_COLOURS[finding.severity], 10)
        canvas.text(str(number), badge.center, 11, WHITE, bold=True, anchor="middle")
        colour = theme.TEXT if self.checks.is_current else theme.FAINT
        Column(canvas, rect.move(0, 4)).text(text, colour=colour, indent=28)
        canvas.listen(
            Hotspot(rect, f"Finding {number}", finding.severity.capitalize(), partial(self._choose, finding))
        )


def _figures(column: Column, rows: list[list[str]]) -> None:
    """The first row is the heading. A label too long for its place has a line to itself."""
    canvas = column.canvas
    widths = [
        max(canvas.width_of(cell, 12, True) for cell in cells) + 10 for cells in zip(*rows, strict=True)
    ][1:]
    widths = [min(width, column.width / len(widths)) for width in widths]
    for index, (label, *cells) in enumerate(rows):
        rect, colour = column.take(21), theme.TEXT if index else theme.QUIET
        used = canvas.text(label, rect.midleft, 12, theme.QUIET, bold=not index, room=rect.width)
        if used + sum(widths) > rect.width + 6:
            rect = column.take(19)
        right = rect.right - sum(widths)
        for cell, width in zip(cells, widths, strict=True):
            right += width
            canvas.text(cell, (right, rect.centery), 12, colour, bold=not index, anchor="end", room=width - 4)
