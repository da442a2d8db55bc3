"""An expression in words: `target.has("veiled") and range > 12` is “the target has Veiled and …”."""

import ast
from itertools import pairwise

from battlemap.model.english import capital, joined, words
from battlemap.model.frozen import as_word
from battlemap.model.rulebooks.expressions import Expression
from battlemap.model.rulebooks.rulebook import Rulebook

_SUBJECTS = {
    "attacker": "the attacker",
    "target": "the target",
    "weapon": "the weapon",
    "model": "it",
    "enemy": "the enemy",
}
_AMOUNTS = {
    "weapon.range": "the weapon’s range",
    "weapon.shots": "the weapon’s shots",
    "weapon.blast": "the weapon’s blast",
    ".wounds_left": "{} wounds left",
    ".cost": "{} points",
    ".moved": "{} distance moved",
    ".side_losses": "{} side’s losses in per cent",
    ".models": "{} models left",
    ".starting_models": "{} starting models",
    "round": "the round",
    "range": "the range",
    "unit_range": "the range between the units",
    "height": "the height above the target",
    "fortified_save": "the scenario’s figure (usually 6)",
    "caught": "the models under the blast (or 1 with no blast)",
    "total": "the winner’s total",
    "margin": "the winning margin",
    "hits_scored": "the hits scored",
    "hits_taken": "the hits taken",
    "ones": "the 1s rolled",
    "wounds_dealt": "the wounds dealt",
    "wounds_lost": "the wounds lost",
    "models_killed": "the models killed",
    "models_lost": "the models lost",
}
"""One that starts with a dot is any model's."""
_FACTS = {
    ".leader": ("{} is a leader", "{} is no leader"),
    ".moved": ("{} has moved", "{} has not moved"),
    ".acted": ("{} has done more than move", "{} has done nothing but move"),
    ".charged": ("{} has charged", "{} has not charged"),
    ".engaged": ("{} is engaged", "{} is not engaged"),
    ".scattered": ("{} is out of coherency", "{} is in coherency"),
    ".half_strength": ("{} is down to half strength", "{} is above half strength"),
    "cover": ("the target has cover", "the target has no cover"),
    "soft_cover": ("the cover is soft", "the cover is not soft"),
    "hard_cover": ("the cover is hard", "the cover is not hard"),
    "fortified": ("the cover is a fortification", "the cover is no fortification"),
    "reaction": ("the shot is from Overwatch", "the shot is not from Overwatch"),
    "striking_back": ("the attacker is striking back", "the attacker is not striking back"),
    "melee": ("the attack is close combat", "the attack is shooting"),
    "hits_scored": ("it scored a hit", "it scored no hit"),
    "hits_taken": ("it took a hit", "it took no hit"),
    "ones": ("it rolled a 1", "it rolled no 1"),
    "wounds_dealt": ("it dealt a wound", "it dealt no wound"),
    "wounds_lost": ("it lost a wound", "it lost no wound"),
    "models_killed": ("it killed a model", "it killed no model"),
    "models_lost": ("it lost a model", "it lost no model"),
}
"""When it holds, and when it does not."""
_INCHES = ("range", "unit_range", "height", "move", "moved", "blast")
_PLURALS = ("wounds_", "models", "starting_models", "hits_", "ones", "caught", "shots", "cost")
_SIGNS = {ast.Add: ("+", 1), ast.Sub: ("−", 1), ast.Mult: ("×", 2), ast.Div: ("÷", 2)}
"""With how tightly each binds."""
_RELATIONS = {
    ast.Gt: "more than ",
    ast.GtE: "at least ",
    ast.Lt: "less than ",
    ast.LtE: "at most ",
    ast.Eq: "",
    ast.NotEq: "not ",
}
_OPPOSITES = {ast.Gt: ast.LtE, ast.Lt: ast.GtE, ast.Eq: ast.NotEq}
_OPPOSITES |= {after: before for before, after in _OPPOSITES.items()}
_MIRRORED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}


def title(name: str) -> str:
    return capital(words(as_word(name)))


def _tree(expression: Expression) -> ast.expr:
    """Python's grammar orders the signs as ours does. Names, words and dice go through it as its names."""
    source, kept = [], dict[str, str]()
    for kind, text in expression.tokens:
        if kind in ("sign", "number") or text in ("and", "or", "not"):
            source.append("==" if text == "=" else text)
        else:
            source.append(name := f"n{len(kept)}")
            kept[name] = as_word(text[1:-1]) if kind == "word" else text
    tree = ast.parse(" ".join(source), mode="eval").body
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = kept[node.id]
    return tree


def _number(node: ast.expr) -> float | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, float) else None


def _name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def _key(name: str) -> str:
    return name if name in _AMOUNTS else name[max(0, name.find(".")) :]


def _listed(clauses: list[str], last: str) -> str:
    """Without saying the same subject twice running."""
    if last == "or" and any(" and " in clause for clause in clauses):
        return ", or ".join(clauses)
    short = clauses[:1]
    for before, clause in pairwise(clauses):
        starts = ("the cover is ", *(f"{subject} " for subject in _SUBJECTS.values()))
        shared = next((s for s in starts if before.startswith(s) and clause.startswith(s)), "")
        short.append(clause.removeprefix(shared))
    return joined(short, last)


class ExpressionWords:
    def __init__(self, book: Rulebook) -> None:
        self._book = book

    def amount(self, expression: Expression, unit: str = "") -> str:
        """Such as: twice its Move. The unit goes after a plain number or dice."""
        is_plain = not (expression.names or expression.questions)
        return self._amount(_tree(expression)) + (unit if is_plain else "")

    def clause(self, expression: Expression, holds: bool = True) -> str:
        """Such as: the target has cover."""
        return self._clause(_tree(expression), holds)

    def action(self, name: str) -> str:
        action = self._book.actions_by_id.get(name)
        return action.title if action else "a scenario action" if name == "scenario" else capital(name)

    def _is_stat(self, name: str) -> bool:
        owner, _, member = name.partition(".")
        stats = self._book.weapon_stats if owner == "weapon" else (*self._book.stats, "move", "wounds")
        return member in stats and name not in _AMOUNTS

    def _counts(self, condition: str) -> bool:
        return condition in self._book.conditions and self._book.conditions[condition].counts

    def _noun(self, name: str) -> str:
        """Empty for what is only true or false."""
        owner, _, member = name.partition(".")
        own = "its" if owner == "model" else f"{_SUBJECTS.get(owner)}’s"
        if self._is_stat(name):
            return f"{own} {member.upper() if len(member) < 3 else title(member)}"
        if _key(name) in _AMOUNTS:
            return _AMOUNTS[_key(name)].format(own)
        if self._counts(as_word(member)):
            return f"{own} {words(as_word(member))}"
        return "" if member or name in _FACTS else name

    def _is_question(self, node: ast.expr) -> bool:
        match node:
            case ast.Name(name):
                return not self._noun(name)
            case ast.Call(function):
                return "." in _name(function)
        return isinstance(node, ast.BoolOp | ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)

    def _amount(self, node: ast.expr, binding: int = 0) -> str:
        """In brackets, if it is looser than the sign beside it."""
        match node:
            case _ if self._is_question(node):
                text, own = f"1 if {self._clause(node)}", 0
            case ast.Name(name):
                return self._noun(name)
            case ast.UnaryOp(sign, inner):
                return ("−" if isinstance(sign, ast.USub) else "") + self._amount(inner, 3)
            case ast.Call(function, parts):
                which = {"min": "low", "max": "high"}[_name(function)] + ("est" if parts[2:] else "er")
                text, own = f"the {which} of {joined([self._amount(p, 1) for p in parts])}", 0
            case ast.BinOp(left, ast.Mult(), right) if self._is_question(right):
                text, own = f"{self._amount(left, 2)} if {self._clause(right)}", 0
            case ast.BinOp(left, ast.Mult(), right) if 2 in (_number(left), _number(right)):
                text, own = f"twice {self._amount(right if _number(left) == 2 else left, 3)}", 2
            case ast.BinOp(left, ast.Mult(), right) if _number(right) == 0.5:
                text, own = f"half {self._amount(left, 3)}", 2
            case ast.BinOp(left, operator, right):
                mark, own = _SIGNS[type(operator)]
                text = f"{self._amount(left, own)} {mark} {self._amount(right, own + 1)}"
            case _:
                return f"{_number(node):g}"
        return f"({text})" if own < binding else text

    def _state(self, name: str, holds: bool) -> str:
        """Empty for what is better said as a number."""
        owner, _, member = name.partition(".")
        subject, condition = _SUBJECTS.get(owner), as_word(member)
        if self._is_stat(name):
            return ""
        if _key(name) in _FACTS:
            return _FACTS[_key(name)][not holds].format(subject)
        if self._counts(condition):
            return f"{subject} has {'' if holds else 'no '}{words(condition)}"
        return "" if self._noun(name) else f"{subject} is {'' if holds else 'not '}{words(condition)}"

    def _answer(self, name: str, word: str, holds: bool) -> str:
        owner, _, question = name.partition(".")
        if question == "has" and owner != "weapon" and word in self._book.conditions:
            return self._state(f"{owner}.{word}", holds)
        verbs = {"has": ("has", "lacks"), "took": ("took", "did not take"), "using": ("uses", "does not use")}
        what = title(word) if question == "has" else self.action(word)
        return f"{_SUBJECTS[owner]} {verbs[question][not holds]} {what}"

    def _compared(self, left: ast.expr, sign: type[ast.cmpop], right: ast.expr) -> tuple[str, str]:
        """The subject with its verb, and the rest."""
        if _number(left) is not None and _number(right) is None:
            left, sign, right = right, _MIRRORED.get(sign, sign), left
        is_any = _number(right) == 0 and sign in (ast.Gt, ast.NotEq, ast.Eq, ast.LtE)
        if is_any and _name(left) and (state := self._state(_name(left), sign in (ast.Gt, ast.NotEq))):
            return state, ""
        member = _name(left).rpartition(".")[2]
        is_plural = member.startswith(_PLURALS) or self._counts(as_word(member))
        subject, other = (self._amount(n, self._is_question(n)) for n in (left, right))
        unit = "″" if member in _INCHES and _number(right) is not None else ""
        return f"{subject} {'are' if is_plural else 'is'} ", f"{_RELATIONS[sign]}{other}{unit}"

    def _parts(self, node: ast.expr, holds: bool) -> tuple[str, list[str]]:
        """The word that joins its clauses, and those."""
        match node:
            case ast.UnaryOp(ast.Not(), inner):
                return self._parts(inner, not holds)
            case ast.Call(ast.Name(name), [ast.Name(word)]) if "." in name:
                return "", [self._answer(name, word, holds)]
            case ast.BoolOp(operator, parts):
                last, said = "and" if isinstance(operator, ast.And) == holds else "or", []
                for own, clauses in (self._parts(part, holds) for part in parts):
                    text = _listed(clauses, own)
                    said += clauses if own in ("", last) else [f"({text})" if own == "or" else text]
                return last, said
            case ast.Compare(first, signs, others):
                last, said, before = "and" if holds else "or", [], ""
                for sign, (left, right) in zip(signs, pairwise([first, *others]), strict=True):
                    relation = type(sign) if holds else _OPPOSITES[type(sign)]
                    subject, rest = self._compared(left, relation, right)
                    said.append(rest if subject == before and rest else subject + rest)
                    before = subject
                return last if said[1:] else "", [joined(said, last)]
        return "", ["".join(self._compared(node, ast.NotEq if holds else ast.Eq, ast.Constant(0.0)))]

    def _clause(self, node: ast.expr, holds: bool = True) -> str:
        last, clauses = self._parts(node, holds)
        return _listed(clauses, last)
