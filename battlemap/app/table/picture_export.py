"""Exports the table as it stands."""

from typing import TYPE_CHECKING

from battlemap.app.dialogs.export import ExportDialog
from battlemap.draw.maps.whole_table import table_picture

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen


def export_table(screen: "TableScreen") -> None:
    state, units = screen.state, screen.units
    shading = [*screen.sight.shading(state), *screen.reach.shading(1.0)]
    about = "The whole table as it stands, with its rulers, a legend, and any shading that is on."
    dialog = ExportDialog(
        screen.window,
        state.scene.title,
        about,
        lambda paper, _: [table_picture(state, units, paper, shading)],
        print_terrain=screen.setting.print,
    )
    screen.window.show(dialog)
