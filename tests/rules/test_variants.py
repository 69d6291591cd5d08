"""A variant says what it has, and nobody asks for its name."""

import re
from pathlib import Path

import pytest

from qwirkle.review.logic.judging import review_turn
from qwirkle.review.logic.turns import turns_of
from qwirkle.rooms.logic.view import traits
from qwirkle.rules.game import VARIANTS
from tests.bots.positions import played
from tests.support.efforts import HASTY

ROOT = Path(__file__).parents[2]
NAME = f"[\"'](?:{'|'.join(VARIANTS)})[\"']"
COMPARISON = re.compile(rf"(?:(?<!material )(?<![=!])[=!]==?|\bcase|\bin) *[(\[]?{NAME}|{NAME} *[=!]=")


@pytest.mark.parametrize("parent", list(VARIANTS))
def test_an_empty_subclass_plays_and_is_reviewed_like_its_parent(parent, monkeypatch):
    monkeypatch.setitem(VARIANTS, child := f"child of {parent}", type("Child", (type(VARIANTS[parent]),), {})())
    levels = "easy even greedy strong"
    original, copy = (played(levels, variant=name, short_game=True) for name in (parent, child))
    assert copy[1:] == original[1:]
    assert review_turn([*turns_of(copy)][5], HASTY) == review_turn([*turns_of(original)][5], HASTY)
    assert traits(child) == traits(parent)


def test_no_code_compares_a_variant_with_a_name():
    sources = [*ROOT.glob("app/**/*.py"), *ROOT.glob("static/js/**/*.js")]
    assert [str(path) for path in sources if COMPARISON.search(path.read_text("utf-8"))] == []
