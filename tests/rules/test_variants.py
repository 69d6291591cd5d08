"""A variant says what it has, and nobody asks for its name."""

import re
from pathlib import Path
from typing import get_args

import pytest

from qwirkle.bots import Level
from qwirkle.review.judging import review_turn
from qwirkle.rooms.view import traits
from qwirkle.rules.game import VARIANTS
from tests.bots.positions import played

ROOT = Path(__file__).parents[2]
NAME = f"[\"'](?:{'|'.join(VARIANTS)})[\"']"
COMPARISON = re.compile(rf"(?:[=!]==?|\bcase|\bin) *[(\[]?{NAME}|{NAME} *[=!]=")


@pytest.mark.parametrize("parent", list(VARIANTS))
def test_an_empty_subclass_plays_and_is_reviewed_like_its_parent(parent, monkeypatch):
    monkeypatch.setitem(VARIANTS, child := f"child of {parent}", type("Child", (type(VARIANTS[parent]),), {})())
    levels = " ".join(level for level in get_args(Level) if level != "expert")
    original, copy = (played(levels, variant=name, short_game=True) for name in (parent, child))
    assert copy[1:] == original[1:]
    assert review_turn(copy, 5) == review_turn(original, 5)
    assert traits(child) == traits(parent)


def test_no_code_compares_a_variant_with_a_name():
    sources = [*ROOT.glob("app/**/*.py")]
    assert [str(path) for path in sources if COMPARISON.search(path.read_text("utf-8"))] == []
