"""A rulebook in plain English, worded from the same description that the referee plays by."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from battlemap.model.dice import Dice
from battlemap.model.english import capital, counted, joined, words
from battlemap.model.rulebooks.attacks import AttackRules, Critical, Step
from battlemap.model.rulebooks.clauses import Bar, Case, Check, Modifier
from battlemap.model.rulebooks.effects import Condition, Effect, Outcome
from battlemap.model.rulebooks.expressions import ONE, ZERO, Expression
from battlemap.model.rulebooks.in_words.wording import ExpressionWords, title
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.turns import Action

T = TypeVar("T")
Section = tuple[str, Iterable[str]]
"""A heading and its lines, of which any may be empty."""

_FIRST = {
    "rolled-each-round": "The sides roll {} for who begins each round.",
    "rolled-once": "The sides roll {} for who begins, and keep that order.",
    "takes-turns": "The sides roll {} for who begins the first round, and then take turns to begin.",
}
_MOMENTS = {
    "game-start": "as the game starts",
    "round-start": "as each round starts",
    "activation": "when it is activated",
    "before-attacking": "before it attacks",
    "before-being-attacked": "before it is attacked",
    "after-attacking": "after it attacks",
    "after-being-attacked": "after it is attacked",
    "last-wound": "in place of losing a model’s last wound",
    "round-end": "as each round ends",
}
_LASTS = {
    "until-cleared": "until something clears it",
    "activation": "until its activation ends",
    "until-next-activation": "until it is next activated",
    "round": "until the round ends",
}
_WEAPONS = {"first": "its first weapon", "best": "its best weapon", "all": "all its weapons"}
_REROLLS = {"ones": "the lowest face", "failures": "a failure"}
_STRIKES_BACK = {"never": "", "survivors": "The survivors strike back.", "together": "Both strike at once."}
_TIES = {"nobody": "does nothing", "attacker": "goes to the attacker", "both": "is a win for both"}
_SHARES = {"half": "at least half", "most": "more than half", "all": "all"}
_FILLERS = {"a", "as", "beyond", "for", "in", "is", "it", "on", "the"}


def summary_of(book: Rulebook) -> list[tuple[str, str]]:
    """Headings with their text, which has a line for each entry of a list."""
    sections = ((heading, "\n".join(filter(None, lines))) for heading, lines in _Summary(book).sections())
    return [(heading, text) for heading, text in sections if text]


def summary_of_actions(book: Rulebook) -> dict[str, str]:
    """Each one's line of the summary, by its id."""
    return {action.action: _Summary(book).action(action) for action in book.actions}


def _sentences(*parts: str | None) -> str:
    return " ".join(capital(p) + ("" if p.rstrip('”")')[-1:] in ".!?" else ".") for p in parts if p)


def _always(when: Expression) -> bool:
    return not (when.names or when.questions) and when.holds({})


def _a(dice: str) -> str:
    return f"a {dice}" if dice.startswith("d") else dice


def _within(inches: float) -> str:
    return f"within {inches:g}″" if inches else "in contact"


def _adds_to(reason: str, said: str) -> bool:
    """Whether the reason tells the reader anything more."""
    stems = (word[:4] for word in re.findall(r"\w+", reason.lower()) if word not in _FILLERS)
    return any(stem not in said.lower() for stem in stems)


class _Summary:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._who, self._say = book, book.turn.activates, ExpressionWords(book)

    def sections(self) -> Iterator[Section]:
        book = self._book
        yield "The game", [book.description, book.credit]
        yield "A turn", self._turn()
        yield "Actions", map(self.action, book.actions)
        yield "Orders", self._orders()
        for name, attack in book.attacks.items():
            yield title(name), self._attack(name, attack)
        yield "Casualties and cover", [self._casualties()]
        yield "Engaged", [self._engagement()]
        yield "Tests", (f"{title(name)}: {self._check(test)}" for name, test in book.tests.items())
        yield from ((effect.title, [self._effect(effect)]) for effect in book.effects)
        yield from self._behaviours()
        yield "Conditions", (self._condition(*named) for named in book.conditions.items())
        yield (
            "Traits",
            (f"{title(name)}: {text}" if text else title(name) for name, text in book.traits.items()),
        )
        yield "In scenarios", [self._stand_ins()]

    def _if(self, when: Expression) -> str:
        return "" if _always(when) else f" if {self._say.clause(when)}"

    def _cases(self, cases: Sequence[Case[T]], spell: Callable[[T], str], failing: str = "") -> str:
        told = []
        for case in cases:
            if _always(case.when):
                failing = spell(case.then)
                break
            told.append(spell(case.then) + self._if(case.when))
        return "; ".join([*told, f"otherwise {failing}"] if failing else told) if told else failing

    def _dice(self, cases: Sequence[Case[str]], spell: Callable[[str], str]) -> str:
        return f"({self._cases(cases, spell)})" if cases[1:] else spell(cases[0].then)

    def _test(self, name: str) -> str:
        return f"{'an' if name[0] in 'aeio' else 'a'} {title(name)} test"

    def _turn(self) -> Iterator[str]:
        turn, who = self._book.turn, self._who
        first = turn.who_begins
        phased = ", phase by phase" if turn.phases else ""
        order = {
            "alternate": f"They activate one {who} each, turn about",
            "sides": f"One side activates all its {who}s{phased}, and then the next",
            "bag": f"Each {who} puts a token in a bag. The side whose token is drawn activates one {who}",
        }
        yield _sentences(
            "" if turn.order == "bag" else _FIRST[first].format(_a(turn.initiative)),
            order[turn.order],
            "A side with fewer still to act may pass" if turn.passing else "",
            f"A {who} has {counted(turn.actions, 'action')} in each round",
            "What is left of a move may be used after another action" if turn.split_moves else "",
        )
        for phase in turn.phases:
            yield f"{title(phase.phase)} phase: {joined([self._say.action(a) for a in phase.actions], 'or')}."

    def action(self, action: Action) -> str:
        say, cost = self._say, counted(action.cost, "action") if action.cost else "free"
        notes = [
            cost if action.cost != 1 else "",
            "once a round" if action.once else "",
            "ends its go" if action.ends else "",
        ]
        does = [f"pass {self._test(action.test)}"] if action.test else []
        if action.distance:
            does.append(f"{'charge' if action.is_charge else 'go'} up to {say.amount(action.distance, '″')}")
        if action.attack:
            does.append(f"attack (see {title(action.attack)})")
        changes = joined(self._changes(Outcome(gain=action.gain, clear=action.clear)))
        text = _sentences(
            joined(does),
            changes and f"It {changes}",
            action.text,
            "" if _always(action.when) else f"Only{self._if(action.when)}",
            self._unless(action.unless),
        )
        name = f"{action.title} ({', '.join(filter(None, notes))})" if any(notes) else action.title
        return f"{name}: {text}" if text else name

    def _unless(self, bars: Sequence[Bar]) -> str:
        return f"Not{', nor'.join(self._if(bar.when) or ' at all' for bar in bars)}" if bars else ""

    def _changes(self, outcome: Outcome) -> list[str]:
        count = self._say.amount(outcome.count)
        ways = (
            (outcome.gain, "is now", f"adds {count} to its"),
            (outcome.lose, "is no longer", f"takes {count} from its"),
            (outcome.clear, "is no longer", "loses all its"),
        )
        return [
            f"{counting if self._book.conditions[name].counts else plain} {words(name)}"
            for names, plain, counting in ways
            for name in names
        ]

    def _on(self, test: str | None) -> str:
        return f", on {self._test(test)}," if test else ""

    def _orders(self) -> Iterator[str]:
        behaviours = self._book.behaviours
        if behaviours.lock_fire:
            yield "Lock-fire: Stay, and act without moving."
        if behaviours.overwatch:
            once = f"once this round{self._on(behaviours.overwatch.test)}"
            yield f"Overwatch: Stay, and {once} shoot at an enemy that moves in sight."

    def _modifier(self, modifier: Modifier) -> str:
        amount, whose = self._say.amount(modifier.add), " to the target" if modifier.to == "target" else ""
        if re.fullmatch(r"[-−+]?[\d.]+", modifier.add):
            amount = amount if amount.startswith("−") else f"+{amount}"
        elif re.fullmatch(r"[-−][\w.]+", modifier.add):
            amount = f"minus {amount[1:]}"
        else:
            amount = f"plus {amount}" if re.fullmatch(r"[\w.]+", modifier.add) else f"plus ({amount})"
        said = amount + whose + self._if(modifier.when)
        return said + (f" ({modifier.because})" if _adds_to(modifier.because, said) else "")

    def _modifiers(self, check: Check) -> list[str]:
        most = check.most_modifier
        return [
            f"Modifiers: {'; '.join(map(self._modifier, check.modifiers))}" if check.modifiers else "",
            "" if most is None else f"They come to no more than {most} either way",
        ]

    def _face(self, check: Check, face: Expression) -> str:
        amount = self._say.amount(face)
        return f"{amount} or less" if check.at_most else amount + ("+" if amount.isdigit() else " or more")

    def _check(self, check: Check, start: str = "Roll {}, needing") -> str:
        totals = Dice.parse(check.roll[-1].then).totals
        ways = [(" or less", totals[0]), (" or more", totals[-1])][:: -1 if check.at_most else 1]
        sure = [
            f"a natural {face}{way if face != last else ''} {verb}"
            for face, (way, last), verb in zip(
                (check.fails_on, check.passes_on), ways, ("fails", "passes"), strict=True
            )
            if face is not None
        ]
        needs = self._cases(
            check.needs or check.at_most, lambda face: self._face(check, face), "it is not rolled"
        )
        again = self._cases(check.reroll, lambda which: f"{_REROLLS[which]} is rolled again")
        return _sentences(
            f"{start.format(self._dice(check.roll, _a))} {needs}",
            joined(sure),
            *self._modifiers(check),
            again,
        )

    def _critical(self, step: Step, critical: Critical) -> str:
        roll, does = f"A natural {self._face(step, critical.on)} is critical", ["passes"]
        if critical.extra != ZERO:
            does.append(f"sends on {self._say.amount(critical.extra)} more")
        if critical.skip:
            does.append(f"skips {joined([title(name) for name in critical.skip])}")
        if critical.through:
            does.append(
                f"is rolled for {joined([title(name) for name in critical.through])}, as no other die is"
            )
        if critical.damage:
            does.append(f"deals {self._say.amount(critical.damage)} as its damage")
        return f"{roll}{self._if(critical.when)}: it {joined(does)}"

    def _opposed(self, step: Step, against: Expression) -> str:
        ours, theirs = (
            self._dice(dice, str) + (f" + {self._say.amount(added)}" if added != ZERO else "")
            for dice, added in ((step.roll, step.adds), (step.against_roll or step.roll, against))
        )
        winner = "Whoever is higher strikes" if step.both_ways else "The attacker needs the higher"
        return _sentences(
            f"Roll {ours} against {theirs}", f"{winner}, and a tie {_TIES[step.ties]}", *self._modifiers(step)
        )

    def _step(self, step: Step) -> str:
        if step.against is not None:
            rolled = self._opposed(step, step.against)
        elif step.dice is not None:
            dice = self._say.amount(step.dice)
            rolled = self._check(step, "Each is {}, and stops one of the attacker’s on")
            rolled = f"The target’s number of dice is {dice}. {rolled}"
        elif step.by == "target":
            rolled = self._check(step, "the target rolls {}" + f" for each {step.per}, and stops it on")
        else:
            rolled = self._check(step)
        return f"{title(step.step)}: " + _sentences(
            rolled,
            *(self._critical(step, each) for each in step.critical),
            ""
            if step.each == ONE
            else f"Each that gets through is multiplied by {self._say.amount(step.each)}",
            "" if _always(step.when) else f"This is skipped if {self._say.clause(step.when, holds=False)}",
        )

    def _opening(self, attack: AttackRules) -> str:
        say, is_unit = self._say, self._who == "unit"
        near = attack.fighters_within
        return _sentences(
            "Needs range and sight"
            if attack.reach is None
            else f"Close combat, with an enemy {_within(attack.reach)}",
            "" if near is None or not is_unit else f"Models {_within(near)} of the other unit take part",
            self._unless(attack.unless),
            f"A model uses {self._cases(attack.weapons, _WEAPONS.__getitem__, _WEAPONS['first'])}"
            if attack.weapons
            else "",
            f"Dice{' for each model' if is_unit else ''}: {self._cases(attack.dice, say.amount, 'none')}",
            ""
            if attack.extra_dice == ZERO
            else f"Extra dice for the {self._who}: {say.amount(attack.extra_dice)}",
        )

    def _attack(self, name: str, attack: AttackRules) -> Iterator[str]:
        yield self._opening(attack)
        for step in attack.steps:
            first = next(known for known, each in self._book.attacks.items() if step in each.steps)
            yield self._step(step) if first == name else f"{title(step.step)}: As under {title(first)}."
        say, many = self._say, attack.dice_per_wound
        through = "Each die that gets" if many == ONE else f"Each set of {say.amount(many)} dice that gets"
        damage = self._cases(attack.damage, lambda each: say.amount(each, " damage"), "nothing")
        strays = attack.scatter and f"strays {say.amount(attack.scatter)} inches if it misses"
        yield _sentences(
            f"{through} through {'is a wound' if damage == '1 damage' else f'deals {damage}'}",
            "What is left over passes to the next model" if attack.spill else "",
            _STRIKES_BACK[attack.strikes_back],
            strays and f"A blast hits everyone under it whom no wall hides, and {strays}",
        )

    def _casualties(self) -> str:
        units, is_unit = self._book.units, self._who == "unit"
        return _sentences(
            f"A unit defends as its {units.defends_as} model, and has the cover that "
            f"{_SHARES[units.in_cover]} of those in sight have. "
            "The wounded fall first, and then the cheapest"
            if is_unit
            else "",
            "To touch a piece gives its cover from every side" if self._book.cover_by_touch else "",
        )

    def _engagement(self) -> str:
        book = self._book
        leaving = book.behaviours.break_off
        way = f"pass {self._test(leaving.test)}" if leaving and leaving.test else "break off"
        return _sentences(
            f"A {self._who} is engaged when an enemy is {_within(book.engaged_within)}",
            f"It must {way} before it can move" if leaving else "",
        )

    def _outcome(self, outcome: Outcome) -> str:
        amount, does = self._say.amount, self._changes(outcome)
        for verb, wounds in (("heals each model by", outcome.heal), ("loses", outcome.wounds)):
            if wounds:
                said = amount(wounds, " wound" if wounds == ONE else " wounds")
                does.append(f"{verb} {said}" if "wound" in said else f"{verb} as many wounds as {said}")
        others = {
            f"flees {amount(outcome.flee or ZERO, '″')} from the nearest enemy": outcome.flee,
            "loses the rest of its actions": outcome.stop,
            "is destroyed": outcome.rout,
            f"loses {counted(outcome.lose_actions, 'action')}": outcome.lose_actions,
            "withdraws, with all its side": outcome.withdraw,
            f"is reminded: “{outcome.say}”": outcome.say,
        }
        return joined([*does, *(said for said, applies in others.items() if applies)])

    def _effect(self, effect: Effect) -> str:
        moments = joined([_MOMENTS[moment] for moment in effect.at], "or")
        if effect.say and not (
            effect.test or effect.roll or self._outcome(effect.model_copy(update={"say": ""}))
        ):
            whom = "" if _always(effect.when) else f", for a {self._who}{self._if(effect.when)}"
            return f"{capital(moments)}{whom}: {effect.say}"
        tries = [effect.test and f"takes {self._test(effect.test)}"]
        tries += [effect.roll and f"rolls {self._say.amount(effect.roll)}"]
        does = filter(None, [self._outcome(effect), *tries])
        rows = (("Above that" if r is effect.results[-1] else f"Up to {r.up_to}", r) for r in effect.results)
        results = (("passes", effect.passed), ("fails", effect.failed))
        return _sentences(
            f"{moments}, a {self._who} {joined(list(does)) or 'does nothing'}{self._if(effect.when)}",
            *(f"If it {verb}, it {self._outcome(each) or 'carries on'}" for verb, each in results if each),
            *(f"{span}, it {self._outcome(each) or 'carries on'}" for span, each in rows),
        )

    def _behaviours(self) -> Iterator[Section]:
        behaviours = self._book.behaviours
        if more := behaviours.follow_ons:
            again = f"After its actions a {self._who} may{self._on(more.test)} take them all again."
            text = f"{again} Tries in each round: {self._say.amount(more.tries)}."
            yield "Follow-on actions", [text]
        if shock := behaviours.shock:
            text = (
                f"A model that is hit and still stands takes {self._test(shock.test)} or is shocked. It does "
                "nothing more until its next activation, which only clears the shock."
            )
            yield "Shock", [text]
        if panic := behaviours.panic:
            text = (
                f"A model within {panic.within:g}″ of a friend who dies takes {self._test(panic.test)} or is "
                "panicked, and drops its load. Each activation is then that test: it rallies on a pass, and "
                "otherwise moves away from the nearest enemy."
            )
            yield "Panic", [text]

    def _condition(self, name: str, condition: Condition) -> str:
        barred = joined([self._say.action(each) for each in condition.bars])
        lasts = _LASTS[condition.lasts]
        if near := condition.near:
            who = {"friends": "a friend", "enemies": "an enemy"}[near.of]
            lasts = (
                f"while {who}{f' with {title(near.trait)}' if near.trait else ''} is {_within(near.within)}"
            )
        return f"{title(name)}: " + _sentences(
            condition.text,
            f"The {self._who} cannot be activated" if condition.idle else "",
            barred and f"This rules out {barred}",
            f"It {'adds up, and ' if condition.counts else ''}lasts {lasts}",
        )

    def _stand_ins(self) -> str:
        given = self._book.stand_ins
        hit, strength = given.hit, given.strength and self._say.amount(given.strength)
        wanted = {
            "a Command check": given.command,
            "a Strength": strength,
            "a hit": hit,
            "a wound": given.wound,
        }
        missing = [name for name, stand_in in wanted.items() if not stand_in]
        command, start = given.command, f", from {title(hit.from_step)} on" if hit and hit.from_step else ""
        return _sentences(
            f"A Command check is {self._test(command)}" if command and command != "command" else "",
            f"A model’s Strength is {strength}" if strength not in (None, "its Strength") else "",
            f"A scenario’s hit is rolled as under {title(hit.attack)}{start}" if hit else "",
            f"A scenario’s wound is {given.wound} damage" if given.wound not in (None, 1) else "",
            f"The players are asked when a scenario needs {joined(missing, 'or')}" if missing else "",
        )
