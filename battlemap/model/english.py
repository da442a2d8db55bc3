"""The small change of English: capitals, plurals, lists and slips."""

from collections.abc import Iterable
from difflib import get_close_matches


def words(of: str) -> str:
    """An id as plain words."""
    return of.replace("-", " ")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def joined(items: list[str] | tuple[str, ...], last: str = "and") -> str:
    """As a sentence lists them: a, b and c."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def spell_runs(numbers: list[int]) -> str:
    """Rising numbers, as in “1–4, 7, 8”."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def plural(noun: str) -> str:
    """A name that is plural already, such as “Supplies”, stays as it is."""
    if noun.endswith(("ss", "us", "x", "ch", "sh")):
        return noun + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun if noun.endswith("s") else noun + "s"


def counted(count: int, noun: str, many: str = "") -> str:
    """Such as: 1 hit, 3 hits."""
    return f"{count} {noun if count == 1 else many or plural(noun)}"


def did_you_mean(typed: str, known: Iterable[str], otherwise: str = "", likeness: float = 0.6) -> str:
    """The end of a refusal, from its semicolon: the nearest known word, or else `otherwise`."""
    near = get_close_matches(typed[:120], [*known], n=1, cutoff=likeness)
    hint = f"did you mean {near[0]}?" if near else otherwise
    return hint and f"; {hint}"
