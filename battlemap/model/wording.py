"""Puts a scenario's endings, scoring lines and verdicts into words, so that they cannot disagree with it."""

from dataclasses import dataclass

from battlemap.model.clauses import Clause, capital, joined, words
from battlemap.model.lengths import spell_length, spell_number
from battlemap.model.overlay import Overlay
from battlemap.model.scoring import Condition, Counted, Ending, ScoringLine, Verdict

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
    "safe": "has reached safety",
    "escaped": "has escaped",
    "escorted": "is escorted off the table by {side}",
    "warped": "has warped",
    "occupied": "is occupied by {side}",
    "adjacent-unoccupied": "is unoccupied and next to one occupied by {side}",
    "adjacent-contested": "is contested and next to one occupied by {side}",
    "controlled": "is controlled by {side}",
    "dominated": "is dominated by {side}",
    "connected": "is connected by {side}",
    "connected-first": "is connected first by {side}",
    "scanned": "is fully scanned by {side}",
    "partly-scanned": "is only partly scanned by {side}",
    "unscanned": "is not scanned by {side}",
    "finished-off": "is finished off by {side}",
    "achieved": "is achieved by {side}",
}
"""Any other state is just `is` and its own words."""

_MULTIPLES = {0.5: "half the cost", 1: "the cost", 2: "double the cost"}


def inches(length: float) -> str:
    return spell_length(length, places=2)


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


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
        role = next((each.role for each in self.overlay.plan.sides if each.side == side), "")
        return f"the {role.lower() or side}" if role or side in ("winner", "loser") else side

    def noun(self, what: str) -> tuple[str, bool]:
        """What one such thing is called, and whether it is the only one."""
        plan = self.overlay.plan
        if markers := [each for each in plan.markers if each.kind == what]:
            name = markers[0].name if len(markers) == 1 else ""
            return _in_a_sentence(name or words(what)), len(markers) == 1 and len(markers[0].at) == 1
        for each in (*plan.terrain, *plan.vehicles, *plan.zones):
            if getattr(each, "id", None) == what:
                return _in_a_sentence(each.name or words(what)), True
        return words(what), what in ("leader", "force")

    def thing(self, what: str) -> str:
        """The installation, or the loot markers."""
        noun, is_alone = self.noun(what)
        return f"the {noun if is_alone else plural(noun)}"

    def place(self, called: str) -> str:
        """A zone, an edge or a spot, by its name on the map."""
        plan = self.overlay.plan
        names = [self.overlay.zone(zone).name for zone in plan.zones if zone.id == called]
        names += [self.overlay.edge(edge).name for edge in plan.edges if edge.id == called]
        names += [self.overlay.spot(spot).name for spot in plan.spots if spot.id == called]
        if plan.hexes and (hexes := [each for each in plan.hexes.places if each.kind == called]):
            return f"the {words(called)} hex{'es' if len(hexes) > 1 or len(hexes[0].at) > 1 else ''}"
        return f"“{names[0]}”" if names else f"the {self.noun(called)[0]}"

    def places(self, called: tuple[str, ...], last: str = "or") -> str:
        return joined(list(dict.fromkeys(map(self.place, called))), last)

    def ending(self, ending: Ending) -> str:
        turns = turn_span(ending.first_turn, ending.last_turn)
        if ending.roll:
            added = " plus the turn number" if ending.add_turn else ""
            text = f"a {ending.roll}{added}, rolled at the end of {turns or 'each turn'}, is {ending.needs} or more"
        else:
            text = self.condition(ending, "one side") + (f", at the end of {turns}" if turns else "")
        return sentence(joined([text, *(self.condition(each, "that side") for each in ending.given)]), ending)

    def scoring_line(self, line: ScoringLine) -> str:
        text = self.side(line.side) if line.side else "each side"
        worth = line.points if line.cost is None else line.cost
        text += " loses " if (worth or 0) < 0 else " scores "
        amount = abs(worth or 0)
        if line.cost is not None:
            text += f"{_MULTIPLES.get(amount) or f'{spell_number(amount, 3)} × the cost'} of"
        else:
            text += f"{line.times} × " if line.times else ""
            text += (
                f"{spell_number(amount, 2)} point{'' if amount == 1 else 's'}{' for' if line.each else ''}"
            )
        if line.each:
            state = self._predicate(line, "it")
            text += f" {self._subject(line, line.each, 'each')}{f' that {state}' if state else ''}"
        tests = [self.condition(each, "it") for each in line.given]
        turns = turn_span(line.first_turn, line.last_turn)
        if line.every_turn:
            text = f"at the end of {turns or 'every turn'}, {text}"
        elif turns:
            tests.append(f"the game ends in {turns}")
        return sentence(f"{text}{',' if line.each else ''} if {joined(tests)}" if tests else text, line)

    def verdict(self, verdict: Verdict) -> str:
        if verdict.winner == "nobody":
            text = "the game is drawn"
        else:
            text = f"{self.side(verdict.winner) if verdict.winner else 'a side'} wins"
        text = f"{verdict.level}: {text}" if verdict.level else text
        tests = [self.condition(each, "it") for each in verdict.given]
        if turns := turn_span(verdict.first_turn, verdict.last_turn):
            tests.append(f"the game ends in {turns}")
        text += f" if {joined(tests)}" if tests else " in any other case"
        return sentence(text + ("; scores part those that tie" if verdict.ties == "score" else ""), verdict)

    def condition(self, condition: Condition, side: str) -> str:
        """`side` is what to call the side for which it is tested."""
        what, test = condition.what, condition.test
        if test in ("most", "equal"):
            worth = "points’ worth of " if condition.by_cost else ""
            state = (
                self._predicate(condition, "").replace(" by ", " ").removeprefix("is ").removeprefix("has ")
            )
            things = f"{worth}{self._subject(condition, what, '', many=True)} {' '.join(state.split())}"
            return f"{side} has the most {things}" if test == "most" else f"the sides are level on {things}"
        is_alone = self.noun(what)[1]
        many = not is_alone and (test == "all" or condition.count > 1)
        word = {"all": "all the", "none": "no"}.get(test) or f"at least {condition.count if many else 'one'}"
        state = self._predicate(condition, side, many)
        if is_alone and test == "none":
            return f"it is not so that {self._subject(condition, what, word)} {state}"
        return f"{self._subject(condition, what, word, many)} {state}"

    def _subject(self, counted: Counted, what: str, word: str, many: bool = False) -> str:
        """Each enemy target model; all the defender’s large models; either side’s force."""
        noun, is_alone = self.noun(what)
        kind = joined([words(trait) for trait in counted.traits], "or")
        other = (
            f" (not {joined([words(trait) for trait in counted.without], 'or')})" if counted.without else ""
        )
        one, several = f"{kind} {noun}{other}".strip(), f"{kind} {plural(noun)}{other}".strip()
        if counted.of in (None, "own", "enemy"):
            whose = {"own": "friendly ", "enemy": "enemy "}.get(counted.of or "", "")
            return f"{'the' if is_alone else word} {whose}{several if many else one}".strip()
        owner = "either side’s" if counted.of == "either" else f"{self.side(counted.of or '')}’s"
        if is_alone or not word:
            return f"{owner} {one if is_alone else several}"
        return f"{({'all the': 'all', 'no': 'none'}).get(word, word)} of {owner} {several}"

    def _predicate(self, counted: Counted, side: str, many: bool = False) -> str:
        def any_of(states: tuple[str, ...]) -> str:
            phrases = [_STATES.get(state, f"is {words(state)}").format(side=side) for state in states]
            if all(phrase.startswith("is ") for phrase in phrases):
                phrases[1:] = [phrase.removeprefix("is ") for phrase in phrases[1:]]
            return joined(phrases, "or")

        text = any_of(counted.state) or "is"
        if counted.inside:
            own = {"own": "its own deployment zone", "enemy": "the enemy’s deployment zone"}
            text += f" in {joined([own.get(zone) or self.place(zone) for zone in counted.inside], 'or')}"
        if strength := counted.strength:
            bounds = zip(("at least", "over", "under", "at most"), dict(strength).values(), strict=True)
            shares = [f"{bound} {share:g}%" for bound, share in bounds if share is not None]
            text += f" {'left ' if text == 'is' else ''}with {joined(shares, 'but')} of its strength"
        text = "" if text == "is" else text
        if counted.unless:
            excepted = any_of(counted.unless).replace("is ", "is not ", 1).replace("has ", "has not ", 1)
            text = f"{text} and {excepted}" if text else excepted
        if many:
            return " ".join({"is": "are", "has": "have"}.get(word, word) for word in text.split())
        return text


def _in_a_sentence(name: str) -> str:
    """Loot marker becomes loot marker; TROL and Home Base keep their capitals."""
    return name[:1].lower() + name[1:] if name[1:] == name[1:].lower() else name
