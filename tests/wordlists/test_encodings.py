"""How a file's bytes become text."""

import sys
from types import SimpleNamespace

import pytest


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-le", "utf-16-be"]
)
def test_unicode_needs_no_remark(read, encoding):
    assert read("añejo\r\nécole".encode(encoding)) == (0, ["añejo", "école"], "")


@pytest.mark.parametrize(
    ("text", "encoding", "flags"),
    [
        ("cœurs école", "cp1252", ()),
        ("книга мосты школа город", "cp1251", ()),
        ("КОШКА СОБАКА МОЛОКО", "cp1251", ()),
        ("КОШКА СОБАКА МОЛОКО", "cp1251", ("--language", "ru")),
        ("été forêt garçon fenêtre", "mac-roman", ()),
        ("νερά θάλασσα ουρανό", "cp1253", ()),
        ("masło śnieg żółty książka", "cp1250", ("--language", "pl")),
        ("ábaco ñandú", "cp1252", ("--language", "en")),
    ],
)
def test_a_legacy_encoding_is_named_with_a_sample(read, text, encoding, flags):
    _, words, said = read(text.replace(" ", "\r\n").encode(encoding), *flags)
    assert words == text.lower().split()
    assert f"assumed {encoding}, as in '{text.split()[0]}'" in said
    assert "--encoding" in said


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_first_accent_far_into_the_file(read, encoding):
    assert read(("apple\n" * 50_000 + "école\n").encode(encoding))[1] == ["apple", "école"]


def test_an_encoding_that_is_named(read):
    data = "ağaç\nışık\n".encode("cp1254")
    assert read(data, "--encoding", "Windows-1254") == (0, ["ağaç", "ışık"], "")
    status, _, said = read(data, "--encoding", "utf-8")
    assert status == 1
    assert "not utf-8 text" in said
    for name in ("turkish", "hex", "undefined"):
        status, _, said = read(data, "--encoding", name)
        assert status == 2
        assert f"no encoding '{name}'" in said


def test_an_assumed_encoding_that_garbles_words_is_refused(read):
    data = "masło\nkrowa\nszkoła\n".encode("cp1250")
    status, _, said = read(data, "--language", "en")
    assert status == 1
    assert "leaves symbols inside words" in said
    assert read(data, "--language", "pl")[1] == ["masło", "krowa", "szkoła"]


@pytest.mark.parametrize("found", [None, SimpleNamespace(__version__="3.0.9")], ids=["none", "old"])
def test_a_clone_reads_utf_8_and_names_the_libraries_that_it_lacks(read, monkeypatch, found):
    for library in ("chardet", "openpyxl"):
        monkeypatch.setitem(sys.modules, library, found)
    assert read("école\n".encode("utf-8-sig")) == (0, ["école"], "")
    for encoding in ("cp1252", "utf-16", "utf-16-le"):
        said = read("école\n".encode(encoding))[2]
        assert "--encoding" in said
        assert 'pip install "chardet>=7.8"' in said
        assert read("école\n".encode(encoding), "--encoding", encoding)[1] == ["école"]
    assert 'pip install "openpyxl>=3.1"' in read(b"PK\3\4 xl/workbook.xml")[2]


def test_pairs_in_a_named_encoding_go_on_after_a_line_that_is_not(read):
    data, pairs = "ał łb\nab ab\n".encode("cp1250"), ("compare", "--pairs")
    assert read(data, "--encoding", "cp1250", command=pairs)[1][:3] == ["ał", "v", "łb"]
    status, words, said = read(data, "--encoding", "utf-8", command=pairs)
    assert status == 1
    assert words[:3] == ["ab", "v", "ab"]
    assert said.startswith("Line 1: ")
