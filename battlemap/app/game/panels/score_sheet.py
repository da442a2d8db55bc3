"""The score, as a table."""

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.controls import Hotspot
from battlemap.app.ui.widgets import Column
from battlemap.model.game.state import State
from battlemap.model.lengths import spell_number
from battlemap.rules.scoring.score import Score, is_scored_as_turn_ends

FEW_ROWS = 3


def totals_of(score: Score) -> str:
    totals = (f"{side.capitalize()} {spell_number(total, 2)}" for side, total in score.totals.items())
    return " · ".join(totals) if score.lines else ""


def running_score(column: Column, state: State, score: Score) -> None:
    if state.clock.stage == "over":
        score_sheet(column, score, "Final score")
    elif is_scored_as_turn_ends(state):
        score_sheet(column, score, "Score so far")
        column.note("This turn’s points are added as it ends.")
    else:
        score_sheet(column, score, "If it ended now")


def score_sheet(column: Column, score: Score, title: str) -> None:
    """A row for each reason and a column for each side. Pointing at a figure says who earned it.

    Of more than a few, those that earned nothing are left out, or they would read as having happened.
    """
    canvas, sides = column.canvas, list(score.totals)
    width = 54 if len(sides) < 3 else 42
    rights = {side: column.x + column.width - width * (len(sides) - 1 - n) for n, side in enumerate(sides)}
    room = column.width - width * len(sides)
    top = column.take(26)
    canvas.text(title.upper(), top.midleft, 11, theme.QUIET, bold=True, room=room + 6)
    for side in sides if score.lines else ():
        colour = theme.SIDE_TEXT[side]
        canvas.text(side.capitalize(), (rights[side], top.centery), 11, colour, bold=True, anchor="end")
    reasons = list(dict.fromkeys(line.reason for line in score.lines))
    if len(reasons) > FEW_ROWS:
        reasons = list(dict.fromkeys(line.reason for line in score.lines if line.points))
    size = theme.SMALL if any(len(reason) > 40 for reason in reasons) else 13
    for reason in reasons:
        words = Column(canvas, FRect(column.x, column.y, room, 0))
        words.text(reason, size)
        row = column.take(words.y - column.y, 4)
        for side in sides:
            if lines := [line for line in score.lines if (line.side, line.reason) == (side, reason)]:
                points = spell_number(sum(line.points for line in lines), 2)
                canvas.text(points, (rights[side], row.y + 9.5), 13, anchor="end")
                canvas.listen(
                    Hotspot(FRect(rights[side] - width, row.y, width, row.height), tip=lines[0].detail)
                )
    if score.lines:
        row = column.take(24)
        canvas.text("Total", row.midleft, bold=True)
        for side, total in score.totals.items():
            canvas.text(spell_number(total, 2), (rights[side], row.centery), bold=True, anchor="end")
    column.note(score.reason)
