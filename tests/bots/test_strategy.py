"""The strategy lessons: every legal move is made in each position, and its reply is held against the rules.

Each test follows the English words in static/js/words/en/strategy.js.
"""

import json
import subprocess
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from qwirkle.bots.levels import choose
from qwirkle.rules.board import Board
from qwirkle.rules.game import VARIANTS
from qwirkle.rules.grid import ACROSS, DOWN, cell_at
from qwirkle.rules.lines import count_qwirkles, judge, set_up
from qwirkle.rules.notation import read_pieces, read_placements, write_pieces, write_placements
from qwirkle.rules.pieces import NAMES, PIECES, colour_of, largest_set_size, piece_of, without
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Play, Ruleset
from tests.support.diagrams import pieces
from tests.support.tools import need

SCRIPTS = (Path(__file__).parents[2] / "static/js").as_uri()
PRELUDE = f"""
import {{ STRATEGY }} from "{SCRIPTS}/features/learn/strategy-positions.js";
import words from "{SCRIPTS}/words/en/strategy.js";
import {{ json }} from "node:stream/consumers";
const input = await json(process.stdin);
const positions = Object.values(STRATEGY).flatMap((lesson) => lesson.positions.map((at) => ({{ ...lesson, ...at }})));
"""


class Move(NamedTuple):
    placements: tuple
    score: int
    given: tuple
    kept: tuple
    after: Board
    lines: list


class Lesson(NamedTuple):
    written: dict
    board: Board
    hand: tuple
    moves: list
    told: dict
    """The moves that get each reply."""

    def copies(self, piece):
        return [*self.board.pieces.values()].count(*pieces(piece))


def ask_the_page(expression, given=None):
    program = [need("node"), "--input-type=module", "-e", f"{PRELUDE} console.log(JSON.stringify({expression}))"]
    return json.loads(subprocess.run(program, input=json.dumps(given).encode(), capture_output=True, check=True).stdout)


def moves_in(written):
    board, hand = set_up(read_placements(written["board"])), read_pieces(written["hand"])
    for score, placed in legal_plays(board, hand):
        kept = without(hand, [piece for _, piece in placed])
        yield Move(placed, score, (), kept, board.place(placed), judge(board, placed))
    for count in range(1, len(hand) + 1) if "exchange" in written else ():
        for given in combinations(hand, count):
            yield Move((), 0, given, without(hand, given), board, [])


def as_on_the_page(move):
    given, kept = write_pieces(move.given), write_pieces(move.kept)
    return {"placements": write_placements(move.placements), "score": move.score, "given": given, "kept": kept}


@pytest.fixture(scope="module")
def lessons():
    positions = ask_the_page("positions")
    moves = [list(moves_in(written)) for written in positions]
    sent = [[as_on_the_page(move) for move in each] for each in moves]
    found = {}
    for written, each, replies in zip(
        positions, moves, ask_the_page("positions.map(({reply}, at) => input[at].map(reply))", sent), strict=True
    ):
        told = {key: [move for move, reply in zip(each, replies, strict=True) if reply == key] for key in replies}
        board, hand = set_up(read_placements(written["board"])), read_pieces(written["hand"])
        found[written["name"]] = Lesson(written, board, hand, each, told)
    return found


def qwirkles(board, hand):
    return [placed for _, placed in legal_plays(board, hand) if count_qwirkles(judge(board, placed))]


def finishers(board):
    """The pieces that would make a Qwirkle by themselves."""
    return {piece for piece in PIECES if qwirkles(board, (piece,))}


def lengths(move):
    return sorted(map(len, move.lines))


def scores(moves):
    return {move.score for move in moves}


def expert_moves(lesson):
    """What the best bot does there, against one opponent."""
    rules = Ruleset()
    rest = without(VARIANTS["classic"].full_bag(rules), [*lesson.board.pieces.values(), *lesson.hand])
    game = Game(rules, lesson.board, rest[6:], (lesson.hand, rest[:6]), (0, 0), 0)
    return choose("expert", view(game, 0), Random(0))


def test_there_are_six_lessons_and_every_reply_has_words_and_is_given(lessons):
    ids, keys = ask_the_page("[Object.keys(STRATEGY), Object.keys(words)]")
    assert ids == ["two_lines", "line_of_five", "keep_a_tile", "risk_or_trade", "block", "reroll"]
    titles = {f"strategy.{each}{part}" for each in ids for part in ("", ".idea")}
    replies = {f"strategy.{name}.{key}" for name, lesson in lessons.items() for key in ("task", *lesson.told)}
    assert titles <= set(keys)
    assert {key for key in keys if key.count(".") == 2} - titles == replies


def test_every_position_could_come_up_in_a_game(lessons):
    for name, (written, board, hand, *_) in lessons.items():
        reached = [min(board.pieces)]
        for cell in reached:
            near = {cell + step for step in (ACROSS, -ACROSS, DOWN, -DOWN)}
            reached += near & board.pieces.keys() - set(reached)
        assert (len(reached), len(hand)) == (len(board.pieces), 6), name
        assert "classic" not in written["variants"] or max(Counter([*board.pieces.values(), *hand]).values()) <= 3


def test_the_answer_that_is_shown_solves_the_position(lessons):
    for name, lesson in lessons.items():
        answer = lesson.written["answer"]
        shown = sorted(read_placements(answer.get("placements", []))), sorted(read_pieces(answer.get("given", [])))
        assert shown in [(sorted(move.placements), sorted(move.given)) for move in lesson.told["done"]], name


def test_every_sixth_piece_that_is_shown_would_make_a_qwirkle(lessons):
    shown = [(lesson, *each) for lesson in lessons.values() for each in lesson.written.get("sixth", {}).items()]
    assert shown
    for lesson, reply, sixth in shown:
        assert all(count_qwirkles(judge(move.after, read_placements([sixth]))) for move in lesson.told[reply])


def test_two_lines(lessons):
    lesson = lessons["two_lines"]
    (best,) = lesson.told["done"]
    assert (best.score, lengths(best), len(best.placements)) == (7, [2, 2, 3], 2)
    assert all(sum(cell in line for line in best.lines) == 2 for cell, _ in best.placements)
    assert max(scores(lesson.told["less"])) < 7
    assert max(move.score for move in lesson.moves if any({0, 1} <= {*line} for line in move.lines)) == 4


def test_line_of_five(lessons):
    lesson = lessons["line_of_five"]
    assert (lesson.copies("Rx"), lesson.copies("Oo")) == (3, 2)
    assert all(5 in lengths(move) and finishers(move.after) == {*pieces("Rx")} for move in lesson.told["done"])
    assert all(5 in lengths(move) and finishers(move.after) == {*pieces("Oo")} for move in lesson.told["open"])
    assert not any(5 in lengths(move) for move in lesson.told["none"])


def test_keep_a_tile(lessons):
    told, (clover, starburst) = lessons["keep_a_tile"].told, pieces("B+ Bx")
    assert all(starburst in finishers(move.after) for move in told["open"])
    assert not any(clover in move.kept or finishers(move.after) for move in told["spent"])
    assert all(clover in move.kept and move.score < 4 for move in told["less"])
    assert scores(told["done"]) == {4}
    for move in told["done"]:
        assert not finishers(move.after)
        assert qwirkles(move.after, (*move.kept, starburst))
        assert all(qwirkles(move.after.place([(cell_at(x, 0), starburst)]), move.kept) for x in (-1, 4))


def test_a_risk_worth_taking(lessons):
    lesson = lessons["risk"]
    (best,) = lesson.told["done"]
    assert (best.score, max(scores(lesson.told["less"]))) == (9, 5)
    assert (finishers(best.after), lesson.copies("Gx")) == ({*pieces("Gx")}, 2)
    assert round((108 - len(lesson.board.pieces) - 6) / 6) == 15
    assert expert_moves(lesson) == Play(best.placements)


def test_a_hand_worth_trading(lessons):
    lesson = lessons["trade"]
    assert all(move.score == 2 and largest_set_size(move.kept) == 1 for move in lesson.told["played"])
    assert all(move.given and len(set(move.kept)) < len(move.kept) for move in lesson.told["twins"])
    assert all(move.given and len(set(move.kept)) == len(move.kept) for move in lesson.told["done"])
    assert sorted(expert_moves(lesson).pieces) in [sorted(move.given) for move in lesson.told["done"]]


def test_block(lessons):
    lesson = lessons["block"]
    assert legal_plays(lesson.board, pieces("Rx")).count((12, ((cell_at(6, 0), *pieces("Rx")),))) == 1
    assert not any(finishers(move.after) for move in lesson.told["done"])
    assert (scores(lesson.told["done"]), max(scores(lesson.moves))) == ({2}, 5)


def test_reroll(lessons):
    lesson = lessons["reroll"]
    board, told, (red, starburst, circle) = lesson.board, lesson.told, pieces("R^ Rx Yo")
    # Any other Qwirkle takes six of a colour or an orange cube, and neither the board nor the hand has those.
    colours = Counter(NAMES[piece].split()[0] for piece in [*board.pieces.values(), *lesson.hand])
    assert [colour for colour, count in colours.items() if count >= 6] == ["red"]
    assert "orange" not in colours
    assert finishers(board) == {starburst}

    def chance(move):
        reds = [cube for cube in move.given if colour_of(cube) == colour_of(red)]
        rolls = list(product([piece_of(colour_of(red), face) for face in range(6)], repeat=len(reds)))
        return Fraction(sum(bool(qwirkles(board, (*move.kept, *roll))) for roll in rolls), len(rolls))

    assert {chance(move) for move in told["done"] + told["sure"]} == {Fraction(11, 36)}
    assert {chance(move) for move in told["reds"]} == {0, Fraction(1, 6)}
    assert max(legal_plays(board, (circle,)))[0] == 4
    assert all(circle in move.kept for move in told["done"])
    assert all(max(legal_plays(board, move.kept), default=[0])[0] < 4 for move in told["sure"])
    assert not any(move.given for move in told["played"])
