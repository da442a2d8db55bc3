import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.storage.writing import file_name_for
from battlemap.model.forces.force import Entry, Force

DEPOT = """\
format: battlemap-layout/1
name: Dépôt
table: {width: 48, depth: 48}
terrain:
  - {kind: building, name: Store, outline: [[20, 20], [28, 20], [28, 26], [20, 26]], height: 4}
  - {kind: wall, outline: [[10, 30], [16, 30], [16, 30.25], [10, 30.25]], height: 2}
"""


@pytest.fixture
def load(tmp_path):
    def read(content):
        (tmp_path / "depot.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_layout(tmp_path / "depot.yaml")

    return read


@pytest.mark.parametrize(
    "saved",
    [
        DEPOT.encode("utf-8-sig"),
        DEPOT.encode("utf-16"),
        DEPOT.replace("é", "e\u0301"),
        DEPOT.encode("utf-16-le"),
        DEPOT.encode("cp1252"),
        DEPOT.replace("\n", "\r\n"),
        DEPOT.replace("\n", "\r"),
        DEPOT.replace("  - ", "\u00a0\u00a0- "),
        f"```yaml\n{DEPOT}```\n",
        f"---\n{DEPOT}...\n",
        DEPOT.replace("kind: wall", "Kind: WALL").replace("format", "Format"),
        DEPOT.replace("width: 48, depth: 48", "width: 4ft, depth: 4'").replace("height: 4", "height: 4”"),
        DEPOT.replace("height: 2", "height: 2 in, look: "),
        DEPOT.replace("height: 4", "height: 4’’").replace("width: 48", "width: 3'12\""),
        DEPOT.replace("[16, 30.25], [10, 30.25]", "[16, 30¼], [10, 30 1/4 inches]"),
        DEPOT.replace("kind: wall", "kind: \uff57\uff41\uff4c\uff4c"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, saved):
    assert load(saved) == load(DEPOT)
    assert load(saved).name == "Dépôt"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("height: 2", "hieght: 2", 6, "did you mean `height`"),
        ("depth: 48", "depth: 48, height: 2", 3, "unknown key `height`; the keys here are "),
        ("kind: wall", "kind: wall.", 6, "“wall.” is not known; did you mean wall?"),
        ("height: 2", "height: 11/2", 6, "is not a length"),
        ("Dépôt", r'"\ud800"', 2, "half of a letter"),
        ("height: 2", r'height: "\e[2J"', 6, r"“\x1b[2j” is not a length"),
        ("name: Dépôt", f"a: &a {'[' * 15}{']' * 15}\nb: {'[' * 15}*a{']' * 15}", 3, "more than 24 deep"),
        ("height: 2", "height: 2,5", 6, "write decimals with a point"),
        ("height: 2", "height: .inf", 6, "is not a length"),
        ("height: 2", "height: 2, Height: 3", 6, "given twice"),
        ("[28, 20], [28, 26]", "[28, 26], [28, 20]", 5, "“Store”: the outline crosses itself at (24, 23)"),
        ("height: 4}", "height: 4", 5, "is not closed"),
        ("  - {kind: wall", "\t- {kind: wall", 6, "use spaces"),
        ("layout/1", "layout/2", 1, "newer battlemap"),
        ("layout/1", "force/1", 1, "is a force, and a layout is needed"),
        ("width: 48", "width: ", 3, "`width` is missing in `table`"),
        ("width: 48", "width: 4", 3, "as in 4ft"),
        ("kind: wall,", "kind: wall, at: [200, 0],", 6, "wholly off"),
        ("Dépôt", "[" * 100 + "]" * 100, 2, "nested more than 24 deep"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(load, old, new, line, cause):
    with pytest.raises(BadInput) as error:
        load(DEPOT.replace(old, new))
    assert f"depot.yaml, line {line}: " in str(error.value)
    assert cause in str(error.value)


def test_aliases_cannot_multiply_past_the_limit(load):
    levels = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 10}]\n" for n in range(9))
    with pytest.raises(BadInput, match="more than 500,000 values"):
        load(f"{DEPOT}k0: &k0 [1]\n{levels}")


@pytest.mark.parametrize(
    "name", ["007", "No", "true", "null", "1.50", "a: b # c", "=SUM(A1)", "«Ω» & <b>", "6'"]
)
def test_any_name_survives_being_saved(load, tmp_path, name):
    save_layout(load(DEPOT).but(name=name), tmp_path / "copy.yaml")
    assert load_layout(tmp_path / "copy.yaml").name == name


def test_a_force_with_every_shape_of_base_survives_being_saved(tmp_path):
    bases = ["28.5mm", "75x42mm", "rect:3x1", "rect:50x25mm", "2in"]
    force = Force(name="All sorts", models=[Entry(name="A", base=base, traits=["grunt"]) for base in bases])
    save_force(force, tmp_path / "force.yaml")
    assert load_force(tmp_path / "force.yaml") == force


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("../Search & Rescue", "search-rescue"),
        ("CON", "con-table"),
        ("?", "table"),
        ("St Mary's", "st-marys"),
    ],
)
def test_a_title_becomes_a_safe_file_name(title, stem):
    assert file_name_for(title) == stem
