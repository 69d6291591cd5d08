"""Sets up .venv with a lock, `run` or `dev`, and the project. It needs only Python, on any system."""

import hashlib
import os
import subprocess
import sys
import sysconfig
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PIP = ("python", "-m", "pip") if os.name == "nt" else ("pip",)  # Smart App Control blocks the unsigned pip.exe.


def install(lock_name: str) -> None:
    """Does nothing when its work is already done."""
    lock, stamp = ROOT / "requirements" / f"{lock_name}.txt", VENV / f"installed-{lock_name}"
    wanted = hashlib.sha256(bytes(ROOT) + lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted and _runs("python"):
        return
    print(f"Installing Python packages in {VENV}; this takes a minute, once.", file=sys.stderr, flush=True)
    try:
        # It can't start in an environment that is half made, was moved, or has lost its Python.
        if not _runs(*PIP):
            venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
        _pip_install("--requirement", _fitted(lock))
        _pip_install("--no-deps", "--editable", ROOT)
    except subprocess.CalledProcessError:
        sys.exit("The packages could not be installed. Check that this computer is online, and start again.")
    except OSError as error:
        sys.exit(f"Can't set up {VENV}: {error.strerror}.")
    stamp.write_text(wanted)


def _runs(program: str, *arguments: str) -> bool:
    with suppress(OSError):
        return subprocess.run([PROGRAMS / program, *arguments, "--version"], capture_output=True).returncode == 0
    return False


def _fitted(lock: Path) -> Path:
    """A marker can't tell a 32-bit Python on 64-bit Windows, for which these come only as source."""
    unfit = ("psycopg-binary", "cryptography", "http-ece", "py-vapid")
    if sysconfig.get_platform() != "win32":
        return lock
    lines = lock.read_text().splitlines(keepends=True)
    (fitted := VENV / lock.name).write_text("".join(line for line in lines if not line.startswith(unfit)))
    return fitted


def _pip_install(*arguments: str | Path) -> None:
    pip = [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, *arguments], stdin=subprocess.DEVNULL, check=True)


if __name__ == "__main__":
    install(sys.argv[1])
