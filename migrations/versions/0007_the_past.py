"""Puts right what later events had changed: who won a finished game, and which games a circle's night had."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

NIGHT_LAPSES_AFTER = 8 * 3600
PARTS = 12

Json = dict[str, Any]


class Game(NamedTuple):
    began_at: float
    left: list[int]
    """The seats whose players left before its end."""


def _run(statement: str, **values: object) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def upgrade() -> None:
    began_at = {}
    for room in _run("SELECT DISTINCT room FROM games").scalars().all():
        try:
            for number, game in _finished_games(room):
                began_at[room, number] = game.began_at
                _mend_game(room, number, game.left)
        except (ValueError, LookupError, TypeError):
            continue  # A damaged room must not keep the server from starting.
    for circle, state in _run("SELECT id, state FROM circles").all():
        _mend_nights(circle, json.loads(state), began_at)


def _finished_games(room: str) -> Iterator[tuple[int, Game]]:
    kinds = " OR ".join(f"events LIKE '%{kind}%'" for kind in ("seated", "seat_given", "departed", "started", "ended"))
    changes = _run(f"SELECT at, events FROM changes WHERE room = :room AND ({kinds}) ORDER BY version", room=room)
    number, began_at, seats, gone = 0, 0.0, list[int](), set[int]()
    for at, events in changes.all():
        for event in json.loads(events):
            if event["type"] == "seated":
                seats = event["seats"]
            elif event["type"] in ("departed", "seat_given"):
                gone.add(event["member"])
            elif event["type"] == "started":
                number, began_at, seats = number + 1, at, [member for member in seats if member not in gone]
            if any(each["type"] == "ended" for each in event.get("events", ())):
                yield number, Game(began_at, [seat for seat, member in enumerate(seats) if member in gone])


def _mend_game(room: str, number: int, left: list[int]) -> None:
    """Its summary was written at the end, so its names are right. The room's card was written again and again."""
    this, key = "room = :room AND number = :number", {"room": room, "number": number}
    if (row := _run(f"SELECT summary, review FROM games WHERE {this}", **key).first()) is None:
        return
    summary = json.loads(row.summary)
    winners = [seat for seat in summary["winners"] if seat not in left]
    if left:
        review = row.review and _text(json.loads(row.review) | {"winners": winners})
        mended = _text(summary | {"winners": winners, "left": left})
        _run(
            f"UPDATE games SET summary = :summary, review = :review WHERE {this}", summary=mended, review=review, **key
        )
    stored = _run("SELECT card FROM rooms WHERE code = :room AND games = :number", **key).scalar()
    if stored and (card := json.loads(stored))["phase"] == "finished":
        for seat, player in enumerate(card["seats"]):
            player.update(name=summary["names"][seat], left=seat in left)
        card.update(winners=winners, at=summary["finished_at"])
        _run("UPDATE rooms SET card = :card WHERE code = :room", card=_text(card), room=room)


def _mend_nights(circle: str, state: Json, began_at: dict[tuple[str, int], float]) -> None:
    """When an earlier night was ended is not stored, only that it was after its last result."""
    night, nights, since, last_at, strayed = state["night"], dict[int, list[Json]](), 0.0, 0.0, False
    rows = _run("SELECT number, room, result FROM circle_results WHERE circle = :circle ORDER BY number", circle=circle)
    for number, room, text in rows.all():
        result = json.loads(text)
        if result["night"] is None:
            continue
        earliest = since if result["night"] in nights else max(last_at, result["at"] - NIGHT_LAPSES_AFTER)
        if began_at.get((room, result["game"]), result["at"]) >= earliest:
            nights.setdefault(result["night"], []).append(result)
            since, last_at = earliest, result["at"]
        else:
            strayed |= result["night"] == night["number"]
            update = "UPDATE circle_results SET result = :result WHERE circle = :circle AND number = :number"
            _run(update, result=_text(result | {"night": None}), circle=circle, number=number)
    if night["number"] in nights:
        night["since"] = since
    elif strayed and not night["round"]:  # Only strays made this night, so the one before it comes back.
        night = {"number": max(nights, default=0), "active_at": last_at, "ended": True}
    else:
        night["since"] = max(last_at, night["active_at"] - NIGHT_LAPSES_AFTER)
    results = nights.get(night["number"], [])
    state["night"] = night | {"roster": _roster(state["members"], results)}
    _run("UPDATE circles SET state = :state WHERE id = :circle", state=_text(state), circle=circle)
    if strayed:
        _count_night(circle, night["number"], results, timezone(timedelta(minutes=state["utc_offset"])))


def _roster(members: Json, results: list[Json]) -> Json:
    roster = {}
    for player in {score["member"] for result in results for score in result["scores"]} - {None}:
        whom = members[str(player)]
        while whom["same_as"] is not None:
            whom = members[str(whom["same_as"])]
        roster[str(player)] = {"id": player, "name": whom["name"], "same_as": whom["id"]}
        roster[str(whom["id"])] = {"id": whom["id"], "name": whom["name"], "left": whom["left"]}
    return roster


def _count_night(circle: str, night: int, results: list[Json], zone: timezone) -> None:
    """As the standings are counted at this revision."""
    _run("DELETE FROM standings WHERE circle = :circle AND period LIKE 'night %'", circle=circle)
    for member in {score["member"] for result in results for score in result["scores"] if not score["bot"]} - {None}:
        line, wins_by_month = Counter[str](), [0] * 12
        duels = {outcome: Counter[int]() for outcome in ("ahead", "level", "behind")}
        for result in results:
            people = [score for score in result["scores"] if not score["bot"]]
            lowest = min(score["score"] for score in people)
            points = [lowest if score["gave_up"] else score["score"] for score in people]
            places = [-1 if score["gave_up"] else score["score"] for score in people]
            for seat, own in enumerate(people):
                if own["member"] != member:
                    continue
                halves = 0
                for other, place in zip(people, places, strict=True):
                    if other is not own:
                        won = 1 + (places[seat] > place) - (places[seat] < place)
                        halves += won
                        if other["member"] is not None:
                            duels[("behind", "level", "ahead")[won]][other["member"]] += 1
                line["games"] += 1
                line["wins"] += own["won"]
                line["ahead"] += PARTS * halves // (2 * (len(people) - 1))
                line["lead"] += PARTS * points[seat] - PARTS * sum(points) // len(people)
                line["best_game"] = max(line["best_game"], own["score"])
                line["best_turn"] = max(line["best_turn"], own["best_turn"])
                wins_by_month[datetime.fromtimestamp(result["at"], zone).month - 1] += own["won"]
        _run(
            "INSERT INTO standings (circle, period, member, line, duels)"
            " VALUES (:circle, :period, :member, :line, :duels)",
            circle=circle,
            period=f"night {night}",
            member=member,
            line=_text({**line, "wins_by_month": wins_by_month}),
            duels=_text(duels),
        )
