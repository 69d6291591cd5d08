// Today's puzzle and this player's tries. The server counts a person's; a visitor's are kept here. No DOM.
import { api } from "../../net/api.js";
import { restoreSecret, secret } from "../../net/person.js";
import { keep, recall } from "../../ui/storage.js";

/** @returns {Promise<Wire.DailyPuzzle>} */
export async function fetchToday() {
  await restoreSecret();
  const puzzle = await api("puzzle", { token: secret() });
  const kept = recall("puzzle", { date: "" });
  return !puzzle.tries.length && kept.date === puzzle.date ? { ...puzzle, ...kept } : puzzle;
}

/** @type {(puzzle: Wire.DailyPuzzle, placements: Placement[]) => Promise<Wire.DailyPuzzle & Wire.PuzzleVerdict>} */
export async function attempt(puzzle, placements) {
  const { date } = puzzle;
  const earlier = puzzle.tries.map((each) => each.placements);
  const verdict = await api("puzzle/attempts", { token: secret(), body: { date, placements, earlier } });
  const { tries, tries_left, answer } = verdict;
  keep("puzzle", { date, tries, tries_left, answer });
  return { ...puzzle, ...verdict };
}
