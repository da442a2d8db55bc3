"""The ways that a table, or an event, can be exported from any screen."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from battlemap.app.dialogs.export import ExportDialog, Output, Write, drawing, pdf_output
from battlemap.app.shell.background_worker import Report
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Picture
from battlemap.draw.exports.bare_picture import USUAL_SCALE, pixels_of, write_bare_picture
from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.exports.kinds import VTT_MAP, WEB_PAGE, suffixes_of
from battlemap.draw.exports.vtt_file import vtt_notes, write_vtt
from battlemap.draw.exports.web.event_page import event_page
from battlemap.draw.exports.web.page import write_page
from battlemap.draw.exports.web.table_page import table_page
from battlemap.draw.packs.event_print import EventPrint, event_pages
from battlemap.draw.pages.page import Paper
from battlemap.files.errors import BadInput
from battlemap.model.english import capital
from battlemap.model.game.scene import Scene
from battlemap.model.tournament import Tournament

EXPORT_TIP = "A picture, a PDF, a web page or a VTT map (Ctrl+E)"


def export_scene(window: Window, scene: Scene) -> None:
    window.show(ExportDialog(window, scene.layout.name or scene.title, _outputs_of(window, scene)))


def export_event(
    window: Window, event: Tournament, selected: Scene, warn: Callable[[Column], object]
) -> None:
    """What holds all its tables comes first, and `warn` tells of their faults."""
    page, pack = _event_page(window, event)._replace(options=warn), _players_pack(window, event)
    pack_with_faults = pack._replace(options=lambda column: (pack.options(column), warn(column)))
    which = f"Of the selected table, {selected.layout.name or selected.title}. "
    singles = (
        each._replace(label=f"One table: {each.label}", about=which + each.about)
        for each in _outputs_of(window, selected)
    )
    window.show(ExportDialog(window, event.title, [page, pack_with_faults, *singles]))


def _outputs_of(window: Window, scene: Scene) -> Sequence[Output]:
    return TableOutputs(window, ExportedTable(scene, window.settings.units)).outputs()


def _players_pack(window: Window, event: Tournament) -> Output:
    def pages(paper: Paper, report: Report) -> list[Picture]:
        return event_pages(EventPrint(event, "players", paper, window.settings.units), report)

    about = "The cover, the schedule, and each round’s mission and layouts. Print has the crews’ pack too."
    return pdf_output(window, about, pages)._replace(label="Players’ pack")


def _event_page(window: Window, event: Tournament) -> Output:
    def prepare(path: Path) -> Write:
        return lambda report: write_page(event_page(event, window.settings.units, report), path)

    about = (
        "One file to send to every player: the schedule, and each table in each round. It needs no network."
    )
    return Output("Web page of the event", suffixes_of(WEB_PAGE), about, prepare)


class TableOutputs:
    """Holds the options that are chosen."""

    def __init__(
        self, window: Window, table: ExportedTable, private: tuple[str, ExportedTable] | None = None
    ) -> None:
        """`private` is a side and the table with its secrets, which is exported only if that is asked for."""
        self.window, self.public, self.private = window, table, private
        self.scale = TextField("Pixels to the inch", str(USUAL_SCALE), longest=6)
        self.terrain_only = self.has_secrets = False

    @property
    def table(self) -> ExportedTable:
        return self.private[1] if self.private and self.has_secrets else self.public

    def outputs(self) -> Sequence[Output]:
        """The likeliest first."""
        is_standing, has_briefing = bool(self.public.state), bool(self.public.scene.scenario)
        whole = "The table as it stands, with any shading" if is_standing else "The map"
        about = f"{whole}, with rulers and a legend."
        printed = about + (" It has the briefing too." if has_briefing and not is_standing else "")
        pdf = pdf_output(self.window, printed, lambda paper, _: self.table.pages(paper))
        loose = partial(drawing, lambda _: self.table.pages(None))
        pictures = [
            Output("PNG picture", [".png"], about, loose),
            Output("SVG drawing", [".svg"], about, loose),
        ]
        outputs = [
            *([*pictures, pdf] if is_standing else [pdf, *pictures]),
            Output(
                "Web page",
                suffixes_of(WEB_PAGE),
                "One file for a phone, with no network: the map, any briefing, and where each piece goes.",
                lambda path: lambda _: write_page(table_page(self.table), path),
            ),
            Output(
                "Bare picture",
                [".png"],
                "The table alone, edge to edge, at an exact scale.",
                partial(self._scaled, write_bare_picture),
                self._scale_options,
            ),
        ]
        vtt = Output(
            "Virtual tabletop map",
            suffixes_of(VTT_MAP),
            "Universal VTT, with walls and doors. A square is an inch.",
            partial(self._scaled, write_vtt),
            self._vtt_options,
        )
        return [each._replace(options=partial(self._options, each)) for each in (*outputs, vtt)]

    def _options(self, output: Output, column: Column) -> None:
        output.options(column)
        if self.private:
            flip = partial(setattr, self, "has_secrets", not self.has_secrets)
            column.switch(f"With {self.private[0]}’s secrets", self.has_secrets, flip)

    def _pixels_per_inch(self) -> int:
        typed = self.scale.text.strip()
        if not typed.isdecimal():
            raise BadInput(f"Pixels to the inch is a whole number, such as {USUAL_SCALE}")
        pixels_of(self.public.scene.table, int(typed))
        return int(typed)

    def _scaled(self, write: Callable[..., list[str]], path: Path) -> Write:
        scale = self._pixels_per_inch()
        return lambda _: write(self.table, path, scale, terrain_only=self.terrain_only)

    def _scale_options(self, column: Column) -> None:
        column.fields(self.scale)
        try:
            across, down = pixels_of(self.public.scene.table, self._pixels_per_inch())
            column.note(f"{across} × {down} pixels")
        except BadInput as fault:
            column.text(capital(str(fault)), theme.SMALL, theme.BAD_TEXT)
        if self.public.state or self.public.scene.scenario:
            flip = partial(setattr, self, "terrain_only", not self.terrain_only)
            column.switch("Terrain only", self.terrain_only, flip)

    @cached_property
    def _vtt_notes(self) -> list[str]:
        return vtt_notes(self.public)

    def _vtt_options(self, column: Column) -> None:
        self._scale_options(column)
        for note in self._vtt_notes:
            column.space(4)
            column.note(note)
