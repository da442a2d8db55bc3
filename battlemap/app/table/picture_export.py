"""Exports the table as it stands."""

from battlemap.app.dialogs.export import ExportDialog
from battlemap.app.table.reach import ReachOverlay
from battlemap.app.table.sight import SightOverlay
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Run
from battlemap.draw.maps.whole_table import table_picture


def export_table(view: TableView, sight: SightOverlay, reach: ReachOverlay, print_terrain: Run) -> None:
    state, units = view.state, view.units
    shading = [*sight.shading(state), *reach.shading(1.0)]
    about = "The whole table as it stands, with its rulers, a legend, and any shading that is on."
    dialog = ExportDialog(
        view.window,
        state.scene.title,
        about,
        lambda paper, _: [table_picture(state, units, paper, shading)],
        print_terrain=print_terrain,
    )
    view.window.show(dialog)
