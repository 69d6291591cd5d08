"""Runs the benchmarks and prints their figures as Markdown. With no scenario named, all but `soak` run."""

import argparse
import gc
import resource
import signal
import tempfile
from dataclasses import fields
from pathlib import Path

import uvloop

from benchmarks import machine
from benchmarks.options import Options
from benchmarks.scenarios import circles, crowd, engine, growth, pair, peer, persons, push, soak, thinking, upgrade

SCENARIOS = {
    "peer": peer,
    "engine": engine,
    "crowd": crowd,
    "thinking": thinking,
    "growth": growth,
    "upgrade": upgrade,
    "pair": pair,
    "persons": persons,
    "circles": circles,
    "push": push,
    "soak": soak,
}


def main() -> None:
    names, options = _arguments()
    tempfile.tempdir = options.folder
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # So that its servers are stopped.
    print(machine.describe(options.folder))
    print(f"Medians of {options.rounds} rounds, with the least and the most in brackets.", flush=True)
    for name in names:
        # A collection in the load generator would count as the server's delay.
        (gc.enable if name == "engine" else gc.disable)()
        uvloop.run(SCENARIOS[name].run(options))
        gc.collect()


def _arguments() -> tuple[list[str], Options]:
    listing = "\n".join(f"  {name:10}{module.__doc__}" for name, module in SCENARIOS.items())
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=f"{__doc__}\n\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO")
    for option in fields(Options):
        argument = {**option.metadata, "help": f"{option.metadata['help']} (default: %(default)s)"}
        parser.add_argument(f"--{option.name.replace('_', '-')}", default=option.default, **argument)
    arguments = vars(parser.parse_args())
    names = arguments.pop("scenarios") or [name for name in SCENARIOS if name != "soak"]
    options = Options(**arguments)
    if unknown := set(names) - set(SCENARIOS):
        parser.error(f"there is no scenario {min(unknown)}; choose from {', '.join(SCENARIOS)}")
    if any(isinstance(value, int | float) and value <= 0 for value in arguments.values()):
        parser.error("rounds, times and sizes have to be above 0")
    if not Path(options.folder).is_dir() or machine.file_system(options.folder) in machine.IN_MEMORY:
        parser.error(f"{options.folder} is not a folder on a disk; choose one with --folder")
    return names, options


if __name__ == "__main__":
    main()
