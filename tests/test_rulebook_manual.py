"""The page on rulebooks has every key and name of the format, and its recipes do as they say."""

import re
from itertools import product
from typing import Literal, get_args, get_origin

import pytest
from pydantic import BaseModel
from pytest import approx
from ruamel.yaml import YAML

from battlemap.files.formats.rulebooks import BUNDLED
from battlemap.model import frozen
from battlemap.model.forces import statlines
from battlemap.model.forces.force import Force, Weapon
from battlemap.model.rulebooks import (
    attacks,
    clauses,
    expressions,
    pools,
    rulebook,
    turns,
)
from battlemap.model.rulebooks import vocabulary as known
from battlemap.model.rulebooks.in_words.summary import summary_of
from battlemap.model.rulebooks.matchups import Matchup, units_of
from battlemap.model.rulebooks.rulebook import Rulebook
from tests.test_manual import blocks, prose

PAGE = "rulebooks.md"
SECTIONS = dict(re.findall(r"(?ms)^#+ ([^\n]*)\n(.*?)(?=^#|\Z)", prose(PAGE)))


def read(text):
    return {key: value for key, value in YAML(typ="safe").load(text).items() if key != "format"}


def rows(*headings):
    """Without the tables' own headings."""
    text = re.sub(r"(?m)^\|.*\n\| ?---.*\n", "", "".join(SECTIONS[heading] for heading in headings))
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in re.findall(r"(?m)^\|.*", text)]


def types_in(annotation):
    yield annotation
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    if is_model:
        annotation.model_rebuild()
    inner = (
        [field.annotation for field in annotation.model_fields.values()] if is_model else get_args(annotation)
    )
    for each in inner:
        yield from types_in(each)


def odds(written):
    book = Rulebook.model_validate(written)
    rifles, loaders = units_of(Force.model_validate(read(blocks(PAGE, "yaml")[1])), book)
    assert summary_of(book)
    return Matchup(book, "fire", rifles, loaders, 10).odds


def example():
    return read(blocks(PAGE, "yaml")[0])


def test_every_key_and_every_choice_is_named():
    missing = []
    for kind in types_in(Rulebook):
        if get_origin(kind) is Literal:
            missing += [word for word in get_args(kind) if f"`{word}`" not in prose(PAGE)]
        elif isinstance(kind, type) and issubclass(kind, BaseModel) and kind is not Weapon:
            missing += [key for key in kind.model_fields if f"`{key}`" not in prose(PAGE)]
    assert missing == []


def test_the_names_that_have_no_table_are_in_the_text():
    others = [*known.GAME_FACTS, *known.BEFORE_AN_ATTACK, *known.ORDERS, *known.BUILT_IN_CONDITIONS]
    assert [name for name in [*others, *expressions.FUNCTIONS] if f"`{name}" not in prose(PAGE)] == []


def test_each_bundled_rulebook_is_listed():
    assert [path.stem for path in BUNDLED.glob("*.yaml") if f"[`{path.stem}`]" not in prose(PAGE)] == []


def test_the_limits_are_the_real_ones():
    def most_of(model, key):
        return max(
            getattr(r, "le", 0) or getattr(r, "max_length", 0) for r in model.model_fields[key].metadata
        )

    assert [int(most.replace(",", "")) for _, most in rows("Limits")] == [
        most_of(Rulebook, "actions"),
        most_of(turns.Turn, "phases"),
        most_of(turns.Turn, "actions"),
        statlines.MOST_STATS,
        rulebook.MOST_NAMED,
        frozen.MOST_ENTRIES,
        attacks.MOST_STEPS,
        10,
        clauses.MOST_TOTALS,
        pools.MOST_DICE,
        expressions.LONGEST,
        expressions.DEEPEST,
        expressions.MOST_OUTCOMES,
    ]


def test_the_example_has_its_odds():
    found = odds(example())
    assert f"{found.mean_wounds:.2f} wounds and {found.mean_kills:.2f} kills" in prose(PAGE)


@pytest.mark.parametrize(("purpose", "place", "text", "wounds"), rows("Recipes"), ids=lambda cell: cell[:12])
def test_a_short_recipe_has_its_odds(purpose, place, text, wounds):
    written = example()
    fire = written["attacks"]["fire"]
    next((step for step in fire["steps"] if step["step"] == place), fire).update(read(text.strip("`")))
    assert odds(written).mean_wounds == approx(float(wounds), abs=0.005)


def lost_of_six(dice, chance):
    """The mean of so many dice that each take one wound, from a unit that has six."""
    falls = product((0, 1), repeat=dice)
    return sum(min(6, sum(fall)) * chance ** sum(fall) * (1 - chance) ** (dice - sum(fall)) for fall in falls)


@pytest.mark.parametrize(("sign", "chance"), [("shrug", 2 / 3 * 2 / 3 * 2 / 3), ("confirm", 1 / 6 / 2)])
def test_a_long_recipe_has_the_odds_worked_by_hand(sign, chance):
    [text] = [text for text in blocks(PAGE, "yaml") if sign in text]
    assert odds(example() | read(text)).mean_wounds == approx(lost_of_six(10, chance))


@pytest.mark.parametrize("text", blocks(PAGE, "yaml")[2:], ids=lambda text: text.split(":")[0])
def test_each_part_of_a_rulebook_fits_the_example(text):
    assert odds(example() | read(text)).mean_wounds > 0
