from math import perm
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from qwirkle.core.logic.texts import ChatText, Name
from qwirkle.rooms.logic.codes import WORDS, WORDS_IN_A_CODE, new_code, tidy_code

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


def test_there_are_at_least_two_to_the_32_codes_and_each_is_found_again():
    assert perm(len(set(WORDS)), WORDS_IN_A_CODE) >= 2**32
    codes = [new_code(Random(0)), *("-".join([word] * WORDS_IN_A_CODE) for word in WORDS)]
    assert list(map(tidy_code, codes)) == codes


def test_no_code_repeats_a_word():
    chance = Random(0)
    assert {len(set(new_code(chance).split("-"))) for _ in range(2000)} == {WORDS_IN_A_CODE}


@pytest.mark.parametrize(
    "typed",
    ["OWL-Kite-sofa-moon", "  owl kite  sofa\u00a0moon ", "owl \u2013 kite\u2014sofa, moon.", "owl%20kite+sofa_moon"],
)
def test_a_code_is_found_as_it_was_heard(typed):
    assert tidy_code(typed) == "owl-kite-sofa-moon"


@pytest.mark.parametrize("typed", ["", "owl-kite", "owl-kite-sofa-m\u00f6\u00f6n", "a-b-c-" + "d" * 5000])
def test_what_cannot_be_a_code_is_none(typed):
    assert tidy_code(typed) is None


@pytest.mark.parametrize("name", ["<b>Zo\u00eb</b>", "\u05e9\u05e8\u05d4", FAMILY, "x" * 40, "A  B"])
def test_a_name_is_kept_as_typed_and_trimmed(name):
    assert TypeAdapter(Name).validate_python(f" {name}\u00a0\n") == name


@pytest.mark.parametrize("name", ["", " \t", "\u200b\u200d", "\u3164", "x" * 41, "A\x00", "A\nB", "A\x85B", "\ud83d"])
def test_a_blank_long_or_unprintable_name_is_refused(name):
    with pytest.raises(ValidationError):
        TypeAdapter(Name).validate_python(name)


def test_a_pasted_message_keeps_its_lines():
    assert TypeAdapter(ChatText).validate_python("well\tdone\r\nAda\n") == "well done\nAda"


@pytest.mark.parametrize("text", ["\n", "x" * 501, "a\x00b"])
def test_a_blank_long_or_unprintable_message_is_refused(text):
    with pytest.raises(ValidationError):
        TypeAdapter(ChatText).validate_python(text)
