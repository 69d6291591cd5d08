"""Runs the named checks of the referee, an outside judge of the public interface, if it lies beside the checkout."""

import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REFEREE = ROOT.parent / "shared" / "referee"
ON_BOTH_DATABASES = ("crashes", "cluster")

sys.path.insert(0, str(ROOT))

from tests.support.postgres import Postgres  # noqa: E402


def passes(title: str, *arguments: str) -> bool:
    started = time.monotonic()
    print(f"referee {title}: ", end="", flush=True)
    done = subprocess.run([sys.executable, "-B", REFEREE, *arguments], timeout=600)
    print(f"  {'FAILED' if done.returncode else 'passed'} in {time.monotonic() - started:.0f} s", flush=True)
    return done.returncode == 0


def main(checks: list[str]) -> int:
    if not REFEREE.parent.exists():
        print("The referee is not beside this checkout, so it was not run.")
        return 0
    if not REFEREE.is_dir():
        print(f"There is {REFEREE.parent}, but no referee in it.")
        return 1
    results = []
    for check in checks:
        results.append(passes(check, check))
        if check in ON_BOTH_DATABASES:
            with Postgres() as postgres:
                results.append(passes(f"{check} on Postgres", check, "--database", postgres.new_database()))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
