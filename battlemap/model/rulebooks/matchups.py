"""One unit's attack on another, away from any table: its odds and its working, or why it cannot be made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from battlemap.model.english import capital, counted, joined, words
from battlemap.model.forces.force import Force, Profile, Weapon
from battlemap.model.frozen import as_word
from battlemap.model.lengths import spell_length
from battlemap.model.rulebooks.in_words.working import working_of
from battlemap.model.rulebooks.odds import Odds
from battlemap.model.rulebooks.parties import Situation
from battlemap.model.rulebooks.pools import Pool, answers_to, usable_weapons
from battlemap.model.rulebooks.profiles import fitted, fitted_force
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.volleys import unit_bar, unit_odds, unit_pools

USUAL_RANGE = 10.0


class Unit(NamedTuple):
    name: str
    models: tuple[Profile, ...]
    """Fitted to the rulebook."""

    @property
    def weapons(self) -> list[str]:
        return list(dict.fromkeys(weapon.name for model in self.models for weapon in model.arms))


class Distribution(NamedTuple):
    what: str
    mean: float
    chances: dict[int, float]
    """Of each number that can come up."""

    @classmethod
    def of(cls, what: str, row: Sequence[float]) -> "Distribution":
        chances = {count: chance for count, chance in enumerate(row) if chance > 0}
        return cls(what, sum(count * chance for count, chance in chances.items()), chances)


def _losses(odds: Odds) -> str:
    return f"{odds.mean_wounds:.2f} wounds and {odds.mean_kills:.2f} models"


def units_of(force: Force, book: Rulebook) -> list[Unit]:
    """A model with no `unit` is one by itself. Raises `ValueError` if the rulebook cannot read a stat."""
    units: dict[str | Profile, list[Profile]] = {}
    for model in fitted_force(force, book).profiles():
        if model.unit or model not in units:
            units.setdefault(model.unit or model, []).append(model)
    return [Unit(models[0].unit or models[0].name, tuple(models)) for models in units.values()]


@dataclass(frozen=True)
class Matchup:
    """Both are fresh, and every model sees the target. Past a limit, its figures raise `TooManyDice`."""

    book: Rulebook
    attack: str
    attacker: Unit
    target: Unit
    range: float = USUAL_RANGE
    cover: bool = False
    weapon: str = ""
    """For the models that have it. The rest choose as the rulebook says."""

    @property
    def is_close(self) -> bool:
        return self.book.attacks[self.attack].is_close

    @property
    def _situation(self) -> Situation:
        return Situation(self.range, cover="soft" if self.cover else "none")

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        sides = self.attacker.models, self.target.models
        return unit_pools(self.book, self.attack, *sides, self._situation, self.weapon)

    @cached_property
    def odds(self) -> Odds:
        return unit_odds(self.pools, self.target.models)

    @property
    def answer(self) -> Odds | None:
        """What the attacker stands to lose, where an opposed roll goes both ways."""
        answers = answers_to(self.pools)
        return unit_odds(answers, self.attacker.models) if answers else None

    @property
    def working(self) -> list[str]:
        return working_of(self.pools)

    @property
    def tallies(self) -> list[Distribution]:
        """Kills, and wounds too unless they are the same."""
        kills, wounds = Distribution.of("Kills", self.odds.kills), Distribution.of("Wounds", self.odds.wounds)
        is_frail = all(model.wounds == 1 for model in self.target.models)
        return [] if not self.pools else [kills] if is_frail else [kills, wounds]

    @property
    def verdict(self) -> str:
        """The outcome in a sentence or two."""
        if not self.pools:
            return f"No attack: {self.obstacle}."
        said = [f"On average the target loses {_losses(self.odds)}."]
        if rolls := [words(each.effect) for each in self.book.effects if "last-wound" in each.at]:
            said.append(f"That is before {joined(rolls)}, by which a model may survive its last wound.")
        if answer := self.answer:
            said.append(f"The attacker loses {_losses(answer)}.")
        elif self.book.attacks[self.attack].strikes_back != "never":
            said.append("Its blows in return are not counted.")
        return " ".join([*said, *([f"{capital(self.obstacle)}."] if self.obstacle else [])])

    @property
    def title(self) -> str:
        return f"{self.attacker.name} against {self.target.name}"

    @property
    def setting(self) -> str:
        """Such as: Fire at 10″, in the open: 5 models against 3."""
        ground = "in cover" if self.cover else "in the open"
        where = "" if self.is_close else f" at {spell_length(self.range)}, {ground}"
        numbers = f"{counted(len(self.attacker.models), 'model')} against {len(self.target.models)}"
        return f"{capital(words(self.attack))}{where}: {numbers}"

    @property
    def obstacle(self) -> str:
        """Why the attack, or the chosen weapon, has no dice. Empty if it has."""
        rules, models = self.book.attacks[self.attack], self.attacker.models
        arms = [weapon for model in models for weapon in model.arms]
        chosen = [weapon for weapon in arms if as_word(weapon.name) == as_word(self.weapon)]
        usable = [weapon for model in models for weapon in usable_weapons(rules, model, self.range)]
        if any(weapon in usable for weapon in chosen or usable):
            if self.pools:
                return ""
            bar = unit_bar(self.book, self.attack, models, self.target.models, self._situation, self.weapon)
            return f"the target {bar}" if bar else f"{self.book.name} gives this attack no dice"
        reach = max((weapon.range for weapon in chosen or arms), default=0)
        if reach and not self.is_close:
            names = joined([*{weapon.name: 0 for weapon in chosen or arms if weapon.range == reach}], "or")
            return f"the target is out of range, as {names} reaches {spell_length(reach)}"
        if chosen:
            return f"{chosen[0].name} is {'not' if self.is_close else 'only'} for close combat"
        return "the attacker has no weapon with a range"


def sample_matchup(book: Rulebook, attack: str, forces: Sequence[Force] = ()) -> Matchup:
    """By the first unit of these forces that can make it, or else between models with default stats."""
    for attacker, target in _pairs(book, forces):
        reach = max(model.reach for model in attacker.models)
        if not (sample := Matchup(book, attack, attacker, target, min(USUAL_RANGE, reach))).obstacle:
            break
    return sample


def _pairs(book: Rulebook, forces: Sequence[Force]) -> Iterator[tuple[Unit, Unit]]:
    if armies := [units_of(force, book) for force in forces[:2]]:
        target = armies[1][0] if armies[1:] else armies[0][-1]
        yield from ((attacker, target) for attacker in armies[0][:10])
    plain = fitted(Profile(name="Model"), book)
    if not plain.reach:
        plain = fitted(Profile(name="Model", weapons=(Weapon(name="a default weapon"),)), book)
    count = 5 if book.turn.activates == "unit" else 1
    yield Unit("Default stats", (plain,) * count), Unit("the same", (plain,) * count)
