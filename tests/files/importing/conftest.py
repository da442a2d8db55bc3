import pytest

from battlemap.files.importing.any_format import ImportOptions, read_foreign


@pytest.fixture
def read(tmp_path):
    """Imports bytes or text, as a file of that name."""

    def read(content, name="list.csv", **wishes):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_foreign(tmp_path / name, ImportOptions(**wishes))

    return read
