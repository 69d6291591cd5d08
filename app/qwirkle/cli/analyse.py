"""`qwirkle analyse`: one answer for each line of JSON."""

import io
import json
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Annotated, TextIO

import typer
from pydantic import BaseModel, Field, ValidationError

from qwirkle.cli.exits import fail
from qwirkle.rules.lines import judge, score, set_up
from qwirkle.rules.notation import (
    PieceName,
    WrittenPlacement,
    describe,
    read_pieces,
    read_placements,
    write_cells,
    write_placements,
)
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.plays import ScoredPlay, legal_plays_lazily
from qwirkle.rules.refusal import Refusal

LONGEST_LINE = 65_536
MOST_PLAYS = 60_000  # A full set of six has up to about 40,000 on a board from the end of a game.


class Question(BaseModel):
    board: list[WrittenPlacement]
    placements: list[WrittenPlacement] | None = None
    hand: Annotated[list[PieceName], Field(max_length=HAND_SIZE)] | None = None


class BadLine(Exception):
    pass


def analyse(
    file: Annotated[Path | None, typer.Argument(help="JSON Lines. Standard input by default.")] = None,
) -> None:
    """Judge plays, or list every legal play of a hand."""
    try:
        source = file.open("rb") if file and str(file) != "-" else sys.stdin.buffer
    except OSError as error:
        fail(f"Can't read {file}: {error.strerror}.")
    assert isinstance(source, io.BufferedReader)
    bad_lines = 0
    # PowerShell and Notepad save with a byte order mark, and often as UTF-16.
    with io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), errors="replace") as text:
        for number, line in _lines(text):
            try:
                answer = _answer(line)
            except BadLine as cause:
                answer = [json.dumps({"error": f"Line {number}: {cause}", "line": number})]
                bad_lines += 1
            sys.stdout.writelines(answer)
            print(flush=True)
    if bad_lines:
        fail(f"{bad_lines} of the lines could not be read; their answers say why.")


def _lines(text: TextIO) -> Iterator[tuple[int, str]]:
    """The lines that aren't blank. Of one that is too long, only enough is kept to tell so."""
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 2), ""), 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE)
        if line.strip() or len(line) > LONGEST_LINE:
            yield number, line.removesuffix("\n")


def _answer(line: str) -> Iterable[str]:
    """Its JSON, in parts."""
    if len(line) > LONGEST_LINE:
        raise BadLine(f"It is longer than {LONGEST_LINE} characters.")
    try:
        question = Question.model_validate_json(line.lstrip("\ufeff"))
        board = set_up(read_placements(question.board))
    except ValidationError as error:
        advice = " Write each question as one JSON object on one line." if not error.errors()[0]["loc"] else ""
        raise BadLine(describe(error.errors()) + advice) from None
    except Refusal as refusal:
        raise BadLine(f"The board is not legal at {write_cells(refusal.cells)}. {refusal}") from None
    if question.placements is not None:
        try:
            return [json.dumps({"legal": True, "score": score(judge(board, read_placements(question.placements)))})]
        except Refusal as refusal:
            cells = write_cells(refusal.cells)
            return [json.dumps({"legal": False, "reason": str(refusal), "code": refusal.reason.code, "cells": cells})]
    if question.hand is None:
        raise BadLine('It needs "placements" or a "hand".')
    plays = list(islice(legal_plays_lazily(board, read_pieces(question.hand)), MOST_PLAYS + 1))
    if len(plays) > MOST_PLAYS:
        raise BadLine(f"That hand has more than {MOST_PLAYS:,} plays on that board, which is too many to list.")
    return _best_first(plays)


def _best_first(plays: list[ScoredPlay]) -> Iterator[str]:
    plays.sort(key=itemgetter(1))
    plays.sort(key=itemgetter(0), reverse=True)
    yield '{"plays": ['
    for number, (worth, placed) in enumerate(plays):
        yield (", " if number else "") + json.dumps({"placements": write_placements(placed), "score": worth})
    yield "]}"
