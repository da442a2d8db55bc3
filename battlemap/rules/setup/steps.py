"""Setting a game up, step by step in the order that its scenario gives."""

from collections.abc import Callable, Mapping

from battlemap.model.english import joined, words
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Set
from battlemap.model.game.questions import Choice
from battlemap.model.game.state import SCENE
from battlemap.model.game.things import Model
from battlemap.model.scenarios.words.briefing import terrain_wanted
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.engine.tasks import Moment, task
from battlemap.rules.placement.map_tokens import free_markers, is_left_to_players, set_out
from battlemap.rules.play.entering import ways_in
from battlemap.rules.play.entry_schedule import ENTERING
from battlemap.rules.play.status_labels import FORCE_NAME
from battlemap.rules.play.turns import FIRST_INITIATIVE, begin_turn
from battlemap.rules.scoring.force_warnings import points_warnings, stat_warnings
from battlemap.rules.scoring.score import wording_for
from battlemap.rules.setup.choice_steps import (
    choose_step,
    name_a_side,
    roll_off_step,
    roll_step,
    side_named,
    sides_in,
)
from battlemap.rules.setup.deploy_step import deploy_step
from battlemap.rules.setup.force_limits import force_faults, rostered
from battlemap.rules.setup.place_step import place_step
from battlemap.rules.setup.rulebook_fit import mismatches
from battlemap.rules.setup.scatter_step import scatter_step

TERRAIN_READY = "terrain-ready"
"""The one choice of the question that waits while the terrain is laid."""


def begin_game(game: Game, forces: Mapping[Side, Force], own_dice: bool, uses_phases: bool) -> None:
    scene, terms = game.state.scene, game.terms
    if missing := [str(side) for side in scene.sides if side not in forces]:
        raise Refusal(f"{terms.name} needs a force for {joined(missing)}")
    game.set_clock(f"{terms.name}: set-up begins", stage="set-up", own_dice=own_dice, uses_phases=uses_phases)
    for side in scene.sides:
        if faults := force_faults(terms, scene.options, side, forces[side]):
            game.object(". ".join([f"{side.capitalize()}’s force does not fit {terms.name}", *faults])[:2000])
        _enlist(game, side, forces[side])
    if awaited := [what for step in terms.setup if is_left_to_players(step) for what in step.what]:
        game.record(Set.model_validate({"id": SCENE, "values": {"awaited": awaited}}))
    set_out(game)
    for warning in stat_warnings(terms, forces.values(), scene.rulebook):
        game.later(warn_of_stat, warning)
    for warning in points_warnings(terms, forces.values()):
        game.note("A force has no points", warning)  # Not asked: programs that play such forces expect none.
    if scene.rulebook and (found := mismatches(terms, scene.rulebook, forces.values())):
        game.later(warn_of_mismatches, scene.rulebook.name, " ".join(found)[:4000])
    game.reach(Moment.PREPARATION)
    game.later(set_up_from, 0)


@task("warn_of_stat")
def warn_of_stat(game: Game, warning: str) -> None:
    what = "A stat is missing"
    game.announce(game.person(None), what, warning, Choice(id="go-on", label="Play on"))
    game.note(what, warning)


@task("warn_of_mismatches")
def warn_of_mismatches(game: Game, rulebook: str, warning: str) -> None:
    what = f"What {rulebook} does not cover"
    game.announce(game.person(None), what, warning, Choice(id="go-on", label="Play on"))
    game.note(what, warning)


def _enlist(game: Game, side: Side, force: Force) -> None:
    if any(ask_rules(Rule.enlist, game, side, force)):
        game.remember(FORCE_NAME.of(side), force.name, seen_by=[side])  # Its name might tell what is in it.
    else:
        game.remember(FORCE_NAME.of(side), force.name)
        for number, profile in enumerate(rostered(game.terms, side, force.profiles())[0], 1):
            model = Model(id=f"{side}-{number}", side=side, number=number, at=(0, 0), **profile.stats)
            game.record(Placed(thing=model.but(state="reserve")))


@task("set_up_from")
def set_up_from(game: Game, written: int) -> None:
    """`written` counts the file's steps, since an option that is settled on the way may add or drop some."""
    scene = game.state.scene
    steps = scene.scenario.setup if scene.scenario else ()
    if written >= len(steps):
        game.later(free_markers)
        game.reach(Moment.SET_UP_ENDS)
        game.later(begin_turn)
        return
    step = steps[written]
    if step.applies(scene.options):
        index = sum(earlier.applies(scene.options) for earlier in steps[:written])
        if "chosen" in (step.by, step.first):
            game.later(name_a_side, index)
        game.later(STEPS[step.step], index)
    game.later(set_up_from, written + 1)


@task("terrain_step")
def terrain_step(game: Game, index: int) -> None:
    step = game.terms.setup[index]
    if game.terms.scenery.method != "none":
        side = side_named(game, step.by)
        what = f"{side.capitalize()} lays out the terrain" if step.by else "Lay out the terrain"
        detail = f"{terrain_wanted(game.terms, wording_for(game.state))} {step.note}"
        game.announce(side, what, detail, Choice(id=TERRAIN_READY, label="The terrain is ready"))
        game.note("The terrain is settled", game.state.scene.layout.name)


@task("enter_step")
def enter_step(game: Game, index: int) -> None:
    """Nobody comes on yet: they wait for their turn."""
    step = game.terms.setup[index]
    for side in sides_in(game, step):
        if ruleset_in(game.state).enters_its_own_way or ways_in(game.state, step, side):
            fact = ENTERING.of(side)
            game.remember(fact, [*game.state.fact(fact), index])
            who = f"{side.capitalize()}’s {words(step.group)}" if step.group else side.capitalize()
            game.note(f"{who} will come on in turn {step.turn}", step.note, side)


@task("initiative_step")
def initiative_step(game: Game, index: int) -> None:
    game.remember(FIRST_INITIATIVE, side_named(game, game.terms.setup[index].by))


@task("rule_step")
def rule_step(game: Game, index: int) -> None:
    """The players carry out a rule that the referee does not know."""
    step = game.terms.setup[index]
    rules = [rule for rule in game.rules.of_kind(Rule) if rule.id == step.rule]
    for rule in rules:
        game.later(rule.set_up, index)
    for entry in () if rules else (entry for entry in game.terms.rules if entry.rule == step.rule):
        what, detail = f"Set up “{entry.name}” yourselves", f"{entry.wording} {step.note}"
        game.announce(side_named(game, step.by), what, detail, Choice(id="done", label="Done"))


STEPS: dict[str, Callable[[Game, int], None]] = {
    "terrain": terrain_step,
    "roll-off": roll_off_step,
    "choose": choose_step,
    "roll": roll_step,
    "place": place_step,
    "scatter": scatter_step,
    "deploy": deploy_step,
    "enter": enter_step,
    "initiative": initiative_step,
    "rule": rule_step,
}
