"""The scripts that are double-clicked, around an environment whose programs only say how they were called."""

import shutil
import subprocess
import sys

import pytest

from tests.hosting.proxies import ROOT
from tests.support.tools import PATIENCE, need

SAYS_ITS_ARGUMENTS = '#!/bin/sh\necho "${0##*/} $*"\n'


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "Qwirkle (1) größe"
    for name in ("play.sh", "play.command", "pyproject.toml", "scripts", "requirements"):
        folder.mkdir(exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    (tmp_path / "bin").mkdir()
    for name in ("bash", "dirname"):
        (tmp_path / "bin" / name).symlink_to(need(name))
    return folder


@pytest.fixture
def installed(download):
    (download.parent / "bin/python3").symlink_to(sys.executable)
    program(download / ".venv/bin/pip", SAYS_ITS_ARGUMENTS)
    program(download / ".venv/bin/python", '#!/bin/sh\necho "python $*, browser $QWIRKLE_BROWSER"\n')
    return download


def play(download, *arguments, script="play.sh", **variables):
    env = {"PATH": str(download.parent / "bin"), **variables}
    command = [download / script, *arguments]
    return subprocess.run(command, input="", env=env, cwd="/", capture_output=True, text=True, timeout=PATIENCE)


def test_it_serves_by_way_of_python_since_windows_may_block_pips_launcher(installed):
    served = f"python -P -m qwirkle serve --answer-file {installed}/sharing.txt --port 8001, browser on"
    assert play(installed, "--port", "8001").stdout.splitlines()[-1] == served


def test_python_m_qwirkle_is_the_command():
    shown = subprocess.check_output([sys.executable, "-m", "qwirkle", "backup", "--help"], text=True)
    assert "qwirkle backup [OPTIONS]" in shown


@pytest.mark.parametrize("has_developer_tools", [False, True])
def test_a_macs_python3_is_run_only_if_it_is_more_than_a_stub(download, has_developer_tools):
    program(download.parent / "bin/python3", "#!/bin/sh\necho started\n")
    program(download.parent / "bin/xcode-select", f"#!/bin/sh\nexit {0 if has_developer_tools else 2}\n")
    done = play(download)
    assert ("started" in done.stdout, "python.org" in done.stderr) == (has_developer_tools, not has_developer_tools)


def test_it_installs_the_locked_versions_once_and_again_when_they_change(installed):
    def installs():
        return f"--requirement {installed}/requirements/run.txt" in play(installed, script="play.command").stdout

    assert [installs(), installs()] == [True, False]
    (installed / "requirements/run.txt").write_text("segno==1.6.1\n")
    assert installs()


def test_a_failed_install_is_said_in_a_sentence_and_tried_again_next_time(installed):
    program(installed / ".venv/bin/python", '#!/bin/sh\n[ "$1" = --version ]\n')
    for _ in range(2):
        done = play(installed)
        assert (done.returncode, done.stdout) == (1, "")
        assert done.stderr.splitlines()[-1].startswith("The packages could not be installed.")


def test_with_no_python_it_uses_uv_or_says_in_one_line_how_to_get_either(download):
    done = play(download)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "python.org" in line, "uv/install.sh" in line) == (1, True, True)
    program(download.parent / "bin/uv", SAYS_ITS_ARGUMENTS)
    assert (
        play(download).stdout == f"uv run --no-project --isolated --python >=3.11 python {download}/scripts/play.py\n"
    )


def test_started_from_a_desktop_with_no_terminal_it_opens_one(download):
    program(download.parent / "bin/x-terminal-emulator", SAYS_ITS_ARGUMENTS)
    assert play(download, DISPLAY=":0").stdout == f"x-terminal-emulator -e {download}/play.sh\n"
