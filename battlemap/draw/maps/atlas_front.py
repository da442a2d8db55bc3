"""The first pages of an atlas: its cover, and an index with a small picture of each map."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from battlemap.draw.core.colours import GOLD, GREY, GROUND, INK, WHITE, faded, mixed
from battlemap.draw.core.shapes import Box, Group, Pen, Picture, Shape, Text, area_of, rectangle
from battlemap.draw.core.text_layout import few_lines, shortened, stacked, text_width, wrap
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.pages.columns import Row, heading_rows, paragraph_rows
from battlemap.draw.pages.page import POINT, Page, Paper, filled_pages, scale_to_fit
from battlemap.draw.table.hex_map import hex_ground
from battlemap.draw.table.rulers import lettering_size
from battlemap.model.english import counted, joined
from battlemap.model.scenarios.deployment import Deployment

TITLE = "Atlas of deployment maps"

_ABREAST, _GAP, _CAPTION = 5, 0.2, 8.5 * POINT
_HEADING = 10 * POINT
_ON_THE_COVER = 3
"""Maps each way."""


class AtlasEntry(NamedTuple):
    game: str
    name: str
    deployment: Deployment
    number: int = 0


def cover(entries: Sequence[AtlasEntry], paper: Paper) -> Picture:
    page = Page.of(paper)
    west, top = page.west, page.north - 0.45
    page.add(stacked(("Atlas of", "deployment maps"), (west, top), 0.72, 46 * POINT, INK, bold=True))
    page.add([rectangle((west, top - 1.36, west + 1.4, top - 1.29), GOLD)], 1.95)
    games = joined(list(dict.fromkeys(entry.game for entry in entries)))
    about = wrap(f"{counted(len(entries), 'scenario')} for {games}", 13 * POINT, page.free_width)
    for line in few_lines(about, 2, 13 * POINT, page.free_width):
        page.add([Text((west, page.north - 0.12), line, 13 * POINT, GREY, anchor="start")], 0.27)
    page.footer("Made with battlemap. Each scenario’s source is named at the foot of its page.")
    step = (min(page.free_width, page.free_height - 0.4) + _GAP) / _ON_THE_COVER
    for index, deployment in enumerate(_most_striking(entries)):
        row, column = divmod(index, _ON_THE_COVER)
        x, y = west + column * step, page.south + 0.2 + (_ON_THE_COVER - 1 - row) * step
        page.add([_small_map(deployment, (x, y, x + step - _GAP, y + step - _GAP), 1.5)])
    return page.picture(TITLE)


def _most_striking(entries: Sequence[AtlasEntry]) -> list[Deployment]:
    """Square tables with most on them, since those fill the cover best."""

    def interest(map_: Deployment) -> tuple[bool, int]:
        corners = sum(min(len(zone.arcs), 1) + (len(zone.measures) > 1) + 1 for zone in map_.zones)
        return map_.table.width == map_.table.depth, corners + min(len(map_.markers), 4) + len(map_.points)

    return sorted((entry.deployment for entry in entries), key=interest, reverse=True)[: _ON_THE_COVER**2]


def index_pages(entries: Sequence[AtlasEntry], last: tuple[str, int] | None, paper: Paper) -> list[Page]:
    """`last` is the title and the page of what follows the scenarios."""
    width = Page.of(paper).free_width
    rows: list[Row] = []
    bands: list[list[AtlasEntry]] = []
    for _, run in groupby(entries, lambda entry: entry.game):
        group = list(run)
        if bands and len(bands[-1]) + len(group) <= _ABREAST:  # Small games share a row.
            bands[-1] += group
        else:
            bands.append(group)
    for band in bands:
        rows.append(_headings(band[:_ABREAST], width))
        rows += (_row(band[first : first + _ABREAST], width) for first in range(0, len(band), _ABREAST))
    if last:
        rows += heading_rows("For every scenario", _HEADING, width)
        rows += paragraph_rows("{}: page {}".format(*last), 10 * POINT, width)
    subtitle = "Each scenario has its map on the left, and how to play it on the right"
    return filled_pages(rows, lambda before: Page.headed(paper, "Index", subtitle, number=str(before + 2)))


def _headings(entries: Sequence[AtlasEntry], width: float) -> Row:
    """Each game's name, over its own maps."""
    step, x = (width + _GAP) / _ABREAST, 0.0
    shapes: list[Shape] = []
    for game, run in groupby(entries, lambda entry: entry.game):
        room = step * len(list(run)) - _GAP
        name = shortened(game.upper(), _HEADING * 0.88, room, bold=True)
        (heading, *_) = heading_rows(name, _HEADING, room + 1e-6)
        shapes.append(Group(heading.shapes, (x, 0)))
        x += room + _GAP
    return replace(heading, shapes=tuple(shapes))


def _row(entries: Sequence[AtlasEntry], width: float) -> Row:
    step = (width + _GAP) / _ABREAST
    side, leading = step - _GAP, _CAPTION * 1.25
    height = side * min(1, max(each.deployment.table.depth / each.deployment.table.width for each in entries))
    shapes: list[Shape] = []
    for index, entry in enumerate(entries):
        x, y = index * step, -height - leading * 0.9
        indent = text_width("000" if entry.number > 99 else "00", _CAPTION, bold=True) + _CAPTION * 0.4
        room = side - indent + _GAP / 2
        lines = few_lines(wrap(entry.name, _CAPTION, room), 2, _CAPTION, room)
        shapes.append(_small_map(entry.deployment, (x, -height, x + side, 0), 2.4))
        shapes.append(Text((x, y), str(entry.number), _CAPTION, INK, True, "start"))
        shapes += stacked(lines, (x + indent, y), leading, _CAPTION, INK)
    return Row(tuple(shapes), height + leading * 2.4, _GAP * 0.45)


def _small_map(deployment: Deployment, room: Box, boldness: float) -> Group:
    """Without words, and standing in the south-west corner of its room."""
    table = deployment.table
    whole: Box = 0, 0, *table.size
    scale = scale_to_fit(whole, room[2] - room[0], room[3] - room[1])
    shapes = (
        rectangle(whole, mixed(GROUND[table.surface], WHITE, 0.8)),
        *hex_ground(deployment.board, labels=False),
        *(area_of(piece.region, faded(INK, 0.3)) for piece in deployment.terrain),
        *overlay(deployment, dimensions=False, labels=False, size=boldness * lettering_size(table)),
    )
    frame = rectangle(whole, None, Pen(INK, 0.7 * POINT / scale))
    return Group((Group(shapes, clip=whole), frame), room[:2], scale)
