"""What the studio's server refuses: other sites, other folders and files that are too large."""

import http.client
import json
import shutil
import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

import pytest
from browser import Studio
from conftest import BINARY, ROOT, refusal


@pytest.fixture
def studio(tmp_path):
    own = Studio(BINARY, tmp_path / "projects")
    shutil.copy(ROOT / "examples/block.stl", own.folder)
    (own.folder / "job.toml").write_text('[part]\nfile = "block.stl"\n')
    yield own
    own.stop()


def ask(studio, method, address, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", studio.port, timeout=60)
    sent = body if isinstance(body, bytes | None) else json.dumps(body)
    headers = {"content-type": "application/json"} | {name.replace("_", "-"): own for name, own in headers.items()}
    connection.request(method, address, sent, headers)
    response = connection.getresponse()
    return response.status, response.read().decode()


def at(endpoint, path):
    return f"/api/{endpoint}?{urlencode({'path': path})}"


def test_it_listens_on_loopback_alone_and_answers_only_to_its_own_name(studio):
    sockets = [
        line.split() for table in ("tcp", "tcp6") for line in Path(f"/proc/net/{table}").read_text().splitlines()
    ]
    listening = [own[1] for own in sockets if own[1].endswith(f":{studio.port:04X}") and own[3] == "0A"]
    assert listening == [f"0100007F:{studio.port:04X}"] and studio.address == f"http://127.0.0.1:{studio.port}/"
    assert ask(studio, "GET", "/api/folder")[0] == 200
    assert ask(studio, "GET", "/api/folder", host=f"site.example:{studio.port}")[0] == 403


def test_a_port_in_use_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal("studio", tmp_path, "--no-open", "--port", taken.getsockname()[1])


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_another_site_and_a_page_in_the_folder_cannot_drive_it(browser, browsers, studio, tmp_path):
    script = f"""async () => {{
        const api = "{studio.address}api/";
        const body = JSON.stringify({{folder: "theirs"}});
        const tries = [
            fetch(api + "project", {{method: "POST", body, mode: "no-cors"}}).then(own => own.ok),
            fetch(api + "project", {{method: "POST", body, headers: {{"content-type": "application/json"}}}}),
            fetch(api + "file?path=theirs.stl", {{method: "PUT", body}}),
            fetch(api + "file?path=job.toml").then(own => own.text()),
            new Promise((onload, onerror) => document.head.append(
                Object.assign(document.createElement("script"), {{src: api + "../studio.js", onload, onerror}}))),
        ];
        return (await Promise.allSettled(tries)).filter(own => own.value).length;
    }}"""
    for folder in (tmp_path, studio.folder):
        (folder / "page.html").write_text(f'<iframe src="{studio.address}"></iframe>')
    site = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=site.serve_forever, daemon=True).start()
    page, before = browsers(browser).new_page(), set(studio.folder.iterdir())
    for address in (f"http://127.0.0.1:{site.server_port}/page.html", f"{studio.address}api/file?path=page.html"):
        page.goto(address)
        assert page.evaluate(script) == 0 and set(studio.folder.iterdir()) == before
        assert page.frames[1].locator("#studio").count() == 0
    page.goto(studio.address)
    assert page.evaluate(script) == 4
    page.close()
    site.shutdown()


def test_it_reads_and_writes_only_its_folder(studio, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    shutil.copy(ROOT / "examples/block.stl", outside)
    (outside / "job.toml").write_text("[part]\n")
    (studio.folder / "link").symlink_to(outside)
    for way in ("../outside", str(outside), "link"):
        (studio.folder / "far.toml").write_text(f'[part]\nfile = "{way}/block.stl"\n')
        edit = {"path": f"{way}/job.toml", "seen": "[part]\n", "text": "", "changes": []}
        tries = [
            ("GET", at("file", f"{way}/block.stl")),
            ("GET", at("document", f"{way}/job.toml")),
            ("PUT", at("file", f"{way}/new.stl"), b"new"),
            ("POST", "/api/document", edit),
            ("POST", "/api/project", {"folder": f"{way}/new"}),
            ("POST", "/api/cell", {"folder": way, "example": "kuka"}),
            ("POST", "/api/parts", "far.toml"),
            ("POST", "/api/run", {"job": "far.toml"}),
            ("POST", "/api/run", {"job": "job.toml", "save": {"out": f"{way}/out", "dry_run": False}}),
            ("POST", "/api/fit", {"request": {"scan": {"clouds": [way]}}, "out": "scan"}),
        ]
        for own in tries:
            assert "lies outside the folder" in ask(studio, *own)[1], own
    assert {file.name for file in outside.iterdir()} == {"block.stl", "job.toml"}
    assert (outside / "job.toml").read_text() == "[part]\n"
    assert "link" not in ask(studio, "GET", "/api/folder")[1].partition('"projects"')[2].partition('"examples"')[0]


def test_an_upload_over_the_readers_limit_is_refused_before_it_is_sent(studio):
    status, text = ask(studio, "PUT", at("file", "huge.stl"), content_length=str(2**31 + 1))
    assert status == 422 and "huge.stl: is over the limit of 2 GiB" in text
    assert ask(studio, "PUT", at("file", "large.stl"), bytes(2**25)) == (200, '"large.stl"')
