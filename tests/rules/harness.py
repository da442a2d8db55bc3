"""Plays a game with seeded random commands, and checks as it goes what must hold in every game."""

from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.forces import sample_forces
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.formats.scenarios import bundled_scenarios, load_scenario
from battlemap.files.optional_rules import optional_rules, with_rule
from battlemap.geometry.ranges import overlaps
from battlemap.model.game.events import Revealed
from battlemap.model.game.state import State
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.offers_and_attacks import LONGEST_LABEL
from battlemap.rules.engine.referee import Referee, Refusal
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.shuffling import SHUFFLE
from battlemap.rules.match import Match
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.status_labels import conditions_of, has_secrets
from tests.rules.mischievous_player import MischievousPlayer

MOST_COMMANDS = 5000


def urban_war():
    return [scenario for scenario in bundled_scenarios() if scenario.system == "urban-war"]


def refereed():
    """The six tournament maps share one mission, so two of them stand for all."""
    alike = [scenario for scenario in bundled_scenarios() if scenario.system == "tournament"][:4]
    return [
        scenario for scenario in bundled_scenarios() if not unrefereed(scenario) and scenario not in alike
    ]


def three_sided():
    return load_scenario(Path(__file__).with_name("three-way-feud.yaml"))


def with_each_common_rule(scenario):
    """By the id of the rule that has been added."""
    return {rule.rule: with_rule(scenario, rule, "blue") for rule in optional_rules(scenario)}


def cut_down(force, most):
    """One model of each kind first, so that the variety is kept."""
    ranks = [entry.but(count=1) for n in range(most) for entry in force.models if n < entry.count]
    return force.but(models=ranks[:most])


def attempt(match, command, overrule):
    """The events, or the reason for a refusal, which must leave the match as it was."""
    before = match.state, match.length, match.can_redo
    try:
        return match.do(command, overrule=overrule), ""
    except Refusal as refusal:
        assert refusal.reason
        assert (match.state, match.length, match.can_redo) == before
        return (), refusal.reason


def kind_of_command(command):
    return command.action if isinstance(command, Act) else "attack" if isinstance(command, Attack) else "done"


def in_order(state):
    """Equal states may still list their things differently, which a player would see."""
    return state, list(state.things), list(state.aside)


class Twin:
    """The same game but for one owner's secret shuffles. Until they show, no other side may tell."""

    def __init__(self, owner, start):
        self.owner = owner
        with self._other_luck():
            self.match = start()
        self.watchers = [side for side in (*self.match.state.scene.sides, None) if side != owner]
        self.differs = False

    @contextmanager
    def _other_luck(self):
        fair = Referee.chance

        def chance(referee, purpose, actor=""):
            is_secret = purpose == SHUFFLE and actor.startswith(f"{self.owner}/")
            return fair(referee, purpose, actor + "/twin" * is_secret)

        with patch.object(Referee, "chance", chance):
            yield

    def follow(self, match, command, overrule, events, refusal):
        asked = self.match.state.question
        if asked.is_secret and asked.who == self.owner and isinstance(command, Answer):
            # The owner's earlier secrets differ, and so may the choices that are left to it.
            command = command if command.choice in (c.id for c in asked.choices) else DoItForMe()
        with self._other_luck():
            twin_events, twin_refusal = attempt(self.match, command, overrule)
        assert twin_refusal == refusal, f"a refusal depends on a secret: {refusal or twin_refusal}"
        self.differs |= self.match.state.facts != match.state.facts
        for side in list(self.watchers):
            ours, theirs = ([e for e in step if e.is_seen_by(side)] for step in (events, twin_events))
            if [e for e in ours if isinstance(e, Revealed)] != [e for e in theirs if isinstance(e, Revealed)]:
                self.watchers.remove(side)
            else:
                assert ours == theirs, f"{side} can tell a secret of {self.owner} from what it is told"
                assert in_order(match.view(side)) == in_order(self.match.view(side))


class RandomGame:
    def __init__(
        self,
        scenario,
        seed,
        folder,
        layout=None,
        most_models=None,
        options=None,
        quick_rules=False,
        book=None,
    ):
        """`most_models` cuts the sample forces down, for speed, even if they then break a limit."""
        self.random, self.folder, self.tally = Random(f"{scenario.id}/{seed}"), folder, Counter()
        self.player = MischievousPlayer(self.random)
        sides = tuple(party.side for party in scenario.deployment(options).sides)
        forces = forces_for(scenario, sides, options=options, table=layout and layout.table)
        if book and book.system:
            forces = {side: self.random.choice(sample_forces(book.system)) for side in sides}
        if most_models and not scenario.hexes:
            forces = {side: cut_down(force, most_models) for side, force in forces.items()}
        style = {"own_dice": self.player.maybe(0.3), "phases": self.player.maybe(0.3)}
        style |= {"options": options, "quick_rules": quick_rules, "rulebook": book}
        style["phases"] &= scenario.ruleset == "skirmish" and not book
        style["overrule"] = bool(most_models or book)

        def start():
            return Match.start(scenario, forces=forces, layout=layout, seed=seed, **style)

        self.match = start()
        owners = (*forces, "referee") if has_secrets(self.match.state) else ()
        self.twins = [Twin(owner, start) for owner in owners]

    def play(self):
        for _ in range(MOST_COMMANDS):
            if self.match.state.clock.stage == "over":
                self._check_the_end()
                return self
            question = self.match.question
            assert question, "the game waits for nothing"
            assert self.match.view(question.who).question == self.match.state.question
            self._do(*self.player.command(self.match.view(question.who)))
            if self.player.maybe(0.03):
                self._check_undo()
            if self.player.maybe(0.05):
                self._check_views()
            if self.player.maybe(0.005):
                self._check_saving()
        raise AssertionError(f"the game is not over after {MOST_COMMANDS} commands")

    def _do(self, command, overrule):
        events, refusal = attempt(self.match, command, overrule)
        assert not (refusal and isinstance(command, DoItForMe)), f"the referee is stuck: {refusal}"
        self.tally["refused" if refusal else kind_of_command(command)] += 1
        for twin in self._watched():
            twin.follow(self.match, command, overrule, events, refusal)
            self.tally["kept secret"] += twin.differs

    def _watched(self):
        """A twin that is still no different when play begins had no shuffle of its own."""
        is_set_up = self.match.state.clock.turn
        self.twins = [twin for twin in self.twins if twin.watchers and (twin.differs or not is_set_up)]
        return self.twins

    def _check_undo(self):
        """Back a few steps and forward again, or else back one to play on differently."""
        match, count = self.match, min(self.random.randint(1, 4), self.match.length - 1)
        matches = [match, *(twin.match for twin in self._watched())]
        now, history = match.state, match.history
        earlier = State(history.opening).after(
            event for step in history.steps[: match.length - count] for event in step
        )
        for each in matches * count:
            each.undo()
        assert in_order(match.state) == in_order(earlier)
        for each in matches * count:
            each.redo()
        assert in_order(match.state) == in_order(now)
        for each in matches if count and self.player.maybe(0.5) else ():
            each.undo()

    def _check_views(self):
        """Whatever the window asks of a view can be answered from it."""
        models = self.match.state.models
        for number, model in enumerate(models):
            assert not any(overlaps(model.figure, other.figure) for other in models[:number]), model.title
        for side in (*self.match.state.scene.sides, None):
            view = self.match.view(side)
            assert not view.agenda
            assert set(self.match.score(side).totals) == set(view.scene.sides)
            for rule in rules_in(view):
                assert all(line for each in view.scene.sides for line in rule.reminders(view, each))
                assert all(name for name, _ in rule.areas(view))
            for token in view.tokens:
                assert all(conditions_of(view, token))
            for model in view.troops(side) if side else ():
                assert all(len(offer.label) <= LONGEST_LABEL for offer in offers_to(view, model))
                assert offers_to(view, model) == offers_to(self.match.state, model), (
                    "an offer betrays a secret"
                )
            for model in view.troops(side)[:1] if side else ():
                assert all(0 <= strike.chance <= 1 + 1e-9 for strike in strikes_of(view, model))
            for rule in rules_in(view) if side and view.clock.stage == "play" else ():
                assert all(goal.purpose for goal in rule.goals(view, side))

    def _check_saving(self):
        """The game goes on from the file, so it must also behave as it would have."""
        save_match(self.match, path := self.folder / "random.battlemap")
        loaded = load_match(path)
        assert loaded.history == self.match.history
        assert in_order(loaded.state) == in_order(self.match.state)
        for side in (*loaded.state.scene.sides, None):
            assert loaded.view(side) == self.match.view(side)
        self.match = loaded

    def _check_the_end(self):
        self._check_views()
        self._check_saving()
        assert self.match.state.question is None
        assert self.match.score().totals == self.match.score(self.match.state.scene.sides[0]).totals
        assert self.match.score().headline in [event.text for event in self.match.log()]
