"""What is recorded of a saved game: by the release that wrote it, and again by the tests.

The battle report's text has no public name, so these two are the only private imports.
"""

from battlemap import Act, Answer
from battlemap.draw.reports.log_passages import passages_of, turns_of
from battlemap.draw.reports.turn_summary import fates, headlines
from tests.released.kept import as_json

THING_FIELDS = ("name", "side", "at", "facing", "level", "state", "damage", "marks", "carriers")


def record_of(match):
    viewers = (None, *match.state.scene.sides)
    question = match.state.question
    return as_json(
        {
            "log": {side or "onlooker": log_of(match, side) for side in viewers},
            "score": match.state.scene.scenario
            and {side or "onlooker": _score(match.score(side)) for side in viewers},
            "known": {side or "onlooker": list(match.view(side).things) for side in viewers},
            "things": _things(match),
            "turn": match.state.clock.turn,
            "question": question and {**_gist(question), "what": question.what, "so_far": question.so_far},
        }
    )


def log_of(match, side=None):
    return [[line.text, line.detail] for line in match.log(side)]


def report_of(match, side=None):
    """Each turn's headlines and passages, and the fate of each force."""
    turns = [
        {
            "turn": turn,
            "headlines": [[line.label, line.text, line.side] for line in headlines(moments)] if turn else [],
            "passages": [_passage(passage) for passage in passages_of(moments)],
        }
        for turn, moments in turns_of(match, side)
    ]
    forces = {each: list(fates(match.view(side), each)) for each in match.score().totals}
    return as_json({"turns": turns, "fates": forces})


def outcome_of(match, command):
    """Carries out a command that is given as data. Nothing in the outcome is wording, which may change."""
    before = _things(match)
    events = match.do(Act(**command) if "action" in command else Answer(**command))
    question = match.state.question
    return as_json(
        {
            "rolled": [[event.dice, event.total] for event in events if event.type == "rolled"],
            "changed": sorted([key, now] for key, now in _things(match).items() if before.get(key) != now),
            "gone": sorted(before.keys() - _things(match).keys()),
            "totals": dict(match.score().totals),
            "turn": match.state.clock.turn,
            "asks": question and {**_gist(question), "rolls so far": len(question.so_far)},
        }
    )


def _things(match):
    things = {**match.state.aside, **match.state.things}
    return {
        key: {name: getattr(thing, name) for name in THING_FIELDS if hasattr(thing, name)}
        for key, thing in things.items()
    }


def _score(score):
    lines = [[line.side, line.reason, line.points] for line in score.lines]
    return {"totals": dict(score.totals), "winner": score.winner, "reason": score.reason, "lines": lines}


def _gist(question):
    return {
        "kind": question.kind,
        "who": question.who,
        "dice": question.dice,
        "about": question.about,
        "choices": [choice.id for choice in question.choices],
    }


def _passage(passage):
    paragraphs = [[[span.text, span.voice] for span in spans] for spans in passage.paragraphs]
    return {"side": passage.side, "paragraphs": paragraphs}
