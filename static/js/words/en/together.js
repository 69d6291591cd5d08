/** @type {Words} */
export default {
  laying: "{name} is laying pieces…",
  "laying.piece": "{name} is trying: {what}",
  "point.how": "Tap any place. Everyone sees it.",
  "point.keys": "Arrow keys choose a place. Enter points at it.",
  "point.done": "Done",
  "point.at": "Point at: {what}",
  "point.own": "You point at: {what}",
  "point.other": "{name} points at: {what}",
  "point.empty": "an empty place",
  "point.look": "Look!",
  "point.offline": "Nobody sees that while there is no connection.",
};
