"""The `random` player, a yardstick. It knows no ruleset, and so can play any."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.play.legal_actions import legal_actions, legal_answers
from battlemap.solo.activating import able_to_act, stepping_aside
from battlemap.solo.player import Decision

TRIES = 3
"""At each kind of thing, before it is taken not to be open."""


class RandomPlayer:
    """It takes a model, then evenly one kind of thing that may be done, then one thing of that kind."""

    def __init__(self, side: Side, seed: int) -> None:
        self.side, self._luck = side, Random(f"{seed}/{side}")

    def decisions(self, view: State) -> Iterator[Decision]:
        question, luck = view.question, self._luck
        if question is None or question.kind not in ("activate", "choice"):
            return
        kinds = legal_answers(question, luck)
        kinds.pop("give-way", None)
        if question.kind == "activate" and (able := able_to_act(view, self.side)):
            kinds |= legal_actions(view, luck.choice(able), luck)
        for commands in luck.sample([*kinds.values()], len(kinds)):
            yield from map(Decision, islice(commands, TRIES))
        if question.kind == "activate":
            yield from stepping_aside(view, self.side)
