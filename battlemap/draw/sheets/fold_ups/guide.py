"""What goes in front of a table's fold-ups: how to build them, each piece's picture, and where it stands."""

from collections import defaultdict
from collections.abc import Iterator

from battlemap.draw.core.colours import GREY, INK
from battlemap.draw.core.shapes import Group, Line, Shape, Text
from battlemap.draw.core.text_layout import few_lines, shortened, wrap
from battlemap.draw.pages.columns import Row, heading_rows, paragraph_rows
from battlemap.draw.pages.flow import Flow
from battlemap.draw.pages.page import POINT
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.sheets.fold_ups.bodies import NOTHING_SOLID
from battlemap.draw.sheets.fold_ups.kit import Kit
from battlemap.draw.sheets.fold_ups.net_drawing import UNFOLDED
from battlemap.draw.sheets.fold_ups.preview import preview
from battlemap.draw.sheets.placement import placement_sheet
from battlemap.draw.sheets.true_scale import CUT, MOUNTAIN, VALLEY
from battlemap.model.english import capital, counted, joined, spell_runs

_FIRST_STEP = "Print {} at actual size (100%) on one side of card of 200 to 250 g/m², and check the ruler."
_STEPS = (
    "Build one piece at a time. Score its dashed lines with a blunt point and a rule, and then cut it out.",
    "Fold, and glue each grey tab behind the edge that it meets. A tab marked 7A goes behind the edge marked "
    "7A on another part: pencil that on the back as you cut. Curl round sides over a pen.",
)
_STEPS_FOR = {
    "base": "Glue walls and posts by their feet to the grey places on the base.",
    "floor": "Glue each floor’s tabs, folded down, to the walls, level with the top of the pale ledge.",
    "roof": "A room’s roof is left loose, to lift off.",
}
_LAST_STEP = (
    "For metal models, back roofs and floors with cereal box. Stand each piece on its picture on colour "
    "tiles or a mat, or else set them out by the placement sheet that follows."
)
_LINES = {"Cut": CUT, "Fold back": MOUNTAIN, "Fold towards you": VALLEY, "Leave flat": UNFOLDED}
_TEXT, _SMALL = 9 * POINT, 7 * POINT
_ABREAST, _PICTURE = 5, 0.8


def summary(kit: Kit) -> list[str]:
    """How many sheets it takes, and what can only be flat, in sentences."""
    folded, flat = len(kit.sheets), len(kit.flat_sheets)
    shares = [
        f"{folded} for {counted(len(kit.models) - len(kit.flat), 'fold-up')}",
        f"{flat} for {counted(len(kit.flat), 'flat piece')}",
    ]
    takes = f"{counted(folded + flat, 'sheet')} of {kit.paper.capitalize()} card"
    both = f": {joined(shares)}" if folded and flat else ""
    lines = [f"It takes {takes}{both}, after a guide on paper.", *_exceptions(kit)]
    if kit.left_out:
        lines.append(
            f"It leaves out {counted(len(kit.flat), 'flat piece')}, which colour tiles and mats show."
        )
    return lines


def _exceptions(kit: Kit) -> Iterator[str]:
    noted: dict[tuple[bool, str], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, model in kit.models.items():
        if model.build.note and not (kit.left_out and model.build.note == NOTHING_SOLID):
            noted[not model.build.bodies, model.build.note][model.piece.title].append(number)
    for (is_flat, note), pieces in noted.items():
        names = [f"{title} ({spell_runs(numbers)})" for title, numbers in pieces.items()]
        yield f"{f'Only flat, {note}' if is_flat else capital(note)}: {joined(names)}."


def guide_pages(kit: Kit, before: int) -> list[UnnumberedPage]:
    """`before` is how many pages come before it. It gives page numbers, so it is laid out twice."""
    pages: list[UnnumberedPage] = []
    placement = placement_sheet(kit.setting, kit.paper)
    for _ in range(2):
        flow = Flow(kit.paper, kit.setting.title, kit.setting.subtitle("fold-up terrain"))
        flow.pour(list(_rows(kit, flow.page.free_width, before + len(pages) + 1)))
        pages = [*flow.leaves(kit.setting.title, seed=kit.setting.layout.seed), *placement]
    return pages


def _rows(kit: Kit, width: float, first: int) -> Iterator[Row]:
    for sentence in summary(kit):
        yield from paragraph_rows(sentence, _TEXT, width)
    if not kit.sheets:
        return
    yield from heading_rows("How to build them", _TEXT, width)
    uses = {body.use for model in kit.models.values() for body in model.build.bodies}
    joining = " ".join(step for use, step in _STEPS_FOR.items() if use in uses)
    last = first + len(kit.sheets) + len(kit.flat_sheets) - 1
    printing = _FIRST_STEP.format(f"pages {first} to {last}" if last > first else f"page {first}")
    for number, step in enumerate(filter(None, [printing, *_STEPS, joining, _LAST_STEP]), 1):
        yield from paragraph_rows(step, _TEXT, width, bullet=f"{number}.")
    key: list[Shape] = []
    for index, (meaning, pen) in enumerate(_LINES.items()):
        x = index * width / len(_LINES)
        key += [
            Line(((x, -0.1), (x + 0.5, -0.1)), pen),
            Text((x + 0.58, -0.1), meaning, _TEXT, INK, anchor="start"),
        ]
    yield Row(tuple(key), 0.2, 0.1)
    yield from heading_rows("The pieces, by their numbers on the placement sheet", _TEXT, width)
    cards = list(_cards(kit, width / _ABREAST, first))
    for start in range(0, len(cards), _ABREAST):
        abreast = enumerate(cards[start : start + _ABREAST])
        yield Row(tuple(Group(card, (n * width / _ABREAST, 0)) for n, card in abreast), _PICTURE + 0.42, 0.08)


def _cards(kit: Kit, width: float, first: int) -> Iterator[tuple[Shape, ...]]:
    pages = defaultdict(list)
    for page, sheet in enumerate(kit.sheets, first):
        for placed in sheet:
            pages[placed.number].append(page)
    for number, found in sorted(pages.items()):
        model = kit.models[number]
        title = shortened(f"{number}  {model.piece.title}", 8 * POINT, width - 0.1, True)
        on = sorted(set(found))
        where = f"{counted(len(found), 'part')}, {'pages' if on[1:] else 'page'} {spell_runs(on)}"
        lines = few_lines(wrap(where, _SMALL, width - 0.1), 2, _SMALL, width - 0.1)
        yield (
            preview(model, (width / 2, -_PICTURE / 2), width - 0.2, _PICTURE),
            Text((width / 2, -_PICTURE - 0.1), title, 8 * POINT, INK, True),
            *(
                Text((width / 2, -_PICTURE - 0.23 - 0.12 * n), line, _SMALL, GREY)
                for n, line in enumerate(lines)
            ),
        )
