"""`qwirkle review`: a game's record, checked against the rules and judged turn by turn."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from qwirkle.cli.exits import fail


def review(
    file: Annotated[Path, typer.Argument(help="A downloaded record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as the page gets it.")] = False,
) -> None:
    """Replay a game's record through the rules, and print its review."""
    from qwirkle.cli.progress import with_progress
    from qwirkle.review.judging import count_turns, review_turn
    from qwirkle.review.printout import printout
    from qwirkle.review.reading import MAX_BYTES, BadRecord, read_record
    from qwirkle.review.report import assemble

    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
            names, log = read_record(source.read(MAX_BYTES + 1))
    except OSError as error:
        fail(f"Can't read {file}: {error.strerror}.")
    except BadRecord as cause:
        fail(f"{file}: {cause}")
    count = count_turns(log)
    turns = [review_turn(log, index) for index in with_progress(range(count), count, "Reviewing")]
    report = assemble(names, log, turns)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may hold letters that this terminal lacks.
    print(json.dumps(report) if as_json else "\n".join(printout(report)))
