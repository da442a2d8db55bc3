"""Whatever is written comes back the same."""

import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from battlemap.files.formats.collections import load_collection, save_collection
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.layouts import bundled_pieces, load_layout, save_layout
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.formats.settings import Settings, load_settings, save_settings
from battlemap.model.collection import Collection
from battlemap.model.forces.force import Entry, Force
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.match import Match
from battlemap.rules.sandbox.hand_rolls import Roll

pytestmark = pytest.mark.slow

briefly = settings(max_examples=15, suppress_health_check=list(HealthCheck))

AWKWARD = [
    "tRue",
    "Null",
    "~",
    "007",
    "1e3",
    "1.0",
    "a: b",
    "# c",
    "[x]",
    "{y}",
    "*z",
    "&w",
    "=A1",
    "<<",
    "```",
]
AWKWARD += [
    "? q",
    "- d",
    '6"',
    "'",
    "\\",
    "%",
    "東京",
    "🎲",
    "\u00a0",
    "\u2028",
    "\x85",
    "\ufeff",
    "\n",
    "\t",
    ",",
]
letters = "aZ09 .-_!@|>éßЖא’″"
texts = st.lists(st.sampled_from(AWKWARD) | st.text(letters, max_size=4), max_size=4).map("".join)
names = texts.filter(str.split)
places = st.tuples(st.floats(5, 43), st.floats(5, 43))
bases = st.sampled_from(["25mm", "28.5mm", "75x42mm", "rect:3x1", "rect:50x25mm", "2in"])


@st.composite
def drawn_pieces(draw):
    radii = draw(st.lists(st.floats(1, 4), min_size=3, max_size=6))
    turns = [math.tau * n / len(radii) for n in range(len(radii))]
    outline = [(r * math.cos(turn), r * math.sin(turn)) for r, turn in zip(radii, turns, strict=True)]
    kind = draw(st.sampled_from(["building", "wall", "crate", "room"]))
    return Piece(kind=kind, name=draw(texts), outline=outline, height=draw(st.floats(0.5, 12)))


catalogued = st.deferred(lambda: st.sampled_from(sorted(bundled_pieces())).map(bundled_pieces().get))
pieces = st.builds(
    Piece.but, drawn_pieces() | catalogued, at=places, angle=st.floats(-360, 360), mirror=st.booleans()
)
layouts = st.builds(
    Layout, name=names, table=st.just(Table(width=48, depth=48)), terrain=st.lists(pieces, max_size=3)
)
entries = st.builds(
    Entry,
    name=names,
    unit=texts,
    base=bases,
    cost=st.floats(0, 1e5),
    move=st.floats(0, 20),
    count=st.integers(1, 2),
)
forces = st.builds(Force, name=names, description=texts, models=st.lists(entries, min_size=1, max_size=2))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.yaml"


@briefly
@given(layouts)
def test_a_layout(path, layout):
    save_layout(layout, path)
    assert load_layout(path) == layout


@settings(briefly, max_examples=40)
@given(forces)
def test_a_force(path, force):
    save_force(force, path)
    assert load_force(path) == force


@briefly
@given(st.lists(pieces, max_size=3), names)
def test_a_collection(path, owned, name):
    collection = Collection.of(owned, name)
    save_collection(collection, path)
    assert load_collection(path) == collection


@briefly
@given(texts, st.lists(texts, max_size=3))
def test_settings(folder, recent):
    save_settings(Settings(units="cm", folder=folder, recent=recent))
    assert load_settings() == Settings(units="cm", folder=folder, recent=recent)


@settings(briefly, max_examples=5)
@given(
    layouts, forces, st.integers(0, 10**9), st.lists(st.sampled_from(["d6", "3d10-2", "undo"]), max_size=5)
)
def test_a_table_with_its_undo(path, layout, force, seed, deeds):
    match = Match.sandbox(layout=layout, forces={"blue": force}, seed=seed)
    for deed in deeds:
        if deed != "undo":
            match.do(Roll(deed))
        elif match.can_undo:
            match.undo()
    save_match(match, path)
    again = load_match(path)
    assert (again.history, again.state) == (match.history, match.state)
