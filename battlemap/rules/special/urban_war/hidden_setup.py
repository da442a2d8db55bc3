"""Models deploy as numbered counters among dummies, and are revealed when an enemy sees them.

Sight is checked every 0.1″ of a move. Only its own side's secret list says what a counter stands for.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point
from battlemap.geometry.ranges import is_within
from battlemap.model.forces.force import Force, Profile
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Revealed
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Height, spell_length, spell_number
from battlemap.rules.engine.attempts import Attacking, Attempt, Harming, Moving, Ordering, TakingOffer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.hooks.turn import Modifiable, sight_limit
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.activation import finish_activation
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.scoring.tally import item_of
from battlemap.rules.table.conditions import HIDDEN_POINTS
from battlemap.rules.table.free_space import nearest_room
from battlemap.rules.table.path_samples import path_samples
from battlemap.rules.table.units import enemy_troops, in_play

COUNTERS = Fact[Mapping[str, object]]("hidden", {})
"""By side, whose secret it is: the profile that each counter stands for, or `DUMMY`."""
HIDDEN, REVEALED, DUMMY = "hidden", "revealed", "dummy"


def _is_counter(token: Model | Marker) -> bool:
    return isinstance(token, Model) and HIDDEN in token.marks


def _is_dummy(state: State, model: Model) -> bool:
    """As far as is known."""
    return _is_counter(model) and state.fact(COUNTERS.of(model.side)).get(model.id) == DUMMY


def _unmasked(state: State, model: Model) -> Model:
    """The model that a counter is known to stand for, or else what was given."""
    profile = state.fact(COUNTERS.of(model.side)).get(model.id)
    if not _is_counter(model) or not isinstance(profile, dict):
        return model
    return model.but(**Profile(**profile).stats, marks=[mark for mark in model.marks if mark != HIDDEN])


class _Meeting(NamedTuple):
    enemy: Model
    sees: bool
    is_seen: bool
    """By the enemy. Out of a ruin, that is not always the same."""

    def sightings(self, own: Model) -> list[tuple[Model, Model]]:
        """Who is seen, and by whom."""
        return [(own, self.enemy)] * self.is_seen + [(self.enemy, own)] * self.sees


def _meetings(state: State, figures: Sequence[Figure], enemies: Sequence[Model]) -> list[list[_Meeting]]:
    """For each figure, the enemies that it sees or that see it."""
    limit, sightlines = sight_limit(state), state.scene.field.sightlines
    near = [e for e in enemies if limit is None or any(is_within(e.figure, f, limit) for f in figures)]
    if not near:
        return [[] for _ in figures]
    theirs = [enemy.figure for enemy in near]
    sees = sightlines.in_sight(figures, theirs, max_range=limit)
    is_seen = sees if sightlines.is_mutual else sightlines.in_sight(theirs, figures, max_range=limit).T
    return [
        [_Meeting(enemy, *ways) for enemy, *ways in zip(near, *rows, strict=True) if any(ways)]
        for rows in zip(sees.tolist(), is_seen.tolist(), strict=True)
    ]


class HiddenSetup(Rule):
    dummies: Annotated[int, Field(ge=0, le=50)] = 5
    move: Height = 6

    states: ClassVar[tuple[str, ...]] = (REVEALED,)
    keeps_secrets: ClassVar[bool] = True

    def enlist(self, game: Game, side: Side, force: Force) -> bool:
        if side not in self.sides(game.state):
            return False
        real = [profile.model_dump(mode="json", exclude_defaults=True) for profile in force.profiles()]
        entries = shuffled(game, [*real, *[DUMMY] * self.dummies], "counters", side)
        listed = {f"{side}-{number}": entry for number, entry in enumerate(entries, 1)}
        for number, key in enumerate(listed, 1):
            counter = Model(id=key, name="Counter", side=side, number=number, at=(0, 0), move=self.move)
            game.record(Placed(thing=counter.but(state="reserve", marks=[HIDDEN])))
        game.remember(COUNTERS.of(side), listed, seen_by=[side])
        game.remember(HIDDEN_POINTS.of(side), force.points)
        detail = f"{self.dummies} are dummies, and the rest are worth {spell_number(force.points)} points"
        game.note(f"{side.capitalize()} has {len(listed)} counters", detail, side)
        return True

    # Revealing

    def _reveal(self, game: Game, counter: Model, why: str, *, is_scored: bool = True) -> None:
        state = game.state
        if _is_dummy(state, counter):
            # It is no longer one of the force, so that it is neither a loss nor a survivor.
            gone = counter.but(name="Dummy", state=DUMMY, marks=(), from_scenario=True)
            game.record(Revealed(thing=gone, side=gone.side, text=f"{counter.title} is a dummy", detail=why))
        else:
            model = _unmasked(state, counter)
            if model.state == "table" and model.base != counter.base:
                others = [other.figure for other in state.models if other.id != model.id]
                figure = nearest_room(state.scene, model.figure, others) or model.figure
                model = model.but(at=figure.at, level=figure.level)
            if is_scored:
                model = model.but(marks=[*model.marks, REVEALED])
            text = f"{counter.title} is {model.name}, {spell_number(model.cost)} points"
            game.record(Revealed(thing=model, side=model.side, text=text, detail=why))
            points = HIDDEN_POINTS.of(model.side)
            game.remember(points, round(state.fact(points) - model.cost, 6))
        if counter.id in state.clock.acting:
            finish_activation(game)

    def _meet(self, game: Game, sightings: Iterable[tuple[Model, Model]]) -> None:
        """Who is seen at one moment, and by whom. A dummy gives away nothing but another dummy."""
        state, spotted = game.state, dict[str, Model]()
        for seen, seer in sightings:
            if _is_counter(seen) and (_is_dummy(state, seen) or not _is_dummy(state, seer)):
                spotted.setdefault(seen.id, seer)
        for key in sorted(spotted, key=lambda key: not _is_dummy(state, game.model(key))):
            self._reveal(game, game.model(key), f"seen by {spotted[key].title}")

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        state = game.state
        enemies = [
            e for e in state.troops() if e.side != start.side and (_is_counter(e) or _is_counter(start))
        ]
        if not enemies or start.from_scenario:
            return
        steps = path_samples(state, start, path)
        others = [other.figure for other in state.models if other.id != start.id]
        for step, met in zip(steps, _meetings(state, [step.figure for step in steps], enemies), strict=True):
            now = {enemy.id: enemy for enemy in game.state.troops()}
            left = (each._replace(enemy=now[each.enemy.id]) for each in met if each.enemy.id in now)
            self._meet(game, [pair for each in left for pair in each.sightings(game.model(start.id))])
            mover = game.token(start.id)
            if mover.state != "table":
                return
            is_caught = _is_counter(start) and not _is_counter(mover)
            figure = replace(mover.figure, at=step.figure.at, level=step.figure.level)
            if is_caught and step is not steps[-1] and state.scene.field.open_ground.fits(figure, others):
                text = f"{mover.title} stops after {spell_length(step.inches)}, and is done for this turn"
                game.shift(start, (figure.at,), figure.level, text)
                return

    def changed(self, game: Game) -> None:
        sides = game.state.scene.sides
        for counter in filter(_is_counter, [model for side in sides for model in game.state.force(side)]):
            if counter.damage or counter.state == "killed":
                self._reveal(game, counter, "it was hit")
        state = game.state
        counters = list(filter(_is_counter, state.troops()))
        sightings = []
        for side in sides:
            own = [counter for counter in counters if counter.side == side]
            rows = _meetings(state, [c.figure for c in own], enemy_troops(state, side))
            for counter, met in zip(own, rows, strict=True):
                sightings += [pair for each in met for pair in each.sightings(counter)]
        self._meet(game, sightings)

    @runs_at(Moment.TURN_ENDS)
    def clear_lone_dummies(self, game: Game) -> None:
        """Dummies alone do not keep a side in the game."""
        for side in self.sides(game.state):
            left = in_play(game.state, side)
            if all(_is_dummy(game.state, model) for model in left):
                for dummy in left:
                    self._reveal(game, dummy, f"{side} has nothing else left")

    @runs_at(Moment.GAME_ENDS)
    def reveal_the_rest(self, game: Game) -> None:
        for side in self.sides(game.state):
            for counter in filter(_is_counter, game.state.force(side)):
                self._reveal(game, counter, "never seen during the game", is_scored=False)

    # What a counter may do

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        """Not in an enemy's view, where it would be a button that turns the other player's counter over."""
        if _is_counter(model) and state.knows(COUNTERS.of(model.side)):
            objection = (
                f"{model.title} has been activated this turn" if model.id in state.clock.activations else ""
            )
            yield Offer("Reveal this counter", self.reveal, objection=objection, is_free=True)

    @rule_task("reveal")
    def reveal(self, game: Game, model: str) -> None:
        self._reveal(game, game.model(model), "by its player’s choice")

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Ordering(model) if _is_counter(model):
                return "A counter takes no orders: it may only move"
            case Moving(model, is_rush=True) if _is_counter(model):
                return "A counter cannot rush"
            case TakingOffer(_, offer) if offer.action in ("reveal", "leave"):
                return ""
            case TakingOffer(model) | Attacking(model) if _is_counter(model):
                return "A counter may only move"
            case Harming(token) if _is_counter(token):
                return "A counter cannot be attacked until it is revealed"
        return ""

    def modify(self, state: State, value: float, model: Model, stat: Modifiable) -> float:
        """Every counter checks as the best of them does, which tells nobody which that is."""
        if stat != "nerve" or not _is_counter(model):
            return value
        counters = [m for m in state.troops(model.side) if _is_counter(m) and not _is_dummy(state, m)]
        best = max((_unmasked(state, counter).command for counter in counters), default=0)
        return value + best - model.command

    # Hints for the computer

    def shyness(self, state: State, model: Model) -> float:
        if not _is_counter(model) or _is_dummy(state, model):
            return 0.0
        known = _unmasked(state, model)
        return -gain(state, model.side, supposing(state, known, marks=(*known.marks, REVEALED)))

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        """The revealed and the cheapest go scouting, and dummies go too, so that nobody can tell which."""
        own = in_play(state, side)
        real = sorted((m for m in own if not _is_dummy(state, m)), key=lambda m: self.shyness(state, m))
        scouts = [m for m in real if not _is_counter(m)]
        scouts += [m for m in real if _is_counter(m)][: max(0, 2 - len(scouts))]
        scouts += [m for m in own if _is_dummy(state, m)][:2]
        counters = [model for model in state.troops() if model.side != side and _is_counter(model)]
        within, who = min(sight_limit(state) or 12, 12), frozenset(model.id for model in scouts)
        for counter in counters:
            worth = 2 * state.fact(HIDDEN_POINTS.of(counter.side)) / len(counters) ** 0.5
            yield Goal(
                f"find out {counter.title}", counter.figure, worth / 2, within, needs_sight=True, who=who
            )

    # Scoring and showing

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != "model":
            return None
        models = [m for side in state.scene.sides for m in state.force(side) if not _is_dummy(state, m)]
        return [item_of(state, _unmasked(state, model), model.side) for model in models]

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        return [REVEALED] if isinstance(token, Model) and token.state == "killed" else []

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {REVEALED: {"marks": [*token.marks, REVEALED]}, HIDDEN: {}} if isinstance(token, Model) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or not _is_counter(token):
            return ""
        known = _unmasked(state, token)
        return DUMMY if _is_dummy(state, token) else known.name * (known is not token)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state):
            force = state.force(side)
            revealed = sum(REVEALED in model.marks for model in force)
            yield f"{revealed} revealed · {sum(map(_is_counter, force))} counters"
