"""What a game that a rulebook can play adds to the default handling."""

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.default import Handling
from battlemap.app.game.skirmish.prompts import actions_left, invitation
from battlemap.app.game.skirmish.stat_card import stat_card
from battlemap.app.ui.widgets import Column
from battlemap.model.english import words
from battlemap.model.forces.statlines import spell_stat, stat_label
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.rulebooks.in_words.summary import summary_of_actions
from battlemap.rules.combat.parties import group_of, groups_among
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import acting
from battlemap.rules.units.squad import midmost


class SkirmishHandling(Handling):
    has_phases, aims_by_own_rules = True, False

    def __init__(self, view: GameView) -> None:
        super().__init__(view)
        if book := view.state.scene.rulebook:
            has, self.tips = book.behaviours, summary_of_actions(book)
            built_in = ["shocked"] * bool(has.shock) + ["panicked"] * bool(has.panic)
            self.conditions = (*built_in, *book.conditions)
            own = ("overwatch",) * bool(has.overwatch) + ("snap-fire", "lock-fire") * has.lock_fire
            self.orders_known = tuple(order for order in self.orders_known if order in own)

    @staticmethod
    def changes(before: State, after: State, was: Model | Marker, now: Model | Marker) -> list[str]:
        """A unit's new conditions are told once, where its badge goes."""
        told = Handling.changes(before, after, was, now)
        if now.state == "table" and now.marks != was.marks:
            is_middle = not isinstance(now, Model) or now.id == midmost(group_of(after, now)).id
            for name, condition in after.scene.book.conditions.items() if is_middle else ():
                if (count := now.marks.count(name)) > was.marks.count(name):
                    told.append(f"{words(name)} {count}" if condition.counts else words(name))
        return told

    def prompt(self, question: Question) -> tuple[str, str]:
        state = self.view.state
        is_open = state.scene.rulebook and question.kind == "activate" and not question.about
        return (invitation(state, question.who) if is_open else None) or super().prompt(question)

    def profile(self, column: Column, model: Model) -> None:
        state = self.view.state
        if state.clock.quick_rules:
            stat_card(column, model, state.scene.book, self.view.units)
            column.note(" · ".join(all_answers(Rule.particulars, state, model)))
        else:
            super().profile(column, model)
            column.note(" · ".join(f"{stat_label(k)} {spell_stat(v)}" for k, v in model.statline.items()))
            column.note(model.notes)

    def what_is_left(self, model: Model) -> list[str]:
        state = self.view.state
        left = [actions_left(state, model)] * bool(state.scene.rulebook) + super().what_is_left(model)
        is_one_of_many = model.id in state.clock.acting and groups_among(state, acting(state))[1:]
        return left + ["each of its unit acts for itself in this go"] * bool(is_one_of_many)
