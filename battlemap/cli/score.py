"""`battlemap score`: a game's score as if it ended now."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from battlemap.cli.arguments.values import AsJson, argument, one_of, takes
from battlemap.cli.output.text import print_json
from battlemap.files.errors import BadInput
from battlemap.model.english import with_article

if TYPE_CHECKING:
    from battlemap.model.game.state import State
    from battlemap.rules.scoring.score import Score


def score_game(
    file: Annotated[Path, argument("POSITION|SAVE", "A game typed in by hand, or a save.")],
    side: Annotated[str | None, takes("SIDE", "Score a save as this side knows it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score a game as if it ended now, with the reason for every point."""
    from battlemap.rules.scoring.score import score

    state = _state_in(file, side)
    result = score(state)
    if as_json:
        print_json(_report(state, result))
    else:
        print(_sheet(state, result))


def _state_in(file: Path, side: str | None) -> "State":
    from battlemap.files.formats.positions import position_from
    from battlemap.files.formats.saves import match_from
    from battlemap.files.storage.documents import read_document

    document = read_document(file)
    if document.kind == "position":
        state = position_from(document)
        if side:  # A position has no secrets, so every side sees the same.
            one_of("--side", side, state.scene.sides)
        return state
    if document.kind != "save":
        raise document.fault(f"is {with_article(document.kind)}: give a position or a save", "format")
    match = match_from(document)
    if match.view().scene.scenario is None:
        raise BadInput("is a table with no scenario, so it has no score", file)
    return match.view(one_of("--side", side, match.view().scene.sides) if side else None)


def _plain(points: float) -> float:
    """90 and not 90.0."""
    return int(points) if points == int(points) else round(points, 6)


def _report(state: "State", result: "Score") -> dict[str, Any]:
    return {
        "scenario": state.scene.scenario.id if state.scene.scenario else None,
        "turn": state.clock.turn,
        "totals": {side: _plain(points) for side, points in result.totals.items()},
        "winner": result.winner,
        "level": result.level or None,
        "reason": result.reason,
        "lines": [
            {"side": line.side, "reason": line.reason, "points": _plain(line.points), "detail": line.detail}
            for line in result.lines
        ],
    }


def _sheet(state: "State", result: "Score") -> str:
    from textwrap import fill

    from battlemap.model.lengths import spell_number

    rows = [
        f"{state.scene.title}, {f'turn {state.clock.turn}' if state.clock.turn else 'before the first turn'}"
    ]
    for side, total in result.totals.items() if result.lines else ():
        rows += ["", f"{side.capitalize()}: {spell_number(total, 2)}"]
        for line in (line for line in result.lines if line.side == side):
            rows.append(f"{spell_number(line.points, 2):>8}  {line.reason}")
            if line.detail and line.points:
                rows.append(fill(line.detail, 100, initial_indent=" " * 12, subsequent_indent=" " * 12))
    return "\n".join([*rows, "", result.verdict, *(fill(note, 100) for note in _notes_on_the_ending(state))])


def _notes_on_the_ending(state: "State") -> list[str]:
    """What the scenario has to say of a game that ends in this way."""
    from battlemap.rules.scoring.tally import holds

    terms = state.scene.terms
    return [
        ending.note
        for ending in (terms.endings if terms else ())
        if ending.note
        and ending.test
        and any(all(holds(state, c, side) for c in (ending, *ending.given)) for side in state.scene.sides)
    ]
