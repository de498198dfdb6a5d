"""The parts of building and serving that need no browser."""

import gzip
import threading
from http.client import HTTPConnection

import pytest

from pubdice.protocol import Refused
from pubdice_tools import cache
from pubdice_tools.builder import folder, library, vendor
from pubdice_tools.builder.python import files_under
from pubdice_tools.cli import main
from pubdice_tools.server import Server

FILES = {"index.html": b"<p>home", "app-1a/js/page.js": b"let a;" * 99, "app-1a/app.zip": b"PK"}


def test_a_rebuild_replaces_its_own_files_and_keeps_the_owners(tmp_path):
    folder.write(FILES, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"dice.example")
    later = {"index.html": b"<p>later", "app-2b/app.zip": b"PK2"}
    folder.write(later, tmp_path)
    assert files_under(tmp_path) == later | {"CNAME": b"dice.example"}
    assert not (tmp_path / "app-1a").exists()


def test_a_rebuild_removes_nothing_outside_its_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    folder.write(FILES, tmp_path / "out")
    (tmp_path / "out" / folder.LIST).write_text(f"../notes\n{tmp_path}/notes\n\n.\n")
    folder.write(FILES, tmp_path / "out")
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize(("out", "words"), [(".", "no earlier build"), ("index.html", "is a file")])
def test_build_refuses_what_is_not_an_earlier_build(tmp_path, capsys, out, words):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", "--out", str(tmp_path / out)]) == 1
    assert words in capsys.readouterr().err
    assert files_under(tmp_path) == {"index.html": b"mine"}


def test_without_node_the_build_says_so_in_one_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["build", "--out", str(tmp_path / "out")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "needs Node 20" in line
    assert not (tmp_path / "out").exists()


def test_a_pyodide_without_the_ipad_guard_is_refused(tmp_path, monkeypatch):
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        cache.write(tmp_path / "pyodide" / name, b"")
    monkeypatch.setattr(vendor, "packages", lambda: tmp_path)
    with pytest.raises(Refused, match="iPads"):
        vendor.pyodide()


def test_codecs_are_found_by_any_of_their_names():
    found = library.codecs_named('for name in ("UTF-16", "windows-1252", "utf-8-sig"): ...')
    assert found == {"encodings.utf_16", "encodings.cp1252", "encodings.utf_8_sig"}


@pytest.fixture
def server():
    with Server(FILES, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def get(server, path, headers=()):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=dict(headers))
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_the_server_packs_for_those_who_ask_and_lets_named_files_be_kept(server):
    response, body = get(server, "/app-1a/js/page.js", {"Accept-Encoding": "br, gzip"})
    assert gzip.decompress(body) == get(server, "/app-1a/js/page.js")[1] == b"let a;" * 99
    assert "immutable" in response.headers["Cache-Control"]
    response, body = get(server, "/?from=a-link")
    assert (body, response.headers["Cache-Control"]) == (b"<p>home", "no-cache")


@pytest.mark.parametrize("path", ["/README.md", "/../README.md", "/app-1a/"])
def test_the_server_has_only_the_site(server, path):
    assert get(server, path)[0].status == 404


def test_serve_names_a_port_that_is_taken(server, capsys):
    port = str(server.server_address[1])
    assert main(["serve", "--port", port]) == 1
    assert f"port {port}: Address already in use" in capsys.readouterr().err
