"""Small fleets in a Dystopian Wars mission. By own rules, a test gives the result of each attack."""

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.match import Match
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.status_labels import conditions_of
from tests.rules.games import Play


def ship(name, cost, *traits, unit=None, count=1, hp=4, ap=4):
    figures = {"dr": 4, "cr": 7, "ap": ap, "aa": 2, "guns": [{"name": "Turret", "dice": [6, 5, 4, 3]}]}
    hull = {"base": "rect:2x1", "move": 8, "wounds": hp, "ship": figures}
    return Entry(name=name, cost=cost, unit=unit or name, count=count, traits=("naval", *traits), **hull)


def fleet(*ships):
    """By default a 100-point Flagship, and two 30-point Frigates."""
    return Force(models=ships or [ship("Flagship", 100, "large"), ship("Frigate", 30, count=2, hp=2)])


class Mission(Play):
    def __init__(self, name, options=None, seed=1, quick_rules=False, **fleets):
        scenario = find_scenario(f"dystopian-wars/{name}")
        forces = {
            party.side: fleets.get(party.side) or fleet() for party in scenario.deployment(options).sides
        }
        self.match = Match.start(
            scenario, forces=forces, options=options, seed=seed, quick_rules=quick_rules, overrule=True
        )

    def put(self, **places):
        """`blue_1=(3, 4)`, or a dict of fields, or a state."""
        fields = {key: {"state": to} if isinstance(to, str) else to for key, to in places.items()}
        return self.stage({key.replace("_", "-"): to for key, to in fields.items()})

    def attack(self, model, target, how, *answers):
        """Whoever's turn it is, so long as the attack itself is sound."""
        strike = next(s for s in strikes_of(self.state, self[model], target) if s.how == how)
        assert not strike.objection
        return self.do(Attack(model, target, how), overrule=True).say(*answers)

    def say(self, *answers):
        for answer in answers:
            self.roll(answer) if self.question.kind == "dice" else self.answer(str(answer))
        return self

    def hows(self, model, target):
        return {s.how for s in strikes_of(self.state, self[model], target) if not s.objection}

    def reminders(self, side):
        return [line for rule in rules_in(self.state) for line in rule.reminders(self.state, side)]

    def badges(self, key):
        return conditions_of(self.state, self[key])

    def ends(self):
        """Whether this turn is the last."""
        return self.next_turn().state.clock.stage == "over"

    @property
    def winner(self):
        return self.match.score().winner
