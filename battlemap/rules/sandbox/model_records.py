"""Commands for what a free table records of a model: wounds, conditions, its activation, and where it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from battlemap.geometry.plane import Point, offset, shifted
from battlemap.model.english import counted
from battlemap.model.forces.force import MOST_MODELS
from battlemap.model.game.events import Set
from battlemap.model.game.state import State
from battlemap.model.game.things import ACTIVATED, MOST_TALLIES, Model, Tally
from battlemap.rules.engine.referee import Referee, Refusal
from battlemap.rules.sandbox.add_and_remove import name_all
from battlemap.rules.sandbox.bookkeeping import checked_count, checked_name, require_free_table
from battlemap.rules.table.free_space import require_room, settled

Away = Literal["killed", "reserve"]
MOST_WOUNDS = 99


def unit_of(state: State, models: Sequence[Model]) -> list[Model]:
    """The whole of the one unit that they all belong to, if they do, with its reserves and its casualties."""
    units = {(model.side, model.unit) for model in models}
    if len(units) != 1 or not models[0].unit:
        return []
    return [model for model in state.force(models[0].side) if model.unit == models[0].unit]


def name_group(state: State, models: Sequence[Model]) -> str:
    """By their unit's name, if they are all that is left of it."""
    standing = {model.id for model in unit_of(state, models) if model.state != "killed"}
    is_unit = len(models) > 1 and standing == {model.id for model in models}
    return f"{models[0].unit} ({models[0].side})" if is_unit else name_all(models)


def _found(referee: Referee, models: Sequence[Model]) -> list[Model]:
    require_free_table(referee)
    if not models:
        raise Refusal("Select a model first")
    return [referee.model(model) for model in models]


def _record(referee: Referee, changes: Sequence[tuple[Model, Mapping[str, object]]], words: str) -> None:
    """One line for all that change. `words` follow their names."""
    changed = [(after, set(new)) for model, new in changes if (after := model.but(**new)) != model]
    text = f"{name_group(referee.state, [model for model, _ in changed])}: {words}"
    for model, fields in changed:
        values = model.model_dump(mode="json", include=fields)
        referee.record(Set(id=model.id, values=values, side=model.side, text=text))
        text = ""


@dataclass(frozen=True)
class Wound:
    """Each loses so many wounds, or if that is negative gets them back. One with none left is a casualty."""

    models: Sequence[Model]
    wounds: int = 1

    def carry_out(self, referee: Referee) -> None:
        models = _found(referee, self.models)
        hurt = [(model, max(0, min(model.wounds, model.damage + self.wounds))) for model in models]
        if fallen := [model for model, damage in hurt if damage == model.wounds]:
            changes = [(model, {"damage": model.wounds, "state": "killed"}) for model in fallen]
            _record(referee, changes, "no wounds left, and off to the casualties")
        standing = [(model, {"damage": damage}) for model, damage in hurt if damage < model.wounds]
        words = f"{counted(abs(self.wounds), 'wound')} {'lost' if self.wounds > 0 else 'healed'}"
        if len(standing) == 1:
            words += f", {standing[0][0].wounds - standing[0][1]['damage']} left"
        _record(referee, standing, words)


@dataclass(frozen=True)
class SetWounds:
    """How many each has left and, if given, out of how many. More than it had raises that too."""

    models: Sequence[Model]
    left: int
    most: int | None = None

    def carry_out(self, referee: Referee) -> None:
        models = _found(referee, self.models)
        most = self.left if self.most is None else self.most
        if self.most == 0 or not 0 <= self.left <= most <= MOST_WOUNDS:
            raise Refusal(f"A model has 1 to {MOST_WOUNDS} wounds, and no more than those can be left")
        sizes = [(model, self.most or max(model.wounds, self.left)) for model in models]
        place = "table" if self.left else "killed"
        changes = [(model, {"wounds": n, "damage": n - self.left, "state": place}) for model, n in sizes]
        _record(referee, changes, f"{counted(self.left, 'wound')} left")


@dataclass(frozen=True)
class MarkActivated:
    """All of them or, if all already are, none."""

    models: Sequence[Model]

    def carry_out(self, referee: Referee) -> None:
        models = _found(referee, self.models)
        added = [] if all(ACTIVATED in model.marks for model in models) else [ACTIVATED]
        changes = [(m, {"marks": [*(mark for mark in m.marks if mark != ACTIVATED), *added]}) for m in models]
        _record(referee, changes, "activated" if added else "ready again")


def _with(model: Model, name: str, tally: Tally | None) -> tuple[Model, dict[str, object]]:
    """The tally takes the place of any of that name."""
    tallies = {each.name.casefold(): each for each in model.tallies} | {name.casefold(): tally}
    kept = [each for each in tallies.values() if each]
    if len(kept) > MOST_TALLIES:
        raise Refusal(f"{model.title} has {MOST_TALLIES} conditions and counters, and can have no more")
    return model, {"tallies": kept}


@dataclass(frozen=True)
class GiveTally:
    """A condition or, with a count, a counter."""

    models: Sequence[Model]
    name: str
    count: int | None = None
    lapses: bool = False

    def carry_out(self, referee: Referee) -> None:
        count = None if self.count is None else checked_count(self.count)
        tally = Tally(name=checked_name(self.name), count=count, lapses=self.lapses)
        _record(referee, [_with(m, tally.name, tally) for m in _found(referee, self.models)], str(tally))


@dataclass(frozen=True)
class StepTally:
    """Each model's counter goes up or down from what it has, which is nothing if it has none."""

    models: Sequence[Model]
    name: str
    by: int

    def carry_out(self, referee: Referee) -> None:
        name, changes = checked_name(self.name), []
        for model in _found(referee, self.models):
            old = model.tally(name) or Tally(name=name)
            changes.append(_with(model, name, old.but(count=checked_count((old.count or 0) + self.by))))
        _record(referee, changes, f"{name} {self.by:+}")


@dataclass(frozen=True)
class ClearTally:
    models: Sequence[Model]
    name: str

    def carry_out(self, referee: Referee) -> None:
        changes = [_with(model, self.name, None) for model in _found(referee, self.models)]
        _record(referee, changes, f"{self.name} is taken off")


@dataclass(frozen=True)
class SetAside:
    models: Sequence[Model]
    where: Away

    def carry_out(self, referee: Referee) -> None:
        words = "off to the casualties" if self.where == "killed" else "into reserve"
        _record(referee, [(model, {"state": self.where}) for model in _found(referee, self.models)], words)


@dataclass(frozen=True)
class BringBack:
    """To where they left or, in the same formation, round `at`. One that had no wounds left has them all."""

    models: Sequence[Model]
    at: Point | None = None

    def carry_out(self, referee: Referee) -> None:
        require_free_table(referee)
        state, table = referee.state, referee.state.scene.table
        models = [away for each in self.models if isinstance(away := state.aside.get(each.id), Model)]
        if not models:
            raise Refusal("There is nobody to bring back")
        if len(state.models) + len(models) > MOST_MODELS:
            raise Refusal(f"A table holds {MOST_MODELS} models at most")
        x, y = (sum(model.at[axis] for model in models) / len(models) for axis in (0, 1))
        by = offset((x, y), self.at or (x, y))
        wanted = [
            model.but(at=table.nearest(shifted(model.at, by)), level=0 if self.at else model.level)
            for model in models
        ]
        changes: list[tuple[Model, Mapping[str, object]]] = []
        for model, placed in zip(models, settled(state, wanted), strict=True):
            damage, level = model.damage if model.damage < model.wounds else 0, getattr(placed, "level", 0)
            changes.append((model, {"state": "table", "at": placed.at, "level": level, "damage": damage}))
        _record(referee, changes, "on from reserve" if models[0].state == "reserve" else "back on the table")
        for model in models:
            require_room(referee, referee.model(model))
