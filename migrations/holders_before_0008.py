"""Who held a room's seats, as versions before 1.2 worked it out from its events. Migration 0008 runs this once.

A key is the hash of a token, or a person's id.
"""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

DAY = 24 * 3600
TYPES = "joined renamed seated host_changed seat_requested seat_given signed_out departed adopted persons_joined"
TYPES += " configured pace_set"

Event = dict[str, Any]

_OF_INTEREST = " OR ".join(f"""events LIKE '%"type":"{kind}"%'""" for kind in TYPES.split()).replace(":", r"\:")
_CHANGES = sa.text(f"SELECT version, events FROM changes WHERE room = :room AND ({_OF_INTEREST}) ORDER BY version")


class Holders:
    def __init__(self) -> None:
        self.keys: dict[str, int] = {}
        self.lent: set[str] = set()
        self.adopted: dict[str, str] = {}
        """For a token, the first person whose device held it."""
        self.gone: dict[str, tuple[int, str | None]] = {}
        """For a key that has ended: its member, and the name of whoever removed them."""
        self.names: dict[int, str] = {}
        self.asks_for: dict[int, int] = {}
        self.additions: dict[int, list[Event]] = {}
        """By version: events that say outright what those versions only implied."""
        self.unfinished: list[Event] = []
        self.is_slow_by_its_clock = False
        self._guests: dict[int, int] = {}
        self._leavers: dict[int, str] = {}
        self._host = 0

    def state_of(self, key: str) -> str:
        return "borrowed" if key in self.lent else "own"

    def apply(self, event: Event) -> None:
        match event:
            case {"type": "joined", "member": member}:
                self.names[member] = event["name"]
                if token := event.get("token_hash"):
                    self.keys[token] = member
                if event.get("device") is not None:
                    self._guests[member] = event["device"]
            case {"type": "renamed", "member": member, "name": name}:
                self.names[member] = name
            case {"type": "host_changed", "member": member}:
                self._host = member
            case {"type": "seated", "seats": seats}:
                self.asks_for = {asker: held for asker, held in self.asks_for.items() if asker not in seats}
            case {"type": "seat_requested", "member": member, "holder": None}:
                self.asks_for.pop(member, None)
            case {"type": "seat_requested", "member": member, "holder": holder}:
                self.asks_for[member] = holder
            case {"type": "seat_given", "member": member, "holder": holder}:
                moved = self._set_aside(member)
                self.keys |= dict.fromkeys(moved, int(holder))
                self.lent |= set(moved if event["lent"] else ())
                self._guests.pop(holder, None)
            case {"type": "signed_out", "token_hashes": keys}:
                self._end(keys, by=None)
            case {"type": "departed", "member": member}:
                self._end(self._set_aside(member), by=self.names.get(event.get("by", -1)))
            case {"type": "adopted", "token_hash": token, "person": person}:
                known = [key for key in (token, person) if key in self.keys]
                self.lent = self.lent | {token, person} if self.lent >= set(known) else self.lent - {person}
                self.keys |= dict.fromkeys((token, person), self.keys[known[0]])
                self.adopted.setdefault(token, person)
            case {"type": "persons_joined", "person": person, "into": into}:
                self._rename_key(person, into)

    def returns(self) -> list[Event]:
        """Those who had left and are here again get their tally back."""
        back = {earlier: key for earlier, key in self._leavers.items() if key in self.keys and key not in self.lent}
        self._leavers = {earlier: key for earlier, key in self._leavers.items() if earlier not in back}
        return [{"earlier": earlier, "later": self.keys[key], "type": "same_member"} for earlier, key in back.items()]

    def take_out(self, person: str, heir: str | None) -> None:
        """For a person who was deleted, removed from the circle or joined with their heir, but is still in the room."""
        if (member := self.keys.get(person)) is None:
            return
        if heir and heir not in self.keys:
            self._rename_key(person, heir)
            return
        self._end([person, *(token for token, holder in self.adopted.items() if holder == person)], by=None)
        if member in self.keys.values():
            return
        leavers = [*(guest for guest, host in self._guests.items() if host == member), member]
        self.unfinished += [] if heir else [{"kind": "left", "member": member, "type": "said"}]
        self.unfinished += [{"member": each, "type": "departed"} for each in leavers]
        if heir:
            self.unfinished.append({"earlier": member, "later": self.keys[heir], "type": "same_member"})
        if member == self._host and self.keys:
            self._host = min(self.keys.values())
            self.unfinished.append({"member": self._host, "type": "host_changed"})

    def _set_aside(self, member: int) -> list[str]:
        """Returns their keys."""
        keys = [key for key, holder in self.keys.items() if holder == member]
        if owners := [key for key in keys if key.startswith("person:") and key not in self.lent]:
            self._leavers[member] = owners[0]
        self._guests.pop(member, None)
        self.asks_for = {asker: held for asker, held in self.asks_for.items() if member not in (asker, held)}
        return keys

    def _end(self, keys: list[str], by: str | None) -> None:
        for key in keys:
            if (member := self.keys.pop(key, None)) is not None:
                is_theirs = member in self._leavers and key not in self.lent
                self.gone[key] = member if is_theirs else -1, by
            self.lent.discard(key)
            self.adopted.pop(key, None)

    def _rename_key(self, person: str, into: str) -> None:
        def now(key: str) -> str:
            return into if key == person else key

        self.keys = {now(key): member for key, member in self.keys.items()}
        self.lent = set(map(now, self.lent))
        self.adopted = {token: now(holder) for token, holder in self.adopted.items()}
        self._leavers = {member: now(owner) for member, owner in self._leavers.items()}


def replay(connection: sa.Connection, code: str) -> Holders:
    holders, clock, has_pace = Holders(), (0, 0), False
    for version, text in connection.execute(_CHANGES, {"room": code}).all():
        with suppress(ValueError, LookupError, TypeError):  # A damaged room must not keep the others from opening.
            for event in json.loads(text):
                holders.apply(event)
                has_pace |= event["type"] == "pace_set"
                clock = (version, event.get("turn_seconds") or 0) if event["type"] == "configured" else clock
        if returns := holders.returns():
            holders.additions[version] = returns
    if clock[1] >= DAY and not has_pace:
        holders.is_slow_by_its_clock = True
        holders.additions.setdefault(clock[0], []).append(
            {"pace": "days", "turn_seconds": clock[1], "type": "pace_set"}
        )
    return holders
