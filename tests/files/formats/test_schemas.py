import json
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

from battlemap.files.folders import ASSETS, SCENARIOS, yaml_files
from battlemap.files.formats.schemas import schema_of
from battlemap.files.storage.documents import VERSIONS, format_of, read_document
from tests.cli_runner import battlemap

PUBLISHED = Path(__file__).parents[3] / "schemas"
SAMPLES = [
    *yaml_files(SCENARIOS),
    *(path for path in yaml_files(ASSETS) if "format: battlemap-" in path.read_text(encoding="utf-8")),
    *sorted((Path(__file__).parents[2] / "released" / "samples").iterdir()),
]


@cache
def validator(kind):
    return Draft7Validator(json.loads(schema_of(kind)))


def complaint(kind, data):
    fault = best_match(validator(kind).iter_errors({"format": format_of(kind), **data}))
    return fault and f"{fault.json_path}: {fault.message[:200]}"


@pytest.mark.slow
@pytest.mark.parametrize("kind", VERSIONS)
def test_every_format_has_a_published_schema_that_is_current(kind):
    published = (PUBLISHED / f"{kind}.schema.json").read_text(encoding="utf-8")
    assert json.loads(published) == validator(kind).schema, "run `battlemap schema -o schemas`"


@pytest.mark.slow
def test_the_schemas_accept_every_file_that_comes_with_the_product():
    documents = [read_document(path) for path in SAMPLES]
    assert {document.kind for document in documents} == set(VERSIONS)
    assert {d.path.name: said for d in documents if (said := complaint(d.kind, d.data))} == {}


@pytest.mark.parametrize(
    ("piece", "said"),
    [
        ({"kind": "wall", "height": "30mm", "at": "3, 4"}, None),
        ({"kind": "wall", "hieght": 2}, "'hieght' was unexpected"),
        ({"kind": "wal"}, "'wal' is not one of"),
        ({"kind": "wall", "height": "tall"}, "tall"),
        ({"kind": "wall", "height": 1001}, "1001"),
        ({"kind": "wall", "at": [1, 2, 3]}, "too long"),
    ],
)
def test_a_schema_allows_units_and_catches_slips(piece, said):
    Draft7Validator.check_schema(validator("layout").schema)
    found = complaint("layout", {"table": "4x4ft", "terrain": [piece]})
    assert said in found if said else found is None


def test_the_command_prints_a_schema_or_writes_it(tmp_path):
    printed = battlemap("schema", "Force").json
    assert "squad" in printed["definitions"]["Entry"]["properties"]["unit"]["description"]
    assert battlemap("schema", "force", "-o", tmp_path / "new").status == 0
    assert json.loads((tmp_path / "new" / "force.schema.json").read_text(encoding="utf-8")) == printed
    assert battlemap("schema").status == 2
