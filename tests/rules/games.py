"""Puts a refereed game into whatever position a test needs."""

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.game.events import Placed
from battlemap.rules.engine.answer_commands import Answer, DoItForMe, UseOwnDice
from battlemap.rules.match import Match


def force(*costs, **profile):
    """A model of each cost, the first of them the leader."""
    return Force(
        models=[Entry(name="Trooper", cost=cost, leader=n == 0, **profile) for n, cost in enumerate(costs)]
    )


class Stage:
    """A command that sets fields of models and markers, with no regard for the rules."""

    def __init__(self, changes):
        self.changes = changes

    def carry_out(self, game):
        for key, change in self.changes.items():
            values = change if isinstance(change, dict) else {"at": change, "state": "table", "level": 0}
            game.record(Placed(thing=game.token(key).but(**values)))


class Play:
    """A game on a bare table. Blue's models cost 40, 30 and 25; orange's 60, 35 and 25."""

    def __init__(self, scenario, blue=None, orange=None, *, seed=1, **more):
        found = find_scenario(scenario) if isinstance(scenario, str) else scenario
        forces = {"blue": blue or force(40, 30, 25), "orange": orange or force(60, 35, 25)}
        self.match = Match.start(found, forces=forces, seed=seed, **{"overrule": True, **more})

    def set_up(self):
        """Through set-up with the map's options as they began, to the first activation of turn 1."""
        while self.state.clock.stage == "set-up":
            wanted = [c.id for c in self.question.choices if c.id in self.state.scene.options.values()]
            self.do(Answer(wanted[0]) if wanted else DoItForMe())
        return self.until_activation()

    @property
    def state(self):
        return self.match.state

    @property
    def question(self):
        return self.state.question

    def __getitem__(self, key):
        return self.state.find(key)

    def do(self, command, overrule=False):
        self.match.do(command, overrule=overrule)
        return self

    def stage(self, changes):
        """Each id takes a place, or a dict of fields."""
        return self.do(Stage(changes))

    def answer(self, choice="", **more):
        return self.do(Answer(choice, **more))

    def own_dice(self, is_on=True):
        return self.do(UseOwnDice(is_on))

    def roll(self, *totals):
        """Types in the dice that are asked for, once `own_dice` is on."""
        for total in totals:
            assert self.question.kind == "dice", self.question
            self.answer(total=total)
        return self

    def until_activation(self):
        while self.question and self.question.kind != "activate":
            self.do(DoItForMe())
        return self

    def give_turn_to(self, side):
        if self.state.clock.acting:
            self.answer("done")
        return self if self.question.who == side else self.answer("pass")

    def end_turn(self):
        return self.answer("end-turn")

    def next_turn(self, count=1):
        for _ in range(count):
            self.end_turn().until_activation()
        return self

    def log(self, side=None):
        """Oldest first."""
        return [f"{event.text} | {event.detail}" for event in self.match.log(side)][::-1]

    @property
    def totals(self):
        return dict(self.match.score().totals)
