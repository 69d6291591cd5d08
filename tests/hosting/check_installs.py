"""Each way to install the last commit serves the whole game, away from the checkout.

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
from pathlib import Path

import pytest

from qwirkle.web.files import Files
from tests.support import servers
from tests.support.client import HTTP, Player, best_move
from tests.support.servers import Server

ROOT = Path(__file__).parents[2]
LOCK = (ROOT / "requirements/run.txt").as_uri()  # uv would split a path at its spaces.
PIP, UV = (sys.executable, "-m", "pip"), (sys.executable, "-m", "uv")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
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
    static = clone / "static"
    assets = {path: file.content for path, file in Files(static).by_path.items()}
    assert len(assets) == sum(path.is_file() for path in static.rglob("*"))
    shutil.rmtree(clone)
    return assets


def assert_serves_the_whole_game(url, assets):
    page = HTTP.get(url).raise_for_status().text
    for link in re.findall(r'(?:href|src)="\./([^"]+)"', page):
        assert HTTP.get(f"{url}/{link}").status_code == 200, link
    build = re.search(r"assets/(\w+)/js/main.js", page)[1]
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


def test_a_git_url(clone, elsewhere):
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(*PIP, "--python", "venv", "install", "--no-compile", "--constraint", LOCK, f"git+{clone.as_uri()}")
    assets = take_assets(clone)
    with Server(metrics=True) as server:
        assert_serves_the_whole_game(server.url, assets)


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
