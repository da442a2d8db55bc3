"""The computer against an enemy that does nothing and cannot be driven off."""

from battlemap.files.default_set_up import forces_for
from battlemap.model.forces.force import Entry, Force
from battlemap.model.scenarios.scoring import Counted
from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.match import Match
from battlemap.rules.scoring.tally import candidates, times
from battlemap.solo.activating import stepping_aside
from battlemap.solo.player import Decision
from battlemap.solo.playing import play
from battlemap.solo.registry import player_for

MOST_COMMANDS = 700
STATUES = Force(models=[Entry(name="Statue", cost=25, range=0, fight=0, strength=0, toughness=99, wounds=99)])

MISSIONS = {
    "pillage": ("blue", "loot", {"inside": "own"}),
    "salvage": ("blue", "loot", {"inside": "own"}),
    "capture-the-flag": ("blue", "flag", {"inside": "blue-fort"}),
    "search-and-rescue": ("blue", "civilian", {"inside": "own"}),
    "kidnapping": ("blue", "target", {"state": "escorted"}),
    "escape": ("blue", "vehicle", {"state": "escaped"}),
    "recon": ("blue", "objective", {"state": "discovered"}),
    "bug-hunt": ("blue", "device", {"state": "destroyed"}),
    "sabotage": ("blue", "installation", {"state": "destroyed"}),
    "havoc": ("blue", "objective", {"state": "destroyed"}),
    "juggernaut": ("blue", "track", {"state": "destroyed"}),
    "breakthrough": ("blue", "model", {"of": "own", "state": "exited"}),
    "flank-march": ("blue", "model", {"of": "own", "state": "exited"}),
    "killing-jar": ("blue", "model", {"of": "own", "state": "exited"}),
    "regroup": ("blue", "model", {"of": "own", "state": "exited"}),
}
"""Whose mission it is, what it is about, and when one of those is done."""


class Idle:
    def decisions(self, view):
        if view.question.kind == "activate":
            yield from stepping_aside(view, view.question.who)
        yield Decision(DoItForMe())


def unopposed(scenario, layout, seed):
    """How many things `normal` achieves, of how many, and the match."""
    side, what, done = MISSIONS[scenario.id.partition("/")[2]]
    forces = {**dict.fromkeys(("blue", "orange"), STATUES), side: forces_for(scenario, (side,))[side]}
    match = Match.start(scenario, forces=forces, layout=layout, seed=seed, quick_rules=True, overrule=True)
    players = {**dict.fromkeys(forces, Idle()), side: player_for(match.view(side), side, "normal")}
    while match.question and match.length < MOST_COMMANDS:
        play(match, players[match.question.who])
    counted = Counted.model_validate(done)
    things = candidates(match.state, what, counted, side)
    return sum(times(match.state, thing, counted, side) for thing in things), len(things), match
