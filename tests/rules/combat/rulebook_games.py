"""Games by a rulebook on a bare table, with two units face to face and the dice typed in."""

from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.model.forces.force import Entry, Force
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.attacks import strikes_of
from tests.rules.games import Play

FIELD = Scenario.model_validate(
    {
        "id": "own/field",
        "system": "own",
        "name": "Field",
        "table": "48x48",
        "turns": 4,
        "zones": [
            {"id": "south", "side": "blue", "shape": "strip", "edge": "south", "depth": 12},
            {"id": "north", "side": "orange", "shape": "strip", "edge": "north", "depth": 12},
        ],
        "setup": [{"step": "deploy"}, {"step": "initiative", "by": "blue"}],
    }
)
FIRE = {"dice": "weapon.shots", "steps": [{"step": "hit", "needs": 4}]}
PLAIN = {
    "name": "Plain",
    "default_weapon": {"name": "Gun", "range": 24},
    "actions": [{"action": "move"}, {"action": "shoot", "attack": "fire", "once": True}],
    "attacks": {"fire": FIRE},
}


def book(**changes):
    """Each model shoots one d6, and wounds on 4+."""
    return Rulebook.model_validate(PLAIN | changes)


def unit(count=3, name="Squad", **profile):
    """Bases are 1″ across, so that gaps are easy to work out."""
    return Entry(name="Trooper", unit=name, count=count, **{"cost": 10, "base": 1, "move": 6, **profile})


def lone(**profile):
    return unit(1, "", **profile)


def game_by(rules, blue=None, orange=None, gap=10, scenario=FIELD, **more):
    """Blue is to act. The models of each side stand in a row from x = 20, with ½″ between bases."""
    rules = load_rulebook(rules) if isinstance(rules, str) else rules
    forces = (Force(models=entries or [unit()]) for entries in (blue, orange))
    game = Play(scenario, *forces, rulebook=rules, **more)
    while game.state.clock.stage == "set-up":
        game.do(DoItForMe())
    rows = {"blue": 15, "orange": 16 + gap}
    game.stage({m.id: (18.5 + 1.5 * m.number, rows[m.side]) for m in game.state.troops()})
    return game.until_activation().own_dice()


def strike(game, how, model="blue-1", target="orange-1"):
    return next(each for each in strikes_of(game.state, game[model], target) if each.how == how)


def left(game, side):
    return len(game.state.troops(side))


def why_not(game, command):
    ruling = game.match.check(command)
    assert not ruling
    return ruling.reason


def into_the_next_round(game):
    """Blue wins any roll for initiative. It stops at the first other question."""
    game.do(Answer("end-turn"))
    while "initiative" in game.question.what:
        game.roll(6 if game.question.who == "blue" else 1)
    return game
