"""The `random` player, a yardstick: it picks evenly among the kinds of thing that it may do."""

from collections.abc import Callable, Iterator
from random import Random

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answers import Answer, DoItForMe
from battlemap.rules.engine.commands import Command
from battlemap.rules.play.activation import Act, GiveOrder, acting, inches_left, offers_to
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.moving import Move
from battlemap.rules.table.routes import in_the_way_of
from battlemap.solo.player import Decision
from battlemap.solo.skirmish.nav_grid import lattice_for
from battlemap.solo.skirmish.routine_actions import able_to_act, stepping_aside

TRIES = 3
"""At each kind of thing, before it is taken not to be open."""


class Aimless:
    def __init__(self, side: Side, seed: int) -> None:
        self.side, self._random = side, Random(f"{seed}/{side}")

    def decisions(self, view: State) -> Iterator[Decision]:
        question, random = view.question, self._random
        if question and question.kind == "activate":
            if able := acting(view) or able_to_act(view, self.side):
                kinds = self._kinds(view, random.choice(able))
                for kind in random.sample(kinds, len(kinds)):
                    commands = kind()
                    yield from map(Decision, random.sample(commands, min(TRIES, len(commands))))
            yield from stepping_aside(view, self.side)
        elif question and question.kind == "choice":
            yield Decision(Answer(random.choice(question.choices).id))
        yield Decision(DoItForMe())

    def _kinds(self, view: State, model: Model) -> list[Callable[[], list[Command]]]:
        done = view.clock.activation(model.id)
        return [
            lambda: [] if done.moved else self._moves(view, model, is_rush=False),
            lambda: [] if done.moved else self._moves(view, model, is_rush=True),
            lambda: [Attack(model.id, s.target, s.how) for s in strikes_of(view, model) if not s.objection],
            lambda: [Act(model.id, o.action, o.target) for o in offers_to(view, model) if not o.objection],
            lambda: (
                [] if done.order else [GiveOrder(model.id, "lock-fire"), GiveOrder(model.id, "overwatch")]
            ),
            lambda: [Answer("done")] if acting(view) else [],
        ]

    def _moves(self, view: State, model: Model, is_rush: bool) -> list[Command]:
        lattice, moves = lattice_for(view.scene.field, model.figure), list[Command]()
        reach = lattice.reach(model.figure, inches_left(view, model, is_rush), in_the_way_of(view, model))
        for node in self._random.sample(reach.nodes.tolist(), min(TRIES, len(reach.nodes))):
            end = lattice.figure_at(node, model.figure)
            course = lattice.course(reach, node, model.figure, end.at)
            moves.append(Move(model.id, end.at, level=end.level, rush=is_rush, course=course))
        return moves
