"""Rolls a handful of an attack's dice through its steps, or asks what real dice did at each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from battlemap.model.dice import Dice
from battlemap.model.english import capital, counted, words
from battlemap.model.frozen import Side
from battlemap.model.game.events import Reading
from battlemap.model.rulebooks.odds import left_after
from battlemap.model.rulebooks.pools import Amount, Pool
from battlemap.model.rulebooks.rolls import Bonus, Roll
from battlemap.rules.combat.checks import final_face, grade_of
from battlemap.rules.combat.parties import Target, is_in_units, key_of, title_of
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose


class Die(NamedTuple):
    """What it carries from the steps that it has passed."""

    skip: frozenset[str] = frozenset()
    is_critical: bool = False
    total: int = 0
    margin: int = 0


class Roller(NamedTuple):
    key: str
    title: str
    side: Side | None


class Defence:
    """The target's own dice, which it rolls once for all of an attack's pools."""

    def __init__(self, pools: Sequence[Pool]) -> None:
        self.rolls = next((pool.own_rolls for pool in pools if pool.own_rolls), [])
        self.stops: int | None = None
        """Those still to be used, once they have been rolled."""


class Handful:
    """One pool's dice, on their way from an attacker to a target. With no attacker, the target rolls all."""

    def __init__(
        self, game: Game, pool: Pool, attacker: Target | None, target: Target, cause: str = ""
    ) -> None:
        """Each roll names the `cause`, such as a hazard."""
        self._game, self.pool, self._cause = game, pool, cause
        self._target = Roller(key_of(game.state, target), title_of(game.state, target), target.side)
        self._attacker = (
            Roller(key_of(game.state, attacker), title_of(game.state, attacker), attacker.side)
            if attacker
            else self._target
        )
        self._about = (attacker.id, target.id) if attacker else (target.id,)
        self.hits = 0
        """Those that passed the first step that it rolled."""
        self.ones: int | None = 0
        """In that step. None if the dice were real, and nobody has been asked."""
        self.lost: list[Die] = []
        """The opposed rolls that went to the target."""

    def _purpose(self, roll: str, is_targets: bool = False) -> Purpose:
        roller, other = (self._target, self._attacker) if is_targets else (self._attacker, self._target)
        weapon = f", {self.pool.weapon}" if self.pool.weapon and not is_targets else ""
        is_plain = is_targets or is_in_units(self._game.state) or roll == "shots" or self._is_contest(roll)
        whom = f"for {roller.title}{weapon}" if is_plain else f"against {self._target.title}"
        text = capital(": ".join(filter(None, [self._cause, f"{words(roll)} roll {whom}"])))
        return Purpose(roll, text, roller.side, roller.key, other.key * (other != roller))

    def _is_contest(self, roll: str) -> bool:
        return any(each.id == roll and each.opposed for each in self.pool.rolls)

    def _amounts(self, amounts: Sequence[tuple[Amount, Die]], purpose: Purpose) -> list[int]:
        """The referee's own rolls of them share a line of the log."""
        game = self._game

        def throw(dice: Dice) -> int:
            if game.state.clock.own_dice:
                return game.throw(str(dice), purpose)
            reading = Reading(name=purpose.name, needs=str(dice))
            return dice.total(game.roll(dice, purpose, is_quiet=True, read=lambda _: reading))

        thrown = [amount.thrown(throw, die.total, die.margin) for amount, die in amounts]
        if not all(amount.is_fixed for amount, _ in amounts):
            how = ", ".join(dict.fromkeys(amount.expression for amount, _ in amounts))
            game.note(
                f"{purpose.text}: {', '.join(map(str, thrown))}"[:500],
                how,
                purpose.side,
                tag=purpose.id,
                actor=purpose.actor,
            )
        return thrown

    def take_up(self) -> list[Die]:
        """The dice that it begins with."""
        counts = [(count, Die()) for count in self.pool.counts]
        return [Die()] * sum(self._amounts(counts, self._purpose("shots")))

    def _all_at_once(self, roll: Roll, count: int, purpose: Purpose, needs: str) -> list[int]:
        luck, dice = self._game.luck_for(purpose), roll.dice
        firsts = [dice.total(dice.throw(luck)) for _ in range(count)]
        faces = [dice.total(dice.throw(luck)) if roll.is_rolled_again(face) else face for face in firsts]
        shown = sorted(zip(faces, firsts, strict=True), reverse=not roll.is_under)
        told = " ".join(f"{was}→{face}" if roll.is_rolled_again(was) else str(face) for face, was in shown)
        result = f"{sum(face in roll.passing for face in faces)} of {count} passed"
        again = tuple(was if roll.is_rolled_again(was) else None for was in firsts)
        weapon = self.pool.weapon if roll in self.pool.rolls[:1] and not roll.is_save else ""
        reading = Reading(
            name=f"{weapon}: {words(roll.id)}" if weapon else purpose.name,
            needs=roll.needs,
            result=result,
            grades=tuple(grade_of(roll, face) for face in faces),
            firsts=again if roll.reroll else None,
        )
        detail = f"{needs}: {told}"[:1000]
        self._game.record_roll(purpose, dice, faces, sum(faces), result, detail, reading=reading)
        return faces

    def _typed(self, roll: Roll, count: int, purpose: Purpose, needs: str) -> list[Bonus] | None:
        game, dice = self._game, str(roll.dice)
        if (
            passed := game.typed_count(dice, count, purpose, f"Roll {needs}. How many passed?", self._about)
        ) is None:
            return None
        bonuses: list[Bonus] = []
        for bonus in dict.fromkeys(bonus for _, bonus in roll.criticals):
            faces = [face for face, each in roll.criticals if each == bonus]
            if left := passed - len(bonuses):
                asking = f"Of those {left}, how many are critical, with {' or '.join(map(str, faces))}?"
                typed = game.typed_count(dice, left, purpose, asking, self._about)
                if typed is None:
                    luck, chances = game.luck_for(purpose), roll.final_faces()
                    share = sum(map(chances.__getitem__, faces)) / roll.chance
                    typed = sum(luck.random() < share for _ in range(left))
                bonuses += [bonus] * typed
        text = f"{purpose.text}: {passed} of {count} passed"
        game.note(text, f"{needs}; typed in", purpose.side, tag=purpose.id, actor=purpose.actor)
        return bonuses + [Bonus()] * (passed - len(bonuses))

    def _passes(self, roll: Roll, count: int) -> tuple[list[Bonus], int | None]:
        """Of so many dice: what comes of each that passes, and how many show the lowest face."""
        if not count or roll.is_foregone:
            return [Bonus()] * count * bool(roll.passing), 0
        purpose = self._purpose(roll.id, roll.is_save)
        handful = (
            f"{count}{roll.dice}" if str(roll.dice)[0] == "d" else f"{roll.dice} {counted(count, 'time')}"
        )
        needs = f"{handful}, each on {roll.needs}" + (f" ({roll.why})" if roll.why else "")
        if count == 1 and not is_in_units(self._game.state):
            faces = [final_face(self._game, roll, purpose)]
        elif (typed := self._typed(roll, count, purpose, needs)) is not None:
            return typed, None
        else:
            faces = self._all_at_once(roll, count, purpose, needs)
        criticals = dict(roll.criticals)
        passed = [criticals.get(face, Bonus()) for face in faces if face in roll.passing]
        return passed, faces.count(roll.dice.totals[0])

    def contest(self, roll: Roll) -> tuple[int, int]:
        """The attacker's total and the target's, in an opposed roll."""

        def total(adds: int, is_targets: bool) -> int:
            return adds + self._game.throw(
                str(roll.other_dice if is_targets else roll.dice),
                self._purpose(roll.id, is_targets),
                needs=f"adds {adds}, and the higher wins" + (f" ({roll.why})" if roll.why else ""),
                outcome=lambda face: f"making {face + adds}",
                shown_as=Reading(name=capital(words(roll.id)), needs=f"adds {adds}"),
            )

        ours, theirs = roll.opposed or (0, 0)
        return total(ours, False), total(theirs, True)

    def _opposed(self, roll: Roll, count: int) -> list[Die]:
        won, answer = [], self.pool.answer
        for _ in range(count):
            ours, theirs = self.contest(roll)
            if ours > theirs or (ours == theirs and roll.wins_ties):
                won.append(Die(total=ours, margin=ours - theirs))
            if answer and (theirs > ours or (ours == theirs and answer.rolls[0].wins_ties)):
                self.lost += [Die(total=theirs, margin=theirs - ours)] * answer.rolls[0].each
        return won

    def step(self, roll: Roll, dice: Sequence[Die], is_first: bool = False) -> list[Die]:
        """Those that go on."""
        onward = [die for die in dice if roll.is_skipped(die.skip)]
        passed = len(onward)
        if roll.opposed:
            onward = self._opposed(roll, len(dice))
            passed = len(onward)
        for die, count in (
            () if roll.opposed else Counter(d for d in dice if not roll.is_skipped(d.skip)).items()
        ):
            bonuses, ones = self._passes(roll, count)
            self.ones = ones if is_first and not roll.is_save else self.ones
            for bonus in [Bonus()] * (count - len(bonuses)) if roll.is_save else bonuses:
                is_critical = die.is_critical or bonus.is_damaging
                onward += [die._replace(skip=die.skip | bonus.skip, is_critical=is_critical)]
                onward += [Die(total=die.total, margin=die.margin)] * bonus.extra
                passed += 1
        if is_first:
            self.hits = len(dice) if roll.is_save else passed
        return [die._replace(skip=die.skip - {roll.id}) for die in onward] * roll.each

    def damage(self, dice: Sequence[Die], rolls: Iterable[Roll], defence: Defence | None = None) -> list[int]:
        """Takes them through those steps. Returns the wounds that each deals, in the order that they do."""
        pool, stopped, per_wound = self.pool, 0, []
        for roll in rolls:
            if roll.is_per_wound:
                per_wound.append(roll)
            elif roll.own_dice is None:
                dice = self.step(roll, dice)
        if dice and pool.own_rolls:
            defence = defence or Defence([pool])
            if defence.stops is None:
                defence.stops = sum(len(self._passes(roll, roll.own_dice or 0)[0]) for roll in defence.rolls)
            stopped, defence.stops = defence.stops, max(0, defence.stops - len(dice))
        critical = [die for die in dice if die.is_critical]
        deadly, plain = left_after(pool, len(critical), len(dice) - len(critical), stopped)
        others = [*(die for die in dice if not die.is_critical), *critical]
        amounts = [(pool.critical_damage or pool.damage, die) for die in critical[:deadly]]
        dealt = self._amounts(
            [*amounts, *((pool.damage, d) for d in others[:plain])], self._purpose("damage")
        )
        for roll in per_wound:
            if max(dealt, default=0) == 1:
                dealt = [1] * (sum(dealt) - len(self._passes(roll, sum(dealt))[0]))
            else:
                dealt = [each - len(self._passes(roll, each)[0]) for each in dealt]
        return [-(-each // pool.wound_size) for each in dealt if each]
