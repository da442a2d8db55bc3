"""Whom the selected model can attack, from where it stands or is being dragged to, and with what odds."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from battlemap.app.game.animation import Duel
from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.move_drag import MoveDrag
from battlemap.app.shell.background_worker import Later
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.base_labels import box_round
from battlemap.draw.core.colours import GOLD, INK
from battlemap.draw.core.shapes import Box, Pen, Shape, area_of
from battlemap.draw.table.game_marks import (
    Label,
    card,
    label_shapes,
    line_boxes,
    odds_labels,
    target_ring,
    token_boxes,
)
from battlemap.geometry.terrain_parts import Part
from battlemap.model.english import capital
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Thing
from battlemap.model.lengths import in_units
from battlemap.rules.combat.charging import charge
from battlemap.rules.combat.parties import is_in_units, key_of, title_of
from battlemap.rules.combat.strikes import NO_COVER
from battlemap.rules.combat.volleys import shelter_of
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.table.shot_lines import ShotLine, why_no_cover

MOST_LISTED = 3


def _open(strikes: list[Strike]) -> list[Strike]:
    return [strike for strike in strikes if not strike.objection]


def _usual_first(state: State, strikes: list[Strike]) -> list[Strike]:
    """A fight that it is in, then the rulebook's actions in their order, and last any that would move it."""
    if not (state.clock.quick_rules and any(strike.action for strike in strikes)):
        return strikes
    ranks = {a.action: (not rules.is_close, n) for n, (a, rules) in enumerate(state.scene.book.attacking)}
    return sorted(strikes, key=lambda s: (s.task is charge, ranks.get(s.action, (True, 0)), -s.wounds))


class Aiming:
    def __init__(self, view: GameView) -> None:
        self.view = view
        self._standing: Memo[list[Strike]] = Memo()
        self._pointed: Memo[list[Strike]] = Memo()
        self._labels: Memo[list[Label]] = Memo()
        self._taken: list[Box] = []
        self._dragged: Later[tuple[object, list[Strike]]] = Later(view.window.worker)
        self._picked = "", 0, ""
        """For whom and in which turn a way to attack has been picked, and its `how`."""
        self._just_attacked = self._just_attacking = ""
        """Until the pointer leaves the target, only the odds of a further attack may hide the result."""

    @property
    def attacker(self) -> Model | None:
        return self.view.actor if self.view.is_aiming else None

    def _from_here(self, model: Model) -> list[Strike]:
        state = self.view.state
        return self._standing.get((id(state), state, model), partial(strikes_of, state, model))

    @property
    def ways(self) -> dict[str, Strike]:
        """The rulebook's actions and weapons that have a target: a strike of each, by its `how`."""
        model, state = self.attacker, self.view.state
        strikes = _open(self._from_here(model)) if model and state.clock.quick_rules else []
        return {s.how: s for s in _usual_first(state, strikes) if s.action}

    def _way_name(self, strike: Strike) -> str:
        action = self.view.state.scene.book.actions_by_id[strike.action]
        return ": ".join(filter(None, [action.title, strike.weapon]))

    @property
    def way(self) -> str:
        """The one that the player has picked, for as long as it is open."""
        model, state = self.attacker, self.view.state
        is_its = model and self._picked[:2] == (key_of(state, model), state.clock.turn)
        return self._picked[2] if is_its and self._picked[2] in self.ways else ""

    def _pick(self, how: str) -> None:
        if model := self.attacker:
            self._picked = key_of(self.view.state, model), self.view.state.clock.turn, how

    def _wanted_first(self, strikes: list[Strike]) -> list[Strike]:
        """Those that are open."""
        way = self.way
        return sorted(_usual_first(self.view.state, _open(strikes)), key=lambda strike: strike.how != way)

    def best(self) -> dict[str, Strike]:
        """By target, the most harmful first."""
        model, state, drag, way = self.attacker, self.view.state, self.view.mover.drag, self.way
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
            strikes = self._from_here(model)
        best: dict[str, Strike] = {}
        for strike in self._wanted_first(strikes):
            if way in ("", strike.how):
                best.setdefault(self._whom(strike), strike)
        by_wounds = bool(state.scene.rulebook)
        ranked = sorted(best.values(), key=lambda strike: -strike.wounds if by_wounds else -strike.chance)
        return {strike.target: strike for strike in ranked}

    def _whom(self, strike: Strike) -> str:
        """Two ways to attack a unit may be aimed at different models of it."""
        target = self.view.state.things.get(strike.target)
        return (
            key_of(self.view.state, target) if strike.action and isinstance(target, Model) else strike.target
        )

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

    def _is_one_click(self, strikes: list[Strike]) -> bool:
        return len(strikes) < 2 or (self.view.state.clock.quick_rules and bool(strikes[0].action))

    def attack(self, target: Thing, *, asks_how: bool = False) -> None:
        model, strikes = self.attacker, self.strikes_on(target)
        if model is None or not strikes:
            return
        if strikes[0].objection and self.view.state.clock.quick_rules:
            raise Refusal(strikes[0].objection)
        strikes = self._wanted_first(strikes) or strikes[:1]
        ways = [
            Action(self._title(strike), "", partial(self.view.do, Attack(model.id, target.id, strike.how)))
            for strike in strikes
        ]
        if asks_how or not self._is_one_click(strikes):
            self.view.menu([target.title, *ways])
        else:
            ways[0].run()

    def note(self, attack: Attack) -> None:
        """That the player has just made it."""
        ends = attack.model, attack.target
        self._just_attacking, self._just_attacked = (end if isinstance(end, str) else end.id for end in ends)

    def point_at(self, thing: Thing | None) -> None:
        if thing is None or thing.id != self._just_attacked:
            self._just_attacked = ""

    def attack_best(self) -> None:
        model, best = self.attacker, next(iter(self.best().values()), None)
        if model is None or best is None:
            raise Refusal(self._why_no_attack(model) if model else "Select a model that may act")
        self.view.do(Attack(model.id, best.target, best.how))

    def _why_no_attack(self, model: Model) -> str:
        """The referee's reason, if it is the same for every target."""
        aimed = map(self.strikes_on, self.view.state.things.values())
        reasons = {strikes[0].objection for strikes in aimed if strikes}
        return (len(reasons) == 1 and reasons.pop()) or f"{model.title} has nobody to attack"

    def _chance(self, strike: Strike) -> str:
        """Where dice come by the handful, harm is all but sure, and what matters is how much."""
        state = self.view.state
        if state.scene.rulebook and state.scene.rulebook.ruleset == "squads" and strike.action:
            return f"~{strike.wounds:.1f} wounds"
        return f"{strike.chance:.0%}" if state.clock.quick_rules else ""  # Or they would mislead.

    def _title(self, strike: Strike) -> str:
        return ": ".join(filter(None, [strike.label, self._chance(strike)]))

    def _working(self, strike: Strike) -> list[str]:
        lines = [strike.objection] if strike.objection else strike.working if self._chance(strike) else ()
        return [in_units(line, self.view.units) for line in lines]

    def _chances(self, state: State) -> list[tuple[Model | Marker, str]]:
        targets = ((state.things.get(key), strike) for key, strike in self.best().items())
        return [(each, self._chance(strike)) for each, strike in targets if isinstance(each, Model | Marker)]

    def labels(self, state: State, others: Sequence[Label] | None = None) -> list[Label]:
        """They keep clear of the `others`, or of those last given."""
        self._taken = taken = self._taken if others is None else [label.box for label in others]
        chances, size = [pair for pair in self._chances(state) if pair[1]], self.view.board.size
        if not chances:
            return []
        key = id(state), state, chances, size, taken
        return self._labels.get(key, partial(odds_labels, chances, state, size, taken))

    def rings(self, state: State) -> Iterator[Shape]:
        yield from (target_ring(target, self.view.board.size) for target, _ in self._chances(state))
        yield from label_shapes(self.labels(state))

    def odds(self, target: Model | Marker) -> Iterator[Shape]:
        """For the target under the pointer: each way to attack it, or why there is none."""
        board, model, strikes = self.view.board, self.attacker, self.strikes_on(target)
        has_more = model and model.id == self._just_attacking and _open(strikes)
        if target.id == self._just_attacked and not has_more:
            return
        lines, open_to_it = [(target.title, True)], self._wanted_first(strikes)
        is_one_click = self._is_one_click(open_to_it)
        for strike in open_to_it[: 1 if is_one_click else MOST_LISTED] or strikes[:1]:
            lines += [] if strike.objection else [(self._title(strike), True)]
            lines += [(line, False) for line in self._working(strike)]
        state, size = self.view.state, board.size
        taken = [*token_boxes(state, size), *self.view.label_boxes()]
        ends = [each for each in (model, target) if each]
        units = {key_of(state, each) for each in ends}
        dear = [box_round(each.figure, size * 0.6) for each in ends]
        dear += [box_round(m.figure, size * 0.3) for m in state.models if key_of(state, m) in units]
        if model and open_to_it:
            duel = Duel(model, target, state, open_to_it[0].run)
            if (line := duel.line) and (NO_COVER, False) in lines:
                words, part = self._why_no_cover(line, target)
                lines.insert(lines.index((NO_COVER, False)) + 1, (in_units(words, self.view.units), False))
                if part:
                    taken.append(part.outline.bounds)
                    yield area_of(part.outline, None, Pen(GOLD, size * 0.16, (size * 0.4, size * 0.25)))
            yield from duel.shapes(size)
            dear += line_boxes(duel.run or (line.ends if line else (model.at, target.at)), size)
            click = "Click to attack" if is_one_click else "Click to choose how"
            lines.append(
                (click + ", or right-click for other ways" * bool(is_one_click and open_to_it[1:]), False)
            )
        fill = INK if _open(strikes) else theme.BAD
        yield from card(target, lines, size, fill, board.camera.view, taken, dear)

    def _why_no_cover(self, line: ShotLine, target: Model | Marker) -> tuple[str, Part | None]:
        state = self.view.state
        unit = [m for m in state.models if key_of(state, m) == key_of(state, target)] * is_in_units(state)
        if any(shelter_of(state, line.firer, each).cover != "none" for each in unit):
            return "Too few of the unit are in cover", None
        sight = state.scene.field.sightlines
        if part := sight.shelter(line.firer, line.target, state.scene.book.cover_by_touch):
            return f"By these rules, {part.name or 'the terrain'} gives it none", part
        words, part = why_no_cover(sight, line.firer, line.target)
        return capital(words), part

    def panel(self, column: Column, tips: Mapping[str, str]) -> None:
        """The `tips` are by action."""
        state, best = self.view.state, list(self.best().values())
        if len(ways := self.ways) == 1 and state.scene.rulebook:
            column.note(f"{self._way_name(*ways.values())}: click a target")
        elif len(ways) > 1:
            lit = {strike.how for strike in best}
            names = {how: self._way_name(strike) for how, strike in ways.items()}
            told = {how: in_units(tips.get(s.action, ""), self.view.units) for how, s in ways.items()}
            column.chips(
                names, lit.__contains__, lambda how: self._pick("" if how == self.way else how), told
            )
        for index, strike in enumerate(best[:MOST_LISTED]):
            target = state.things[strike.target]
            column.row(
                title_of(state, target) if strike.action and isinstance(target, Model) else target.title,
                partial(self.attack, target),
                key="A" if index == 0 else "",
                note=self._chance(strike),
                tip="\n".join([strike.label, *self._working(strike)]),
            )
        column.note(
            f"and {len(best) - MOST_LISTED} more, ringed on the table" if len(best) > MOST_LISTED else ""
        )
