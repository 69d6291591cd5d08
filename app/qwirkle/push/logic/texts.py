"""What a push says. Its words are in the page's catalogues, as `push.json` in each language's folder."""

import json
import math
import re
import unicodedata
from functools import cache
from typing import NamedTuple

from qwirkle.core.logic.folders import STATIC
from qwirkle.push.logic.owed import Topic
from qwirkle.push.logic.timing import HOUR, Stage
from qwirkle.rooms.logic.history import history
from qwirkle.rooms.logic.state import Member, Room, twins
from qwirkle.rooms.logic.waiting import questions

FALLBACK = "en"

# So that a name in a right-to-left script doesn't reorder the words around it.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_TOLD = ("play", "trade", "skip", "take_back", "resign")


class Text(NamedTuple):
    title: str
    body: str


@cache
def catalogues() -> dict[str, dict[str, str | dict[str, str]]]:
    return {path.parent.name: json.loads(path.read_bytes()) for path in STATIC.glob("words/*/push.json")}


def spoken(language: str) -> str:
    return language if language in catalogues() else FALLBACK


class Words:
    def __init__(self, language: str, room: Room | None = None) -> None:
        self._twins = twins(room.members.values()) if room else {}
        self._language = spoken(language)
        self._catalogue = catalogues()[self._language]

    def say(self, key: str, **values: object) -> str:
        text = self._catalogue[f"push.{key}"]
        if not isinstance(text, str):
            text = text["one" if values["count"] == 1 else "other"]
        return (_elided(text, values) if self._language == "fr" else text).format_map(values)

    def name(self, member: Member) -> str:
        name = self.say("bot") if member.bot else _isolated(member.name)
        return f"{name} ({twin})" if (twin := self._twins.get(member.id)) else name

    def names(self, members: list[Member]) -> str:
        return ", ".join(map(self.name, members))


def text_of(words: Words, room: Room, member: int, topic: Topic, stage: Stage, seconds_left: float) -> Text:
    others = words.names([player for player in room.players() if player.played_by != member] or room.players())
    match topic:
        case "turn":
            return Text(_your_turn(words, room, member, stage), _turn_news(words, room, stage, seconds_left, others))
        case "nudge":
            return Text(_your_turn(words, room, member, "first"), words.say("nudge", names=others))
        case "invitation":
            return Text(words.say("invitation", name=words.name(room.members[room.host])), words.say("invitation.body"))
        case "start":
            return Text(words.say("start"), words.say("with", names=others))
        case "missed":
            minded = any(player.minded for player in room.players() if player.played_by == member)
            why = "minded" if minded else "expired" if room.turn_seconds else "skipped"
            return Text(words.say(why), words.say("with", names=others))
        case "refused":
            return Text(words.say("refused"), words.say("with", names=others))
        case "settled":  # Whoever has been removed may not know who plays there now.
            return Text(words.say("settled"), words.say("with", names=others) if member in room.members else "")
        case "question":
            question, asker = questions(room)[member]
            return Text(
                words.say(f"ask.{question}", name=words.name(room.members[asker])), words.say("with", names=others)
            )
        case "end":
            return _result(words, room, member)
    raise ValueError(topic)


def text_of_requests(words: Words, names: list[str]) -> Text:
    return Text(
        words.say("request", count=len(names), names=", ".join(map(_isolated, names))), words.say("request.body")
    )


def _elided(text: str, values: dict[str, object]) -> str:
    """French writes "d'Ada" and "de Ben"."""

    def shortened(word: re.Match[str]) -> str:
        first = unicodedata.normalize("NFD", str(values[word[2]]))[:1].lower()
        return f"{word[1]}\u2019" if first in set("aeiou") else word[0]

    return re.sub(r"\b(d|qu)e (?=\{(\w+)\})", shortened, text)


def _isolated(name: str) -> str:
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


def _your_turn(words: Words, room: Room, member: int, stage: Stage) -> str:
    player = room.at_seat(room.running_game().seat)
    key = "turn" if stage == "first" else "still"
    return words.say(key) if player.id == member else words.say(f"{key}.guest", name=words.name(player))


def _turn_news(words: Words, room: Room, stage: Stage, seconds_left: float, others: str) -> str:
    if stage == "last_call":  # "Less than" stays true however late it is read.
        return words.say("last_call", count=math.floor(seconds_left / HOUR) + 1, names=others)
    moves = [entry for entry in history(room) if entry["kind"] in _TOLD]
    if stage == "reminder" or not moves:
        return words.say("with" if stage == "reminder" else "opening", names=others)
    told = []
    for entry in reversed(moves[1 - len(room.seats) :]):
        if entry["seat"] == room.running_game().seat:
            break
        kind = entry.get("stand_in") or ("qwirkle" if entry.get("qwirkles") else entry["kind"])
        told.append(words.say(f"news.{kind}", name=words.name(room.at_seat(entry["seat"])), count=entry.get("score")))
        if kind == "take_back":
            break
    return " ".join(reversed(told)) or words.say("with", names=others)


def _result(words: Words, room: Room, member: int) -> Text:
    assert room.game and room.game.result and room.finish
    winners = [room.finish.players[seat] for seat in room.finish.winners]
    if not winners:
        title = words.say("abandoned" if room.game.result.ending == "abandoned" else "nobody")
    elif [winner.id for winner in winners] == [member]:
        title = words.say("you_win")
    else:
        title = words.say("winners", count=len(winners), names=", ".join(map(words.name, winners)))
    scores = (
        words.say("score.resigned" if seat in room.game.resigned else "score", name=words.name(player), score=score)
        for seat, (player, score) in enumerate(zip(room.finish.players, room.game.scores, strict=True))
    )
    return Text(title, " · ".join(scores))


def payload(text: Text, language: str, url: str, tag: str, waiting: int, silent: bool = False) -> bytes:
    """The declarative form, which Safari shows by itself and other browsers hand to the service worker."""
    notification: dict[str, object] = {**text._asdict(), "lang": spoken(language), "navigate": url, "tag": tag}
    notification |= {"silent": True} if silent else {"renotify": True}
    badge = {"app_badge": waiting}  # Safari 18.4 looks for it inside, the standard outside.
    return json.dumps({"web_push": 8030, "notification": notification | badge, **badge}, ensure_ascii=False).encode()
