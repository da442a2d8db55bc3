"""Setting a game up, step by step in the order that its scenario gives."""

from collections.abc import Mapping

from battlemap.model.events import Placed, Set
from battlemap.model.force import Force
from battlemap.model.frozen import Side
from battlemap.model.preparation import Step
from battlemap.model.state import SCENE
from battlemap.model.things import Marker, Model
from battlemap.rules.deploying import Placing
from battlemap.rules.game import Game, task
from battlemap.rules.rule import Rule
from battlemap.rules.turns import FIRST_INITIATIVE, begin_turn, roll_off

ROLL_OFF = "roll-off"


def begin_game(game: Game, forces: Mapping[Side, Force], own_dice: bool, uses_phases: bool) -> None:
    game.set_clock(
        f"{game.terms.name}: set-up begins", stage="set-up", own_dice=own_dice, uses_phases=uses_phases
    )
    for side in game.state.scene.sides:
        force = forces[side]
        game.remember({f"force/{side}": force.name})
        if not any(rule.enlist(game, side, force) for rule in game.rules):
            for number, profile in enumerate(force.profiles(), 1):
                model = Model(
                    id=f"{side}-{number}",
                    side=side,
                    number=number,
                    at=(0, 0),
                    state="reserve",
                    **profile.stats,
                )
                game.record(Placed(thing=model))
    set_out(game)
    game.tell_rules(Rule.prepare)
    game.later(set_up_from, 0)


def set_out(game: Game) -> None:
    for marker in game.map.markers:
        shared = {
            name: getattr(marker, name) for name in ("id", "kind", "name", "label", "at", "diameter", "side")
        }
        game.record(Placed(thing=Marker(from_scenario=True, **shared)))
    for vehicle in game.map.vehicles:
        shared = {name: getattr(vehicle.figure, name) for name in ("name", "base", "height", "at", "facing")}
        side = vehicle.side or game.state.scene.sides[-1]
        game.record(
            Placed(
                thing=Model(
                    id=vehicle.id, side=side, number=0, traits=(vehicle.id,), from_scenario=True, **shared
                )
            )
        )


def side_named(game: Game, who: str | None) -> Side:
    """A side itself, or the winner or the loser of the latest roll-off."""
    order: list[Side] = game.state.facts.get(ROLL_OFF) or list(game.state.scene.sides)
    return next((side for side in order if side == who), order[-1 if who == "loser" else 0])


@task
def set_up_from(game: Game, index: int) -> None:
    if index >= len(game.terms.setup):
        game.later(begin_turn)
        return
    step: Step = game.terms.setup[index]
    match step.step:
        case "roll-off":
            game.later(roll_off, "the choice", step.dice or "d10", ROLL_OFF)
        case "choose":
            option = next(option for option in game.terms.options if option.id == step.option)
            choice = game.choose(
                side_named(game, step.by), option.name, {c.id: c.name for c in option.choices}
            )
            game.record(Set(id=SCENE, values={"options": {**game.state.scene.options, option.id: choice}}))
        case "deploy":
            game.later(deploy, index, side_named(game, step.by or step.first))
        case "initiative":
            game.remember({FIRST_INITIATIVE: side_named(game, step.by)})
        case "rule":
            for rule in game.rules:
                if rule.key.partition("/")[0] == step.rule:
                    game.later(rule.set_up, index)
    game.later(set_up_from, index + 1)


@task
def deploy(game: Game, index: int, side: Side) -> None:
    step, sides = game.terms.setup[index], game.state.scene.sides
    order = [side] if step.by else [*sides[sides.index(side) :], *sides[: sides.index(side)]]
    for each in order:
        if waiting := [model for model in game.state.force(each) if model.state == "reserve"]:
            zones = [zone.id for zone in game.map.zones if zone.id in step.into and zone.side in (None, each)]
            if Placing(each, f"{each.capitalize()} deploys a model", zones=zones).ask(game, waiting):
                game.later(deploy, index, each if step.by else sides[(sides.index(each) + 1) % len(sides)])
            return
