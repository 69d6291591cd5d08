"""Commands of every type, and whether a room should take one."""

from qwirkle.rooms.logic import commands, door, loans
from qwirkle.rooms.logic.decide import decide
from qwirkle.rules.refusal import Refusal
from tests.support.client import best_move
from tests.support.cluster import COMMAND

# Tried less often, or few games would get far with two people in them.
SPOILERS = {"resign", "leave", "remove", "stand", "set_pace", "put_off"}


def commands_for(view, dice):
    """One of each type, which may or may not make sense now."""
    turn, seats = {"turn": view["turn"]["number"] if view["turn"] else 0}, view["seats"]
    member = dice.choice([*seats, *view["watchers"]])["member"]
    hand = (view["turn"] and seats[view["turn"]["seat"]]["hand"]) or None
    move = best_move(view) if hand else {}
    pieces = hand[:2] if hand else ["red star"]
    rules = {"variant": dice.choice(["classic", "cubes"]), "short_game": True, "hints": True}
    rules["turn_seconds"] = dice.choice([None, 600])
    fields = {
        "play": turn | {"placements": move.get("placements", [[0, 0, "red star"]])},
        "trade": turn | {"pieces": pieces},
        "reroll": turn | {"pieces": pieces},
        "answer_take_back": {"request": (view["take_back"] or {}).get("request") or 0, "agree": dice.random() < 0.7},
        "configure": rules | {"open_hands": dice.random() < 0.3, "free_opening": dice.random() < 0.5},
        "add_bot": {"level": dice.choice(["easy", "greedy"])},
        "add_player": {"name": "Kid"},
        "order_seats": {"order": dice.sample(range(len(seats)), len(seats))},
        "stand": {"member": member},
        "say": {"text": f"Number {dice.randrange(1000)}"},
        "react": {"reaction": "wow"},
        "pause": {"paused": dice.random() < 0.5},
        "ask_for_seat": {"seat": dice.randrange(4)},
        "answer_seat_request": {"member": member, "agree": dice.random() < 0.7},
        "set_call": {"call": dice.choice([None, "https://meet.example/qwirkle"])},
        "lock": {"locked": dice.random() < 0.2},
        "remove": {"member": member},
        "rename": {"member": member, "name": f"Name {dice.randrange(3)}"},
        "resign": {"game": view["game"], "seat": dice.randrange(4)},
        "propose_end": {"game": view["game"], "ending": dice.choice(["agreed", "abandoned"])},
        "answer_end": {"request": (view["end_proposal"] or {}).get("request", 0), "agree": dice.random() < 0.5},
        "sit_out": {"member": member, "out": dice.random() < 0.7},
        "set_pace": {"pace": dice.choice(["now", "now", "days"])},
        "put_off": {"put_off": dice.random() < 0.3},
        **dict.fromkeys(["hint", "nudge", "skip", "mind"], turn),
        **{kind: {} for kind in ("ask_take_back", "sit", "start", "rematch", "come_back", "claim_host")},
        **{kind: {} for kind in ("reclaim", "leave", "shuffle_seats", "propose_rematch", "rematch_without")},
    }
    kinds = [kind for kind in fields if kind not in SPOILERS or dice.random() < 0.15]
    return [{"type": kind, "id": f"{view['version']} {dice.getrandbits(64)}", **fields[kind]} for kind in kinds]


def outcome(attempt):
    try:
        return attempt()
    except Refusal as refusal:
        return refusal.reason.code


def refusal_of(on, roster, held, body):
    """The code that the command should be refused with, or None."""
    return outcome(lambda: _refusal_of(on, roster, held, COMMAND.validate_python(body)))


def _refusal_of(on, roster, held, command):
    match command:
        case commands.Leave():
            pass
        case commands.Remove():
            if held.state == "borrowed" and command.member in on.room.guests_of(held.member):
                return "not_yours"
            door.remove(on, command)
        case commands.Reclaim():
            return "not_yours" if held.state == "borrowed" else None
        case commands.AskForSeat():
            loans.require_newcomer(on.room, on.sender)
            loans.holder_of(on.room, command.seat)
        case commands.AnswerSeatRequest():
            return _refusal_of_answer(on, roster, on.room.present(command.member).id, command.agree)
        case _:
            decide(on, command)
    return None


def _refusal_of_answer(on, roster, asker, agree):
    if not (request := next((each for each in roster.requests if each.watcher == asker), None)):
        return "no_such_request"
    withdraws = on.sender == asker and not agree
    if not withdraws and on.sender not in loans.approvers(on.room, request, on.presence):
        return "not_yours"
    return "already_seated" if agree and loans.is_needed(on.room, asker) else None
