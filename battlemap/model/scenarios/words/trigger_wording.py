"""Puts a scenario's triggers into words, for the briefing and the editor."""

import re
from collections.abc import Sequence

from battlemap.model.english import capital, counted, joined, plural, words
from battlemap.model.lengths import parse_length, spell_number
from battlemap.model.rulebooks.expressions import Expression
from battlemap.model.scenarios.triggers import Result, Row, Trigger
from battlemap.model.scenarios.words.wording import Wording, described, inches, sentence, turn_span

_ONCE = {
    "game": "only once",
    "turn": "only once a turn",
    "side": "only once for each side",
    "model": "only once for each model",
    "marker": "only once for each marker",
}
_FATES = {"kill": "is killed", "remove": "is removed"}
_LENGTH = re.compile(r"""[\d.]+(?:["″”]| ?(?:in|cm|mm|ft)\b)""", re.I)


def _amount(amount: Expression | None, unit: str = "") -> str:
    """Such as: 2″ × the turn number. The unit goes after a first number or roll."""
    text = _LENGTH.sub(lambda found: spell_number(parse_length(found[0]), 2), str(amount or 1))
    text = re.sub(r"\s*\*\s*", " × ", text)
    text = re.sub(r"(?i)\bturn\b", "the turn number", text)
    if not unit or re.fullmatch(r"[\d.]*d?[\d.]+ × the turn number|[\d.]*d?[\d.]+", text):
        return re.sub(r"^[\d.]*d?[\d.]+", rf"\g<0>{unit}", text)
    return f"({text}){unit}"


def _without_its_minus(amount: Expression | None) -> tuple[Expression | None, bool]:
    """And whether it had one for the whole of it, which `-1 + turn` has not."""
    found = re.fullmatch(r"-([^-+]+)", str(amount))
    return (Expression(found[1]), True) if found else (amount, False)


def _so_many(amount: Expression | None, noun: str) -> str:
    return f"{_amount(amount)} {noun if str(amount or 1) == '1' else plural(noun)}"


class TriggerWording:
    def __init__(self, say: Wording, trigger: Trigger) -> None:
        self._say, self._trigger = say, trigger

    def whole(self) -> str:
        """Without its name."""
        trigger = self._trigger
        tests = [self._say.condition(each, self._side("own")) for each in trigger.given]
        tests += [f"a {trigger.roll} comes to {trigger.needs} or more"] if trigger.roll else []
        text = f"{self._moment()}{f', if {joined(tests)}' if tests else ''}: {self.results(trigger.then)}"
        return sentence(text + (f". This happens {_ONCE[trigger.once]}" if trigger.once else ""), trigger)

    def _place(self, name: str) -> str:
        own = {"own": "its own deployment zone", "enemy": "the enemy’s deployment zone", "it": "that model"}
        is_a_marker = any(marker.kind == name for marker in self._say.overlay.plan.markers)
        if is_a_marker and not self._say.noun(name)[1]:
            return f"any {self._say.noun(name)[0]}"
        return own.get(name) or self._say.place(name)

    def _places(self, names: Sequence[str]) -> str:
        return joined([*map(self._place, names)], "or")

    def _moment(self) -> str:
        trigger = self._trigger
        turns = turn_span(trigger.first_turn, trigger.last_turn)
        if not trigger.is_of_a_model:
            span = f"every turn from turn {trigger.first_turn}" if turns.endswith("or later") else turns
            when = {"game-start": "at the start of the game", "turn-start": "at the start of"}.get(
                trigger.moment, "at the end of"
            )
            when += f" {span or 'every turn'}" if trigger.moment != "game-start" else ""
            return when + (", for each side" if trigger.each_side else "")
        models = described("model", trigger.traits, trigger.without)
        who = f"any {models}" + (f" of {self._say.side(trigger.side)}" if trigger.side else "")
        where = self._places(trigger.place)
        deeds = {
            "enters": f"enters {where}",
            "dies": f"dies in {where}" if where else "dies",
            "uses": f"spends its action touching {where}",
        }
        return f"when {who} {deeds[trigger.moment]}" + (f" in {turns}" if turns else "")

    def _side(self, whose: str | None) -> str:
        trigger = self._trigger
        if whose in (None, "own"):
            own = "its side" if trigger.is_of_a_model else "that side" if trigger.each_side else "a side"
            return self._say.side(trigger.side) if trigger.side else own
        return "each enemy side" if whose == "enemy" else self._say.side(whose or "")

    def _things(self, result: Result) -> str:
        if self._trigger.is_of_a_model and not result.picks:
            is_the_marker = result.do == "remove" and self._trigger.moment == "uses"
            return "the marker" if is_the_marker else "the model"
        chosen = self._say.each_of(result.counted, result.each or "model")
        if result.near:
            inches_off = _amount(result.within, "″") if result.within else "0″"
            reach = "in or touching" if inches_off == "0″" else f"within {inches_off} of"
            chosen += f" {reach} {self._places(result.near)}"
        return chosen + (f" wholly outside {self._places(result.outside)}" if result.outside else "")

    def row(self, row: Row) -> str:
        said = "; ".join(filter(None, [row.text.rstrip(". "), self.results(row.then)]))
        title = f"{row.roll.replace('-', '–')}, {row.name}" if row.roll else row.name
        return f"{title} ({said})" if said else title

    def _where(self, result: Result) -> str:
        if result.at:
            return f"{inches(result.at[0])} from the west edge and {inches(result.at[1])} from the south"
        return f"at random in {self._place(result.into)}" if result.into else "where the model is"

    def _arrivals(self, result: Result) -> str:
        if [entry.count for entry in result.models] == [1]:
            who = _so_many(result.count, result.models[0].name)
        elif result.models:
            who = joined([counted(entry.count, entry.name) for entry in result.models])
            who += f", {_amount(result.count)} times over," if result.count else ""
        else:
            kind = f"{words(result.group)} " if result.group else ""
            who = f"{f'{_amount(result.count)} of ' if result.count else ''}its {kind}reserves"
        where = self._place(result.into) if result.into else "its own zone"
        return f"{self._side(result.side)} brings on {who} in {where}"

    def results(self, results: Sequence[Result]) -> str:
        return ", and then ".join(map(self.result, results))

    def result(self, result: Result) -> str:
        match result.do:
            case "score":
                points, is_loss = _without_its_minus(result.points)
                verb = "loses" if is_loss else "scores"
                return f"{self._side(result.side)} {verb} {_so_many(points, 'point')}"
            case "hit":
                return f"{self._things(result)} takes a Strength {_amount(result.strength)} hit"
            case "wound":
                return f"{self._things(result)} loses {_so_many(result.count, 'wound')}"
            case "mark" | "unmark":
                mark = ("no longer " if result.do == "unmark" else "") + words(result.mark or "")
                return f"{self._things(result)} is {mark}"
            case "kill" | "remove":
                return f"{self._things(result)} {_FATES[result.do]}"
            case "place":
                markers = _so_many(result.count, self._say.noun(result.marker or "")[0])
                return f"put {markers} {self._where(result)}"
            case "bring-on":
                return self._arrivals(result)
            case "resize":
                by, is_less = _without_its_minus(result.by)
                verb = "shrinks" if is_less else "grows"
                return f"{self._place(result.zone or '')} {verb} by {_amount(by, '″')} all round"
            case "move":
                what = (
                    self._place(result.zone)
                    if result.zone
                    else f"each {self._say.noun(result.marker or '')[0]}"
                )
                way = f"towards {self._place(result.towards)}" if result.towards else "in a random direction"
                return f"{what} moves {_amount(result.by, '″')} {way}"
            case "table":
                return f"roll {result.roll}: {'; '.join(map(self.row, result.rows))}"
            case "draw":
                return f"draw a card, from: {'; '.join(dict.fromkeys(map(self.row, result.rows)))}"
            case "say":
                return f"“{capital(result.text.strip())}”"
            case "end":
                return "the game ends"
