"""Who may talk to the studio, and where it may read and write."""

import http.client
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from fairdeck.sim.limits import MAX_SHEET_BYTES, MAX_TOML_BYTES
from fairdeck.studio import server
from support.games import FAIRDECK, RACE, heed_ctrl_c, write
from support.studio import Tab, listening


def ask(port, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    headers = {"content-type": "application/json"} | {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def test_only_its_own_page_is_answered(desk):
    creating = json.dumps({"url": "/start", "actions": [{"control": "create", "value": "new"}]})
    with listening(desk) as port:
        for foreign in (
            {"host": f"other.example:{port}"},
            {"host": "localhost:1"},
            {"origin": "http://other.example"},
            {"origin": "http://127.0.0.1:1"},
            {"origin": "null"},
            {"sec_fetch_site": "cross-site", "sec_fetch_dest": "iframe"},
        ):
            assert [ask(port, *one, **foreign)[0] for one in (["/start"], ["/static/main.js"], ["/act", creating])] == [
                403
            ] * 3
        assert list(Path().iterdir()) == []
        assert ask(port, "/act", creating, origin=f"http://127.0.0.1:{port}")[0] == 200 and Path("new.toml").exists()
        status, _, headers = ask(port, "/start", host=f"localhost:{port}")
        assert status == 200 and "default-src 'self'" in headers["content-security-policy"]


def test_too_much_is_refused_before_it_is_read(desk):
    with listening(desk) as port:
        status, told, _ = ask(port, "/upload?name=a.csv", "", content_length=str(MAX_SHEET_BYTES + 1))
    assert status == 413 and "5,120 KB" in told and list(Path().iterdir()) == []
    assert "256 KB" in Tab(desk, "text", "uno").refusal("text", "# x\n" * (MAX_TOML_BYTES // 4))


@pytest.fixture
def outside(tmp_path, monkeypatch):
    """A game just outside the studio's folder, and two links to it from inside."""
    write('label = "Secret"\n' + RACE, "secret.toml")
    Path("home").mkdir()
    monkeypatch.chdir("home")
    Path("link.toml").symlink_to("../secret.toml")
    Path("up").symlink_to("..")
    monkeypatch.setenv("HOME", str(tmp_path))
    return ["../secret.toml", str(tmp_path / "secret.toml"), "link.toml", "up/secret.toml", "~/secret.toml"]


def test_no_game_outside_the_folder_is_read(desk, outside, cli):
    for way in outside:
        write(f"extends = '{way}'", "near.toml")
        for game in (way, "near.toml", write('extends = "near.toml"', "far.toml")):
            text = Tab(desk, "balance", game).text
            assert "outside the folder" in text and "Secret" not in text
        assert "outside the folder" in cli.refusal("studio", way)
    assert "Secret" not in Tab(desk, "start").text


def test_no_route_leads_out_of_the_folder(desk, outside):
    with listening(desk) as port:
        for path in (
            "/static/..%2Fapp.py",
            "/download?job=../..&file=secret.toml",
            "/result?job=..",
            "/game-file?game=../secret.toml",
        ):
            assert ask(port, path)[0] in (400, 404)
        assert "no longer has" in ask(port, "/list?game=uno&list=../../../secret.toml")[1]
        assert ask(port, "/upload?game=uno&name=../../../x.csv", "card,count")[0] == 200
    assert sorted(path.name for path in Path("..").iterdir()) == ["home", "secret.toml"]


@pytest.mark.parametrize(
    ("folder", "screen", "control"),
    [(".fairdeck-studio", "editions", "save-edition"), ("fairdeck-out", "jobs", "begin:audit")],
)
def test_nothing_is_written_through_a_link(desk, outside, folder, screen, control):
    tab = Tab(desk, screen, "uno")
    Path(folder).symlink_to("..")
    assert "outside the folder" in tab.refusal(control, "x")
    assert sorted(path.name for path in Path("..").iterdir()) == ["home", "secret.toml"]


def test_a_busy_port_is_told_and_the_usual_one_gives_way(cli, monkeypatch):
    with server.listen(0) as busy:
        host, port = busy.getsockname()
        assert host == "127.0.0.1" and f"Port {port} is in use" in cli.refusal(f"studio --no-open --port {port}")
        monkeypatch.setattr(server, "_PORTS", [port])
        with server.listen(None) as other:
            assert other.getsockname()[1] != port
    assert "65,535" in cli.refusal("studio --port 70000") and "Did you mean 'uno'" in cli.refusal("studio unno")


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process")
def test_the_command_prints_its_address_first_and_stops_at_ctrl_c():
    command = [*FAIRDECK, "studio", write(RACE), "--no-open", "--port", "0", "--lang", "he"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", preexec_fn=heed_ctrl_c
    ) as process:
        try:
            port = int(process.stdout.readline().removeprefix("http://127.0.0.1:").strip("/\n"))
            assert '<html lang="he" dir="rtl">' in ask(port, ask(port, "/")[2]["location"])[1]
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read() and process.wait() == 130
    assert [path.name for path in Path().iterdir()] == ["game.toml"]
