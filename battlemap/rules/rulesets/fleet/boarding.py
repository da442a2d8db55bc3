"""Assault points, boarding and prizes.

For other rules, such as those of a platform, a garrison or a base:

- `marines_of` reads a model's assault points, and `spend_marines` takes some, dead or landed, from models.
- `party_for(state, model, place)` is those of a squadron that can board a figure or a region now.
- `boarding(state, model, token, defenders, aa, task)` is a `Strike` for `further_strikes`, with its odds.
  Its task calls `launch` for the party, `assault` for the fight, and `spend_marines` for those not back.
- A prize has the state `PRIZE`, and so is off the table. `HARMED_BY` names its captor.
"""

from collections.abc import Callable, Sequence

from battlemap.geometry.ranges import Measurable, is_within
from battlemap.model.forces.ships import element_of, ship_of
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.reported_results import is_by_own_rules, players_word
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.rulesets.fleet.dice import roll_kills
from battlemap.rules.rulesets.fleet.odds import AA_KILLS_ON, MARINE_KILLS_ON, capture_chance
from battlemap.rules.rulesets.fleet.squadrons import actor_of, doing, squadron_of, use_up, used_by
from battlemap.rules.table.conditions import HARMED_BY

MARINES = Fact[int]("marines", 0)
"""By model, once it has lost or landed any."""
BOARD = "board"
PRIZE = "prize"
BOARDING_RANGE = 4.0


def marines_of(state: State, model: Model) -> int:
    """The assault points that it has left."""
    fact = MARINES.of(model.id)
    return state.fact(fact) if state.knows(fact) else ship_of(model).ap


def marines_in(state: State, models: Sequence[Model]) -> int:
    return sum(marines_of(state, model) for model in models)


def flak_of(state: State, model: Model) -> int:
    """The AA dice that defend it: its own, and those of its squadron within 4″."""
    near = (m for m in squadron_of(state, model) if is_within(m.figure, model.figure, BOARDING_RANGE))
    return sum(ship_of(each).aa for each in near)


def spend_marines(game: Game, models: Sequence[Model], count: int) -> None:
    """One at a time, from whichever model has the most."""
    left = {model.id: marines_of(game.state, model) for model in models}
    for _ in range(min(count, sum(left.values()))):
        left[max(left, key=left.__getitem__)] -= 1
    for key in left if count else ():
        game.remember(MARINES.of(key), left[key])


def party_for(state: State, model: Model, place: Measurable) -> list[Model]:
    """Those of its squadron that are near enough, have assault points, and have not boarded this turn."""
    able = (m for m in squadron_of(state, model) if marines_of(state, m) and BOARD not in used_by(state, m))
    return [each for each in able if is_within(each.figure, place, BOARDING_RANGE)]


def _why_no_party(state: State, model: Model, target: Model | Marker) -> str:
    if BOARD in used_by(state, model):
        return f"{model.title} has already boarded this turn"
    if not marines_of(state, model):
        return f"{model.title} has no assault points left"
    return f"{target.title} is not within {spell_length(BOARDING_RANGE)}"


def boarding(
    state: State,
    model: Model,
    target: Model | Marker,
    defenders: int,
    aa: int,
    work: Callable[..., None],
    place: Measurable | None = None,
) -> Strike:
    """Its chance is that of leaving only boarders. The range is to `place`, or else to the target's base."""
    boarders = marines_in(state, party_for(state, model, target.figure if place is None else place))
    if not boarders:
        return Strike(target.id, BOARD, "Board", work, objection=_why_no_party(state, model, target))
    chance = capture_chance(boarders, defenders, aa)
    working = (
        f"{aa} AA dice kill boarders on {AA_KILLS_ON}+",
        f"Then {boarders} AP, less those, and {defenders} AP kill on {MARINE_KILLS_ON}+",
        f"Only boarders are left {chance:.0%}",
    )
    return Strike(
        target.id,
        BOARD,
        f"Board with {boarders} AP",
        work,
        chance,
        working if state.clock.quick_rules else (),
    )


def launch(game: Game, model: Model, place: Measurable, title: str) -> list[Model]:
    """Announces a boarding of `title`, and returns the party, which may not board again this turn."""
    party = party_for(game.state, model, place) or [model]
    use_up(game, party, BOARD)
    text = f"{doing(party, 'board')} {title}"
    game.note(text, f"with {marines_in(game.state, party)} AP", model.side, actor=actor_of(party))
    return party


def _reported_losses(game: Game, side: Side | None, count: int, whom: str) -> int | None:
    results = [f"{lost} lost" if lost < count else f"All {count} lost" for lost in range(count + 1)]
    what = f"How many of the {count} AP {whom} are lost?"
    return players_word(game, side, what, "Resolve the boarding by your rules.", results) if count else 0


def assault(
    game: Game,
    side: Side | None,
    boarders: int,
    holder: Side | None,
    defenders: int,
    aa: int,
    site: Model | Marker,
    title: str,
) -> tuple[int, int]:
    """One fight for `site`, by whichever rules are in use. Returns the boarders and the defenders left."""
    flak = Purpose("flak", f"AA of {title}", holder or side, target=site.id)
    storming = Purpose("boarders", f"Boarders of {title}", side or holder, target=site.id)
    defence = Purpose("defenders", f"Defenders of {title}", holder or side, target=site.id)
    if is_by_own_rules(game, side):
        fallen = _reported_losses(game, side or holder, boarders, f"boarding {title}")
        if fallen is not None:
            slain = _reported_losses(game, side or holder, defenders, f"defending {title}")
            if slain is None:
                slain = roll_kills(game, storming, boarders, MARINE_KILLS_ON, defenders)
            game.note(f"The fight for {title} is over", f"{fallen} boarders and {slain} defenders lost", side)
            return boarders - fallen, defenders - slain
    boarders -= roll_kills(game, flak, aa, AA_KILLS_ON, boarders)
    slain = roll_kills(game, storming, boarders, MARINE_KILLS_ON, defenders)
    fallen = roll_kills(game, defence, defenders, MARINE_KILLS_ON, boarders)
    return boarders - fallen, defenders - slain


def take_prize(game: Game, model: Model, side: Side, attacker: str = "") -> None:
    game.remember(HARMED_BY.of(model.id), side)
    game.change(model, f"{model.title} is taken as a prize by {side}", state=PRIZE)
    game.tell_rules(Rule.harmed, model.id, attacker)


def can_grapple(model: Model, target: Model) -> bool:
    """Only a flyer can board a flyer."""
    return element_of(target) != "flyer" or element_of(model) == "flyer"


def boardings_of(state: State, model: Model, targets: Sequence[Model]) -> list[Strike]:
    return [
        boarding(state, model, target, marines_of(state, target), flak_of(state, target), board_model)
        if can_grapple(model, target)
        else Strike(target.id, BOARD, "Board", board_model, objection="Only a flyer can board a flyer")
        for target in targets
    ]


@task("board_model")
def board_model(game: Game, model: str, target: str, how: str) -> None:
    leader, victim = game.state.things.get(model), game.state.things.get(target)
    if not (isinstance(leader, Model) and isinstance(victim, Model)):
        return
    party = launch(game, leader, victim.figure, victim.title)
    sent, crew = marines_in(game.state, party), marines_of(game.state, victim)
    aa = flak_of(game.state, victim)
    left, holding = assault(game, leader.side, sent, victim.side, crew, aa, victim, victim.title)
    is_taken = left > 0 and not holding
    spend_marines(game, party, sent - left + is_taken)  # One stays aboard a prize.
    spend_marines(game, [victim], crew - holding)
    if is_taken:
        take_prize(game, victim, leader.side, model)
    else:
        game.note(
            f"{victim.title} is not taken",
            f"It has {holding} AP left, and {left} return",
            victim.side,
            actor=victim.id,
        )
