"""What the words of a typed-in position mean, and how it is told that one means nothing."""

from collections.abc import Iterable

from battlemap.geometry.plane import Point
from battlemap.model.english import did_you_mean, joined
from battlemap.model.frozen import Address, Side
from battlemap.model.game.events import Placed
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.preparation import SENTRIES
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.rule import Rule
from battlemap.rules.table.conditions import CONDITIONS

CARRIED = "carried"
"""A rule that lets this be said of a marker makes it loot."""


_FATES = ("killed", "exited", "aboard", "reserve", "withdrawn")
_SYNONYMS = {
    "on-table": ("table", "alive", "surviving", "intact", "undamaged", "standing"),
    "killed": ("dead", "destroyed", "lost", "casualty", "sunk"),
    "destroyed": ("killed", "dead", "demolished"),
    "lost": ("killed", "dead", "destroyed", "removed"),
    "exited": ("left", "exit", "off-table", "escaped"),
    "escaped": ("exited", "left", "fled"),
    "escorted": ("exited", "left", "escaped", "escorted-off"),
    "aboard": ("embarked", "on-board", "boarded"),
    "reserve": ("reserves", "in-reserve"),
    "withdrawn": ("withdrew",),
    "immobilised": ("immobilized", "destroyed"),
    "discovered": ("scouted",),
    "prize": ("captured", "taken"),
    "crippled": ("half", "half-hp"),
    "sentry": ("sentries",),
}


class PositionFault(ValueError):
    """What is wrong with a position, and at which entry."""

    def __init__(self, cause: str, *address: str | int) -> None:
        super().__init__(cause)
        self.cause, self.address = cause, address


def hint(typed: str, known: Iterable[str], otherwise: str) -> str:
    """The likeliest meaning, or else all that there are."""
    known = list(dict.fromkeys(known))
    return did_you_mean(typed, known, f"it takes {joined(known, 'or')}" if known else otherwise, 0.7)


def meanings(game: Game, token: Model | Marker) -> dict[str, Fields]:
    """The states that can be typed for it in this scenario."""
    known: dict[str, Fields] = {"on-table": {"state": "table"}}
    if isinstance(token, Model) and not token.from_scenario:
        known |= {fate: {"state": fate} for fate in _FATES}
        known |= {condition: {"marks": [*token.marks, condition]} for condition in CONDITIONS}
        known["sentry"] = {"traits": [*token.traits, SENTRIES]}
    for words in ask_rules(Rule.typed_states, game.state, token):
        known |= words
    return known


def words_for_marker(game: Game, kind: str) -> dict[str, Fields]:
    """The states that can be typed for any marker of that kind."""
    return meanings(game, Marker(id=f"{kind}-0", kind=kind, at=(0, 0), from_scenario=True))


def meaning_of(word: str, known: dict[str, Fields]) -> Fields | None:
    plain = (plain for plain, others in _SYNONYMS.items() if word in others)
    return next((known[each] for each in (word, *plain) if each in known), None)


def _why_not(game: Game, token: Model | Marker, word: str) -> str:
    what = token.kind if isinstance(token, Marker) else token.id if token.from_scenario else "model"
    known = meanings(game, token)
    if len(known) == 1:
        return f"“{what}” cannot be “{word}” in {game.terms.name}: only where things stand counts"
    return f"“{what}” cannot be “{word}” in {game.terms.name}{hint(word, known, '')}"


def put(game: Game, token: Model | Marker, words: Iterable[tuple[str, Address]]) -> None:
    """Into the game, in the state that the words give it."""
    fates: dict[object, str] = {}
    for word, address in words:
        known = meanings(game, token)
        if (fields := meaning_of(word, known)) is None:
            raise PositionFault(_why_not(game, token, word), *address)
        fates.setdefault(fields.get("state"), word)
        if len(said := [word for fate, word in fates.items() if fate]) > 1:
            raise PositionFault(f"it cannot be both {joined(said)}", *address)
        token = token.but(**fields)
    game.record(Placed(thing=token))


def spot(game: Game, at: Point | None, *address: str | int) -> Point:
    """With no place given, one far off the table and clear of everything else."""
    if at is None:
        row, column = divmod(len(game.state.things) + len(game.state.aside), 70)
        return -990.0 + 28 * column, -990.0 + 28 * row
    if not game.state.scene.field.open_ground.holds(at):
        width, depth = game.state.scene.table.size
        raise PositionFault(
            f"({at[0]:g}, {at[1]:g}) is off the table, which is {width:g} by {depth:g}", *address, "at"
        )
    return at


def playing(game: Game, side: str, *address: str | int) -> Side:
    for each in (sides := game.state.scene.sides):
        if each == side:
            return each
    raise PositionFault(f"{game.terms.name} is played by {joined(sides)}, and not {side}", *address)
