import pytest

from battlemap.files.errors import BadInput
from battlemap.files.importing.text_encodings import UnknownEncoding
from battlemap.files.storage.reading import decoded

FOREIGN = [
    ("mac-roman", "Bête Noire"),
    ("cp932", "足軽・弓兵"),
    ("cp1250", "Łucznik Šťastný"),
    ("cp1251", "Жук"),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Scout", "★★★", "ÀÉÎ", "🐉🐉", "Ã©", "武士", "××", "coding: cp1252 é"])
def test_unicode_is_read_as_unicode_however_short_and_odd(encoding, name):
    for text in (f"name\n{name}\n", f"name\n{name}\n\n"):
        assert decoded(text.encode(encoding)).text == text


@pytest.mark.parametrize("name", ["Capitán", "Größe", "“Ace” ½", "€5"])
def test_a_short_file_in_windows_1252_is_never_taken_for_utf_16(name):
    for text in (f"name\n{name}\n", f"name\n{name}\n\n"):
        assert decoded(text.encode("cp1252")).text == text


@pytest.mark.parametrize(("encoding", "name"), FOREIGN)
def test_another_encoding_is_offered_with_its_names_and_can_be_named(read, encoding, name):
    content = f"name,cost\r\n{name},5\r\n".encode(encoding)
    with pytest.raises(UnknownEncoding, match="--encoding") as raised:
        read(content, may_guess_encoding=False)
    assert raised.value.readings()[encoding] == name
    assert read(content, encoding=encoding).entries[0].name == name


def test_text_that_passes_for_western_european_gets_a_note_and_other_text_a_refusal(read):
    assert "--encoding" in read("\n".join(["name,cost", "Жук,5"]).encode("cp1251")).notes[-1]
    for ending in ("", "\n"):
        with pytest.raises(BadInput, match="--encoding"):
            read(f"name,cost\nBête,5{ending}".encode("mac-roman"))


def test_a_picture_is_not_text(read):
    with pytest.raises(BadInput, match="line 3: is not a text file, as it holds a NUL"):
        read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0")
