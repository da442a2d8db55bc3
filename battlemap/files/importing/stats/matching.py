"""Gives a force's stats the names that a rulebook has for them, and says what became of each column."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from battlemap.files.importing.stats.names import FIGHTING, SHOOTING, is_usually, match_of, usual_name
from battlemap.files.importing.stats.printed import is_dash, with_notes
from battlemap.files.importing.wording import remark, spelt
from battlemap.model.english import words
from battlemap.model.forces.force import Entry, Profile, Weapon
from battlemap.model.forces.statlines import MOST_STATS, Typed, stat_label, stat_value
from battlemap.model.rulebooks.parties import Situation
from battlemap.model.rulebooks.profiles import MODEL_FIELDS, WEAPON_FIELDS, Bearer, fitted
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.stat_editing import can_read, stat_names, with_stat
from battlemap.model.rulebooks.volleys import unit_odds, unit_pools

_NEVER = "7+"
_MOST_TRAITS_NAMED = 8
_TRAIT_WITH_FIGURE = re.compile(r"(.+?)[-(]+(\d*d?\d+\+{0,2})\)?")
_BEST_SAVE_PIERCED = 5
"""An AP of this or more, in a list that has none of 0, is the save that it ignores."""


class StatColumn(NamedTuple):
    name: str
    of_weapon: bool


@dataclass
class Matching:
    """What became of the file's columns."""

    book: Rulebook
    matched: dict[tuple[StatColumn, StatColumn], None] = field(default_factory=dict)
    """Each column with the stat that it is, in the order met."""
    unmatched: dict[StatColumn, None] = field(default_factory=dict)
    defaults: list[StatColumn] = field(default_factory=list)
    """The rulebook's stats that no model or weapon gives."""
    traits: list[str] = field(default_factory=list)
    """Those of the force that the rulebook knows."""
    other_traits: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        lines = []
        for of_weapon, whose in ((False, "Models’"), (True, "Weapons’")):
            pairs = ((column.name, stat.name) for column, stat in self.matched if stat.of_weapon == of_weapon)
            said = (stat_label(a) + ("" if a == b else f" as {stat_label(b)}") for a, b in pairs)
            lines += remark(f"{whose} stats matched", said)
        lines += remark("Traits matched", map(words, self.traits))
        lines = lines or [f"No stat is matched to {self.book.name}."]
        lines += remark("Not matched, and kept under their own names", map(_told, self.unmatched))
        more = len(self.other_traits) - _MOST_TRAITS_NAMED
        others = [*map(words, self.other_traits[:_MOST_TRAITS_NAMED])]
        others += [f"and {more} more"] if more > 0 else []
        lines += remark("Traits that the rulebook does not list", others)
        lines += remark("Not in the file, so the rulebook’s defaults stand", map(_told, self.defaults))
        return lines + self.cautions

    def as_json(self) -> dict[str, Any]:
        def part(of_weapon: bool) -> dict[str, Any]:
            return {
                "matched": {column.name: s.name for column, s in self.matched if s.of_weapon == of_weapon},
                "unmatched": [column.name for column in self.unmatched if column.of_weapon == of_weapon],
                "defaults": [stat.name for stat in self.defaults if stat.of_weapon == of_weapon],
            }

        return {"name": self.book.name, "models": part(False), "weapons": part(True), "traits": self.traits}


def bearers_in(entries: Sequence[Entry]) -> list[Entry | Weapon]:
    """All that has a statline, the weapons first."""
    return [*(weapon for entry in entries for weapon in entry.weapons), *entries]


def _told(column: StatColumn) -> str:
    return stat_label(column.name) + (" of weapons" if column.of_weapon else "")


def _is_roll(typed: Typed | None) -> bool:
    return isinstance(typed, str) and typed.endswith("+")


def _better_sign(book: Rulebook, stat: str) -> int:
    """1 if more of a weapon's stat does more harm, -1 if less does, and 0 if it makes no odds."""

    def harm(attack: str, amount: int) -> float:
        reach = 0 if book.attacks[attack].is_close else 24
        armed = Profile(
            name="Model", wounds=99, weapons=(Weapon(name="Weapon", range=reach, statline={stat: amount}),)
        )
        unit = [fitted(armed, book)]
        return unit_odds(unit_pools(book, attack, unit, unit, Situation(6)), unit).mean_wounds

    for attack in book.attacks:
        with suppress(ValueError):
            if abs(gain := harm(attack, 2) - harm(attack, -2)) > 1e-9:
                return 1 if gain > 0 else -1
    return 0


class _Matcher:
    def __init__(self, entries: Sequence[Entry], book: Rulebook, headings: Mapping[str, str] | None) -> None:
        self.book, self.report = book, Matching(book)
        self.headings, self.is_a_sheet = headings or {}, headings is not None
        self.unread: list[str] = []
        self.bare: list[str] = []
        self.never: list[str] = []
        self.turned: set[str] = set()
        self.barred: set[str] = set()
        """Columns of AP whose sign is the opposite of the rulebook's, and those that are no modifier."""
        self._weigh_piercing(entries)

    def _weigh_piercing(self, entries: Sequence[Entry]) -> None:
        figures: dict[str, set[float]] = {}
        for bearer in bearers_in(entries):
            for name, typed in bearer.statline.items():
                with suppress(ValueError):
                    value = stat_value(typed)
                    if usual_name(name, of_weapon=True) == "pierce" and isinstance(value, float):
                        figures.setdefault(name, set()).add(value)
        for name, found in figures.items():
            match = match_of(name, self.book, of_weapon=True)
            if not match or stat_value(self.book.weapon_stats.get(match.stat, "-")) != 0:
                continue
            sign, label = _better_sign(self.book, match.stat), stat_label(name)
            least, most = min(found), max(found)
            if sign and least > 0 and max(_BEST_SAVE_PIERCED, 2 * least) <= most <= 6:
                self.barred.add(name)
                self.report.cautions.append(
                    f"{label} looks like the save that a weapon ignores, and no modifier."
                )
            elif any(found) and sign and all(figure * sign <= 0 for figure in found):
                self.turned.add(name)
                way = "up" if sign > 0 else "down"
                self.report.cautions.append(
                    f"{label} has its sign turned, as this rulebook counts it {way} from 0."
                )

    def _stat_for(self, column: str, of_weapon: bool) -> tuple[int, str] | None:
        return None if column in self.barred else match_of(column, self.book, of_weapon=of_weapon)

    def _chosen(self, columns: Mapping[str, Typed], of_weapon: bool) -> dict[str, str]:
        """The likeliest column for each stat."""
        found = [(match, column) for column in columns if (match := self._stat_for(column, of_weapon))]
        best: dict[str, str] = {}
        for (_, stat), column in sorted(found, key=lambda each: (is_dash(str(columns[each[1]])), each[0][0])):
            best.setdefault(stat, column)
        return {stat: column for (_, stat), column in found if best[stat] == column}

    def _put(self, bearer: Bearer, stat: str, column: StatColumn, typed: Typed, notes: list[str]) -> Bearer:
        of_weapon = isinstance(bearer, Weapon)
        default = (self.book.weapon_stats if of_weapon else self.book.stats).get(stat)
        self.report.matched[column, StatColumn(stat, of_weapon)] = None
        if not can_read(self.book, stat, typed, of_weapon=of_weapon):
            notes.append(said := f"{stat_label(column.name)} {typed}")
            self.unread.append(f"{said} for {bearer.name}")
            return bearer
        value = stat_value(typed)
        if column.name in self.turned and isinstance(value, float):
            typed = -int(value) if value.is_integer() else -value
        elif value is None and _is_roll(default) and not of_weapon and float(str(default).rstrip("+")) < 7:
            self.never.append(f"{stat_label(stat)} for {bearer.name}")
            typed = _NEVER
        elif value is not None and _is_roll(default) and not _is_roll(typed) and column.name != stat:
            self.bare.append(stat_label(column.name))
        return with_stat(bearer, stat, typed) if len(bearer.statline) < MOST_STATS else bearer

    def _renamed(
        self, bearer: Bearer, columns: Mapping[str, Typed], notes: list[str]
    ) -> tuple[Bearer, dict[str, Typed]]:
        """With its matched stats alone, and the columns that are left."""
        of_weapon = isinstance(bearer, Weapon)
        figures = [found for trait in bearer.traits if (found := _TRAIT_WITH_FIGURE.fullmatch(trait))]
        of_traits = {found[1].replace("-", "_"): found[2] for found in figures}
        of_traits = {k: v for k, v in of_traits.items() if (self._stat_for(k, of_weapon) or (9,))[0] < 3}
        given = {**columns, **{name: value for name, value in of_traits.items() if name not in columns}}
        settled = bearer.model_fields_set.intersection(WEAPON_FIELDS if of_weapon else MODEL_FIELDS)
        chosen = {
            stat: column
            for stat, column in self._chosen(given, of_weapon).items()
            if stat == column or stat not in settled or given[column] == getattr(bearer, stat)
        }
        known = {spelt(trait): trait for trait in self.book.traits}
        bare = {found[0]: found[1] for found in figures}
        taken = set(chosen.values()) - columns.keys()
        now_stats = {trait for trait, name in bare.items() if name.replace("-", "_") in taken}
        traits = (known.get(spelt(t)) or known.get(spelt(bare.get(t, t)), t) for t in bearer.traits)
        kept = (trait for trait in traits if trait in self.book.traits or trait not in now_stats)
        bearer = _changed(bearer, statline={}, traits=tuple(dict.fromkeys(kept)))
        for stat, column in chosen.items():
            bearer = self._put(bearer, stat, StatColumn(column, of_weapon), given[column], notes)
        for stat, name in list(self._in_fields(bearer, chosen)):
            bearer = self._put(bearer, stat, StatColumn(name, of_weapon), getattr(bearer, name), notes)
        return bearer, {column: typed for column, typed in columns.items() if column not in chosen.values()}

    def _in_fields(self, bearer: Profile | Weapon, chosen: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """Each stat that a field gives, with the field: a rulebook's `attacks` is our `shots`."""
        of_weapon = isinstance(bearer, Weapon)
        ours = (*WEAPON_FIELDS, "strength") if of_weapon else MODEL_FIELDS
        for name in (name for name in ours if name in bearer.model_fields_set):
            usual = usual_name(name, of_weapon=of_weapon)
            for stat in stat_names(self.book, of_weapon=of_weapon):
                others = self.book.also_called.get(stat, ())
                is_twin = stat not in ours[:2] and is_usually(usual, stat, others, of_weapon=of_weapon)
                if stat not in chosen and (stat == name or (is_twin and stat not in bearer.model_fields_set)):
                    yield stat, name

    def _keep(self, bearer: Bearer, left: Mapping[str, Typed], used: set[str]) -> Bearer:
        """Those that are not matched stay, unless the rulebook would take them for a stat of its own."""
        of_weapon = isinstance(bearer, Weapon)
        self.report.unmatched |= {StatColumn(name, of_weapon): None for name in left if name not in used}
        taken = stat_names(self.book, of_weapon=of_weapon)
        kept = {f"printed_{name}" if name in taken else name: typed for name, typed in left.items()}
        return _changed(bearer, statline=dict([*(bearer.statline | kept).items()][:MOST_STATS]))

    def _lent(
        self, weapon: Weapon, columns: Mapping[str, Typed], is_on_its_row: bool
    ) -> Iterator[tuple[str, str]]:
        """The stats that a weapon lacks and its bearer has, such as BS, each with the bearer's column."""
        is_close = weapon.range == 0

        def serves(column: str) -> bool:
            if spelt(column) in (*SHOOTING, *FIGHTING):
                return is_close == (spelt(column) in FIGHTING)
            return is_on_its_row or (
                is_close and usual_name(column, of_weapon=False) in ("strength", "attacks")
            )

        for stat, column in self._chosen({c: v for c, v in columns.items() if serves(c)}, True).items():
            if stat not in weapon.statline and stat not in weapon.model_fields_set:
                yield stat, column

    def entry(self, entry: Entry) -> Entry:
        """A spreadsheet's columns of our own stats are matched afresh, by their headings."""
        own = {key: heading for key, heading in self.headings.items() if key in entry.model_fields_set}
        columns = {heading: getattr(entry, key) for key, heading in own.items()} | entry.statline
        model = Entry(**{key: getattr(entry, key) for key in entry.model_fields_set - own.keys()})
        notes: list[str] = []
        model, left = self._renamed(model, columns, notes)
        lines, weapons, used, moved = [", ".join(notes)], [], set[str](), set[str]()
        plain = () if entry.weapons else fitted(model, self.book).arms
        for index, weapon in enumerate(entry.weapons or plain):
            notes = []
            if plain:
                weapon = Weapon(name=weapon.name, range=weapon.range)
            is_on_its_row = self.is_a_sheet and index == 0
            weapon, spare = self._renamed(weapon, weapon.statline, notes)
            for stat, column in list(self._lent(weapon, left, is_on_its_row)):
                weapon = self._put(weapon, stat, StatColumn(column, False), left[column], notes)
                used.add(column)
                moved |= set() if usual_name(column, of_weapon=False) else {column}
            weapons.append(self._keep(weapon, spare, set()))
            lines += [f"{weapon.name}: {', '.join(notes)}"] if notes else []
        if plain:
            given = weapons[0].written if used else {}
            statline = plain[0].statline | weapons[0].statline
            weapons = [plain[0].but(**given | {"statline": statline})] if used else []
        model = self._keep(model, {name: typed for name, typed in left.items() if name not in moved}, used)
        return _changed(model, weapons=tuple(weapons), notes=with_notes(entry.notes, lines))

    def finish(self, entries: Sequence[Entry]) -> Matching:
        report, arms = self.report, [weapon for entry in entries for weapon in entry.weapons]
        traits = dict.fromkeys(trait for each in bearers_in(entries) for trait in each.traits)
        report.traits = [trait for trait in traits if trait in self.book.traits]
        report.other_traits = [trait for trait in traits if trait not in self.book.traits]
        found = {column for column, _ in report.matched}
        report.unmatched = {column: None for column in report.unmatched if column not in found}
        for of_weapon, bearers in ((False, entries), (True, arms)):
            given = {name for each in bearers for name in (*each.statline, *each.model_fields_set)}
            stats = self.book.weapon_stats if of_weapon else self.book.stats
            report.defaults += [StatColumn(name, of_weapon) for name in stats if name not in given]
        report.cautions += [
            *remark(
                "Check these, which are plain numbers where the rulebook has rolls such as 4+", self.bare
            ),
            *remark(f"A dash is taken as {_NEVER}, a roll that is never made", self.never),
            *remark("The rulebook cannot use these, so they are in the notes", self.unread),
        ]
        return report


def _changed(bearer: Bearer, **fields: Any) -> Bearer:
    """What stays as it was does not come to count as written out."""
    changes = {key: value for key, value in fields.items() if value != getattr(bearer, key)}
    return bearer.but(**changes) if changes else bearer  # type: ignore[return-value]


def matched(
    entries: Sequence[Entry], book: Rulebook, headings: Mapping[str, str] | None = None
) -> tuple[tuple[Entry, ...], Matching]:
    """`headings` is for a spreadsheet: those of the columns that it took for our own fields."""
    matcher = _Matcher(entries, book, headings)
    done = tuple(matcher.entry(entry) for entry in entries)
    return done, matcher.finish(done)
