"""What a view says that a way out would do is what it does."""

from copy import copy
from itertools import product

import pytest

from qwirkle.identity.logic.model import Membership, Roster
from qwirkle.rooms.logic.ways_out import KnownWaysOut, ways_out
from tests.support.evening import ADA, BEN, Evening

OTHERS = ["person", "guest", "bot", "left", "minded", "resigned"]


def table_with(*others):
    """Ada has scored, and so has the next seat."""
    evening = Evening()
    for other in others:
        if other == "bot":
            evening.do(ADA, "add_bot", level="easy")
        elif other == "guest":
            evening.do(ADA, "add_player", name="Kit")
        else:
            evening.join(other)
    evening.start()
    evening.bot_moves()
    evening.bot_moves()
    for member, other in enumerate(others, 1):
        if other == "left":
            evening.do(member, "leave")
        elif other == "resigned" and evening.room.phase == "playing":
            evening.do(member, "resign", game=1, seat=member)
        elif other == "minded":
            player = evening.room.members[member]._replace(minded=True)
            evening.room = evening.room._replace(members=evening.room.members | {member: player})
    return evening


def after(evening, member, kind, **fields):
    (trial := copy(evening)).do(member, kind, game=1, **fields)
    return trial.view(member)


def test_at_every_kind_of_table_resigning_and_ending_do_what_was_said():
    outcomes = set()
    for others in (*product(OTHERS), *product(OTHERS, OTHERS)):
        evening = table_with(*others)
        said = evening.view()["ways_out"]
        for resignation in said["resign"]:
            result = after(evening, ADA, "resign", seat=resignation["seat"])["result"]
            assert resignation["winners"] == (result and result["winners"]), others
            outcomes.add(result and bool(result["winners"]))
        for ending, needed in said["end_needs"].items():
            view = after(evening, ADA, "propose_end", ending=ending)
            assert needed == ([] if view["result"] else view["end_proposal"]["waiting_for"]), others
    assert outcomes == {None, True, False}


@pytest.mark.parametrize(("others", "winners"), [(("bot", "bot"), [1]), (("left",), []), (("bot", "person"), None)])
def test_resigning_names_the_winner_unless_people_play_on(others, winners):
    assert table_with(*others).view()["ways_out"]["resign"] == [{"seat": 0, "winners": winners}]


def test_an_end_needs_nobody_for_whom_a_bot_stands_in_or_who_has_proposed_the_same():
    assert table_with("minded").view()["ways_out"]["end_needs"] == {"agreed": [], "abandoned": []}
    evening = table_with("person")
    evening.do(BEN, "propose_end", game=1, ending="agreed")
    assert evening.view()["ways_out"]["end_needs"] == {"agreed": [], "abandoned": [BEN]}


@pytest.mark.parametrize(
    ("mine", "another", "leave", "may_delete"),
    [
        (Membership(ADA), Membership(BEN), "bot_finishes", True),
        (Membership(ADA), Membership(ADA, "borrowed"), "room_deleted", True),
        (Membership(ADA, "borrowed"), Membership(ADA), "seat_returned", False),
        (Membership(ADA, "borrowed"), Membership(BEN), "bot_finishes", False),
    ],
)
def test_what_leaving_does_depends_on_who_else_holds_a_place(mine, another, leave, may_delete):
    said = ways_out(table_with("person").room, Roster(holders={"me": mine, "another": another}), mine, [0])
    assert (said["leave"], said["may_delete"]) == (leave, may_delete)


def test_ways_out_that_are_kept_from_view_to_view_are_never_out_of_date():
    roster, held = Roster(), Membership(ADA)
    for others in product(["person", "bot"], repeat=2):
        evening, known = table_with("person", *others), KnownWaysOut()
        for step in "move", "propose", "move", "move", "resign", *["move"] * 12, "end":
            if step == "move":
                evening.bot_moves()
            elif step == "propose":
                evening.do(BEN, "propose_end", game=1, ending="agreed")
            else:
                member = BEN if step == "resign" else ADA
                evening.do(member, "resign", game=1, seat=member)
            assert known.of(evening.room, roster, held, [0]) == ways_out(evening.room, roster, held, [0])
