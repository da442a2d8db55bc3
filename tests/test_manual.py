"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import battlemap
from battlemap.rules.skirmish.summary import SUMMARY
from tests.cli_runner import battlemap as run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
JOBS = [page for page in PAGES if page.parent.name == "jobs" and "```sh" in page.read_text(encoding="utf-8")]


def test_the_python_example_gives_the_answers_that_it_shows():
    result = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


@pytest.mark.parametrize("name", battlemap.__all__)
def test_each_public_name_exists_and_is_documented(name):
    assert getattr(battlemap, name)
    assert f"`{name}" in (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_example_force_loads(tmp_path):
    page = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    (tmp_path / "force.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1], encoding="utf-8")
    force = battlemap.load_force(tmp_path / "force.yaml")
    assert (force.size, force.points) == (6, 225)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r'(?:\]\(|src=")([^)#":]+)[)#"]', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_page_of_quick_rules_says_what_the_window_does():
    page = " ".join((ROOT / "docs" / "quick-rules.md").read_text(encoding="utf-8").split())
    assert [heading for heading, text in SUMMARY if f"**{heading}.** {text}" not in page] == []


@pytest.mark.parametrize("page", JOBS, ids=lambda page: page.name)
def test_the_commands_of_each_job_run_and_write_what_they_name(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in re.findall(r"(?m)^battlemap (.*)", page.read_text(encoding="utf-8")):
        result = run(*(words := shlex.split(line)))
        assert result.status == 0, (line, result.err)
        assert "-o" not in words or Path(words[words.index("-o") + 1]).exists()
