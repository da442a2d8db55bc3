"""Files of every format but saves open with all that their release found in them."""

import json

import pytest

from tests.cli_runner import battlemap
from tests.released.file_record import content_of
from tests.released.kept import RELEASES, unpack_into, unpacked, without_additions

FILES = [
    pytest.param(release, name, id=f"{release.name}/{name}")
    for release in RELEASES
    for name in unpacked(release / "files.tar.xz")
    if name.endswith(".yaml")
]
EACH_RELEASE = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.mark.slow
@pytest.mark.parametrize(("release", "name"), FILES)
def test_a_file_opens_whole(release, name, tmp_path):
    files = unpacked(release / "files.tar.xz")
    (path := tmp_path / name).write_bytes(files[name])
    then = json.loads(files[f"{name}.json"])
    assert without_additions(content_of(path), then) == then


@EACH_RELEASE
def test_a_campaign_takes_another_entry_and_keeps_the_rest(release, tmp_path):
    unpack_into(tmp_path, release / "files.tar.xz")
    path = tmp_path / "x-cam.yaml"
    then = json.loads((tmp_path / "x-cam.yaml.json").read_bytes())["content"]["record"]["entries"]
    assert battlemap("campaign", "join", path, "Eve", "Japan", "--date", "2025-03-09").status == 0
    *kept, added = content_of(path)["content"]["record"]["entries"]
    assert without_additions(kept, then) == then
    assert added["player"] == "Eve"


@EACH_RELEASE
def test_a_base_that_was_remembered_still_is(release, tmp_path, home):
    unpack_into(tmp_path, release / "files.tar.xz")
    home.mkdir(exist_ok=True)
    (tmp_path / "bases.csv").rename(home / "bases.csv")
    assert battlemap("import", tmp_path / "force.csv", "--json").json["without_base"] == []
