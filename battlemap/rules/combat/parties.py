"""A model or a marker on the table, as a rulebook's expressions see it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from typing import cast

from battlemap.geometry.plane import EPSILON
from battlemap.model.forces.force import Profile
from battlemap.model.game.clock import Activation
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.rulebooks.expressions import Scope
from battlemap.model.rulebooks.parties import Party
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.table.conditions import is_in_reach
from battlemap.rules.table.units import stragglers, unit_among, unit_key
from battlemap.rules.units.squad import is_locked, name_of, squad_of

Target = Model | Marker
Walk = tuple[Action, ...]
"""One way to pay for a move: the plain move so many times, or a rush."""


def is_in_units(state: State) -> bool:
    return state.scene.book.turn.activates == "unit"


def group_of(state: State, model: Model) -> list[Model]:
    """Those that attack, test and suffer with it: its unit, if the rulebook has units. It comes first."""
    return squad_of(state, model) if is_in_units(state) and not model.from_scenario else [model]


def groups_among(state: State, models: Sequence[Model]) -> list[list[Model]]:
    groups: dict[str, list[Model]] = {}
    for model in models:
        groups.setdefault(key_of(state, model), []).append(model)
    return list(groups.values())


def fellows_of(state: State, token: Target) -> Sequence[Target]:
    return group_of(state, token) if isinstance(token, Model) else [token]


def troops_among(tokens: Sequence[Target]) -> list[Model]:
    """Without the scenario's own people and vehicles, which take no part in a rulebook's effects."""
    return [token for token in tokens if isinstance(token, Model) and not token.from_scenario]


def key_of(state: State, token: Target) -> str:
    """Of its group, for the log and for luck."""
    return unit_key(token) if isinstance(token, Model) and is_in_units(state) else token.id


def title_of(state: State, token: Target) -> str:
    """Of its group."""
    return name_of([token]) if isinstance(token, Model) and is_in_units(state) else token.title


def marks_of(state: State, token: Target) -> Sequence[str]:
    """With the conditions that it has from whoever is near."""
    auras = state.scene.book.auras
    if not (auras and isinstance(token, Model) and token.state == "table"):
        return token.marks
    group, marks = group_of(state, token), list(token.marks)
    own = {model.id for model in group}
    for name, aura in auras.items():
        models = (m for m in state.troops() if (m.side == token.side) == (aura.of == "friends"))
        sources = (m for m in models if (aura.trait in m.traits if aura.trait else m.id not in own))
        count = sum(m.id in own or any(is_in_reach(each, m, aura.within) for each in group) for m in sources)
        marks += [name] * (count if state.scene.book.conditions[name].counts else min(1, count))
    return marks


@dataclass(frozen=True)
class _OnTable(Party):
    """What takes measuring is found only if it is asked for."""

    state: State | None = field(default=None, compare=False)
    model: Model | None = field(default=None, compare=False)
    _facts: dict[str, float] = field(default_factory=dict, compare=False, init=False)

    def fact(self, name: str) -> float:
        if name not in self._facts:
            self._facts[name] = self._found(self.state, self.model, name) if self.state and self.model else 0
        return self._facts[name]

    def _found(self, state: State, model: Model, name: str) -> float:
        if name == "move":
            return speed_of(state, model)
        if name in ("wounds", "wounds_left", "cost", "leader", "moved"):
            return super().fact(name)
        if name == "side_losses":
            force = state.force(model.side)
            return 100 * sum(each.state == "killed" for each in force) / max(1, len(force))
        group = group_of(state, model)
        deeds = [state.clock.activation(each.id) for each in group]
        match name:
            case "engaged":
                return is_locked(state, group)
            case "scattered":
                return bool(stragglers(group))
            case "acted":
                return any(done.has_acted and done.action == deeds[0].action for done in deeds)
            case "charged":
                return self.charged or (model.id in state.clock.acting and any(done.moved for done in deeds))
        starting = len(unit_among(model, state.force(model.side))) if is_in_units(state) else 1
        sized = Party(self.book, model, damage=self.damage, models=len(group), starting_models=starting)
        return sized.fact(name)


@lru_cache(maxsize=64)
def _bystander(book: Rulebook, toughness: int, command: int, wounds: int) -> Profile:
    given = {"toughness": toughness, "command": command}
    stats = {name: each.whole(given) for name, each in book.stand_ins.bystanders.items()}
    return Profile(name="Bystander", range=0, wounds=max(1, wounds), statline=stats)


def _scope(party: Party) -> Scope:
    turn = party.state.clock.turn if isinstance(party, _OnTable) and party.state else 1
    return {"model": party, "round": turn}


def walks_of(party: Party) -> list[Action]:
    """The rulebook's moves that it has where it stands."""
    scope = _scope(party)
    return [walk for walk in party.book.walks if walk.when.holds(scope)]


def walks_open_to(party: Party, is_rush: bool, walks: Sequence[Action] | None = None) -> Iterator[Walk]:
    """The shortest first. With no rush among its `walks`, to rush is to go as far as plain moves allow."""
    if not (walks := walks_of(party) if walks is None else walks):
        return
    plain, *rushes = walks
    if is_rush and rushes:
        ways = [(rush,) for rush in rushes]
        yield from sorted(ways, key=lambda walk: inches_of(party, walk)) if rushes[1:] else ways
    else:
        most = 1 if plain.once or not plain.cost else party.book.turn.actions // plain.cost
        yield from ((plain,) * count for count in range(1, most + 1))


def inches_of(party: Party, walk: Walk) -> float:
    scope = _scope(party)
    return sum(max(0.0, action.distance.value(scope)) for action in walk if action.distance)


def open_walk(party: Party, done: Activation) -> Walk:
    """What the move in hand has cost so far, by the moves that it had when it set off."""
    if (inches := done.moved - done.paid_for) <= EPSILON:
        return ()
    had = [party.book.actions_by_id[name] for name in done.walks] or None
    walks = list(walks_open_to(party, done.rushed, had))
    # Plain moves too, as one that has stepped out of a fight may go on by them.
    ways = chain(walks, walks_open_to(party, False, had))
    return next((walk for walk in ways if inches <= inches_of(party, walk) + EPSILON), (*walks[-1:], ())[0])


def party_of(state: State, token: Target, using: str = "", done: Activation | None = None) -> Party:
    """`using` is the action that it is attacking with. `done` is in place of what it has really done."""
    if done and done is not state.clock.activation(token.id):
        return _party(state, token, using, done)
    if (key := ("party", id(token), using)) not in state.memo:
        state.memo[key] = _party(state, token, using, None), token  # Kept, so that no other has its id.
    return cast(Party, state.memo[key][0])


def _party(state: State, token: Target, using: str, done: Activation | None) -> Party:
    book = state.scene.book
    if isinstance(token, Marker) or token.from_scenario:
        profile = _bystander(book, token.toughness, token.command, token.wounds)
        return Party(book, profile, token.marks, damage=token.damage, wound_size=book.stand_ins.wound or 1)
    done = done or state.clock.activation(token.id)
    taken = (*done.taken, done.order or state.clock.phase or "")
    party = _OnTable(
        book,
        token,
        marks_of(state, token),
        taken,
        using,
        token.damage,
        moved=done.moved,
        state=state,
        model=token,
    )
    walk = open_walk(party, done)
    return replace(party, taken=(*taken, *(action.action for action in walk))) if walk else party


def scope_of(state: State, token: Target) -> Scope:
    return {"model": party_of(state, token), "round": state.clock.turn}
