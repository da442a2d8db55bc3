"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
import shlex
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest
import typer

import battlemap
from battlemap.cli.main import app
from battlemap.files.formats.any_file import load_any
from battlemap.rules.checks.validation import known_states
from battlemap.rules.engine.registry import SPECIAL_RULES
from tests.cli_runner import battlemap as run
from tools.reference_tables import BLOCK, renewed, schema

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
ROSTER = """<roster name="Army"><forces><force><selections>
<selection name="Captain" type="model" number="1"/>
</selections></force></forces></roster>"""
DUEL = "--force=blue=one.yaml", "--force=orange=one.yaml"
"""A simulation of whole armies would take as long as the rest of the manual."""
CELLAR = {
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 10}, "pixels_per_grid": 10},
    "line_of_sight": [[{"x": 1, "y": 1}, {"x": 8, "y": 1}]],
}


def text_of(page):
    """`page` is a path, or the name of a page in any folder."""
    [path] = [path for path in PAGES if page in (path, path.name)]
    return path.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text_of(page))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", text_of(page))


def whole_files(page):
    """Those that give a format and something more."""
    examples = blocks(page, "(?:yaml|json)")
    return [text for text in examples if re.search(r"format\W+battlemap-.*\n.", text)]


def command_lines(page):
    lines = re.findall(
        r"(?m)^(?:battlemap|python3 run\.py(?! --test))\b(?!:)(.*)", "".join(blocks(page, r"\w*"))
    )
    return [shlex.split(line, comments=True) for line in lines]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def each_page(having=text_of):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if having(page)], ids=lambda page: page.name
    )


def family(command):
    yield command
    for child in getattr(command, "commands", {}).values():
        yield from family(child)


def flags_of(*commands):
    return {
        flag for command in commands for each in command.params for flag in (*each.opts, *each.secondary_opts)
    }


def is_slow(words):
    return bool({"--all", "--count", "--colour", "--fold-ups", "simulate"} & {*words})


@pytest.fixture(scope="module")
def parser():
    """The real command line, with nothing behind it."""
    root = typer.main.get_command(app)
    for command in family(root):
        command.callback = None
    return root


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """A folder with the files that the examples name, most of them the manual's own. No window opens."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("battlemap.app.launch.new_window", Mock())
    Path("tables").mkdir()
    pages = {"depot.yaml": "terrain.md", "tables/depot.yaml": "terrain.md", "game.yaml": "scoring.md"}
    for name, page in (pages | {"cupboard.yaml": "generator.md"}).items():
        Path(name).write_text(whole_files(page)[0], encoding="utf-8")
    Path("one.yaml").write_text("format: battlemap-force/1\nmodels: [{name: Trooper, cost: 25}]\n")
    Path("cellar.dd2vtt").write_text(json.dumps(CELLAR))
    with zipfile.ZipFile("army.rosz", "w") as packed:
        packed.writestr("army.ros", ROSTER)


@pytest.mark.slow
def test_the_python_example_gives_the_answers_that_it_shows():
    result = doctest.testfile(
        str(ROOT / "docs" / "reference" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 10) == (0, True)


@pytest.mark.parametrize("name", battlemap.__all__)
def test_each_public_name_exists_and_is_documented(name):
    assert getattr(battlemap, name)
    assert f"`{name}" in text_of("python.md")


def test_the_example_force_loads(tmp_path):
    (tmp_path / "force.yaml").write_text(whole_files("forces.md")[0], encoding="utf-8")
    force = battlemap.load_force(tmp_path / "force.yaml")
    assert (force.size, force.points) == (6, 225)


def test_the_example_ship_loads_in_a_force(tmp_path):
    force = "format: battlemap-force/1\nmodels:\n" + blocks("fleet-rules.md", "yaml")[0]
    (tmp_path / "force.yaml").write_text(force, encoding="utf-8")
    assert battlemap.load_force(tmp_path / "force.yaml").points == 210


def test_the_example_spreadsheet_imports(tmp_path):
    (tmp_path / "army.csv").write_text(blocks("importing.md", "csv")[0], encoding="utf-8")
    figures = run("import", tmp_path / "army.csv", "--json").json
    assert (figures["models"], figures["points"]) == (10, 192.5)


@each_page(whole_files)
def test_every_example_that_is_a_whole_file_loads(page, tmp_path):
    for text in whole_files(page):
        path = tmp_path / ("example.battlemap" if text.startswith("{") else "example.yaml")
        path.write_text(text, encoding="utf-8")
        assert f"battlemap-{load_any(path)[0]}/1" in text


@pytest.mark.parametrize("file", sorted((ROOT / "schemas").glob("*.json")), ids=lambda path: path.name)
def test_the_table_of_files_leads_to_a_page_with_an_example_of_each_format(file):
    name = f"battlemap-{file.name.split('.')[0]}/1"
    page = re.search(rf"(?m)^\| `{name}` .*?\]\(([^)#]+)", text_of("files.md"))[1]
    assert any(name in text for text in whole_files(Path(page).name))


@each_page(lambda page: BLOCK.search(text_of(page)))
def test_the_tables_that_are_made_by_script_are_up_to_date(page):
    """`python tools/reference_tables.py` renews them, after `battlemap schema -o schemas`."""
    assert text_of(page) == renewed(text_of(page))


@pytest.mark.parametrize(
    ("kind", "pages"),
    [
        ("scenario", "scenario-format triggers terrain forces fleet-rules saves"),
        ("position", "scoring forces fleet-rules"),
        ("campaign", "x-cam"),
    ],
)
def test_every_key_of_a_format_is_named(kind, pages):
    """But for `unread`, which only we write, of a picture that is missing."""
    text = "".join(text_of(f"{page}.md") for page in pages.split())
    parts = [schema(kind), *schema(kind)["definitions"].values()]
    keys = {key for part in parts for key in part.get("properties", ())} - {"$schema", "unread"}
    assert keys - set(re.findall(r"\w+(?=[`:])", text)) == set()


def test_every_state_is_named():
    pages = text_of("scenario-format.md") + text_of("special-rules.md")
    assert [state for state in known_states() if f"`{state}`" not in pages] == []


def test_every_special_rule_has_a_row():
    assert set(re.findall(r"(?m)^\| `([\w-]+)` ", text_of("special-rules.md"))) == set(SPECIAL_RULES)


@each_page()
def test_every_link_leads_to_a_file_and_its_heading(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")([^)#":]*)(?:#([^)]+))?[)"]', prose(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target.resolve()), f"{name}#{anchor}"


@each_page(command_lines)
def test_every_command_line_parses(page, parser):
    for words in command_lines(page):
        parser.main(words, "battlemap", standalone_mode=False)


@each_page()
def test_every_command_and_flag_named_in_the_text_exists(page, parser):
    known = flags_of(*family(parser)) | {"--help"}
    tools = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tools").glob("*.py"))
    for span in re.findall(r"`([^`]+)`", prose(page)):
        words, flags = span.split(), set(re.findall(r"--[a-z][a-z-]*", span))
        if words[0] == "battlemap" and words[1:] and words[1][0].islower():
            assert flags <= flags_of(*family(parser.commands[words[1]])), span
        elif words[0] == "python":
            named = ROOT / words[1]
            script = (named / "__main__.py" if named.is_dir() else named).read_text(encoding="utf-8")
            assert all(f'"{flag}"' in script for flag in flags), span
        elif words[0].startswith("-") or words[0] in (
            *parser.commands,
            *parser.commands["campaign"].commands,
        ):
            assert all(flag in known or f'"{flag}"' in tools for flag in flags), span


@pytest.mark.slow
@each_page(command_lines)
def test_the_commands_run_and_write_what_they_name(page, reader):
    """Slow ones run only in the jobs, whose figures are kept small. The README's are the jobs' again."""
    for words in command_lines(page):
        if page.parent.name != "jobs" and (is_slow(words) or "event" in words):
            continue
        is_a_batch = words[:1] == ["simulate"] and "--force" not in words
        result = run(*words, *(DUEL if is_a_batch else ()))
        assert result.status == 0, (words, result.err)
        assert "-o" not in words or Path(words[words.index("-o") + 1]).exists()
