"""Each way to install the last commit serves the whole game, away from the checkout, and needs no compiler.

These download packages, so their file is not named like a test: `.ci/run` asks for it by name.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import httpx
import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from qwirkle.core.service.limits import LARGEST_MESSAGE
from qwirkle.page.files import Files
from tests.support import servers
from tests.support.client import HTTP, Player, best_move, command
from tests.support.servers import Server

ROOT = Path(__file__).parents[2]
LOCK = (ROOT / "requirements/run.txt").as_uri()  # uv would split a path at its spaces.
PIP, UV = (sys.executable, "-m", "pip"), (sys.executable, "-m", "uv")

PYTHONS = [(3, 11), (3, 12), (3, 13), (3, 14)]
PURE_SOURCE = {"http-ece"}  # It comes without a wheel, but has nothing to compile.


def linux(machine):
    return "linux", machine, [f"manylinux2014_{machine}", *(f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29))]


# Each has `sys_platform`, `platform_machine`, and the wheels' tags that it takes. docs/hosting.md lists them for users.
SYSTEMS = {
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Windows on ARM": ("win32", "ARM64", ["win_arm64"]),
    "32-bit Windows": ("win32", "x86", ["win32"]),
    "macOS": ("darwin", "arm64", [*tags.mac_platforms((12, 0), "arm64")]),
    "macOS on Intel": ("darwin", "x86_64", [*tags.mac_platforms((12, 0), "x86_64")]),
    "Linux": linux("x86_64"),
    "Linux on ARM": linux("aarch64"),
    "Alpine": ("linux", "x86_64", ["musllinux_1_1_x86_64", "musllinux_1_2_x86_64"]),
}
WITHOUT_POSTGRES_DRIVER = {"Windows on ARM", "32-bit Windows"}


def run(*arguments, **options):
    done = subprocess.run(arguments, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.fixture
def elsewhere(monkeypatch):
    with tempfile.TemporaryDirectory(prefix="qwirkle-install-") as folder, monkeypatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("PYTHONPATH", raising=False)
        patch.setattr(servers, "QWIRKLE", f"{folder}/venv/bin/qwirkle")
        yield Path(folder)


def take_assets(clone):
    """Deletes the clone too, so that nothing can be served from it."""
    static = clone / "static" / "built"
    assets = Files(static).by_path
    assert assets.keys() >= {path.relative_to(static).as_posix() for path in static.rglob("*") if path.is_file()}
    shutil.rmtree(clone)
    return assets


def assert_serves_the_whole_game(url, assets):
    page = HTTP.get(url).raise_for_status().text
    for link in re.findall(r'(?:href|src)="\./([^"]+)"', page):
        assert HTTP.get(f"{url}/{link}").status_code == 200, link
    build = re.search(r"assets/(\w+)/icons/", page)[1]
    for path, content in assets.items():
        assert HTTP.get(f"{url}/assets/{build}/{path}").content == content, path
    for variant in ("classic", "cubes"):
        host = Player.create(url, variant=variant)
        host.do("add_bot", level="strong")
        host.do("configure", short_game=True)
        host.do("start")
        with host.socket() as socket:
            while (view := socket.view_where(lambda view: view["result"] or view["turn"]["seat"] == 0))["turn"]:
                socket.reach(host.do(best_move(view)))
        assert view["seats"][1]["score"] > 0
    # A bot that can't load its weights makes quick moves instead, and the game would end all the same.
    assert re.search(r"^qwirkle_bot_fallbacks_total\S* 0.0$", HTTP.get(f"{url}/metrics").text, re.MULTILINE)


def test_a_wheel_built_from_the_source_archive(clone, elsewhere):
    run(*UV, "build", "--python", sys.executable, "--out-dir", "dist", clone)
    run(*UV, "venv", "--python", sys.executable, "venv")
    run(*UV, "pip", "install", "--python", "venv", "--constraint", LOCK, *elsewhere.glob("dist/*.whl"))
    assets = take_assets(clone)
    with Server(metrics=True) as server:
        assert_serves_the_whole_game(server.url, assets)


def test_a_git_url_with_the_newest_versions_that_are_allowed(clone, elsewhere):
    """As a new user installs it, with no lock. It also tries what leans on the inner parts of uvicorn."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(*PIP, "--python", "venv", "install", "--no-compile", f"git+{clone.as_uri()}")
    assets = take_assets(clone)
    with Server(metrics=True) as server:
        assert_serves_the_whole_game(server.url, assets)
        with Player.create(server.url).socket() as socket:
            assert socket.ask(command("add_bot", level="easy"))["version"] == socket.view["version"]
        with pytest.raises(httpx.TransportError):
            HTTP.get(server.url, headers={"Endless": "x" * 100 * LARGEST_MESSAGE})
        assert "Traceback" not in server.log()


def follow_dockerfile(clone, folder, monkeypatch):
    """Runs COPY, RUN and ENV with `folder` for the working directory, and returns the last of each instruction."""
    lines = (clone / "Dockerfile").read_text().replace("\\\n", "").splitlines()
    steps = [line.split(" ", 1) for line in lines if line and not line.startswith("#")]
    sent = [line[1:] for line in (clone / ".dockerignore").read_text().splitlines() if line.startswith("!")]
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for instruction, rest in steps:
        if instruction == "COPY":
            *sources, target = rest.split()
            for source in sources:
                assert source in sent, f".dockerignore holds back {source}"
                (folder / target).mkdir(parents=True, exist_ok=True)
                run("cp", "-R", f"{clone / source}/." if (clone / source).is_dir() else clone / source, target)
        elif instruction == "RUN":
            run("sh", "-c", rest if os.geteuid() == 0 else rest.replace("-o nobody", ""))
        elif instruction == "ENV":
            for pair in shlex.split(rest.replace(dict(steps)["WORKDIR"], str(folder))):
                monkeypatch.setenv(*os.path.expandvars(pair).split("=", 1))
    return dict(steps)


def test_the_steps_of_the_dockerfile(clone, elsewhere, monkeypatch):
    image = follow_dockerfile(clone, elsewhere, monkeypatch)
    assets = take_assets(clone)
    assert image["USER"] == "nobody"
    assert json.loads(image["CMD"]) == ["qwirkle", "serve"]
    assert shutil.which("qwirkle") == servers.QWIRKLE
    health_check = json.loads(image["HEALTHCHECK"].partition(" CMD ")[2])
    with Server(os.environ["QWIRKLE_DATABASE"], host="127.0.0.1", metrics=True) as server:
        monkeypatch.setenv("QWIRKLE_PORT", str(server.port))
        run(*health_check)
        assert_serves_the_whole_game(server.url, assets)
    assert subprocess.run(health_check, capture_output=True).returncode == 1
    assert (elsewhere / "data/qwirkle.db").is_file()


@pytest.fixture(scope="module")
def locked_packages(tmp_path_factory):
    """With every file of each. Asking uv about each system in turn would take minutes."""
    listing = tmp_path_factory.mktemp("wheels") / "pylock.toml"
    run(*UV, "pip", "compile", "--no-deps", "--universal", "--python-version", "3.11", "--output-file", listing, LOCK)
    return tomllib.loads(listing.read_text())["packages"]


def needed_on(system, python, packages):
    platform, machine, _ = SYSTEMS[system]
    version = "{}.{}".format(*python)
    environment = {
        "sys_platform": platform,
        "platform_machine": machine,
        "platform_system": {"win32": "Windows", "darwin": "Darwin", "linux": "Linux"}[platform],
        "os_name": "nt" if platform == "win32" else "posix",
        "python_version": version,
        "python_full_version": f"{version}.0",
    }
    return [each for each in packages if "marker" not in each or Marker(each["marker"]).evaluate(environment)]


def has_wheel(package, system, python):
    interpreter, platforms = "cp{}{}".format(*python), SYSTEMS[system][2]
    taken = {
        *tags.cpython_tags(python, [interpreter], platforms),
        *tags.compatible_tags(python, interpreter, platforms),
    }
    files = (wheel.get("name") or wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", []))
    return any(taken & parse_wheel_filename(file)[3] for file in files)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_supported_system_has_a_wheel_of_each_package(locked_packages, system):
    for python in PYTHONS:
        needed = needed_on(system, python, locked_packages)
        assert {each["name"] for each in needed if not has_wheel(each, system, python)} <= PURE_SOURCE, python
        assert any(each["name"] == "psycopg-binary" for each in needed) != (system in WITHOUT_POSTGRES_DRIVER)
