"""Turns a roster into an army: names, numbers, costs, stats and weapons, and none of its rules text.

Of several currencies it takes points, or else whichever most was spent of. Units of one name are numbered,
and models of one name that differ in their gear have a line each.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from battlemap.files.errors import BadInput, check_limit, check_total
from battlemap.files.importing.base_sizes import roster_base
from battlemap.files.importing.import_result import ImportedForce
from battlemap.files.importing.move_values import inches_of, is_plain
from battlemap.files.importing.rosters.model_counts import ModelCount, ModelGroup, RosterUnit
from battlemap.files.importing.rosters.moves_and_bases import bearer_of, move_of, stated_bases
from battlemap.files.importing.rosters.roster_tree import Roster, RosterEntry
from battlemap.files.importing.rosters.stats_and_weapons import Outfitter
from battlemap.files.importing.unpacking import checked
from battlemap.files.importing.wording import remark, tidy_name
from battlemap.files.storage.writing import numbered
from battlemap.geometry.bases import Base
from battlemap.model.forces.force import DEAREST, MOST_MODELS, Entry
from battlemap.model.lengths import spell_length, spell_number

_POINTS = re.compile(r"(pts?|points?|punkte|puntos|punti)\.?")
_LEADER = re.compile(r"warlord|general|leader( \(.*\))?", re.I)
MOST_SELECTIONS, MOST_OPTIONS, MOST_STAT_LINES = 20_000, 500, 100
_PLAIN = Entry(name="Trooper")


def read_roster(data: Any, path: Path) -> ImportedForce:
    roster = checked(data, Roster, path)
    choices = list(roster.choices())
    _check_limits(choices, path)
    count, currency = ModelCount(choices), _currency(roster, choices)
    every = [heads for unit in count.units for heads in unit.heads]
    check_total(sum(heads.count for heads in every), MOST_MODELS, "models", path)
    total = sum(choice.cost(currency) for choice in choices)
    costs = [cost for unit in count.units for cost in _costs(unit, currency)]
    leader = _leader(count.units)
    notes = _left_out(count, choices, currency)
    if every and abs(spare := total - sum(costs)) > 1e-6:
        notes.append(_settle(spare, costs, every, leader))
    stated = roster.prices.get(currency, total)
    if abs(stated - total) > 0.005:
        notes.append(f"The file states {stated:g} points, but its entries add up to {total:g}.")
    if currency and not _POINTS.fullmatch(currency) and total:
        notes.append(f"Costs are in “{currency}”.")
    others = (f"{amount:g} {name}" for name, amount in roster.prices.items() if amount and name != currency)
    notes += remark("Other costs are not read", others)
    for heads, cost in zip(every, costs, strict=True):
        if cost / heads.count > DEAREST:
            raise BadInput(f"“{heads.name}” costs more than the limit of {DEAREST:,} points", path)
    bearers = [bearer_of(heads) for heads in every]
    moves = [move_of(bearer) for bearer in bearers]
    notes += _on_moves(every, moves)
    ridden = (f"{h.name} as {b.name}" for h, b in zip(every, bearers, strict=True) if b is not h)
    notes += remark("Moving as their mounts do", ridden)
    bases = _bases(every, notes)
    guesses = (f"{heads.count} × {heads.name}" for heads in every if heads.is_guess)
    notes = [*remark("These counts are guesses, made from the names", guesses), *notes]
    outfitter = Outfitter(count.units)
    lines: Counter[Entry] = Counter()
    units = _unit_names(count.units)
    for heads, unit, cost, (_, move), base in zip(every, units, costs, moves, bases, strict=True):
        stats = {"name": heads.name, "unit": unit, "cost": round(cost / heads.count, 10), "move": move}
        stats |= {"leader": heads is leader, "base": base}
        lines.update(Entry.model_validate(stats | fields) for fields in outfitter.fields_of(heads))
    notes += outfitter.notes
    guessed = frozenset((h.name, unit) for h, unit in zip(every, units, strict=True) if h.is_guess)
    name = roster.name or tidy_name(path.stem)
    return ImportedForce(name, tuple(_kept_apart(lines)), stated, tuple(notes), guessed=guessed)


def _bases(every: list[ModelGroup], notes: list[str]) -> list[Base | None]:
    """A rider stands on its mount's base, and a crew on its gun's, so the largest is the one."""
    bases: list[Base | None] = []
    unread = []
    for heads in every:
        sizes = []
        for stated in stated_bases(heads):
            try:
                sizes.append(roster_base(stated))
            except ValueError:
                unread.append(f"“{stated}” for {heads.name}")
        bases.append(max(sizes, key=lambda base: base.length * base.width, default=None))
    notes += remark("Not understood as the size of a base", unread)
    return bases


def _check_limits(choices: Sequence[RosterEntry], path: Path) -> None:
    """Each selection is compared with its neighbours and the statistics around it, so all are limited."""
    check_limit(sum(1 for choice in choices for _ in choice.family()), MOST_SELECTIONS, "selections", path)
    for choice in choices:
        options = max(len(each.selections) for each in choice.family())
        check_limit(options, MOST_OPTIONS, "options in one list", path, f"“{choice.title}” has")
        stat_lines = max(len(choice.tracks), *(len(each.bodies) for each in choice.family()))
        check_limit(stat_lines, MOST_STAT_LINES, "stat lines", path, f"“{choice.title}” has")


def _kept_apart(lines: "Counter[Entry]") -> Iterator[Entry]:
    """Like models of a unit share a line, but a model that is a unit by itself has its own."""
    for entry, count in lines.items():
        yield from [entry.model_copy(update={"count": count})] if entry.unit else [entry] * count


def _currency(roster: Roster, choices: Sequence[RosterEntry]) -> str:
    """Points if the game has them, and otherwise whatever most was spent of."""
    spent: dict[str, float] = dict.fromkeys(roster.prices, 0.0)
    for selection in (each for choice in choices for each in choice.family()):
        for name, price in selection.prices.items():
            spent[name] = spent.get(name, 0.0) + price
    worth = {name: abs(amount or roster.prices.get(name, 0)) for name, amount in spent.items()}
    return max(
        worth, key=lambda name: (bool(worth[name] and _POINTS.fullmatch(name)), worth[name]), default=""
    )


def _costs(unit: RosterUnit, currency: str) -> list[float]:
    """For each sort of model, all told: its own and its gear's, and its share of what stands above it."""
    places = {id(heads.selection): place for place, heads in enumerate(unit.heads)}
    apart = {id(each.selection) for each in unit.attached}
    costs, counts = [0.0] * len(unit.heads), [heads.count for heads in unit.heads]
    is_unpriced = [not heads.selection.prices.get(currency) for heads in unit.heads]

    def deal(selection: RosterEntry) -> tuple[float, list[int]]:
        """What is left for the selection above to deal out, and the models in this one."""
        below = [deal(child) for child in selection.selections if id(child) not in apart]
        price = selection.prices.get(currency, 0.0) + sum(left for left, _ in below)
        within = [place for _, some in below for place in some]
        # Where only the rank and file are priced, the squad's own price is what its sergeant costs.
        unpriced = [place for place in within if is_unpriced[place] and price > 0]
        payers = [places[id(selection)]] if id(selection) in places else unpriced or within
        size = sum(counts[place] for place in payers)
        for place in payers:
            costs[place] += price * counts[place] / size
        return (0.0 if payers else price), sorted({*within, *payers})

    deal(unit.selection)
    if min(costs) < 0:  # A discount on one model that is more than the model costs.
        return [max(0, sum(costs)) * count / sum(counts) for count in counts]
    return costs


def _settle(spare: float, costs: list[float], every: list[ModelGroup], leader: ModelGroup | None) -> str:
    """Makes the models add up to the roster, and says how."""
    if spare < 0:
        share = max(0, 1 + spare / sum(costs)) if sum(costs) else 0
        costs[:] = [cost * share for cost in costs]
        return f"A discount of {spell_number(-spare, 2)} points is shared among all the models."
    bearer = max(range(len(every)), key=lambda n: (every[n] is leader, costs[n] / every[n].count))
    costs[bearer] += spare
    return f"{spell_number(spare, 2)} points that buy no model are added to {every[bearer].name}."


def _leader(units: Sequence[RosterUnit]) -> ModelGroup | None:
    """The model given a Warlord, General or Leader option, or else the only one in a Leader role."""
    named = [unit for unit in units if any(_LEADER.fullmatch(s.name) for s in unit.selection.family())]
    cast = [unit for unit in units if _LEADER.fullmatch(unit.selection.role)]
    for unit in named or (cast if len(cast) == 1 else []):
        singles = [heads for heads in unit.heads if heads.count == 1]
        marked = [h for h in singles if any(_LEADER.fullmatch(s.name) for s in h.selection.family())]
        if singles:
            return (marked or singles)[0]
    return None


def _unit_names(units: Sequence[RosterUnit]) -> list[str]:
    """For each sort of model. Models that share a name are one unit, so no two units may."""
    names: list[str] = []
    for unit in units:
        title = re.sub(r"(?i) \(\d+ models\)$", "", unit.selection.title)  # It is not always so.
        name = next(each for each in numbered(title, "{} {}") if each not in names)
        names += [name if sum(heads.count for heads in unit.heads) > 1 else ""] * len(unit.heads)
    return names


def _left_out(count: ModelCount, choices: Sequence[RosterEntry], currency: str) -> list[str]:
    fielded = {id(unit.selection) for unit in count.units}
    options = [choice for choice in choices if not any(id(each) in fielded for each in choice.family())]
    left = (
        f"{each.title} ({spell_number(cost, 2)} points)" if cost else each.title
        for each in (*options, *count.not_troops)
        for cost in [each.cost(currency)]
    )
    return [
        *remark("Left out, as they are not troops", left),
        *remark("Taken as part of another model", (part.title for part in count.parts)),
    ]


def _on_moves(every: list[ModelGroup], moves: list[tuple[str, float | None]]) -> list[str]:
    read, unread = [], []
    for heads, (printed, inches) in zip(every, moves, strict=True):
        if inches is None:
            unread.append(f"{heads.name} (“{printed}”)" if printed else heads.name)
        elif inches_of(printed) is None:
            read.append(f"{spell_length(inches)} for an unhurt {heads.name}")
        elif not is_plain(printed):
            read.append(f"{spell_length(inches)} for {printed}")
    return [
        *remark("Move is read as", read),
        *remark(f"Move is {spell_length(_PLAIN.move)}, or the rulebook’s, where the file gives none", unread),
    ]
