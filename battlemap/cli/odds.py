"""`battlemap odds`: what one unit's attack does to another, by a rulebook."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.side_options import check_fit
from battlemap.cli.arguments.values import AsJson, argument, parsed, switch, takes, writes
from battlemap.cli.output.text import print_chances, print_json, say, warn, write_pages_aside
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.model.forces.force import Force
    from battlemap.model.rulebooks.matchups import Matchup, Unit
    from battlemap.model.rulebooks.rulebook import Rulebook


def odds(
    rulebook: Annotated[str, argument("RULEBOOK", "A file, or an id from `battlemap list --rulebooks`.")],
    attacker: Annotated[str, takes("FORCE", "The force that attacks: a file, or a sample's name.")],
    target: Annotated[str, takes("FORCE", "The force that is attacked.")],
    unit: Annotated[
        str | None, takes("NAME", "The unit or model that attacks. By default the first.")
    ] = None,
    target_unit: Annotated[str | None, takes("NAME", "The one attacked. By default the first.")] = None,
    attack: Annotated[str | None, takes("ID", "One of the rulebook's. By default the first.")] = None,
    weapon: Annotated[str | None, takes("NAME", "What the models that have it use.")] = None,
    distance: Annotated[str, takes("LENGTH", "In inches, or with a unit.", "--range")] = "10",
    cover: Annotated[bool, switch("--cover", "The target is in cover.")] = False,
    output: Annotated[Path | None, writes("CHART", "A chart: .png, .svg or .pdf.")] = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact odds of one unit's attack on another, with the working."""
    from battlemap.files.formats.rulebooks import attack_fault, load_rulebook, rulebook_path
    from battlemap.model.lengths import parse_length
    from battlemap.model.rulebooks.expressions import TooManyDice
    from battlemap.model.rulebooks.matchups import Matchup

    book, inches = load_rulebook(rulebook), parsed("--range", parse_length, distance)
    if inches < 0:
        raise BadInput(f"--range is 0 or more, not {distance}")
    if not book.attacks:
        raise BadInput(f"{book.name} has no attacks")
    armies = {name: _units(name, book) for name in dict.fromkeys([attacker, target])}
    ours = _unit("--unit", unit, armies[attacker])
    theirs = _unit("--target-unit", target_unit, armies[target])
    attack = (
        next(iter(book.attacks)) if attack is None else _named("--attack", attack, book.attacks, book.name)
    )
    weapon = "" if weapon is None else _named("--weapon", weapon, ours.weapons, ours.name)
    matchup = Matchup(book, attack, ours, theirs, inches, cover, weapon)
    if matchup.is_close:
        note_unused(f"{matchup.attack} is close combat", "--range", "--cover")
    try:
        _give(matchup, as_json, output)
    except TooManyDice as error:
        raise attack_fault(rulebook_path(rulebook), matchup.attack, error) from None


def _give(matchup: "Matchup", as_json: bool, output: Path | None) -> None:
    if output:
        from battlemap.draw.backends.export import format_of

        format_of(output)
    found, _ = matchup.odds, matchup.answer
    if as_json:
        warn(*filter(None, [matchup.obstacle]))
        print_json({"mean_wounds": found.mean_wounds, "mean_kills": found.mean_kills, "kills": found.kills})
    else:
        _print(matchup)
    if output:
        from battlemap.draw.reports.odds_chart import odds_chart

        write_pages_aside([odds_chart(matchup)], output)


def _print(matchup: "Matchup") -> None:
    say(f"{matchup.title}, by {matchup.book.name}", style="bold")
    say(matchup.setting)
    for line in matchup.working:
        say(line, "  • ")
    say("")
    say(matchup.verdict)
    for tally in matchup.tallies:
        say("")
        print_chances(tally.what.lower(), tally.chances)


def _force(name: str) -> "Force":
    from battlemap.files.formats.forces import load_force, sample_force_named

    is_file = os.path.exists(name) or Path(name).suffix
    return load_force(name) if is_file else sample_force_named(name)


def _units(name: str, book: "Rulebook") -> "list[Unit]":
    from battlemap.model.english import joined
    from battlemap.model.rulebooks.matchups import units_of
    from battlemap.model.rulebooks.profiles import unread_stats

    force = _force(name)
    if unread := list(unread_stats(force, book)):
        warn(f"{name}: {book.name} does not read {joined(unread, 'or')}")
    check_fit(force, book, Path(name))
    return units_of(force, book)


def _unit(flag: str, typed: str | None, units: "list[Unit]") -> "Unit":
    """A model's name gives that model alone."""
    from battlemap.model.rulebooks.matchups import Unit

    if typed is None:
        return units[0]
    named: dict[str, Unit] = {}
    for each in (*units, *(Unit(model.name, (model,)) for whole in units for model in whole.models)):
        named.setdefault(each.name, each)
    return named[_named(flag, typed, named, "the force")]


def _named(flag: str, typed: str, names: Iterable[str], owner: str) -> str:
    from difflib import get_close_matches

    from battlemap.model.frozen import as_word

    known = {as_word(name): name for name in reversed([*names])}
    if as_word(typed) in known:
        return known[as_word(typed)]
    near = get_close_matches(as_word(typed)[:120], known, n=1, cutoff=0)
    hint = f"; did you mean “{known[near[0]]}”?" if near else ", nor any other"
    raise BadInput(f"{flag}: {owner} has no “{typed}”{hint}")
