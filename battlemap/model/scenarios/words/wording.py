"""Puts a scenario's endings, scoring lines and verdicts into words, so that they cannot disagree with it."""

from collections import Counter
from dataclasses import dataclass
from textwrap import shorten

from battlemap.model.english import capital, joined, plural, words
from battlemap.model.lengths import spell_length, spell_number
from battlemap.model.scenarios.clauses import Clause
from battlemap.model.scenarios.holding import Holding
from battlemap.model.scenarios.overlay import Overlay
from battlemap.model.scenarios.scoring import Condition, Counted, Ending, ScoringLine, Verdict

_STATES = {
    "surviving": "is still alive",
    "on-table": "is on the table",
    "off-table": "is gone from the table",
    "exited": "has left by an exit",
    "fled": "has fled the table",
    "withdrawn": "has withdrawn",
    "retreating": "is in retreat",
    "mobile": "is not immobilised",
    "prize": "is taken as a prize",
    "claimed": "is another’s doing",
    "safe": "has reached safety",
    "escaped": "has escaped",
    "escorted": "is escorted off",
    "warped": "has warped",
    "adjacent-unoccupied": "is unoccupied and next to one that the side occupies",
    "adjacent-contested": "is contested and next to one that the side occupies",
}
"""Any other state is just `is` and its own words."""

_DEEDS = {
    "escorted": "has escorted off",
    "occupied": "occupies",
    "controlled": "controls",
    "dominated": "dominates",
    "connected": "has connected",
    "connected-first": "was first to connect",
    "scanned": "has fully scanned",
    "partly-scanned": "has only partly scanned",
    "unscanned": "has never scanned",
    "finished-off": "dealt the last blow to",
    "achieved": "has achieved",
}
"""The states that are one side's doing, as what that side does."""

_MEMBERS = {"any": "with a model", "all": "with every model"}
_MULTIPLES = {0.5: "half the cost", 1: "the cost", 2: "double the cost"}


def inches(length: float) -> str:
    return spell_length(length, places=2)


def sentence(text: str, entry: Clause) -> str:
    """With its capital, its full stop and the entry's note."""
    return f"{capital(text)}. {entry.note}".strip()


def turn_span(first: int | None, last: int | None) -> str:
    if first and last:
        return f"turn {first}" if first == last else f"turns {first} to {last}"
    return f"turn {first} or later" if first else f"turn {last} or earlier" if last else ""


@dataclass(frozen=True)
class Wording:
    overlay: Overlay

    def side(self, side: str) -> str:
        """The attacker, the winner, or blue."""
        if side == "chosen":
            return "the side that the winner names"
        role = next((each.role for each in self.overlay.plan.sides if each.side == side), "")
        return f"the {role.lower() or side}" if role or side in ("winner", "loser") else side

    def noun(self, what: str) -> tuple[str, bool]:
        """What one such thing is called, and whether it is the only one."""
        plan = self.overlay.plan
        if markers := [each for each in plan.markers if each.kind == what]:
            name = markers[0].name if len(markers) == 1 else ""
            return _in_a_sentence(name or words(what)), len(markers) == 1 and len(markers[0].at) == 1
        for zone in plan.zones:
            if zone.id == what and (name := self.overlay.zone_name(zone))[-1].isdigit():
                return _in_a_sentence(name), True
        if any(zone.id == what == zone.kind and not zone.name for zone in plan.zones):
            return f"{words(what)} area", True
        for each in (*plan.terrain, *plan.vehicles, *plan.zones):
            if getattr(each, "id", None) == what:
                return _in_a_sentence(each.name or words(what)), True
        return words(what), what in ("leader", "force", "centre")

    def things(self, called: tuple[str, ...], last: str = "and") -> str:
        """The installation and the loot markers. Things of one name are named once."""
        nouns = Counter(map(self.noun, called))
        return joined(
            [f"the {noun if alone and n == 1 else plural(noun)}" for (noun, alone), n in nouns.items()], last
        )

    def place(self, called: str) -> str:
        """A zone, an edge or a spot, by its name on the map."""
        plan = self.overlay.plan
        names = [self.overlay.zone_name(zone) for zone in plan.zones if zone.id == called]
        names += [self.overlay.edge(edge).name for edge in plan.edges if edge.id == called]
        names += [self.overlay.spot(spot).name for spot in plan.spots if spot.id == called]
        if hexes := [each for each in plan.hex_places if each.kind == called]:
            return f"the {words(called)} hex{'es' if len(hexes) > 1 or len(hexes[0].at) > 1 else ''}"
        return f"“{names[0]}”" if names else f"the {self.noun(called)[0]}"

    def places(self, called: tuple[str, ...], last: str = "or") -> str:
        return joined(list(dict.fromkeys(map(self.place, called))), last)

    def ending(self, ending: Ending) -> str:
        turns = turn_span(ending.first_turn, ending.last_turn)
        if ending.roll:
            added = " plus the turn number" if ending.add_turn else ""
            rolled = f"rolled at the end of {turns or 'each turn'}"
            text = f"a {ending.roll}{added}, {rolled}, is {ending.needs} or more"
        else:
            text = self.condition(ending, "one side") + (f", at the end of {turns}" if turns else "")
        return sentence(joined([text, *(self.condition(each, "that side") for each in ending.given)]), ending)

    def holding(self, holding: Holding) -> str:
        names = [self.place(name) if self._is_a_zone(name) else self.any(name) for name in holding.of]
        where = f"within {inches(holding.within)} of it" if holding.within else "in or touching it"
        models = f"{described('models', holding.traits, holding.without)} {where}"
        if holding.stat:
            who = f"side with the highest total {trait_name(holding.stat)} among its {models}"
        else:
            who = f"side with the most {models}" if holding.most else f"only side with {models}"
        tie = ", and by nobody on a tie" if holding.most else ""
        told = f"{joined(names, 'or')} is held by the {who}{tie}"
        barred = [_any_of(holding.unless)] if holding.unless else []
        if holding.height is not None:
            over = f"more than {inches(holding.height)} " if holding.height else ""
            barred.append(f"stands {over}above or below it")
        barring = f". A model does not count if it {', or '.join(barred)}" if barred else ""
        return sentence(told + barring, holding)

    def _is_a_zone(self, name: str) -> bool:
        plan = self.overlay.plan
        return any(zone.id == name for zone in plan.zones) and all(m.kind != name for m in plan.markers)

    def any(self, what: str) -> str:
        """The installation, or each objective."""
        noun, is_alone = self.noun(what)
        return f"{'the' if is_alone else 'each'} {noun}"

    def _deed(self, counted: Counted) -> str:
        """A scenario that says how a thing is held goes on calling it that."""
        what = getattr(counted, "what", None) or getattr(counted, "each", None) or ""
        if counted.state == ("occupied",) and self.overlay.plan.holding_of(what):
            return "holds"
        return _DEEDS.get(counted.state[0], "") if len(counted.state) == 1 else ""

    def scoring_line(self, line: ScoringLine) -> str:
        who, worth, what, when = self._scoring(line)
        verb = "loses" if _worth(line) < 0 else "scores"
        joint = f" {'for' if line.cost is None else 'of'} " if line.each or line.award else " "
        text = f"{who} {verb} {worth}{joint if what else ''}{what}{_caps(line)}"
        return sentence(f"{when}, {text}" if when else text, line)

    def scoring_row(self, line: ScoringLine) -> tuple[str, str, str]:
        """The same as the cells of a table: who, for what, and how much."""
        who, _, what, when = self._scoring(line)
        amount = spell_number(abs(_worth(line)), 3)
        if line.cost is not None:
            amount = {"0.5": "½ cost", "1": "cost"}.get(amount, f"{amount} × cost")
        elif line.times:
            amount = f"{line.times} × {amount}"
        elif line.points is None:
            amount = "as agreed"
        amount = f"−{amount}" if _worth(line) < 0 else amount
        text = capital(", ".join(filter(None, (what, when))) or "always") + _caps(line)
        return capital(who.removeprefix("the ")), f"{text}. {line.note}" if line.note else text, amount

    def _scoring(self, line: ScoringLine) -> tuple[str, str, str, str]:
        """Who scores, how much, for what and when."""
        amount = abs(_worth(line))
        if line.cost is not None:
            worth = _MULTIPLES.get(amount) or f"{spell_number(amount, 3)} × the cost"
        elif line.points is None:
            worth = "what the players award"
        else:
            worth = f"{line.times} × " if line.times else ""
            worth += f"{spell_number(amount, 2)} point{'' if amount == 1 else 's'}"
        what = self._each(line, line.each) if line.each else ""
        if line.award:
            what = f"“{line.award}”{'' if line.points is None else ', when the players award it'}"
        tests = [self.condition(each, "it") for each in line.given]
        turns, when = turn_span(line.first_turn, line.last_turn), ""
        if line.every_turn:
            each = f"every turn from turn {line.first_turn}" if turns.endswith("or later") else turns
            when = f"at the end of {each or 'every turn'}"
        elif turns:
            tests.append(f"the game ends in {turns}")
        what = ", ".join(filter(None, (what, f"if {joined(tests)}" if tests else "")))
        return self.side(line.side) if line.side else "each side", worth, what, when

    def label(self, line: ScoringLine) -> str:
        """A scoring line as a row of a score sheet: Enemy models killed, at half cost."""
        return self._row(line) + _caps(line)

    def _row(self, line: ScoringLine) -> str:
        if line.award:
            return f"{capital(line.award)}, as the players award"
        if not line.each:
            tests = joined([self.condition(each, "it") for each in line.given])
            return capital(tests or shorten(line.note, 80, placeholder=" …").rstrip(".") or "a flat award")
        if line.strength or line.unless == ("claimed",):  # The exceptions would fill the sheet.
            line = line.model_copy(update={"unless": ()})
        things, deed = self._subject(line, line.each or "", "", many=True), self._deed(line)
        state = f"that it {deed}" if deed else _for_many(self._predicate(line)).removeprefix("are").strip()
        state = f"that {state}" if state.startswith("have") else state
        multiples = {0.5: ", at half cost", 1: "", 2: ", at double cost"}
        if line.cost is None:
            worth = f", {line.points:g} each"
        else:
            worth = multiples.get(line.cost, f", at {line.cost:g} × cost")
        return capital(f"{things} {state}".strip() + worth)

    def verdict(self, verdict: Verdict, is_alone: bool = False) -> str:
        """`is_alone` is for a result, where the cases before it are not on show."""
        if verdict.winner == "nobody" and verdict.level and not (verdict.given or verdict.has("last_turn")):
            return sentence(f"{verdict.level}: nobody wins", verdict)
        if verdict.winner == "nobody":
            text = "the game is drawn"
        else:
            text = f"{self.side(verdict.winner) if verdict.winner else 'a side'} wins"
        text = f"{verdict.level}: {text}" if verdict.level else text
        tests = [self.condition(each, "it") for each in verdict.given]
        if turns := turn_span(verdict.first_turn, verdict.last_turn):
            tests.append(f"the game ends in {turns}")
        otherwise = ", as no other result has been earned" if is_alone else " in any other case"
        text += f" if {joined(tests)}" if tests else otherwise
        ties = "; among sides that tie, the highest score wins" if verdict.ties == "score" else ""
        return sentence(text + ties, verdict)

    def condition(self, condition: Condition, side: str) -> str:
        """`side` is what to call the side for which it is tested."""
        what, test, deed = condition.what, condition.test, self._deed(condition)
        if test in ("most", "equal"):
            worth = "points’ worth of " if condition.by_cost else ""
            state = self._predicate(condition).removeprefix("is ")
            things = f"{worth}{self._subject(condition, what, '', many=True)}"
            if test == "most" and deed:
                return f"{side} {deed} the most {things}{self._qualifiers(condition)}"
            state = f"that {_for_many(state)}" if state.startswith("has ") else state
            return (
                f"{f'{side} has the most' if test == 'most' else 'the sides are level on'} {things} {state}"
            )
        is_alone = self.noun(what)[1]
        many = not is_alone and (test == "all" or condition.count > 1)
        word = {"all": "all the", "none": "no"}.get(test) or f"at least {condition.count if many else 'one'}"
        subject = self._subject(condition, what, word, many)
        if deed:
            text = f"{side} {deed} {subject}{self._qualifiers(condition)}"
        else:
            text = (
                f"{subject} {_for_many(self._predicate(condition)) if many else self._predicate(condition)}"
            )
        return f"it is not so that {text}" if is_alone and test == "none" else text

    def _each(self, line: ScoringLine, what: str) -> str:
        subject = self._subject(line, what, "each")
        if deed := self._deed(line):
            return f"{subject} that it {deed}{self._qualifiers(line)}"
        return self.each_of(line, what)

    def each_of(self, counted: Counted, what: str) -> str:
        """Such as: each enemy model that is shocked."""
        subject, predicate = self._subject(counted, what, "each"), self._predicate(counted)
        return subject if predicate == "is" else f"{subject} that {predicate}"

    def _subject(self, counted: Counted, what: str, word: str, many: bool = False) -> str:
        """Each enemy target model; all of the defender’s large models; either side’s force."""
        noun, is_alone = self.noun(what)
        one, several = (described(each, counted.traits, counted.without) for each in (noun, plural(noun)))
        if counted.of in (None, "own", "enemy"):
            is_implied = self._deed(counted) or getattr(counted, "most", None)  # Its doer is named.
            whose = {"own": "" if is_implied else "friendly ", "enemy": "enemy "}.get(counted.of or "", "")
            return f"{'the' if is_alone else word} {whose}{several if many else one}".strip()
        owner = f"{'either side' if is_alone else 'one side'}’s"
        if counted.of != "either":
            owner = f"{self.side(counted.of or '')}’s"
        if is_alone or not word:
            return f"{owner} {one if is_alone else several}"
        return f"{({'all the': 'all', 'no': 'none'}).get(word, word)} of {owner} {several}"

    def _predicate(self, counted: Counted) -> str:
        text = f"{_any_of(counted.state) or 'is'}{self._qualifiers(counted)}"
        if counted.has("members"):
            text = text.replace(f"is {_MEMBERS[counted.members]}", f"has {_MEMBERS[counted.members][5:]}", 1)
        return text.replace("is with ", "is left with ", 1).replace("is, unless", "is there, unless", 1)

    def _qualifiers(self, counted: Counted) -> str:
        text = ""
        if counted.inside:
            own = {"own": "the side’s own deployment zone", "enemy": "the enemy’s deployment zone"}
            text += f" {_MEMBERS[counted.members]}" if counted.has("members") else ""
            text += f" in {joined([own.get(zone) or self.place(zone) for zone in counted.inside], 'or')}"
        if strength := counted.strength:
            bounds = zip(("at least", "over", "under", "at most"), dict(strength).values(), strict=True)
            shares = [f"{bound} {share:g}%" for bound, share in bounds if share is not None]
            text += f" with {joined(shares, 'but')} of full strength"
        return f"{text}, unless it {_any_of(counted.unless)}" if counted.unless else text


def described(noun: str, traits: tuple[str, ...], without: tuple[str, ...] = ()) -> str:
    """Large or massive non-flyer models."""
    barred = [f"non-{trait_name(trait)}" for trait in without]
    return " ".join(filter(None, (joined([trait_name(trait) for trait in traits], "or"), *barred, noun)))


def trait_name(trait: str) -> str:
    return trait.upper() if len(trait) <= 2 else words(trait)


def _worth(line: ScoringLine) -> float:
    return (line.points if line.cost is None else line.cost) or 0


def _caps(line: ScoringLine) -> str:
    spans = ((line.turn_cap, "a turn"), (line.game_cap, "in the game"))
    caps = [f"{spell_number(cap, 2)} {span}" for cap, span in spans if cap]
    return f", up to {joined(caps)}" if caps else ""


def being(state: str) -> str:
    """Such as: has left by an exit."""
    return _STATES.get(state, f"is {words(state)}")


def _any_of(states: tuple[str, ...]) -> str:
    phrases = [*map(being, states)]
    if all(phrase.startswith("is ") for phrase in phrases):
        phrases[1:] = [phrase.removeprefix("is ") for phrase in phrases[1:]]
    return joined(phrases, "or")


def _for_many(predicate: str) -> str:
    return " ".join({"is": "are", "has": "have", "it": "they"}.get(word, word) for word in predicate.split())


def the(title: str) -> str:
    """A thing in the middle of a sentence: the target and the TROL, but Objective 2."""
    return title if any(map(str.isdigit, title)) else f"the {_in_a_sentence(title)}"


def _in_a_sentence(name: str) -> str:
    """Loot marker becomes loot marker; TROL and Home Base keep their capitals."""
    return name[:1].lower() + name[1:] if name[1:] == name[1:].lower() else name
