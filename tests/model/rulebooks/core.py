"""The two files that fix the core of the format, and changed copies of them."""

from pathlib import Path

from battlemap.files.formats.forces import load_force
from battlemap.model.forces.force import Force
from battlemap.model.rulebooks.matchups import Matchup, units_of
from battlemap.model.rulebooks.rulebook import Rulebook

RULEBOOK = Path(__file__).with_name("dust-and-rivets.yaml")
DIGGERS = Path(__file__).with_name("diggers.yaml")
HIT = "needs: attacker.skill"


def changed(folder, *changes, source=RULEBOOK):
    """Each change is some text, and what takes its place where it first stands."""
    text = source.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / source.name).write_text(text, encoding="utf-8")
    return folder / source.name


def on_the_hit(line):
    return HIT, f"{HIT}\n        {line}"


def rifles_on_loaders(book, inches=10, cover=False):
    return Matchup(book, "fire", *units_of(load_force(DIGGERS), book), inches, cover)


def book_of(steps, book=(), **attack):
    """One attack, `fire`, of these steps."""
    steps = [{"step": f"s{index}", **step} for index, step in enumerate(steps)]
    return Rulebook.model_validate(
        {
            "name": "Trial",
            "default_weapon": {"name": "Gun"},
            "actions": [{"action": "move"}, {"action": "shoot", "attack": "fire"}],
            "attacks": {"fire": {"dice": "weapon.shots", "steps": steps, **attack}},
            **dict(book),
        }
    )


def force_of(models):
    """As one unit."""
    return Force.model_validate({"models": [{"name": "Model", "unit": "Unit", **each} for each in models]})


def matchup(book, attackers=({},), targets=({},), **setting):
    ours, theirs = (units_of(force_of(models), book)[0] for models in (attackers, targets))
    return Matchup(book, setting.pop("attack", next(iter(book.attacks))), ours, theirs, **setting)
