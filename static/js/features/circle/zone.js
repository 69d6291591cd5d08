// A circle's time zone comes from the browser of whoever keeps it.
import { randomId } from "../../ui/storage.js";

/** @import { CircleFeed } from "../../net/circle.js" */

let hasOffered = false;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** To a circle that has none. Nobody asked for this, so a refusal is not told. @param {CircleFeed} circle */
export function offerZone(circle) {
  if (hasOffered || circle.view.time_zone || !circle.keeps) return;
  hasOffered = true;
  const body = { type: "configure_circle", id: randomId(), time_zone: ownZone() };
  circle.api("/commands", { body }).catch(() => null);
}
