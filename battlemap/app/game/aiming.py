"""Whom the selected model can attack, from where it stands or is being dragged to, and with what odds."""

from collections.abc import Iterator
from functools import partial

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.move_drag import MoveDrag
from battlemap.app.shell.background_worker import Later
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Shape
from battlemap.draw.table.game_marks import Label, card, label_shapes, odds_labels, target_ring, tracer
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Thing
from battlemap.model.lengths import in_units
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.attacks import Attack, strikes_of

MOST_LISTED = 3


def _open(strikes: list[Strike]) -> list[Strike]:
    return [strike for strike in strikes if not strike.objection]


class Aiming:
    def __init__(self, view: GameView) -> None:
        self.view = view
        self._standing: Memo[list[Strike]] = Memo()
        self._pointed: Memo[list[Strike]] = Memo()
        self._labels: Memo[list[Label]] = Memo()
        self._dragged: Later[tuple[object, list[Strike]]] = Later(view.window.worker)
        self._just_attacked = ""
        """Until the pointer leaves it, there is no need to say that it cannot be attacked again."""

    @property
    def attacker(self) -> Model | None:
        return self.view.actor if self.view.is_aiming else None

    def best(self) -> dict[str, Strike]:
        """By target, the likeliest first."""
        model, state, drag = self.attacker, self.view.state, self.view.mover.drag
        if model is None:
            return {}
        if drag and drag.things:
            after = drag.outcome() if isinstance(drag, MoveDrag) else self.view.mover.preview(state)
            if after is None:
                return {}
            there = after.things[model.id]
            assert isinstance(there, Model)
            self._dragged.get(after, after, lambda own: (drag, strikes_of(own, there)))
            whose, strikes = self._dragged.latest or (None, [])
            strikes = strikes if whose is drag else []
        else:
            strikes = self._standing.get((id(state), state, model), partial(strikes_of, state, model))
        best: dict[str, Strike] = {}
        for strike in _open(strikes):
            best.setdefault(strike.target, strike)
        return best

    def strikes_on(self, thing: Thing | None) -> list[Strike]:
        """With those that the referee objects to, so that it can say why."""
        model, state = self.attacker, self.view.state
        if model is None or not isinstance(thing, Model | Marker) or thing.side == model.side:
            return []
        return self._pointed.get(
            (id(state), state, model, thing), partial(strikes_of, state, model, thing.id)
        )

    def wants(self, thing: Thing | None) -> bool:
        """Whether a click on it is meant as an attack, and not to pick it."""
        strikes = self.strikes_on(thing)
        is_next = isinstance(thing, Model) and self.view.session.may_activate(thing)
        return bool(_open(strikes) or (strikes and not is_next))

    def attack(self, target: Thing) -> None:
        model, strikes = self.attacker, self.strikes_on(target)
        if model is None or not strikes:
            return
        ways = [
            Action(self._title(strike), "", partial(self.view.do, Attack(model.id, target.id, strike.how)))
            for strike in _open(strikes) or strikes[:1]
        ]
        if strikes[0].objection and self.view.state.clock.quick_rules:
            raise Refusal(strikes[0].objection)
        self._just_attacked = target.id
        if len(ways) > 1:
            self.view.menu([target.title, *ways])
        else:
            ways[0].run()

    def point_at(self, thing: Thing | None) -> None:
        if thing is None or thing.id != self._just_attacked:
            self._just_attacked = ""

    def attack_best(self) -> None:
        model, best = self.attacker, next(iter(self.best().values()), None)
        if model is None or best is None:
            raise Refusal(f"{model.title} has nobody to attack" if model else "Select a model that may act")
        self.view.do(Attack(model.id, best.target, best.how))

    def _chance(self, strike: Strike) -> str:
        """The odds are those of the quick rules, and would mislead under any others."""
        return f"{strike.chance:.0%}" if self.view.state.clock.quick_rules else ""

    def _title(self, strike: Strike) -> str:
        return ": ".join(filter(None, [strike.label, self._chance(strike)]))

    def _working(self, strike: Strike) -> list[str]:
        lines = [strike.objection] if strike.objection else strike.working if self._chance(strike) else ()
        return [in_units(line, self.view.units) for line in lines]

    def _chances(self, state: State) -> list[tuple[Model | Marker, str]]:
        targets = ((state.things.get(key), strike) for key, strike in self.best().items())
        return [(each, self._chance(strike)) for each, strike in targets if isinstance(each, Model | Marker)]

    def labels(self, state: State) -> list[Label]:
        chances, size = [pair for pair in self._chances(state) if pair[1]], self.view.board.size
        if not chances:
            return []
        return self._labels.get((id(state), state, chances, size), partial(odds_labels, chances, state, size))

    def rings(self, state: State) -> Iterator[Shape]:
        yield from (target_ring(target, self.view.board.size) for target, _ in self._chances(state))
        yield from label_shapes(self.labels(state))

    def odds(self, target: Model | Marker) -> Iterator[Shape]:
        """For the target under the pointer: each way to attack it, or why there is none."""
        board, model, strikes = self.view.board, self.attacker, self.strikes_on(target)
        if target.id == self._just_attacked and not _open(strikes):
            return
        lines = [(target.title, True)]
        for strike in _open(strikes)[:MOST_LISTED] or strikes[:1]:
            lines += [] if strike.objection else [(self._title(strike), True)]
            lines += [(line, False) for line in self._working(strike)]
        if model and _open(strikes):
            yield from tracer(model, target, board.size)
            lines.append(("Click to choose how" if len(_open(strikes)) > 1 else "Click to attack", False))
        rect = board.camera.rect
        box = *board.camera.inches(rect.bottomleft), *board.camera.inches(rect.topright)
        yield from card(
            target, lines, board.size, INK if _open(strikes) else theme.BAD, box, (model or target).at
        )

    def panel(self, column: Column) -> None:
        state, best = self.view.state, list(self.best().values())
        for index, strike in enumerate(best[:MOST_LISTED]):
            target = state.things[strike.target]
            column.row(
                target.title,
                partial(self.attack, target),
                key="A" if index == 0 else "",
                note=self._chance(strike),
                tip="\n".join([strike.label, *self._working(strike)]),
            )
        column.note(
            f"and {len(best) - MOST_LISTED} more, ringed on the table" if len(best) > MOST_LISTED else ""
        )
