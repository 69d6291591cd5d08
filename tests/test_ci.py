"""The real .ci/run, with stand-ins for what it installs and runs."""

import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.support.tools import PATIENCE, need, wait_for

ROOT = Path(__file__).parents[1]
STAGES = {"checks": "scripts/check", "installs": "bin/pytest", "referee": "bin/python", "tests": "scripts/test"}
NO_INSTALLING = """
set_up_python() { PATH=$ROOT/bin:$PATH; }
set_up_node() { :; }
have() { [[ $1 != "${LACKING:-}" ]]; }
from_apt() { return 1; }
from_conda() { return 1; }
"""


@pytest.fixture
def ci(tmp_path):
    """Starts it in `checkout`, given shell commands for any of its stages."""
    checkout = tmp_path / "checkout"

    def start(lacking="", **commands):
        shutil.copytree(ROOT / ".ci", checkout / ".ci")
        for name, path in STAGES.items():
            (script := checkout / path).parent.mkdir(exist_ok=True)
            script.write_text(f"#!/bin/sh\necho {name} began\n{commands.get(name, '')}\necho {name} ended >&2\n")
            script.chmod(0o755)
        setup = (ROOT / "scripts/setup.sh").read_text()
        (checkout / "scripts/setup.sh").write_text(f"{setup}{NO_INSTALLING}LACKING={lacking}\n")
        command = [need("bash"), checkout / ".ci/run"]
        # Whatever started the tests may ignore Ctrl-C, which a shell would inherit for good.
        heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, preexec_fn=heed)

    return start


def outcome(run):
    try:
        return run.communicate(timeout=PATIENCE)[0], run.returncode
    finally:
        run.terminate()


def meet(own, other):
    return f"touch {own}; until [ -e {other} ]; do sleep 0.02; done"


def test_stages_run_side_by_side_and_each_is_printed_whole_with_the_tests_last(ci):
    run = ci(checks=meet("a", "b"), installs=meet("b", "c"), tests=meet("c", "d"), referee="touch d")
    output, status = outcome(run)
    assert status == 0, output
    said = [line for line in output.splitlines() if line.endswith((" began", " ended"))]
    assert said == [f"{name} {what}" for name in STAGES for what in ("began", "ended")]


@pytest.mark.parametrize("failing", STAGES)
def test_a_failed_stage_fails_the_run_and_the_others_still_end(ci, failing):
    output, status = outcome(ci(**{failing: "exit 3"}))
    assert status == 1
    assert output.endswith(f"!!!!! FAILED {failing}\n")
    assert [name for name in STAGES if f"{name} ended" not in output] == [failing]


def test_a_program_that_cannot_be_installed_fails_the_run(ci):
    output, status = outcome(ci(lacking="geckodriver"))
    assert status == 1
    assert "SKIPPED the tests that need geckodriver" in output


def test_a_run_that_is_cut_short_stops_its_stages_and_shows_how_far_they_came(ci, tmp_path):
    run = ci(tests=f"trap 'touch stopped; exit' INT; {meet('begun', 'stopped')}")
    wait_for((tmp_path / "checkout/begun").exists)
    run.send_signal(signal.SIGTERM)
    output, status = outcome(run)
    assert status != 0
    assert "tests began" in output
    wait_for((tmp_path / "checkout/stopped").exists)


@pytest.mark.parametrize(("beside", "status"), [("other", 0), ("shared", 1), ("shared/referee", 1)])
def test_with_a_shared_folder_the_run_fails_unless_the_referee_runs(ci, tmp_path, beside, status):
    (tmp_path / beside).mkdir(parents=True)
    real = f'PYTHONPATH="{ROOT}" "{sys.executable}" -B "$1" positions || exit'
    output, ended_with = outcome(ci(referee=real))
    assert (ended_with, output.endswith("!!!!! FAILED referee\n")) == (status, bool(status)), output
