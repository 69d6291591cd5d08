// The features that are fetched when they are first needed.
import { Part } from "../ui/lazy.js";

const DIALOG = ["dialog"];
const TABLE_WORDS = ["table", "refusals"];

export const refusals = new Part(async () => true, { words: ["refusals"] });
export const requests = new Part(() => import("../features/requests/requests.js"), {
  styles: [...DIALOG, "requests"],
  words: ["refusals", "requests"],
});
export const choices = new Part(async () => (await import("../net/choices.js")).attend());
export const adoption = new Part(() => import("../net/adoption.js"));
export const devices = new Part(() => import("../features/devices/devices.js"), {
  styles: [...DIALOG, "links"],
  words: ["refusals", "home", "devices", "requests"],
});
export const server = new Part(() => import("../features/server/server.js"), {
  styles: [...DIALOG, "links", "server"],
  words: ["refusals", "home", "devices", "server"],
});
export const mishearing = new Part(() => import("../net/mishearing.js"));
export const settings = new Part(() => import("../features/settings/settings.js"), {
  styles: DIALOG,
  words: ["settings"],
});
export const intro = new Part(() => import("../features/learn/intro.js"), {
  styles: [...DIALOG, "board", "learn"],
  words: [...TABLE_WORDS, "lessons"],
});
export const rules = new Part(() => import("../features/learn/rules.js"), {
  styles: [...DIALOG, "learn"],
  words: [...TABLE_WORDS, "rulebook", "strategy"],
});
export const strategy = new Part(() => import("../features/learn/strategy.js"), {
  styles: [...DIALOG, "board", "learn"],
  words: [...TABLE_WORDS, "strategy"],
});
export const puzzle = new Part(() => import("../features/puzzle/puzzle.js"), {
  styles: [...DIALOG, "board", "learn", "links", "puzzle"],
  words: [...TABLE_WORDS, "puzzle"],
});
export const review = new Part(() => import("../features/review/review.js"), {
  styles: [...DIALOG, "board", "review"],
  words: [...TABLE_WORDS, "review", "remarks", "result", "strategy"],
});
export const push = new Part(() => import("../features/push/push.js"), {
  styles: DIALOG,
  words: ["refusals", "reach"],
});
export const slow = new Part(() => import("../features/slow/slow.js"), { styles: DIALOG, words: ["reach", "said"] });
export const gathering = new Part(() => import("../features/circle/gathering.js"), { words: ["circle"] });
export const call = new Part(() => import("../features/call/call.js"), { styles: ["call"], words: ["call"] });
export const hint = new Part(() => import("../features/hint/hint.js"), { words: ["remarks"] });
export const people = new Part(() => import("../features/people/people.js"), {
  styles: ["watching"],
  words: ["people"],
});
export const questions = new Part(() => import("../features/questions/questions.js"), { words: ["people"] });
export const result = new Part(() => import("../features/result/result.js"), {
  styles: ["result", "tally"],
  words: ["result"],
});
