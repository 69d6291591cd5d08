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
    from qwirkle.bots.efforts import EXPERT
    from qwirkle.cli.progress import with_progress
    from qwirkle.review.logic.judging import review_turn
    from qwirkle.review.logic.printout import printout
    from qwirkle.review.logic.reading import MAX_BYTES, BadRecord, read_record
    from qwirkle.review.logic.report import assemble, credited
    from qwirkle.review.logic.turns import turns_of

    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
            players, log, stand_ins = read_record(source.read(MAX_BYTES + 1))
    except OSError as error:
        fail(f"Can't read {file}: {error.strerror}.")
    except BadRecord as cause:
        fail(f"{file}: {cause}")
    turns = list(turns_of(log))
    reviewing = with_progress(turns, len(turns), "Reviewing")
    report = assemble(players, log, [credited(review_turn(turn, EXPERT), turn, log, stand_ins) for turn in reviewing])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may hold letters that this terminal lacks.
    print(json.dumps(report) if as_json else "\n".join(printout(report)))
