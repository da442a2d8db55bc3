"""What is worth saying about a model, a marker or a game, in a word or two."""

from battlemap.model.game.events import Event, Set
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.table.conditions import is_engaged

FORCE_NAME = Fact[str]("force", "")
"""By side."""
ENDED = Fact[str]("ended", "")
"""Why the game ended, in words."""
_PLACES = {"reserve": "in reserve", "aboard": "aboard", "exited": "has left"}


def spell_wounds(state: State, token: Model | Marker) -> str:
    """Never "1 of 3", which is read as one lost."""
    left, word = token.wounds - token.damage, ruleset_in(state).wounds_are
    return f"{left} {word.removesuffix('s') if left == 1 else word} left"


def conditions_of(state: State, token: Model | Marker) -> list[str]:
    """What the rules make of it, then its wounds and its nerve."""
    words = [*ask_rules(Rule.badge, state, token)]
    if token.state != "table":
        place = ruleset_in(state).killed_is if token.state == "killed" else token.state.replace("-", " ")
        return [_PLACES.get(token.state, place), *filter(None, words)]
    if token.damage and token.wounds:
        left = spell_wounds(state, token)
        words = [left, *words] if ruleset_in(state).tells_wounds_first else [*words, left]
    words += [mark for mark in ("shocked", "panicked") if mark in token.marks]
    if isinstance(token, Model):
        words.append("engaged" if ruleset_in(state).has_close_combat and is_engaged(state, token) else "")
        words.append("overwatch" if state.clock.activation(token.id).order == "overwatch" else "")
    return list(dict.fromkeys(filter(None, words)))


def progress_of(state: State) -> str:
    """Such as: Turn 3 of 8."""
    clock, terms = state.clock, state.scene.terms
    if clock.stage != "play":
        return {"set-up": "Set-up", "over": "Game over"}.get(clock.stage, "")
    limit = f" of {terms.turns}" if terms and terms.turns else ""
    phases = ruleset_in(state).turn_in(state).phases
    phase = phases[clock.part].title if phases else (clock.phase or "").capitalize()
    return f"Turn {clock.turn}{limit}" + (f" · {phase}" if phase else "")


def ending_of(state: State) -> str:
    """When and why the game ended, if it has."""
    reason, when = state.fact(ENDED), f"turn {state.clock.turn}"
    return reason if not reason or when in reason.lower() else f"The game ended in {when}. {reason}"


def has_secrets(state: State) -> bool:
    return any(rule.keeps_secrets for rule in rules_in(state))


def mission_token(before: State, event: Event, after: State) -> Model | Marker | None:
    """The scenario's marker or vehicle that the event changes, or the model that it takes away alive."""
    token = after.things.get(event.id) or after.aside.get(event.id) if isinstance(event, Set) else None
    if not (isinstance(event, Set) and isinstance(token, Model | Marker)):
        return None
    is_death = token.state == "killed" and getattr(before.find(token.id), "state", "") != "killed"
    has_gone = event.values.get("state") in ("exited", "captured", "prize")
    return token if (token.from_scenario or has_gone) and not is_death else None
