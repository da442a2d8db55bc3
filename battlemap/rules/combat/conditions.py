"""What a rulebook's conditions say of a model: whether it may act at all, and how to label it."""

from battlemap.model.english import words
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.vocabulary import BUILT_IN_CONDITIONS
from battlemap.rules.combat.parties import Target, marks_of, title_of


def idleness(state: State, model: Model) -> str:
    """Why it cannot be activated. By own rules the players judge that."""
    conditions = state.scene.book.conditions
    for mark in marks_of(state, model) if state.clock.quick_rules else ():
        if mark in BUILT_IN_CONDITIONS or (mark in conditions and conditions[mark].idle):
            return f"{title_of(state, model)} is {words(mark)}"
    return ""


def labels_of(state: State, token: Target) -> list[str]:
    """Such as: shaken, pins 3."""
    marks = marks_of(state, token)
    return [
        f"{words(name)} {count}" if condition.counts else words(name)
        for name, condition in state.scene.book.conditions.items()
        if (count := marks.count(name))
    ]
