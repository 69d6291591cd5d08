"""Checks all that a review or a hint says of a move by brute force. `docs/reasons.md` states the claims in words.

It reads what is sent as JSON, and shares no code with the product.
"""

from collections import Counter
from itertools import combinations

from tests.review.brute_force import COLUMN, FACES, PIECES, ROW, Board, colour, largest_set, minus, run

CLAIMS = {}
PASSED_UP = "passes up a Qwirkle"


class Position:
    """What the player on turn could see. `rivals` has the hands of those still playing, and `idle` all the others."""

    def __init__(self, board, hand, rivals, *, bag, cubes, copies, is_open, idle=(), rerolled=False, largest=False):
        self.board, self.hand, self.bag, self.cubes = Board(board), tuple(sorted(hand)), bag, cubes
        self.may_roll, self.may_trade = cubes and bool(board) and not rerolled, not cubes and bool(board and bag)
        self.is_known_ending = not cubes and not bag and len(rivals) == 1 and not idle
        self.known = [tuple(sorted(rival)) for rival in rivals] if is_open or cubes or self.is_known_ending else []
        seen = [*self.board.pieces.values(), *hand, *sum(self.known, ()), *(idle if self.known else ())]
        if cubes:
            self.unseen = Counter({piece: copies - [*map(colour, seen)].count(colour(piece)) for piece in PIECES})
        else:
            self.unseen = Counter(PIECES * copies) - Counter(seen)
        self.theirs = self.faces(sum(self.known, ())) if self.known else set(self.unseen)
        fewest = largest_set(hand) if largest and not board else 1
        self.plays = {play: score for play, score in self.board.plays(self.hand).items() if len(play) >= fewest}
        self.top = max(self.plays.values(), default=0)

    def faces(self, pieces):
        return {face for piece in pieces for face in FACES[colour(piece)]} if self.cubes else set(pieces)


class Move:
    def __init__(self, at, kind, placements, pieces, outlook=None, **_):
        self.at, self.kind, self.play, self.outlook = at, kind, as_play(placements), outlook
        self.pieces = tuple(sorted(pieces_of(self.play) or pieces))
        self.rolled = self.pieces if kind == "reroll" else ()
        self.kept, self.board = minus(at.hand, self.pieces), at.board.after(self.play)
        assert kind != "play" or self.play in at.plays, "The play is not legal"
        self.score, self.qwirkles = at.board.score(self.play), at.board.qwirkles(self.play)
        self.goes_out = kind == "play" and not self.kept and not at.bag

    def held(self):
        """The Qwirkles that a rival is known to have in hand."""
        return [] if self.goes_out else [play for hand in self.at.known for play in self.board.qwirkle_plays(hand)]

    def gaps(self):
        return set() if self.goes_out else {gap for gap in self.board.gaps if gap[2] in self.at.theirs}

    def is_open(self):
        return bool(self.gaps() or self.held())

    def hopes(self):
        return self.board.qwirkle_plays(self.kept)

    def next_top(self):
        return self.board.top(self.kept)

    def chance(self):
        return self.at.board.chance(self.at.hand, self.rolled) if self.rolled else 100 * bool(self.qwirkles)

    def rivals_chance(self):
        rolls = {(hand, cubes) for hand in self.at.known for size in range(7) for cubes in combinations(hand, size)}
        return 0 if self.goes_out else max(self.board.chance(*roll) for roll in rolls)

    def mean_top(self):
        return self.at.board.mean_top(self.at.hand, self.rolled)

    def finish(self):
        """The margin at the end of the finish that is shown, and whether this player goes out."""
        board, hands, margin = self.board, [self.at.known[0], self.kept], self.score
        for index, turn in enumerate(self.outlook["finish"]):
            play, hand = as_play(turn["placements"]), hands[index % 2]
            assert all(hands) and (play in board.plays(hand) if play else not board.plays(hand))
            margin += board.score(play) * (1 if index % 2 else -1)
            board, hands[index % 2] = board.after(play), minus(hand, pieces_of(play))
        assert not all(hands) or not any(map(board.plays, hands)), "The finish stops short"
        return margin + 6 * (not hands[1]) - 6 * (not hands[0]), not hands[1]


class Said:
    def __init__(self, code, text, count=None, other=None, piece=None, shown=(), passed_up=0):
        self.code, self.text, self.count, self.other, self.piece = code, text, count, other, piece
        self.shown, self.passed_up = as_play(shown), passed_up


def as_play(placements):
    return frozenset(map(tuple, placements))


def pieces_of(play):
    return [piece for *_, piece in play]


def is_percent(said, exact):
    return abs(said - exact) <= 0.5 + 1e-9


def claim(check):
    CLAIMS[check.__name__] = check
    return check


def check_hint(at, hint):
    _check_reason(at, Move(at, hint["type"], hint["placements"], hint["pieces"]), None, Said(**hint["reason"]))


def check_turn(at, turn):
    """Raises an `AssertionError` at the first thing that is not true."""
    made, best = (turn[side] and Move(at, **turn[side]) for side in ("made", "best"))
    _check_reason(at, made, best, Said(**turn["reason"]))
    for move, written in (made, turn["made"]), (best, turn["best"]):
        if move and move.outlook:
            _check_column(move, written["score"])
    if best:
        assert round(_total(best) - _total(made), 1) == turn["loss"] > 0, "The table doesn't add up to the verdict"


def check_reason(at, made, best, reason):
    _check_reason(at, Move(at, **made), best and Move(at, **best), Said(**reason))


def _check_reason(at, made, best, said):
    assert bool(best) != said.code.startswith(("best", "passed", "skipped", "only_move", "inherited"))
    CLAIMS[said.code](at, made, best, said)
    assert not (said.shown and said.piece) or set(pieces_of(said.shown)) == {said.piece}
    if said.code in ("skipped", "inherited"):
        return
    taken = max(map(at.board.qwirkles, made.hopes()), default=0) if made.rolled else made.qwirkles
    missed = [at.plays[play] for play in at.board.qwirkle_plays(at.hand) if at.board.qwirkles(play) > taken]
    if said.code not in ("missed_qwirkle", "rolled_qwirkle"):
        assert said.passed_up == max(missed, default=0), "A Qwirkle that was passed up is not mentioned"
    assert (PASSED_UP in said.text) == bool(said.passed_up)


def _check_column(move, score):
    outlook = move.outlook
    assert (score, outlook["qwirkles"], outlook["bonus"]) == (move.score, move.qwirkles, 6 * move.goes_out)
    assert tuple(sorted(outlook["kept"])) == move.kept
    if not move.rolled:
        threats, gaps = as_play(outlook["threats"]), move.gaps()
        assert any(threats == gaps | play for play in move.held() or [set()]), "The open Qwirkles are others"
        assert as_play(outlook["hopes"]) in (move.hopes() or [set()])


def _ahead(move):
    return (move.outlook["next"] or 0) + move.outlook["later"]


def _total(move):
    now = move.score + 6 * move.goes_out + (move.outlook["average"] or 0)
    return now - (move.outlook["reply"] or 0) + _ahead(move)


def _gives_more(made, best):
    """The table bears a reason out."""
    return made.at.is_known_ending or made.outlook["reply"] > best.outlook["reply"]


def _has_more_in_store(made, best):
    return _ahead(best) > _ahead(made)


def _tops(at):
    return [Move(at, "play", play, ()) for play, score in at.plays.items() if score == at.top]


def _sets_up(at, move, said):
    return said.shown in move.hopes() and said.count == len(said.shown) and not at.board.qwirkle_plays(move.kept)


def _aims_at(move, said):
    """Each piece that is shown belongs to a Qwirkle that the roll can bring."""
    plays = move.at.board.qwirkle_plays(tuple(sorted(pieces_of(said.shown))))
    cubes = Counter(map(colour, move.rolled))
    in_reach = [play for play in plays if Counter(map(colour, set(pieces_of(play)) - set(move.kept))) <= cubes]
    return said.shown == frozenset().union(*[play for play in in_reach if play <= said.shown])


@claim
def passed(at, made, best, said):
    assert not at.may_trade and not any(at.faces(at.hand) & fitting for fitting in at.board.fitting.values())


@claim
def only_move(at, made, best, said):
    assert not at.may_trade and not at.may_roll
    for play in at.plays:
        assert sorted(pieces_of(play)) == list(made.pieces)
        assert not at.board.pieces or {each[:2] for each in play} == {each[:2] for each in made.play}


def _nothing(at, made, best, said):
    """It says nothing of the position."""
    assert (said.count, said.piece, said.shown) == (None, None, set())


CLAIMS |= dict.fromkeys(["skipped", "inherited", "best", "no_plain_cause"], _nothing)


@claim
def best_going_out(at, made, best, said):
    assert made.goes_out


@claim
def best_qwirkle(at, made, best, said):
    assert made.qwirkles


@claim
def best_block(at, made, best, said):
    assert set(pieces_of(at.board.gaps)) & at.theirs and not made.is_open()


@claim
def best_set_up(at, made, best, said):
    assert _sets_up(at, made, said)


@claim
def best_caution(at, made, best, said):
    assert made.score < said.count == at.top and not made.is_open() and all(top.is_open() for top in _tops(at))


@claim
def best_ending(at, made, best, said):
    assert at.is_known_ending


@claim
def best_set(at, made, best, said):
    assert said.count == largest_set(made.kept) > max(largest_set(top.kept) for top in _tops(at))


@claim
def best_restraint(at, made, best, said):
    assert made.score < said.count == at.top


@claim
def best_score(at, made, best, said):
    assert made.score == at.top > 0


@claim
def best_stuck(at, made, best, said):
    assert not at.plays


@claim
def best_roll(at, made, best, said):
    assert made.rolled and is_percent(said.count, made.chance()) and _aims_at(made, said)


@claim
def best_spare(at, made, best, said):
    assert made.rolled and said.count == made.next_top() > 0


@claim
def missed_qwirkle(at, made, best, said):
    assert best.qwirkles > made.qwirkles and said.count == best.score > made.score


@claim
def missed_going_out(at, made, best, said):
    assert best.goes_out and not made.goes_out


@claim
def missed_points(at, made, best, said):
    assert said.count == best.score > made.score == said.other


@claim
def left_qwirkle_unseen(at, made, best, said):
    assert not at.known and said.count == at.unseen[said.piece] > 0
    assert said.shown and said.shown <= made.gaps() and said.piece not in pieces_of(best.gaps())
    made_ways, best_ways = (sum(at.unseen[piece] for piece in set(pieces_of(move.gaps()))) for move in (made, best))
    assert made_ways > best_ways and _gives_more(made, best)


@claim
def left_qwirkle_held(at, made, best, said):
    assert said.shown in made.held() and said.count == len(said.shown) and not best.held()
    assert _gives_more(made, best)


@claim
def left_qwirkle_roll(at, made, best, said):
    assert at.cubes and said.count > said.other and _gives_more(made, best)
    assert is_percent(said.count, made.rivals_chance()) and is_percent(said.other, best.rivals_chance())


@claim
def missed_set_up(at, made, best, said):
    assert _sets_up(at, best, said) and not made.hopes() and _has_more_in_store(made, best)


@claim
def spent_key(at, made, best, said):
    ((x, y, piece),) = said.shown
    assert piece in best.kept and piece not in made.kept and not made.qwirkles and _has_more_in_store(made, best)
    cells = [each[:2] for each in made.play if each[2] == piece]
    to_be_had = set(+at.unseen) | at.faces(sum(at.known, best.kept))
    finished = []
    for dx, dy in ROW, COLUMN:
        line = run(best.board.pieces, (x, y), (dx, dy))
        went_into = {cell for own in cells for cell in run(made.board.pieces, own, (dx, dy))}
        if len(line) >= 5 and went_into.isdisjoint(line):
            for back in range(7 - len(line)):
                window = [(line[0][0] + dx * (step - back), line[0][1] + dy * (step - back)) for step in range(6)]
                finished += [
                    len(line) == 6,
                    *best.board.after(said.shown).completions(window, (dx, dy), to_be_had.__ge__),
                ]
    assert best.board.lines(said.shown) and any(finished)


@claim
def missed_set(at, made, best, said):
    assert said.count == largest_set(best.kept) > largest_set(made.kept) and _has_more_in_store(made, best)


@claim
def missed_follow_up(at, made, best, said):
    assert best.board.plays(best.kept).get(said.shown) == said.count > said.other == made.next_top()
    assert said.count > at.board.top(best.kept) and best.outlook["next"] > made.outlook["next"]


@claim
def spent_play(at, made, best, said):
    assert best.board.plays(best.kept).get(said.shown) == said.count > said.other == made.next_top()
    assert said.shown.isdisjoint(made.play) and best.outlook["next"] > made.outlook["next"]


@claim
def few_drawn(at, made, best, said):
    assert said.piece in minus(made.kept, best.kept) and _has_more_in_store(made, best)
    assert min(at.bag, len(best.pieces)) > min(at.bag, len(made.pieces))


@claim
def better_ending(at, made, best, said):
    assert at.is_known_ending and best.finish()[0] - made.finish()[0] == said.count > 0


@claim
def out_first(at, made, best, said):
    better_ending(at, made, best, said)
    assert best.finish()[1] and not made.finish()[1]


@claim
def should_trade(at, made, best, said):
    assert (made.kind, best.kind) == ("play", "trade") and at.may_trade


@claim
def should_play(at, made, best, said):
    assert made.kind != best.kind == "play" and said.count == best.score


@claim
def should_reroll(at, made, best, said):
    assert at.may_roll and best.rolled and made.play


@claim
def missed_roll(at, made, best, said):
    assert at.may_roll and best.rolled and said.count > said.other and _aims_at(best, said)
    assert is_percent(said.count, best.chance()) and is_percent(said.other, made.chance())


@claim
def rolled_qwirkle(at, made, best, said):
    assert made.rolled and not made.hopes() and said.shown in (best.hopes() if best.rolled else [best.play])
    assert at.board.qwirkles(said.shown) and at.board.score(said.shown) == said.count


@claim
def rolled_play(at, made, best, said):
    assert made.rolled and best.board.plays(best.kept).get(said.shown) == said.count > made.next_top()


@claim
def rolled_set(at, made, best, said):
    assert made.rolled and said.count == largest_set(best.kept) > largest_set(made.kept)


@claim
def rolled_useful(at, made, best, said):
    assert said.piece in best.kept and said.piece in made.rolled and said.piece not in made.kept
    assert at.board.plays((said.piece,)).get(said.shown) == said.count


@claim
def held_play(at, made, best, said):
    assert made.board.plays(made.kept).get(said.shown) == said.count > best.next_top()
    assert best.mean_top() > made.mean_top()


@claim
def kept_useless(at, made, best, said):
    assert said.piece in minus(best.rolled, made.rolled) and best.next_top() == made.next_top()
