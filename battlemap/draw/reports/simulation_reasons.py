"""Why the games of a simulation went as they did: their endings, their points, and where models fell."""

from collections.abc import Sequence

import numpy as np
from scipy.ndimage import gaussian_filter

from battlemap.draw.core.colours import GREY, INK, SIDE_COLOURS
from battlemap.draw.core.shapes import Group, Pen, Text, rectangle
from battlemap.draw.core.text_layout import few_lines, stacked, wrap
from battlemap.draw.maps.whole_table import thumbnail
from battlemap.draw.pages.page import Page
from battlemap.draw.reports.chart_text import SMALL, TEXT, heading
from battlemap.draw.table.heat_map import heat_shapes
from battlemap.geometry.arrays import Floats
from battlemap.geometry.plane import Point
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import spell_number
from battlemap.model.table import Table
from battlemap.solo.win_rates import Balance

LINE, FIGURE = 0.18, 0.62
MOST_ENDINGS, MOST_LINES = 4, 8
CELLS, BLUR = 48, 1.6
"""Along the table's longer side; and how far each death is spread, in cells."""
MAP_HIGH, GAP = 2.3, 0.2


def add_reasons(page: Page, balance: Balance) -> None:
    names = [side.capitalize() for side in balance.sides]
    heading(page, "How the games ended, and who won them")
    _row(page, "", ["Games", "Turn", *names], GREY)
    for way in balance.endings[:MOST_ENDINGS]:
        wins = (str(way.wins[side]) for side in balance.sides)
        _row(page, way.reason, [str(way.games), f"{way.mean_turn:.1f}", *wins])
    if rest := balance.endings[MOST_ENDINGS:]:
        _row(page, "In other ways.", [str(sum(way.games for way in rest)), "", *("" for _ in names)])
    if balance.points:
        heading(page, "Where the points came from, in an average game")
        _row(page, "", names, GREY)
        lines = sorted(balance.points.items(), key=lambda line: -sum(map(abs, line[1].values())))
        for reason, means in lines[:MOST_LINES]:
            _row(page, reason, [spell_number(means[s], 1) if s in means else "" for s in balance.sides])
    heading(page, "Where models fell: darker is more")
    _maps(page, balance)


def _row(page: Page, label: str, figures: Sequence[str], colour: str = INK) -> None:
    width, y = page.free_width - FIGURE * len(figures), page.north - LINE / 2
    lines = few_lines(wrap(label, TEXT, width), 2, TEXT, width) if label else [""]
    page.add(stacked(lines, (page.west, y), LINE, TEXT, INK))
    cells = enumerate(reversed(figures))
    page.add(Text((page.east - n * FIGURE, y), cell, TEXT, colour, anchor="end") for n, cell in cells)
    page.north -= len(lines) * LINE + 0.02


def density(places: Sequence[Point], table: Table) -> tuple[Floats, tuple[float, float]]:
    """Deaths in each cell, with a row for each y; and the size of a cell."""
    across, up = (max(1, round(CELLS * side / max(table.size))) for side in table.size)
    xs, ys = np.array(places, dtype=float).reshape(-1, 2).T
    counts = np.histogram2d(ys, xs, (up, across), ((0, table.depth), (0, table.width)))[0]
    return gaussian_filter(counts, BLUR), (table.width / across, table.depth / up)


def _maps(page: Page, balance: Balance) -> None:
    """One for each side, all on one scale of colour."""
    trial, options, sides = balance.trial, balance.usual_options, balance.sides
    layout = trial.layout or Layout(table=trial.scenario.table_for(options))
    is_one_map = all(game.options == options for game in balance.mapped)
    scene = Scene(layout=layout, scenario=trial.scenario if is_one_map else None, options=options)
    table, width = scene.table, (page.free_width - GAP * (len(sides) - 1)) / len(sides)
    scale, ground = min(width / table.width, MAP_HIGH / table.depth), thumbnail(scene)
    grids = {side: density(balance.fallen(side), table) for side in sides}
    most = max(float(grid.max()) for grid, _ in grids.values()) or 1.0
    foot, box = page.north - table.depth * scale, (0.0, 0.0, *table.size)
    for index, (side, (grid, cell)) in enumerate(grids.items()):
        heat = heat_shapes(grid, cell, levels=[most * n for n in (0.06, 0.2, 0.4, 0.6, 0.8)], opacity=0.85)
        edge = rectangle(box, None, Pen(SIDE_COLOURS[side], 0.03 / scale))
        west = page.west + index * (width + GAP)
        words = f"{side.capitalize()}: {balance.losses(side):.1f} a game"
        page.add([Group((*ground, *heat, edge), (west, foot), scale, box)])
        page.add([Text((west, foot - 0.11), words, SMALL, INK, anchor="start")])
    page.north = foot - 0.2
