// A room's state, in words.
import { language, nameOf, t } from "../ui/words.js";

export const HURRY_SECONDS = 10;
export const HOUSE_RULES = /** @type {const} */ (["open_hands", "free_opening", "short_game", "hints"]);

const UNITS = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]); // prettier-ignore

/** In its largest unit and the next, so that three days less an hour don't read as two.
 * @param {number} seconds @param {"long" | "narrow"} unitDisplay */
export function duration(seconds, unitDisplay = "long") {
  let rest = seconds < 3600 ? seconds : 60 * Math.round(seconds / 60);
  const largest = UNITS.findIndex(([, length]) => rest >= length);
  const parts = UNITS.slice(largest)
    .slice(0, 2)
    .flatMap(([unit, length], index) => {
      const count = Math.floor(rest / length);
      rest -= count * length;
      return count || !index
        ? new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay }).format(count)
        : [];
    });
  return parts.join(" ");
}

/** Whether to say "you" for this member. On a shared device it could mean anyone there.
 * @type {(view: Wire.View, member: number) => boolean} */
export const isReader = ({ me, yours, you }, member) => member === me && yours.every((seat) => seat === you);

/** @param {import("../net/session.js").Session} room */
export function whoseTurn({ view: { turn, seats, yours }, tv }) {
  if (!turn) return t("status.over");
  const alone = yours.length === 1 && yours[0] === turn.seat && !tv;
  return alone ? t("status.yours") : t("status.theirs", { name: nameOf(seats[turn.seat]) });
}

/** @type {(view: Wire.View, entry: Wire.HistoryEntry) => string} */
export function describe(view, { kind, seat, score, count, qwirkles, stand_in }) {
  const name = nameOf(view.seats[seat]);
  const whose = isReader(view, view.seats[seat].member) ? "you" : "news";
  const deed = qwirkles ? "qwirkle" : kind;
  count = score ?? count;
  if (!stand_in) return t(`${whose}.${deed}`, { name, count });
  return `${t(`${whose}.for.${stand_in}`, { name })} ${t(`news.${deed}`, { name: t("news.bot"), count })}`;
}

/** For a lobby whose first seat may not be the one to begin. @param {Wire.View} view */
export const openerNote = ({ traits, settings, seats }) =>
  traits.largest_set_opens && !settings.free_opening && seats.length > 1 && t("lobby.opener");

/** The house rules that mean anything in this game. @param {Wire.Traits} traits */
export const rulesOf = (traits) => HOUSE_RULES.filter((rule) => rule !== "open_hands" || traits.secret_hands);

/** Those that differ from the published game. @param {Wire.View} view */
export const houseRules = ({ settings, traits }) => [
  ...rulesOf(traits).flatMap((rule) => (settings[rule] ? t(`rule.${rule}`) : [])),
  ...(settings.turn_seconds ? [t("rule.clock.set", { time: duration(settings.turn_seconds) })] : []),
];
