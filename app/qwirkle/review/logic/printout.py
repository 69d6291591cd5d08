"""A review as plain text."""

from collections.abc import Iterator

from qwirkle.review.logic.schema import Review, ReviewedMove, ReviewedPlayer, ReviewedTurn
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.notation import WrittenPlacement

ENDINGS = {
    "blocked": "Nothing more could be played.",
    "stalled": "Nobody had played for too long.",
    "resigned": "The game ended with a resignation.",
    "agreed": "The game was ended early, with the scores as they stood.",
    "abandoned": "The game was abandoned, and has no winner.",
}


def printout(review: Review) -> Iterator[str]:
    players, turns, went_out = review["players"], review["turns"], review["went_out"]
    for turn in turns:
        mover = ("a bot for " if turn.get("stand_in") else "") + _name(players[turn["seat"]])
        yield f"Turn {turn['number']}, {mover}: {_move(turn['made'])}"
        yield f"    [{turn['grade']}] {turn['reason']['text']}"
        if turn["best"]:
            yield f"        {_outlook(turn['made'])}"
            yield f"    Better, by about {turn['loss']:.0f}: {_move(turn['best'])}"
            yield f"        {_outlook(turn['best'])}"
    yield ""
    yield (
        ENDINGS[review["ending"]]
        if went_out is None
        else f"{_name(players[went_out])} went out, for a bonus of {GOING_OUT_BONUS}."
    )
    for seat, player in enumerate(players):
        yield ""
        outcomes = {"winner": seat in review["winners"], "resigned": seat in review["resigned"], "gone": player["left"]}
        outcome = "".join(f", {word}" for word, holds in outcomes.items() if holds)
        yield f"{_name(player)}: {player['score']} points{outcome}"
        yield f"    Points given away a move: {player['mean_loss']}"
        for label, index in (("Best play", player["best_play"]), ("Biggest miss", player["biggest_miss"])):
            yield f"    {label}: {'none' if index is None else _highlight(turns[index])}"


def _name(player: ReviewedPlayer) -> str:
    return f"{player['name']} ({player['twin']})" if player["twin"] else player["name"]


def _highlight(turn: ReviewedTurn) -> str:
    return f"turn {turn['number']}, which scored {turn['made']['score']}. {turn['reason']['text']}"


def _move(move: ReviewedMove) -> str:
    if move["kind"] == "play":
        return f"{_placed(move['placements'])} for {move['score']}"
    return f"{move['kind'].replace('reroll', 're-roll')} {', '.join(move['pieces'])}".strip()


def _placed(placements: list[WrittenPlacement]) -> str:
    return ", ".join(f"{piece} ({x}, {y})" for x, y, piece in placements)


def _outlook(move: ReviewedMove) -> str:
    outlook = move["outlook"]
    facts = [f"Keeps {', '.join(outlook['kept']) or 'nothing'}."]
    if outlook["reply"] is not None:
        facts.append(f"On average, a reply scores {outlook['reply']} and the next turn {outlook['next']}.")
    if outlook["average"] is not None:
        facts.append(f"On average, the top score is then {outlook['average']}.")
    if outlook["later"]:
        facts.append(f"Later turns are expected to gain {outlook['later']} on the other move.")
    if outlook["threats"]:
        facts.append(f"A Qwirkle is open to {_placed(outlook['threats'])}.")
    if finish := [f"{turn['score']}" + f" + {turn['bonus']}" * bool(turn["bonus"]) for turn in outlook["finish"]]:
        facts.append(f"The turns that follow score {', '.join(finish)}.")
    return " ".join(facts)
