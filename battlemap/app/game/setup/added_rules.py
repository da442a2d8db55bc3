"""The common rules that players add to a scenario, and what they agree that each prize is worth."""

from collections.abc import Mapping

from pygame import FRect

from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.files.errors import BadInput
from battlemap.files.optional_rules import optional_rules, prizes_for, with_rule
from battlemap.model.frozen import Side
from battlemap.model.scenarios.scenario import Scenario, SpecialRule
from battlemap.model.scenarios.scoring import ScoringLine
from battlemap.model.scenarios.words.wording import Wording
from battlemap.rules.engine.registry import SPECIAL_RULES

_Key = tuple[str, Side | None]
_FIELD = 64


class AddedRules:
    def __init__(self, scenario: Scenario, options: Mapping[str, str]) -> None:
        self.scenario, self.options = scenario, options
        sides = [each.side for each in scenario.settled(options).sides]
        self.offered: dict[_Key, SpecialRule] = {
            (rule.rule, side): rule
            for rule in optional_rules(scenario)
            for side in (sides if _is_for_one_side(rule) else [None])
        }
        self.chosen: dict[_Key, list[tuple[ScoringLine, TextField]]] = {}

    def _toggle(self, key: _Key) -> None:
        if self.chosen.pop(key, None) is not None:
            return
        rule, side = self.offered[key], key[1]
        prizes = prizes_for(self.scenario, rule, side)
        say = Wording(with_rule(self.scenario, rule, side, prizes).overlay(self.options))
        self.chosen[key] = []
        for prize in prizes:
            who, what = say.side(prize.side) if prize.side else "a side", say.scoring_row(prize)[1]
            label = f"points to {who} for {what[0].lower()}{what[1:]}"
            self.chosen[key].append((prize, TextField(label, f"{prize.points:g}", longest=5)))

    def draw(self, column: Column) -> None:
        if not self.offered:
            return
        column.note("Add a common rule")
        column.space(3)
        names = {key: rule.name + (f": {key[1]}" if key[1] else "") for key, rule in self.offered.items()}
        column.chips(names, self.chosen.__contains__, self._toggle)
        for _, field in (each for prizes in self.chosen.values() for each in prizes):
            row = column.take(28, 5)
            field.draw(column.canvas, FRect(row.x, row.y, _FIELD, row.height))
            column.canvas.text(
                field.label, (row.x + _FIELD + 8, row.centery), 13, room=row.width - _FIELD - 8
            )

    def scenario_with_them(self, scenario: Scenario, *, as_typed: bool = True) -> Scenario:
        """Which a campaign may have changed since. If not `as_typed`, each prize has its usual worth."""
        for key, prizes in self.chosen.items():
            worths = [_as_typed(prize, field) if as_typed else prize for prize, field in prizes]
            scenario = with_rule(scenario, self.offered[key], key[1], worths)
        return scenario


def _is_for_one_side(rule: SpecialRule) -> bool:
    return rule.rule in SPECIAL_RULES and SPECIAL_RULES[rule.rule].is_for_one_side


def _as_typed(prize: ScoringLine, field: TextField) -> ScoringLine:
    try:
        return prize.but(points=float(field.text.strip().replace(",", ".") or 0))
    except ValueError:
        raise BadInput(f"“{field.text}” is not a number of {field.label}") from None
