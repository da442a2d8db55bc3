"""Plays every scenario at random, and notes what a save would hold after each step."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from random import Random
from typing import NamedTuple

from battlemap import Answer, Match, Refusal, play_out, sample_forces
from battlemap.campaign.entries import ChapterOne
from battlemap.files.default_set_up import layouts_for
from battlemap.files.formats.campaigns import new_campaign
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.model.dice import Dice
from battlemap.model.game.history import History
from battlemap.model.game.state import State
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.play.activation import Act, offers_to
from tests.rules.harness import cut_down, with_each_common_rule
from tests.rules.mischievous_player import MischievousPlayer

MOST_COMMANDS = {True: 300, False: 50}
"""By whether the players roll their own dice, which stop a game in far more places."""
MOST_MODELS = {"skirmish": 5, "squads": 8, "fleet": 6}
STYLES = (
    {"quick_rules": True, "own_dice": True},
    {"quick_rules": False, "own_dice": True},
    {"quick_rules": True, "own_dice": False},
    {"quick_rules": False, "own_dice": False},
)


class Stop(NamedTuple):
    """A place where a game could be saved."""

    game: History
    length: int
    stage: str
    turn: int
    holds: frozenset[tuple[str, str]]
    """Each stored name, and how: queued, waiting, replied to once or more, or offered."""

    @property
    def scenario(self) -> str:
        return self.game.opening.scenario.id

    def match(self, steps_to_redo: int = 0) -> Match:
        match = Match(self.game.but(steps=self.game.steps[: self.length + steps_to_redo]))
        while match.length > self.length:
            match.undo()
        return match


def acts_on_offer(state: State) -> dict[str, Act]:
    """One for each action that the referee has no objection to."""
    is_free = state.question and state.question.kind == "activate"
    return {
        offer.action: Act(model.id, offer.action, offer.target)
        for model in (state.troops(state.question.who) if is_free else ())
        for offer in offers_to(state, model)
        if not offer.objection
    }


def _holds(match: Match) -> Iterator[tuple[str, str]]:
    for place, task in enumerate(match.state.agenda):
        name = f"{task.rule.partition('/')[0]} {task.name}".strip()
        yield name, "queued"
        if place == 0:
            yield name, "waiting"
        if task.replies:
            yield name, "replied"
        if len(task.replies) > 2:
            yield name, "replied often"


def _start(scenario: Scenario, seed: int, random: Random, **style: object) -> Match:
    chosen = (option for option in scenario.options if option.effect != "points")
    options = {option.id: random.choice(option.choices).id for option in chosen}
    forces = sample_forces(scenario, options)
    if most := MOST_MODELS.get(scenario.ruleset):
        forces = {side: cut_down(force, most) for side, force in forces.items()}
    is_on_terrain = scenario.scenery.method != "none" and not scenario.hexes and random.random() < 0.15
    layout = next(iter(layouts_for(scenario.table_for(options))), None) if is_on_terrain else None
    phases = scenario.ruleset == "skirmish" and random.random() < 0.2
    return Match.start(
        scenario,
        forces=forces,
        layout=layout,
        options=options,
        seed=seed,
        phases=phases,
        overrule=True,
        **style,
    )


def random_game(scenario: Scenario, seed: int, style: dict[str, bool]) -> list[Stop]:
    random = Random(f"{scenario.id}/{seed}")
    match, player = _start(scenario, seed, random, **style), MischievousPlayer(random)
    seen, offered = {}, set()
    for _ in range(MOST_COMMANDS[style["own_dice"]]):
        state = match.state
        if match.length not in seen:
            fresh = {
                name for name, act in acts_on_offer(state).items() if name not in offered and match.check(act)
            }
            offered |= fresh
            holds = frozenset([*_holds(match), *((f"act {name}", "offered") for name in fresh)])
            seen[match.length] = state.clock.stage, state.clock.turn, holds
        if state.question is None:
            break
        command, overrule = player.command(match.view(state.question.who))
        if state.question.kind == "dice":  # A roll that is left to the referee hangs on the seed.
            command = Answer(total=random.choice(Dice.parse(state.question.dice).totals))
        with suppress(Refusal):
            match.do(command, overrule=overrule)
    game = match.history
    return [Stop(game, length, *rest) for length, rest in seen.items()]


def chapter_games() -> Iterator[list[Stop]]:
    """The campaign adds a rule to the scenario of each."""
    first = new_campaign("oznamderf", "Relief", seed=1)
    second = first.after(ChapterOne(date=date(2025, 3, 1), exited=("scout", "logistics"), lost=("hq",)))
    for number, campaign in enumerate((first, second), 1):
        forces = sample_forces(campaign.setup_of(number).scenario)
        yield random_game(campaign.scenario_for(number, forces, None), 9, STYLES[0])


def random_games() -> Iterator[list[Stop]]:
    """Each scenario in three styles, each optional rule of each game, and each chapter."""
    added = {}
    for number, scenario in enumerate(bundled_scenarios()):
        print(scenario.id, flush=True)
        yield from (random_game(scenario, seed, STYLES[seed]) for seed in (0, 1, 2 + number % 2))
        added = {
            (scenario.system, rule): each for rule, each in with_each_common_rule(scenario).items()
        } | added
    for number, scenario in enumerate(added.values()):
        yield random_game(scenario, 10 + number, STYLES[0])
    yield from chapter_games()


def computer_game(scenario: Scenario) -> Match:
    """Played to its end, with the computer's reasons in its log."""
    levels = dict.fromkeys(sample_forces(scenario), "easy")
    match = _start(scenario, 1, Random(scenario.id), quick_rules=True, computers=levels)
    play_out(match)
    return match
