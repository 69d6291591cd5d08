// A room's state, in words.
import { language, nameOf, t } from "../ui/words.js";

export const HURRY_SECONDS = 10;
export const HOUSE_RULES = /** @type {const} */ (["open_hands", "free_opening", "short_game", "hints"]);

const UNITS = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]); // prettier-ignore

/** Never more time than there is: in the largest unit that is exact, or of which there are two.
 * @param {number} seconds @param {"long" | "narrow"} unitDisplay */
export function duration(seconds, unitDisplay = "long") {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length || seconds === length) ?? UNITS[3];
  const format = new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay });
  return format.format(Math.floor(seconds / length));
}

/** @param {import("../net/session.js").Session} room */
export function whoseTurn({ view: { turn, seats, yours }, tv }) {
  if (!turn) return t("status.over");
  const alone = yours.length === 1 && yours[0] === turn.seat && !tv;
  return alone ? t("status.yours") : t("status.theirs", { name: nameOf(seats[turn.seat]) });
}

/** @type {(view: Wire.View, entry: Wire.HistoryEntry) => string} */
export function describe(view, { kind, seat, score, count, qwirkles, stand_in }) {
  const name = nameOf(view.seats[seat]);
  const deed = t(`news.${qwirkles ? "qwirkle" : kind}`, {
    name: stand_in ? t("news.bot") : name,
    count: score ?? count,
  });
  return stand_in ? `${t(`news.for.${stand_in}`, { name })} ${deed}` : deed;
}

/** The house rules that mean anything in this game. @param {Wire.Traits} traits */
export const rulesOf = (traits) => HOUSE_RULES.filter((rule) => rule !== "open_hands" || traits.secret_hands);

/** Those that differ from the published game. @param {Wire.View} view */
export const houseRules = ({ settings, traits }) => [
  ...rulesOf(traits).flatMap((rule) => (settings[rule] ? t(`rule.${rule}`) : [])),
  ...(settings.turn_seconds ? [t("rule.clock.set", { time: duration(settings.turn_seconds) })] : []),
];
