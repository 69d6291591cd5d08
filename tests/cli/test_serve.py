import os
import re
import shutil
import signal
import socket
import sys
import webbrowser
from contextlib import nullcontext
from importlib.metadata import version

import pytest
import uvicorn
from typer.testing import CliRunner

from qwirkle.cli import share
from qwirkle.cli.main import app
from qwirkle.core.logic import addresses
from qwirkle.core.logic.settings import Settings
from qwirkle.core.service.site import address_beside_server
from tests.support.client import Player
from tests.support.databases import transaction
from tests.support.people import Browser
from tests.support.servers import Server, ThreadServer
from tests.support.tools import PATIENCE, free_port, wait_for
from tests.support.tunnels import SharedServer, StandIns

QR_BLOCK = "█"


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs the command up to where it would listen. `started` then holds what each worker would read."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("QWIRKLE_", "container"))}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(addresses, "_network_address", lambda: "192.168.1.20")

    def run(*arguments, typed="", **variables):
        started = []
        home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data"), "QWIRKLE_PORT": "0"}
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", clean | home | variables)
            patch.setattr(uvicorn, "run", lambda *_, **__: started.append(Settings()))
            result = CliRunner().invoke(app, ["serve", *arguments], input=typed, catch_exceptions=False)
        result.started = started[0] if started else None
        return result

    return run


def refusal(result):
    assert (result.exit_code, result.started) == (1, None)
    (sentence,) = result.output.splitlines()
    return sentence


def test_the_real_command_says_where_it_is_and_stops_quietly_on_ctrl_c():
    with Server() as server:
        Player.create(server.url)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        lines = server.log().splitlines()
    assert lines[:2] == [f"Qwirkle is at {server.url}/", f"Games are kept in {server.folder / 'games.db'}"]
    assert lines[-1].startswith("Press Ctrl+C")


def test_by_default_only_this_computer_gets_in_and_it_says_how_to_change_that(serve):
    result = serve()
    assert (result.started.host, result.started.trusted_proxies, result.started.metrics) == ("127.0.0.1", [], False)
    assert f"Qwirkle is at http://127.0.0.1:{result.started.port}/" in result.output
    assert "--host 0.0.0.0" in result.output
    assert "--share" in result.output
    assert not result.started.share
    assert QR_BLOCK not in result.output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own way to name the data folder")
def test_by_default_games_go_to_a_private_file_in_the_users_data_folder(serve, tmp_path):
    output = serve().output
    (file,) = tmp_path.rglob("*.db")
    assert file.parts[-2:] == ("qwirkle", "qwirkle.db")
    assert file.stat().st_mode & 0o077 == 0
    assert f"Games are kept in {file}\n" in output


def test_open_to_the_network_it_prints_the_address_for_friends_and_a_qr_code(serve):
    result = serve("--host", "0.0.0.0")
    assert f"Qwirkle is at http://127.0.0.1:{result.started.port}/" in result.output
    assert f"Friends can open http://192.168.1.20:{result.started.port}/" in result.output
    assert QR_BLOCK in result.output


def test_a_container_does_not_offer_its_own_address_to_friends(serve):
    output = serve("--host", "0.0.0.0", container="docker").output
    assert "192.168.1.20" not in output
    assert "QWIRKLE_PUBLIC_URL" in output


def test_a_public_url_is_printed_with_a_reminder_until_its_proxy_is_trusted(serve):
    public = {"QWIRKLE_PUBLIC_URL": "https://example.org/qwirkle"}
    output = serve(**public).output
    assert "Friends can open https://example.org/qwirkle/" in output
    assert "QWIRKLE_TRUSTED_PROXIES" in output
    assert "QWIRKLE_TRUSTED_PROXIES" not in serve(**public, QWIRKLE_TRUSTED_PROXIES="127.0.0.1").output


def test_options_win_over_variables_and_reach_the_workers(serve):
    port = free_port()
    started = serve("--port", str(port), "--workers", "3", "--database", "sqlite:///a.db", QWIRKLE_WORKERS="2").started
    assert (started.port, started.workers, started.database) == (port, 3, "sqlite:///a.db")


def test_a_busy_port_gets_one_sentence_and_no_database_is_made(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("qwirkle.cli.port.PATIENCE_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert refusal(serve("--port", str(port))).startswith(f"Port {port} is already in use")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "url", ["games.db", "sqlite://", "sqlite://games.db", "sqlite:///:memory:", "mysql://127.0.0.1/x", "postgres://:x"]
)
def test_a_database_url_that_makes_no_sense_gets_an_example(serve, url):
    assert "has to look like sqlite:///games.db" in refusal(serve("--database", url))


@pytest.mark.parametrize("path", ["notes.txt", "notes.txt/games.db", "."])
def test_a_path_that_is_no_database_gets_one_sentence_and_is_left_alone(serve, tmp_path, path):
    notes = tmp_path / "notes.txt"
    notes.write_text("milk, eggs\n" * 100)
    assert refusal(serve("--database", f"sqlite:///{path}")).startswith("Can't use the database")
    assert notes.read_text() == "milk, eggs\n" * 100


def test_an_unreachable_postgres_gets_one_sentence_without_the_password(serve):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        sentence = refusal(serve("--database", f"postgres://ada:hunter2@{address}/games"))
    assert sentence.startswith(f"Can't use the database postgresql://ada@{address}/games: ")
    assert "hunter2" not in sentence


def test_a_missing_postgres_database_is_named(serve, postgres):
    assert 'database "nothing" does not exist' in refusal(serve("--database", postgres.url("nothing")))


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_postgres_urls_work_as_providers_print_them(serve, postgres, scheme):
    url = postgres.new_database()
    result = serve(
        QWIRKLE_DATABASE=f'"{url.replace("postgresql://qwirkle", f"{scheme}://qwirkle:hunter2")}?sslmode=prefer"'
    )
    assert f"Games are kept in {url}\n" in result.output
    assert "hunter2" not in result.output + repr(result.started)


@pytest.mark.parametrize(
    "path", ["My Games/größe.db", "~/games.db", "new/folder/games.db", "a%20b/100%.db", "why?/#1.db"]
)
def test_sqlite_paths_work_as_people_type_them(serve, tmp_path, path):
    assert serve("--database", f"sqlite:///{path}").started
    assert (tmp_path / path.removeprefix("~/")).stat().st_size > 0


@pytest.mark.parametrize(
    ("name", "pasted", "meant"),
    [
        ("host", " 127.0.0.1\r", "127.0.0.1"),
        ("host", "LocalHost", "localhost"),
        ("host", " ", "127.0.0.1"),
        ("host", '""', "127.0.0.1"),
        ("workers", "'2'", 2),
        ("tunnel", "Tailscale ", "tailscale"),
        ("rate_limits", "OFF ", False),
        ("metrics", '"yes"', True),
        ("keep_days", "", None),
        ("create_password", '""', None),
        ("public_url", "HTTPS://Example.org:443", "https://example.org/"),
        ("public_url", '"https://example.org/qwirkle//"', "https://example.org/qwirkle/"),
        ("public_url", "http://bücher.example:8080/a b", "http://xn--bcher-kva.example:8080/a%20b/"),
        ("trusted_proxies", "127.0.0.1, ::1 10.1.2.3/8", ["127.0.0.1/32", "::1/128", "10.0.0.0/8"]),
        ("trusted_proxies", '["127.0.0.1","::1"]', ["127.0.0.1/32", "::1/128"]),
    ],
)
def test_values_are_taken_as_people_paste_them(serve, name, pasted, meant):
    assert getattr(serve(**{f"QWIRKLE_{name.upper()}": pasted}).started, name) == meant


def test_an_encoded_path_never_starts_an_empty_database_beside_the_games(serve, tmp_path):
    serve("--database", "sqlite:///a b.db")
    assert f"there is {tmp_path / 'a b.db'}; write" in refusal(serve("--database", "sqlite:///a%20b.db?timeout=5"))
    assert [file.name for file in tmp_path.glob("*.db")] == ["a b.db"]


def test_without_the_postgres_driver_sqlite_works_and_postgres_gets_one_sentence(serve, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert serve().started
    assert "Postgres driver isn't available" in refusal(serve("--database", "postgresql://ada@127.0.0.1/games"))


def test_sharing_with_no_tunnel_program_gives_the_line_that_installs_one_and_does_nothing_else(serve, tmp_path):
    result = serve("--share", PATH=str(tmp_path))
    assert (result.exit_code, result.started, list(tmp_path.iterdir())) == (1, None, [])
    assert len([line for line in result.output.splitlines() if line.startswith("    ") and "cloudflared" in line]) == 1
    assert "tailscale.com/download" in refusal(serve("--share", "--tunnel", "tailscale", PATH=str(tmp_path)))


def test_a_tunnel_that_cannot_be_had_ends_the_start_with_one_sentence(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    StandIns(tmp_path).set_mode("cloudflared", "offline")
    result = serve("--share", PATH=str(tmp_path))
    _, sentence = result.output.splitlines()
    assert (result.exit_code, result.started) == (1, None)
    assert sentence.startswith('cloudflared ended before its tunnel was open, and said "failed to request quick')


def test_sharing_is_refused_where_the_tunnel_could_not_reach_the_server(serve, tmp_path):
    assert "leave out --host" in refusal(serve("--share", "--host", "::1", PATH=str(tmp_path)))


def test_a_command_beside_the_server_is_told_its_address(serve, tmp_path):
    port = serve("--host", "0.0.0.0", "--database", "sqlite:///a.db").started.port
    with transaction(f"sqlite:///{tmp_path}/a.db") as connection:
        assert address_beside_server(connection, Settings()).root == f"http://192.168.1.20:{port}/"


def test_an_ipv6_host_may_come_in_brackets():
    assert addresses.own_url(Settings(host="[::1]", port=80)) == "http://[::1]:80/"


@pytest.mark.parametrize(
    ("variable", "value", "reason"),
    [
        ("QWIRKLE_PORT", "eighty", "it should be a valid integer."),
        ("QWIRKLE_PORT", "80000", "65535"),
        ("QWIRKLE_WORKERS", "0", "greater than or equal to 1"),
        ("QWIRKLE_HOST", "http://localhost", "no http://"),
        ("QWIRKLE_HOST", "localhost:8000", "no port"),
        ("QWIRKLE_TUNNEL", "ngrok", "'tailscale' or 'cloudflared'"),
        ("QWIRKLE_METRICS", "perhaps", "boolean"),
        ("QWIRKLE_KEEP_DAYS", "0", "greater than 0"),
        ("QWIRKLE_BOT_PACE", "nan", "finite"),
        ("QWIRKLE_CREATE_PASSWORD", "long" * 51, "at most 200"),
        ("QWIRKLE_PUBLIC_URL", "example.org", "https://example.org"),
        ("QWIRKLE_PUBLIC_URL", "https://example.org:port", "https://example.org"),
        ("QWIRKLE_PUBLIC_URL", "https://ada:hunter2@example.org", "https://example.org"),
        ("QWIRKLE_PUBLIC_URL", "https://example.org/?room=1", "https://example.org"),
        ("QWIRKLE_TRUSTED_PROXIES", "*", "127.0.0.1"),
    ],
)
def test_a_bad_setting_is_named_in_one_sentence(serve, variable, value, reason):
    sentence = refusal(serve(**{variable: value}))
    assert sentence.startswith(f"{variable} can't be used: it ")
    assert reason in sentence


def test_a_bad_option_is_named_as_an_option(serve):
    assert refusal(serve("--workers", "0")).startswith("--workers can't be used")


def test_a_misspelt_variable_is_pointed_out_without_its_value(serve):
    result = serve(QWIRKLE_CREATE_PASWORD="hunter2")
    assert "QWIRKLE_CREATE_PASWORD is not a setting" in result.output
    assert "QWIRKLE_CREATE_PASSWORD" in result.output
    assert "hunter2" not in result.output
    assert result.started


def test_the_version_is_printed():
    assert CliRunner().invoke(app, ["--version"]).output == f"{version('qwirkle')}\n"


def test_a_second_start_opens_the_running_game_and_says_where_it_is(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", (opened := []).append)
    with SharedServer(StandIns(tmp_path / "tunnel")) as first:
        again = ("--port", str(first.port), "--browser", "--answer-file", "sharing.txt")
        result = serve(*again, "--database", first.database, DISPLAY=":0")
        assert (result.exit_code, result.started, "#owner" in result.output) == (0, None, False)
        assert re.fullmatch(rf"{first.url}/#owner=\S+&now", *opened)
        assert Browser(first.url).use(*opened).home()["me"]["owner"]
        where = [f"Qwirkle is already running, at {first.url}/", f"Friends can open {first.links()[0]}/"]
        assert result.output.splitlines()[:2] == where
        assert "with other games" in refusal(serve(*again, "--database", "sqlite:///other.db"))


def test_a_second_start_gives_no_owners_link_to_another_server_on_its_port(serve, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", (opened := []).append)
    with Server() as ours, ThreadServer() as other:
        serve("--port", str(other.port), "--browser", "--database", ours.database, DISPLAY=":0")
    assert opened == [f"{other.url}/"]


def test_a_second_start_does_not_overtake_one_that_is_still_opening_its_tunnel(serve, tmp_path):
    first = SharedServer(StandIns(tmp_path / "tunnel"))
    first.stand_ins.set_mode("cloudflared", "blocked")
    address = "127.0.0.1", first.port
    with socket.create_server(address) as stopped, socket.create_connection(address):
        stopped.accept()[0].close()  # As after a server that has just stopped, this still holds the port.
    first.launch()
    try:
        wait_for(first.stand_ins.runs, "the tunnel program")
        assert "still starting in another window" in refusal(serve("--port", str(first.port)))
    finally:
        first.__exit__()


@pytest.fixture
def double_click(serve, tmp_path, monkeypatch):
    """As the play scripts start it, with only `bin` on the PATH and no tunnel opened."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setattr(share, "shared", lambda *_: nullcontext())
    places = {"PATH": str(tmp_path / "bin"), "ProgramFiles(x86)": str(tmp_path), "QWIRKLE_BROWSER": "off"}
    return lambda typed, *options: serve("--answer-file", "sharing.txt", *options, typed=typed, **places)


def stand_in_installer(tmp_path, name, target):
    """It puts a program at `target`, and notes its arguments in `installed`."""
    target.parent.mkdir(exist_ok=True)
    script = tmp_path / "bin" / name
    script.write_text(f'#!/bin/sh\necho "$*" >{tmp_path}/installed\n{shutil.which("cp")} "$0" {target}\n')
    script.chmod(0o755)


@pytest.mark.parametrize(("typed", "shares"), [("perhaps\n Yes\n", True), ("n\n", False)])
def test_a_double_click_asks_once_whether_to_share_and_says_how_to_change_it(double_click, tmp_path, typed, shares):
    StandIns(tmp_path / "bin")
    assert not double_click("").started.share, "no answer is not a yes, and is not remembered"
    assert double_click(typed).started.share == shares
    assert double_click("", "--no-share" if shares else "--share").started.share != shares
    again = double_click("")
    assert (again.started.share, "?" in again.output) == (shares, False)
    assert "To be asked again, delete sharing.txt" in again.output


@pytest.mark.parametrize(("name", "target"), [("brew", "bin/cloudflared"), ("winget", "cloudflared/cloudflared.exe")])
def test_one_yes_installs_the_tunnel_program_and_shares(double_click, tmp_path, name, target):
    stand_in_installer(tmp_path, name, tmp_path / target)
    result = double_click("y\n")
    assert result.started.share
    assert f"by running: {name} {(tmp_path / 'installed').read_text()}Type y" in result.output


def test_no_installer_runs_without_a_yes_that_names_it(double_click, tmp_path):
    stand_in_installer(tmp_path, "brew", tmp_path / "bin/cloudflared")
    (tmp_path / "sharing.txt").write_text("yes")
    started = double_click("n\nn\n").started
    assert (started.share, started.host, (tmp_path / "installed").exists()) == (False, "127.0.0.1", False)


@pytest.mark.parametrize("installer_fails", [False, True], ids=["no installer", "a failing one"])
def test_with_no_tunnel_program_it_shows_the_step_and_offers_the_home_network(double_click, tmp_path, installer_fails):
    if installer_fails:
        stand_in_installer(tmp_path, "brew", tmp_path / "elsewhere")
    result = double_click("y\ny\n")
    assert (result.started.share, result.started.host) == (False, "0.0.0.0")
    assert "This line installs cloudflared" in result.output
    assert "Friends can open http://192.168.1.20:" in result.output
