"""The Compose recipe, as far as it can be run without a Docker engine."""

import json
import os
import re
import shutil
import ssl
import subprocess
from ipaddress import ip_address, ip_network
from types import SimpleNamespace

import httpx
import pytest

from qwirkle.core.logic.settings import Settings
from tests.hosting.proxies import MANUAL, ROOT, caddy, swap
from tests.support.client import HTTP, Player, play_turn, table
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE, free_port, need, wait_for

PLUGINS = ["/usr/libexec/docker/cli-plugins", "/usr/lib/docker/cli-plugins"]


@pytest.fixture
def compose(tmp_path):
    """`docker-compose config`, given the lines of `.env`."""

    def config(*lines):
        shutil.copy(ROOT / "docker-compose.yml", tmp_path)
        (tmp_path / ".env").write_text("\n".join(lines))
        command = [need("docker-compose", also_in=PLUGINS), "config", "--format=json"]
        done = subprocess.run(command, cwd=tmp_path, env={"HOME": str(tmp_path)}, capture_output=True, text=True)
        if done.returncode:
            raise ValueError(done.stderr)
        assert not done.stderr
        return json.loads(done.stdout)

    return config


def settings_of(stack):
    variables = stack["services"]["server"]["environment"].items()
    return Settings(**{name[8:].lower(): value for name, value in variables if name.startswith("QWIRKLE_")})


def test_there_is_no_default_password(compose):
    with pytest.raises(ValueError, match="put POSTGRES_PASSWORD="):
        compose("DOMAIN=play.example.org")


def test_only_caddy_is_exposed_and_only_caddy_is_believed(compose):
    stack = compose("POSTGRES_PASSWORD=p@ss/w:rd%")
    caddy, server, postgres = (stack["services"][name] for name in ("caddy", "server", "postgres"))
    assert [name for name, service in stack["services"].items() if "ports" in service] == ["caddy"]
    assert not caddy["networks"].keys() & postgres["networks"].keys()
    assert server["environment"]["PGPASSWORD"] == postgres["environment"]["POSTGRES_PASSWORD"] == "p@ss/w:rd%"
    ways_out = {name for name, network in stack["networks"].items() if not network.get("internal")}
    assert (ways_out & server["networks"].keys(), ways_out & postgres["networks"].keys()) == ({"push"}, set())
    address = ip_address(caddy["networks"]["proxy"]["ipv4_address"])
    assert settings_of(stack).trusted_proxies == [f"{address}/32"]
    (pool,) = stack["networks"]["proxy"]["ipam"]["config"]
    assert address in ip_network(pool["subnet"])
    assert address not in ip_network(pool["ip_range"])
    assert [(volume["type"], volume["source"]) for volume in postgres["volumes"]] == [("volume", "games")]


@pytest.mark.parametrize(
    ("line", "site", "public_url"),
    [
        ("", ":80", None),
        ("DOMAIN=play.example.org", "play.example.org", "https://play.example.org/"),
        ("QWIRKLE_PUBLIC_URL=http://attic.local", ":80", "http://attic.local/"),
    ],
)
def test_a_domain_turns_on_https_and_other_settings_reach_the_server(compose, line, site, public_url):
    stack = compose("POSTGRES_PASSWORD=secret", "QWIRKLE_WORKERS=2", "QWIRKLE_PORT=1234", line)
    settings = settings_of(stack)
    assert stack["services"]["caddy"]["environment"]["SITE"] == site
    assert (settings.public_url, settings.workers, settings.port) == (public_url, 2, 8000)


def real_caddyfile(server):
    return swap((ROOT / "deploy/Caddyfile").read_text(), "server:8000", f"127.0.0.1:{server.port}")


def test_the_caddyfile_serves_plain_http_without_a_domain(tmp_path):
    port = free_port()
    with ThreadServer(metrics=True) as server, caddy(tmp_path, port, real_caddyfile(server), SITE=f":{port}"):
        players = table(url := f"http://127.0.0.1:{port}")
        with players[0].socket() as socket:
            assert socket.reach(play_turn(players))["board"]
        assert HTTP.get(f"{url}/metrics").status_code == 404


def test_the_caddyfile_logs_an_error_without_the_rooms_code(tmp_path):
    port = free_port()
    with caddy(tmp_path, port, real_caddyfile(SimpleNamespace(port=free_port())), SITE=f":{port}"):
        assert HTTP.get(f"http://127.0.0.1:{port}/r/some-code").status_code == 502
        wait_for(lambda: "http.log.error" in (tmp_path / "log").read_text(), "the error's line")
    assert "some-code" not in (tmp_path / "log").read_text()


@pytest.mark.parametrize("file", [".env", "/etc/qwirkle.env"])
def test_the_manual_writes_settings_to_a_file_that_only_its_owner_can_read(tmp_path, file):
    lines = re.findall(rf"^ *((?:touch|echo) .* {re.escape(file)})$", MANUAL, re.MULTILINE)
    subprocess.run("\n".join(lines).replace(file, "written"), shell=True, cwd=tmp_path, umask=0o022, check=True)
    assert (tmp_path / "written").stat().st_mode & 0o077 == 0


def test_the_systemd_unit_keeps_its_folder_private():
    assert {"StateDirectoryMode=0700", "UMask=0077"} <= set((ROOT / "deploy/qwirkle.service").read_text().split())


def test_postgres_is_told_to_log_no_row_and_no_statement(compose):
    command = compose("POSTGRES_PASSWORD=secret")["services"]["postgres"].get("command") or []
    assert {"log_error_verbosity=terse", "log_min_error_statement=panic"} <= set(command)


def test_the_caddyfile_serves_https_with_a_domain(tmp_path):
    port, authority = free_port(), tmp_path / "caddy/pki/authorities/local/root.crt"
    url = f"https://localhost:{port}"
    with (
        ThreadServer(trusted_proxies="127.0.0.1") as server,
        caddy(tmp_path, port, real_caddyfile(server), https=True, SITE="localhost"),
    ):
        wait_for(lambda: list(tmp_path.rglob("localhost.crt")), "a certificate")
        trust = ssl.create_default_context(cafile=authority)
        host = Player.create(server.url)
        with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=PATIENCE) as browser:
            assert f'content="{url}/assets/' in wait_for(lambda: home_page(browser), "the certificate to be in use")
            kept = browser.put("/api/cookie/devices", headers={"Authorization": f"Bearer {'s' * 32}"})
        assert "; Secure" in kept.headers["set-cookie"]
        with host.through(url).socket(ssl=trust, origin=url) as socket:
            assert socket.view["code"] == host.code


def home_page(browser):
    try:
        return browser.get("/").text
    except httpx.ConnectError:
        return None


def test_the_manuals_commands_back_up_a_live_postgres_and_restore_it(postgres, tmp_path):
    database = postgres.new_database()
    variables = {"PATH": f"{postgres.programs}{os.pathsep}{os.environ['PATH']}"}

    def run(program):
        (line,) = re.findall(rf"^.*docker compose exec -T postgres {program} .*", MANUAL, re.MULTILINE)
        line = swap(swap(line, "docker compose exec -T postgres ", ""), "--dbname=qwirkle", f"--dbname={database}")
        subprocess.run(line, shell=True, cwd=tmp_path, env=variables, umask=0o022, check=True)

    with ThreadServer(database) as server:
        players = table(server.url)
        play_turn(players)
        saved = players[0].get()
        run("pg_dump")
        assert (tmp_path / "games.dump").stat().st_mode & 0o077 == 0
        play_turn(players)
        server.kill()
        run("pg_restore")
        server.start()
        restored = players[0].get()
        assert (restored["version"], restored["board"]) == (saved["version"], saved["board"])
        assert play_turn(players) > saved["version"]
