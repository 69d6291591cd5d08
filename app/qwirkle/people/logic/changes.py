"""How one home differs from the one before, so that a move doesn't send every game again."""

from typing import Any

from qwirkle.people.logic.schema import Home, HomeChanges

_LISTS = ("games", "finished")


def changes_between(former: Home, home: Home) -> HomeChanges:
    known = {row["code"]: row for row in (*former["games"], *former["finished"])}
    rows = [*home["games"], *home["finished"]]
    rest: dict[str, Any] = {key: value for key, value in home.items() if key not in _LISTS and value != former.get(key)}
    changed = [row for row in rows if row != known.get(row["code"])]
    gone = sorted(known.keys() - {row["code"] for row in rows})
    return {"rows": changed, "gone": gone, "rest": rest}
