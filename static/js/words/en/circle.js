/** @type {Words} */
export default {
  "refusal.circle_not_found": "There is no circle with that link. A keeper may have replaced it.",
  "refusal.not_in_circle": "You are not in this circle.",
  "refusal.not_keeper": "Only a keeper of the circle can do that.",
  "refusal.circle_locked": "This circle is locked. A keeper can open it.",
  "refusal.removed_from_circle": "A keeper has removed you from this circle.",
  "refusal.circle_full": "A circle has space for {count} members.",
  "refusal.too_many_circles": "One person can be in {count} circles.",
  "refusal.too_many_guests": "One device has space for {count} more players.",
  "refusal.has_keeper": "This circle has a keeper.",
  "refusal.stale_round": "Someone else has just started a round or ended the night.",
  "refusal.lone_player": "One player would sit alone, because all the others share devices in fours.",
};
